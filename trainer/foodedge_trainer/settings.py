"""Every setting of a run. Recipes and command-line flags are both read into these."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

PHOTOS_TO_SHOW = 40_000
PAPER_FUSION_WEIGHTS = (0.2, 0.35, 0.45)

Positive = Annotated[float, Meta(gt=0, le=1000)]
DegradedShare = Annotated[
    float, Meta(ge=0, le=1, description="the share of photos given a cheap camera's flaws")
]
Noise = Annotated[
    float, Meta(ge=0, le=1, description="Gaussian noise on the model's input, on a 0-1 scale")
]
Stages = Annotated[
    int, Meta(ge=1, le=16, description="how many of the backbone's last stages are used")
]


class Settings(msgspec.Struct, frozen=True, kw_only=True, tag_field="method", tag="finetune"):
    backbone: Annotated[
        str, Meta(description="a timm model, or a run or shipped model to start from")
    ] = "mobilenetv4_conv_small.e2400_r224_in1k"
    pretrained: Annotated[bool, Meta(description="start from timm's pretrained weights")] = True
    image_size: Annotated[int, Meta(ge=32, le=2048, description="the model's input, in px")] = 224
    early_scale: Annotated[
        float, Meta(ge=0.25, le=1, description="the share of that size used for most of training")
    ] = 0.72
    full_size_share: Annotated[
        float, Meta(ge=0, le=1, description="the closing share of training, at the full size")
    ] = 0.15
    full_size_every: Annotated[
        int, Meta(ge=0, description="before that, each n-th step is at the full size; 0 is none")
    ] = 0
    epochs: Annotated[
        int, Meta(ge=0, description=f"0 shows about {PHOTOS_TO_SHOW:,} photos, in 10-100 epochs")
    ] = 0
    batch_size: Annotated[int, Meta(ge=2, description="photos in a step, in all")] = 32
    accumulate: Annotated[
        int, Meta(ge=1, description="the parts in which a process takes them, to save memory")
    ] = 1
    optimizer: Annotated[
        Literal["adamw", "sgd"], Meta(description="adamw, or sgd with momentum 0.9")
    ] = "adamw"
    lr: Annotated[
        float,
        Meta(ge=0, description="the backbone's peak rate; 0 is 1e-3 with BatchNorm, else 1e-4"),
    ] = 0.0
    first_layer_rate: Annotated[
        float, Meta(gt=0, le=1, description="the share of that rate that the first layer gets")
    ] = 0.03
    head_lr: Annotated[float, Meta(gt=0, description="the new layers' peak rate")] = 2e-3
    weight_decay: Annotated[float, Meta(ge=0, description="of the weight matrices")] = 0.05
    warmup_share: Annotated[
        float, Meta(ge=0, lt=1, description="the share of training before the cosine decay")
    ] = 0.05
    frozen_share: Annotated[
        float, Meta(ge=0, le=1, description="the opening share, in which only new layers learn")
    ] = 0.0
    ema_share: Annotated[
        float, Meta(ge=0, le=1, description="the share of training that the EMA spans; 0 is off")
    ] = 0.03
    start_share: Annotated[
        float, Meta(ge=0, lt=1, description="the share of a starting run that the result keeps")
    ] = 0.0
    rare_boost: Annotated[
        float, Meta(ge=0, le=2, description="at the end, logits lose this x the log of class size")
    ] = 0.0
    balance: Annotated[
        float, Meta(ge=0, le=1, description="0 draws each photo alike, and 1 each class")
    ] = 0.0
    label_smoothing: Annotated[float, Meta(ge=0, lt=1, description="of the label loss")] = 0.1
    min_crop: Annotated[
        float, Meta(gt=0, le=1, description="the smallest random crop, as a share of the area")
    ] = 0.3
    colour_jitter: Annotated[
        float, Meta(ge=0, lt=1, description="the spread of brightness, contrast and saturation")
    ] = 0.2
    auto_augment: Annotated[bool, Meta(description="AutoAugment's ImageNet policy")] = False
    degraded_share: DegradedShare = 0.5
    noise: Noise = 0.0
    noise_share: Annotated[
        float, Meta(ge=0, le=1, description="the share of photos that get that noise")
    ] = 1.0
    mixup: Annotated[float, Meta(ge=0, description="MixUp's alpha; 0 is off")] = 0.0
    cutmix: Annotated[float, Meta(ge=0, description="CutMix's alpha; 0 is off")] = 0.0
    mix_share: Annotated[
        float, Meta(ge=0, le=1, description="the share of batches mixed, until the closing share")
    ] = 0.5
    mix_fade_share: Annotated[
        float, Meta(ge=0, le=1, description="the share of training over which mixing then fades")
    ] = 0.0
    seed: Annotated[int, Meta(ge=0, description="of weights, order and augmentation")] = 0
    val_fraction: Annotated[
        float, Meta(gt=0, le=0.5, description="the share held out where there is no val folder")
    ] = 0.1
    split_seed: Annotated[int, Meta(ge=0, description="chooses those photos")] = 0
    terms: Annotated[str, Meta(description="the photos' terms of use, for the bundle")] = ""
    device: Annotated[Literal["auto", "cpu", "cuda"], Meta(description="auto, cpu or cuda")] = (
        "auto"
    )
    amp: Annotated[bool, Meta(description="16-bit arithmetic where it is native")] = True
    cache_gb: Annotated[
        float, Meta(ge=0, description="each process's memory for decoded photos")
    ] = 2.0

    @property
    def uses_unlabelled(self) -> bool:
        return False

    def epochs_for(self, photos: int) -> int:
        return self.epochs or min(max(round(PHOTOS_TO_SHOW / photos), 10), 100)


class NarmSettings(Settings, frozen=True, kw_only=True, tag="narm"):
    degraded_share: DegradedShare = 0.0
    noise: Noise = 0.1
    stages: Stages = 3
    stage_units: Annotated[bool, Meta(description="a NARM on each of those stages")] = True
    egcp: Annotated[bool, Meta(description="covariance pooling, or else the mean")] = True
    restoration: Annotated[bool, Meta(description="each NARM also restores the photo")] = True
    fusion: Annotated[bool, Meta(description="a last unit on the stages' fused map")] = True
    stepwise: Annotated[bool, Meta(description="an update for each unit, not one for all")] = True
    fusion_weights: Annotated[
        tuple[Positive, ...],
        Meta(description="shallow to deep (default: 0.2 0.35 0.45, or else rising evenly)"),
    ] = ()
    recognition_weight: Annotated[float, Meta(ge=0, description="of a NARM's label loss")] = 0.6
    restoration_weight: Annotated[float, Meta(ge=0, description="of its pixel loss")] = 0.4
    width: Annotated[int, Meta(ge=2, description="D, of a recognition unit")] = 1024
    covariance_width: Annotated[int, Meta(ge=2, description="D', of the covariance")] = 256
    restoration_width: Annotated[int, Meta(ge=4, description="D'', of a restoration unit")] = 64
    predict_with: Annotated[
        Literal["fused", "mean"], Meta(description="fused, or the mean of all units")
    ] = "mean"

    def __post_init__(self) -> None:
        if not (self.stage_units or self.fusion):
            raise ValueError("stage_units and fusion cannot both be off")
        if len(self.weights_of_stages()) != self.stages:
            raise ValueError(f"fusion_weights needs one weight for each of {self.stages} stages")

    def weights_of_stages(self) -> tuple[float, ...]:
        count = self.stages
        rising = tuple(2 * stage / (count * (count + 1)) for stage in range(1, count + 1))
        return self.fusion_weights or (PAPER_FUSION_WEIGHTS if count == 3 else rising)


class FeTResNetSettings(Settings, frozen=True, kw_only=True, tag="fe-tresnet"):
    style_rm: Annotated[bool, Meta(description="StyleRM in the basic blocks")] = True
    dca: Annotated[bool, Meta(description="criss-cross attention in the bottlenecks")] = True


class GanSettings(Settings, frozen=True, kw_only=True, tag="ssgan"):
    labelled_fraction: Annotated[
        float, Meta(gt=0, le=1, description="the share of each class that keeps its label")
    ] = 1.0
    adversarial: Annotated[
        bool, Meta(description="or else the discriminator learns from the labels alone")
    ] = True
    feature_matching: Annotated[
        bool, Meta(description="the generator's aim, or else to pass for real")
    ] = True
    real_smoothing: Annotated[float, Meta(ge=0, lt=0.5, description="of the target `real`")] = 0.1
    input_noise: Annotated[float, Meta(ge=0, description="on the normalised input")] = 0.5
    hidden_noise: Annotated[float, Meta(ge=0, description="on a dcgan's hidden layers")] = 0.5
    generator_width: Annotated[int, Meta(ge=1, description="of its last hidden layer")] = 64
    generator_lr: Annotated[float, Meta(gt=0, description="its peak rate")] = 2e-4

    def __post_init__(self) -> None:
        if self.mixup or self.cutmix or self.optimizer != "adamw":
            raise ValueError("the GAN trains with Adam, and on photos that are not mixed")

    @property
    def uses_unlabelled(self) -> bool:
        return True


class StudentSettings(Settings, frozen=True, kw_only=True, tag="student"):
    """What the methods with a teacher share."""

    teacher: Annotated[
        str, Meta(description="a run, a shipped model, or a SigLIP model's hub id or folder")
    ] = "google/siglip2-base-patch16-224"
    label_weight: Annotated[float, Meta(ge=0, description="of the label loss")] = 0.5
    logit_weight: Annotated[float, Meta(ge=0, description="of the teacher's logits")] = 0.5

    def __post_init__(self) -> None:
        if not (self.label_weight or self.logit_weight):
            raise ValueError("label_weight and logit_weight cannot both be 0")

    @property
    def uses_teacher(self) -> bool:
        return True

    @property
    def uses_unlabelled(self) -> bool:
        return self.uses_teacher


class DistillSettings(StudentSettings, frozen=True, kw_only=True, tag="distill"):
    teacher_outputs: Annotated[
        Literal["auto", "cached", "live"], Meta(description="auto is cached on a CPU, else live")
    ] = "auto"
    temperature: Annotated[float, Meta(gt=0, description="softens both models' logits")] = 2.0
    embedding_weight: Annotated[float, Meta(ge=0, description="of the teacher's embedding")] = 16.0


class DiscriminativeSettings(DistillSettings, frozen=True, kw_only=True, tag="discriminative"):
    embedding_size: Annotated[int, Meta(ge=2, le=8192, description="of the student")] = 512
    arcface: Annotated[bool, Meta(description="a head of angles, or else a linear one")] = True
    arcface_scale: Annotated[float, Meta(gt=0, description="s, from cosines to logits")] = 30.0
    margin: Annotated[float, Meta(ge=0, le=1.5, description="m, in radians")] = 0.35
    triplet_weight: Annotated[float, Meta(ge=0, description="of the triplet loss")] = 0.2
    triplet_margin: Annotated[float, Meta(ge=0, description="between unit embeddings")] = 0.3
    photos_per_class: Annotated[
        int, Meta(ge=0, description="K, in batches of P classes by K photos; 0 shuffles")
    ] = 4

    def __post_init__(self) -> None:
        super().__post_init__()
        group = self.photos_per_class
        if group and (self.batch_size % group or self.batch_size < 2 * group):
            raise ValueError(f"batch_size must be 2 or more times photos_per_class, {group}")

    @property
    def uses_teacher(self) -> bool:
        return bool(self.logit_weight or self.embedding_weight)

    @property
    def uses_unlabelled(self) -> bool:
        return self.uses_teacher and not self.photos_per_class


class PtafdSettings(StudentSettings, frozen=True, kw_only=True, tag="ptafd"):
    stages: Stages = 3
    feature_weight: Annotated[float, Meta(ge=0, description="of each stage's feature maps")] = 1.0
    feature_temperature: Annotated[
        tuple[Positive, Positive], Meta(description="at the start and the end of the first phase")
    ] = (4.0, 1.0)
    logit_temperature: Annotated[tuple[Positive, Positive], Meta(description="likewise")] = (
        0.5,
        2.0,
    )
    taught_share: Annotated[
        float, Meta(gt=0, le=1, description="the first phase; labels alone teach after it")
    ] = 0.8


# The methods of each command, with its default first.
COMMANDS: dict[str, tuple[type[Settings], ...]] = {
    "train": (Settings, NarmSettings, FeTResNetSettings, GanSettings),
    "distill": (DistillSettings, PtafdSettings, DiscriminativeSettings),
}

# These say where a run is computed, not what it is, so they may change when it resumes.
MACHINE_SETTINGS = ("device", "amp", "cache_gb", "accumulate")


def method_of(kind: type[Settings]) -> str:
    return str(kind.__struct_config__.tag)


METHODS = {method_of(kind): kind for kinds in COMMANDS.values() for kind in kinds}

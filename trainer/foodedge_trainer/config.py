"""The settings that every method has. Recipes and command-line flags are both read into them."""

from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta

PHOTOS_TO_SHOW = 40_000
SIGLIP = "google/siglip2-base-patch16-224"  # what `base` and `large` are made from

Natural = Annotated[int, Meta(ge=0)]
Count = Annotated[int, Meta(ge=1)]
NonNegative = Annotated[float, Meta(ge=0)]
Positive = Annotated[float, Meta(gt=0)]
Share = Annotated[float, Meta(ge=0, le=1)]
ShareAbove0 = Annotated[float, Meta(gt=0, le=1)]
ShareBelow1 = Annotated[float, Meta(ge=0, lt=1)]
Factor = Annotated[float, Meta(gt=0, le=1000)]


class Teaching(NamedTuple):
    """The teacher that a method asks for."""

    source: str
    outputs: str = "live"


class Settings(msgspec.Struct, frozen=True, kw_only=True, tag_field="method", tag="finetune"):
    """A method's subclass adds fields: each ends in its help text, and has a literal default."""

    command = "train"  # of `trainer`, which runs the method
    needs_labels = True

    backbone: Annotated[str, "a timm model, or a run or shipped model to start from"] = (
        "mobilenetv4_conv_small.e2400_r224_in1k"
    )
    pretrained: Annotated[bool, "start from timm's pretrained weights"] = True
    image_size: Annotated[int, Meta(ge=32, le=2048), "the model's input, in px"] = 224
    early_scale: Annotated[float, Meta(ge=0.25, le=1), "the share of it for most steps"] = 0.72
    full_size_share: Annotated[Share, "the closing share of training, at the full size"] = 0.15
    full_size_every: Annotated[Natural, "before that, each n-th step is at it too; 0 is none"] = 0
    epochs: Annotated[Natural, "0 shows about 40,000 photos, in 10-100 epochs"] = 0
    batch_size: Annotated[int, Meta(ge=2), "photos in a step, in all"] = 32
    accumulate: Annotated[Count, "the parts in which a process takes them, to save memory"] = 1
    optimizer: Annotated[Literal["adamw", "sgd"], "adamw, or sgd with momentum 0.9"] = "adamw"
    lr: Annotated[NonNegative, "the backbone's peak rate; 0 is 1e-3 with BatchNorm, or 1e-4"] = 0.0
    first_layer_rate: Annotated[ShareAbove0, "the first layer's share of that rate"] = 0.03
    head_lr: Annotated[Positive, "the new layers' peak rate"] = 2e-3
    weight_decay: Annotated[NonNegative, "of the weight matrices"] = 0.05
    warmup_share: Annotated[ShareBelow1, "the share of training in which the rate rises"] = 0.05
    frozen_share: Annotated[Share, "the opening share, in which only new layers learn"] = 0.0
    ema_share: Annotated[Share, "the share of training that the EMA spans; 0 is off"] = 0.03
    start_share: Annotated[ShareBelow1, "the share of a starting run that the result keeps"] = 0.0
    rare_boost: Annotated[NonNegative, Meta(le=2), "final logits lose this x log(class size)"] = 0.0
    balance: Annotated[Share, "0 draws each photo alike, and 1 each class"] = 0.0
    label_smoothing: Annotated[ShareBelow1, "of the label loss"] = 0.1
    min_crop: Annotated[ShareAbove0, "the smallest random crop, as a share of the area"] = 0.3
    colour_jitter: Annotated[ShareBelow1, "the spread of brightness, contrast and saturation"] = 0.2
    auto_augment: Annotated[bool, "AutoAugment's ImageNet policy"] = False
    degraded_share: Annotated[Share, "the share of photos given a cheap camera's flaws"] = 0.5
    noise: Annotated[Share, "Gaussian noise on the model's input, on a 0-1 scale"] = 0.0
    noise_share: Annotated[Share, "the share of photos that get that noise"] = 1.0
    mixup: Annotated[NonNegative, "MixUp's alpha; 0 is off"] = 0.0
    cutmix: Annotated[NonNegative, "CutMix's alpha; 0 is off"] = 0.0
    mix_share: Annotated[Share, "the share of batches mixed, until the closing share"] = 0.5
    mix_fade_share: Annotated[Share, "the share of training over which mixing then fades"] = 0.0
    seed: Annotated[Natural, "of weights, order and augmentation"] = 0
    val_fraction: Annotated[Positive, Meta(le=0.5), "the share held out, with no val folder"] = 0.1
    split_seed: Annotated[Natural, "chooses those photos"] = 0
    terms: Annotated[str, "the photos' terms of use, for the bundle"] = ""
    device: Annotated[Literal["auto", "cpu", "cuda"], "auto, cpu or cuda"] = "auto"
    amp: Annotated[bool, "16-bit arithmetic where it is native"] = True
    cache_gb: Annotated[NonNegative, "each process's memory for decoded photos"] = 2.0

    @classmethod
    def method_name(cls) -> str:
        return str(cls.__struct_config__.tag)

    def teaching(self) -> Teaching | None:
        return None

    def uses_unlabelled(self) -> bool:
        return self.teaching() is not None

    def share_of_labels_kept(self) -> float:
        return 1.0

    def steps_for(self, photos: int, steps_per_epoch: int) -> int:
        return steps_per_epoch * (self.epochs or min(max(round(PHOTOS_TO_SHOW / photos), 10), 100))


# These say where a run is computed, not what it is, so they may change when it resumes.
MACHINE_SETTINGS = ("device", "amp", "cache_gb", "accumulate")

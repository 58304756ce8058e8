"""What a method declares: its network, its data, its optimisers and its ordered updates."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from PIL import Image
from torch import Tensor, nn
from torch.optim import SGD, AdamW, Optimizer

from foodedge.errors import SettingsError
from foodedge_trainer.config import Settings
from foodedge_trainer.data.augment import Augmentation
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.sampling import Shuffled, default_sampler
from foodedge_trainer.losses import label_loss, log_prior
from foodedge_trainer.networks import Classifier, Network
from foodedge_trainer.teachers.teacher import Teacher

Losses = dict[str, Tensor]
M = TypeVar("M", bound="type[Method]")
METHODS: dict[str, type["Method"]] = {}  # by the tag of their settings


def register(settings_type: type[Settings]) -> Callable[[M], M]:
    """Makes a method known to `train`, which builds it from a model, its settings and a Task."""

    def add(method: M) -> M:
        method.settings_type = settings_type
        METHODS[settings_type.method_name()] = method
        return method

    return add


class Task(NamedTuple):
    """What a method is told of the data."""

    classes: Tensor  # of the training photos, in the proportions in which they are drawn
    teacher: Teacher | None = None
    sample: Sequence[Photo] = ()  # the first training photos that are drawn
    held_out: Sequence[Photo] = ()


class Start(NamedTuple):
    model: Network
    backbone: str  # its name in timm
    terms: tuple[str, ...]  # that its weights come with


class Update(NamedTuple):
    """One step of the named optimiser, on the sum of the losses."""

    optimizer: str
    losses: Callable[[], Losses]


class Method(nn.Module, ABC):
    """Its child modules are trained and checkpointed. A teacher is not a module, so is neither."""

    settings_type: type[Settings]
    network: type[Network] = Classifier
    sampler: Callable[[Tensor, Any], Shuffled] = staticmethod(default_sampler)
    augmentation: type[Augmentation] = Augmentation
    max_gradient_norm = 5.0
    carried_over: tuple[str, ...] = ()  # weights taken from a starting run's checkpoint

    @classmethod
    def start(cls, settings: Any, names: Sequence[str]) -> Start:
        """For dishes with these names, where the backbone is not a run. By default it is timm's."""
        name, shape = settings.backbone.removeprefix("timm/"), (len(names), settings.image_size)
        model = cls.network(name, *shape, settings.pretrained, settings)
        terms = f"Started from timm's {name} weights ({model.licence or 'licence not stated'})."
        if re.search(r"in\d+k", model.weights_tag):
            terms += (
                " They were trained on ImageNet, whose photos are for non-commercial research, "
                "so they are not cleared for use in a product."
            )
        if ":" in name:  # from a hub or a folder, which opening the run must not need
            name, loaded = str(model.architecture), model.state_dict()
            model = cls.network(name, *shape, False, settings)
            try:
                model.load_state_dict(loaded)
            except RuntimeError:
                raise SettingsError(f"{settings.backbone} differs from timm's {name}") from None
        return Start(model, name, (terms,) if settings.pretrained else ())

    def __init__(self, model: Network, settings: Settings) -> None:
        super().__init__()
        self.model = model  # the part that ships
        self.settings = settings

    @abstractmethod
    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        """The steps for one batch, each taken before the next is asked for. Progress is 0 to 1."""

    def forward(self, update: Update) -> Losses:
        """DistributedDataParallel sees only what passes through here."""
        return update.losses()

    def decay(self, progress: float) -> float:
        """The factor on the learning rates after the warm-up, as progress goes from 0 to 1."""
        return (1 + math.cos(math.pi * progress)) / 2

    def pictures(self, model: Network) -> dict[str, Image.Image]:
        """What the run shows of the averaged model, by name, at each validation."""
        return {}

    def rates(self) -> dict[nn.Parameter, float]:
        """The peak learning rates of the parameters that do not take `head_lr`."""
        settings, backbone = self.settings, self.model.backbone
        has_batch_norm = any(isinstance(layer, nn.BatchNorm2d) for layer in backbone.modules())
        backbone_lr = settings.lr or (1e-3 if has_batch_norm else 1e-4)
        # Early layers hold general features that are easily wrecked, so they learn more slowly.
        ordered = list(backbone.parameters())
        return {
            parameter: backbone_lr * settings.first_layer_rate ** round(1 - depth / len(ordered), 1)
            for depth, parameter in enumerate(ordered)
        }

    def optimizers(self) -> dict[str, Optimizer]:
        """By default, one named "main" over everything."""
        settings, rates = self.settings, self.rates()
        groups: dict[tuple[float, float], list[nn.Parameter]] = {}
        for parameter in reversed(list(self.parameters())):
            decay = settings.weight_decay if parameter.ndim > 1 else 0.0
            groups.setdefault((rates.get(parameter, settings.head_lr), decay), []).append(parameter)
        options = [{"params": p, "lr": lr, "weight_decay": wd} for (lr, wd), p in groups.items()]
        if settings.optimizer == "sgd":
            return {"main": SGD(options, momentum=0.9, foreach=True)}
        return {"main": AdamW(options, fused=True)}


class Supervised(Method):
    """A method that learns from labels, among other things."""

    prior: Tensor

    def __init__(self, model: Network, settings: Settings, task: Task) -> None:
        super().__init__(model, settings)
        self.register_buffer("prior", log_prior(task.classes, model.classes))

    def label_loss(self, batch: Batch, logits: Tensor) -> Tensor:
        smoothing = self.settings.label_smoothing
        return batch.blend(
            lambda labels: label_loss(logits, labels, self.prior, smoothing), batch.labels
        )

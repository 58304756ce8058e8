"""What a method declares to the loop: its modules, its optimisers and its ordered updates."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image
from torch import Tensor, nn
from torch.optim import SGD, AdamW, Optimizer

from foodedge_trainer.data.loading import Batch
from foodedge_trainer.losses import label_loss, log_prior
from foodedge_trainer.networks import Network
from foodedge_trainer.settings import Settings

Losses = dict[str, Tensor]


class Update(NamedTuple):
    """One step of the named optimiser, on the sum of the losses."""

    optimizer: str
    losses: Callable[[], Losses]


class Method(nn.Module, ABC):
    """Its child modules are trained and checkpointed. A teacher is not a module, so is neither."""

    def __init__(self, model: Network, settings: Settings) -> None:
        super().__init__()
        self.model = model  # the part that ships
        self.settings = settings

    @abstractmethod
    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        """The steps for one batch, each taken before the next is asked for. Progress is 0 to 1."""

    def pictures(self, model: Network) -> dict[str, Image.Image]:
        """What the run shows of the averaged model, by name, at each validation."""
        return {}

    def optimizers(self) -> dict[str, Optimizer]:
        """By default, one named "main" over everything."""
        settings, backbone = self.settings, self.model.backbone
        has_batch_norm = any(isinstance(layer, nn.BatchNorm2d) for layer in backbone.modules())
        backbone_lr = settings.lr or (1e-3 if has_batch_norm else 1e-4)
        # Early layers hold general features that are easily wrecked, so they learn more slowly.
        ordered = list(backbone.parameters())
        rates = {
            parameter: backbone_lr * settings.first_layer_rate ** round(1 - place / len(ordered), 1)
            for place, parameter in enumerate(ordered)
        }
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

    def __init__(self, model: Network, settings: Settings, classes: Tensor) -> None:
        super().__init__(model, settings)
        self.register_buffer("prior", log_prior(classes, model.classes))

    def label_loss(self, batch: Batch, logits: Tensor) -> Tensor:
        smoothing = self.settings.label_smoothing
        return batch.blend(
            lambda labels: label_loss(logits, labels, self.prior, smoothing), batch.labels
        )

"""The semi-supervised GAN. Its discriminator has K + 1 outputs, and the first K are what ships."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

import torch
import torch.nn.functional as F
from msgspec import Meta
from PIL import Image
from torch import Tensor, nn
from torch.optim import AdamW, Optimizer

from foodedge_trainer.config import Count, NonNegative, Positive, Settings, ShareAbove0
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.data.sampling import UNLABELLED, Shuffled, in_turn
from foodedge_trainer.losses import label_loss
from foodedge_trainer.methods.base import Losses, Supervised, Task, Update, register
from foodedge_trainer.networks import Network
from foodedge_trainer.networks.dcgan import LATENT, GaussianNoise, Generator
from foodedge_trainer.pictures import picture_grid

DCGAN_RATE, DCGAN_BETAS = 2e-4, (0.5, 0.999)
SAMPLES_ACROSS = 5


class GanSettings(Settings, frozen=True, kw_only=True, tag="ssgan"):
    labelled_fraction: Annotated[ShareAbove0, "the share of each class that keeps its label"] = 1.0
    adversarial: Annotated[bool, "or else the discriminator learns from the labels alone"] = True
    feature_matching: Annotated[bool, "the generator's aim, or else to pass for real"] = True
    adversarial_weight: Annotated[Positive, "of real-or-fake, beside the label loss"] = 1.0
    real_smoothing: Annotated[NonNegative, Meta(lt=0.5), "of the target `real`"] = 0.1
    input_noise: Annotated[NonNegative, "on the normalised input"] = 0.5
    hidden_noise: Annotated[NonNegative, "on a dcgan's or wngan's hidden layers"] = 0.5
    generator_width: Annotated[Count, "of its last hidden layer"] = 64
    generator_lr: Annotated[Positive, "its peak rate"] = 2e-4

    def __post_init__(self) -> None:
        if self.mixup or self.cutmix or self.optimizer != "adamw":
            raise ValueError("the GAN trains with Adam, and on photos that are not mixed")

    def uses_unlabelled(self) -> bool:
        return True

    def share_of_labels_kept(self) -> float:
        return self.labelled_fraction


class HalfLabelled(Shuffled):
    """A labelled photo at each even index, and any photo at each odd one."""

    group, fewest_groups = 2, 1

    def indices(self, step: int) -> Tensor:
        labelled, half = (self.classes != UNLABELLED).nonzero()[:, 0], self.batch_size // 2
        even = labelled[in_turn((self._seed, 5), len(labelled), half, step)]
        return torch.stack([even, in_turn((self._seed, 6), self._photos, half, step)], 1).flatten()


@register(GanSettings)
class Gan(Supervised):
    settings: GanSettings
    sampler = HalfLabelled

    def __init__(self, model: Network, settings: GanSettings, task: Task) -> None:
        super().__init__(model, settings, task)
        self.fake_head = nn.Linear(model.backbone_width, 1)
        self.generator = Generator(settings.generator_width, settings.image_size)
        self.input_noise = GaussianNoise()
        for layer in self.modules():
            if isinstance(layer, GaussianNoise):
                is_input = layer is self.input_noise
                layer.sigma = settings.input_noise if is_input else settings.hidden_noise

    def optimizers(self) -> dict[str, Optimizer]:
        settings = self.settings
        adam = partial(AdamW, betas=DCGAN_BETAS, weight_decay=settings.weight_decay, fused=True)
        discriminator = [*self.model.parameters(), *self.fake_head.parameters()]
        return {
            "discriminator": adam(discriminator, settings.lr or DCGAN_RATE),
            "generator": adam(self.generator.parameters(), settings.generator_lr),
        }

    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        yield Update("discriminator", partial(self._discriminator_losses, batch))
        if self.settings.adversarial:
            yield Update("generator", partial(self._generator_losses, batch.images[1::2]))

    def _discriminator_losses(self, batch: Batch) -> Losses:
        settings, weight = self.settings, self.settings.adversarial_weight
        logits, _ = self._discriminate(batch.images[::2])
        losses = {
            "label": label_loss(logits, batch.labels[::2], self.prior, settings.label_smoothing)
        }
        if settings.adversarial:
            with torch.no_grad():
                fakes = self._fakes(batch.images[1::2])
            real, fake = self._discriminate_both(batch.images[1::2], fakes)
            losses["real"] = weight * self._realness(*real, 1 - settings.real_smoothing)
            losses["fake"] = weight * self._realness(*fake, 0)
        return losses

    def _generator_losses(self, photos: Tensor) -> Losses:
        real, fake = self._discriminate_both(photos, self._fakes(photos))
        if not self.settings.feature_matching:
            return {"fooling": self._realness(*fake, 1)}
        gap = real[1].detach().float().mean(0) - fake[1].float().mean(0)
        return {"feature_matching": gap.square().sum()}

    def _fakes(self, like: Tensor) -> Tensor:
        latent = torch.randn(len(like), LATENT, device=like.device)
        fakes: Tensor = self.generator(latent, like.shape[-1])
        return fakes

    def _discriminate(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """The input's noise is on the scale that the backbone takes."""
        std = self.model.std
        outputs: tuple[Tensor, Tensor] = self.model(self.input_noise(images / std) * std)
        return outputs

    def _discriminate_both(self, real: Tensor, fakes: Tensor) -> list[tuple[Tensor, Tensor]]:
        """In one batch, or BatchNorm would take out the very difference that is to be matched."""
        with _statistics_kept(self.model):
            logits, features = self._discriminate(torch.cat([real, fakes]))
        return list(zip(logits.chunk(2), features.chunk(2), strict=True))

    def _realness(self, logits: Tensor, features: Tensor, target: float) -> Tensor:
        return realness_loss(logits, self.fake_head(features), target)

    @torch.no_grad()
    def pictures(self, model: Network) -> dict[str, Image.Image]:
        if not self.settings.adversarial:
            return {}
        latent = torch.randn(SAMPLES_ACROSS**2, LATENT, generator=torch.Generator().manual_seed(0))
        fakes = self.generator.eval()(latent.to(model.mean.device), self.settings.image_size)
        return {"samples": picture_grid(fakes.chunk(SAMPLES_ACROSS), ["Generated"])}


def realness_loss(logits: Tensor, fake_logit: Tensor, real: float) -> Tensor:
    """Cross-entropy of `not the last of K + 1 classes`, against a target from 0 to 1."""
    odds = logits.float().logsumexp(1) - fake_logit.float().flatten()
    return F.binary_cross_entropy_with_logits(odds, torch.full_like(odds, real))


@contextmanager
def _statistics_kept(model: nn.Module) -> Iterator[None]:
    """The classifier sees no fakes in use, so they stay out of BatchNorm's running statistics."""
    norms = [layer for layer in model.modules() if isinstance(layer, nn.BatchNorm2d)]
    for norm in norms:
        norm.track_running_stats = False
    yield
    for norm in norms:
        norm.track_running_stats = True

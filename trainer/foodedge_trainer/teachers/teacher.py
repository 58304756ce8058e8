"""An encoder made into a teacher of one data set."""

import math
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from foodedge.errors import DataError
from foodedge.parallel import in_groups
from foodedge_trainer.config import SIGLIP
from foodedge_trainer.data.loading import Batch, class_indices
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.sampling import UNLABELLED
from foodedge_trainer.losses import label_loss, log_prior
from foodedge_trainer.teachers.cache import EmbeddingCache
from foodedge_trainer.teachers.encoder import TeacherEncoder

WEIGHT_PENALTY = 0.1
MOST_TO_FIT = 30_000


class Teacher:
    """If `live`, it sees each batch, undegraded. Otherwise it has seen each whole photo once."""

    def __init__(
        self,
        encoder: TeacherEncoder,
        photos: Sequence[Photo],
        labels: Sequence[str],
        names: Sequence[str],
        live: bool,
    ) -> None:
        self.encoder, self._live = encoder, live
        known, classes = encoder.known_head(labels, names), class_indices(photos, labels)
        photoless = sorted(set(labels) - {photo.label for photo in photos})
        if known is None and photoless:
            pairs = zip(labels, names, strict=True)
            unknown = next(a for a, b in pairs if encoder.known_head([a], [b]) is None)
            raise DataError(
                f"the teacher does not know {unknown!r}, and it must know every dish unless all "
                f"have labelled photos; --teacher {SIGLIP} takes any name"
            )
        self._cache, self._paths = EmbeddingCache(encoder), [photo.path for photo in photos]
        if not live:
            self._cache.fill(self._paths)
        sample = _sample(classes)
        embeddings, classes = self._embeddings(sample), classes[sample]
        self._mean = embeddings.mean(0)
        if known is not None and (encoder.head_is_trained or photoless):
            self.head = known  # a fit would silence the dishes that have no photos
        else:
            labelled = classes != UNLABELLED
            self.head = fit_head(embeddings[labelled], classes[labelled], len(labels), known)
        self.head.requires_grad_(False)

    def targets(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Logits, and embeddings less their mean, since all food shares one large component."""
        if self._live:
            return self._targets_of(self.encoder.embed(self._view(batch)))
        return self._targets_of(
            batch.blend(self._embeddings, batch.indices).to(batch.images.device)
        )

    def targets_with_maps(self, batch: Batch, stages: int) -> tuple[Tensor, Tensor, list[Tensor]]:
        """Those, and the feature maps of the last stages. They are always live."""
        embeddings, maps = self.encoder.embed_with_maps(self._view(batch), stages)
        return *self._targets_of(embeddings), maps

    def _view(self, batch: Batch) -> Tensor:
        size = self.encoder.preprocessing.size
        return F.interpolate(batch.clean(), size, mode="bilinear", antialias=True)

    def _targets_of(self, embeddings: Tensor) -> tuple[Tensor, Tensor]:
        device = embeddings.device
        with torch.autocast(device.type, enabled=False):
            return self.head.to(device)(embeddings), embeddings - self._mean.to(device)

    def classify(self, photos: Sequence[Photo]) -> Tensor:
        paths = [photo.path for photo in photos]
        self._cache.fill(paths)
        head = self.head.cpu()
        return torch.cat([head(self._cache.get(some)).argmax(1) for some in in_groups(paths, 1024)])

    def _embeddings(self, indices: Tensor) -> Tensor:
        return self._cache.get([self._paths[index] for index in indices.tolist()])


def _sample(classes: Tensor) -> Tensor:
    """All photos, or in a large data set an equal number from each class."""
    if len(classes) <= MOST_TO_FIT:
        return torch.arange(len(classes))
    members = [(classes == each).nonzero()[:, 0] for each in classes.unique()]
    most = max(MOST_TO_FIT // len(members), 1)
    return torch.cat([own[:: math.ceil(len(own) / most)] for own in members])


def fit_head(embeddings: Tensor, classes: Tensor, count: int, known: nn.Linear | None) -> nn.Linear:
    """Logistic regression, as a correction to what the dishes' names already say.

    How far the names are trusted is fitted too, so meaningless ones such as `17` do no harm.
    """
    mean = embeddings.mean(0)
    scale = (embeddings - mean).square().sum(1).mean().sqrt().clamp(min=1e-6)
    inputs, prior = (embeddings - mean) / scale, log_prior(classes, count)
    weight = torch.zeros(count, len(mean), requires_grad=True)
    bias = torch.zeros(count, requires_grad=True)
    trust = torch.ones((), requires_grad=True)
    by_name = torch.zeros_like(weight) if known is None else known.weight.detach() * scale
    optimizer = torch.optim.LBFGS(
        [weight, bias, trust], max_iter=200, line_search_fn="strong_wolfe"
    )

    def objective() -> Tensor:
        optimizer.zero_grad()
        logits = F.linear(inputs, weight + trust * by_name, bias)
        penalty = WEIGHT_PENALTY * weight.square().sum() + (trust - 1).square()
        loss = label_loss(logits, classes, prior) + penalty / (2 * len(classes))
        loss.backward()
        return loss.detach()

    optimizer.step(objective)
    head = nn.Linear(len(mean), count)
    with torch.no_grad():
        head.weight.copy_((weight + trust * by_name) / scale)
        head.bias.copy_(bias - head.weight @ mean)
    return head

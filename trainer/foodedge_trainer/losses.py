"""Losses, computed in float32 whatever the network's precision."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor

from foodedge_trainer.data.sampling import UNLABELLED


def log_prior(classes: Tensor, count: int) -> Tensor:
    """The log of each class's number of labelled photos, [count]."""
    return torch.bincount(classes[classes != UNLABELLED], minlength=count).clamp(min=1).log()


def label_loss(logits: Tensor, classes: Tensor, prior: Tensor, smoothing: float = 0.0) -> Tensor:
    """Cross-entropy of logits [B, K]. An unlabelled photo adds nothing.

    The log prior is added here and not in use, so that a large folder gives its dish no advantage.
    Smoothing is towards the prior for the same reason: an even share would favour rare dishes.
    """
    found = F.log_softmax(logits.float() + prior, dim=1)
    truth = F.one_hot(classes.clamp(min=0), len(prior))
    wanted = (1 - smoothing) * truth + smoothing * prior.softmax(0)
    return -((wanted * found).sum(1) * (classes != UNLABELLED)).mean()


def logit_loss(student: Tensor, teacher: Tensor, temperature: float) -> Tensor:
    """KL(teacher || student) of softened logits [B, K], scaled by T^2."""
    found, wanted = (F.log_softmax(x.float() / temperature, dim=1) for x in (student, teacher))
    return F.kl_div(found, wanted, reduction="batchmean", log_target=True) * temperature**2


def embedding_loss(student: Tensor, teacher: Tensor) -> Tensor:
    """The mean cosine distance between embeddings [B, D]."""
    return 1 - F.cosine_similarity(student.float(), teacher.float()).mean()


def feature_map_loss(student: Tensor, teacher: Tensor, temperature: float) -> Tensor:
    """`logit_loss` of each channel over its positions, for maps [B, C, H, W] of any two sizes."""
    size = min(student.shape[2], teacher.shape[2])
    found, wanted = (
        F.adaptive_avg_pool2d(x, size).reshape(-1, size**2) for x in (student, teacher)
    )
    return logit_loss(found, wanted, temperature)


def with_angular_margin(cosines: Tensor, classes: Tensor, margin: float) -> Tensor:
    """ArcFace: in cosines [B, K], the angle to each photo's own class is widened by the margin."""
    sines = (1 - cosines.square()).clamp(min=1e-7).sqrt()
    widened = cosines * math.cos(margin) - sines * math.sin(margin)
    # Past pi, a wider angle would have a larger cosine, so a fixed penalty takes over.
    widened = torch.where(cosines > -math.cos(margin), widened, cosines - margin * math.sin(margin))
    own = classes[:, None] == torch.arange(cosines.shape[1], device=classes.device)
    return torch.where(own, widened, cosines)


def triplet_loss(embeddings: Tensor, classes: Tensor, margin: float) -> Tensor:
    """Batch-hard, on unit embeddings: each photo's farthest mate against its nearest stranger."""
    unit = F.normalize(embeddings.float())
    distances = ((unit[:, None] - unit).square().sum(2) + 1e-12).sqrt()
    both_labelled = (classes != UNLABELLED)[:, None] & (classes != UNLABELLED)
    same = classes[:, None] == classes
    mates = (same & both_labelled).fill_diagonal_(False)
    strangers = ~same & both_labelled
    farthest = distances.masked_fill(~mates, 0).amax(1)
    nearest = distances.masked_fill(~strangers, 2).amin(1)
    anchors = mates.any(1) & strangers.any(1)
    return (F.relu(farthest - nearest + margin) * anchors).sum() / anchors.sum().clamp(min=1)


def realness_loss(logits: Tensor, fake_logit: Tensor, real: float) -> Tensor:
    """Cross-entropy of `not the last of K + 1 classes`, against a target from 0 to 1."""
    odds = logits.float().logsumexp(1) - fake_logit.float().flatten()
    return F.binary_cross_entropy_with_logits(odds, torch.full_like(odds, real))

"""The losses that methods share, in float32 whatever the network's precision."""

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
    """The mean cosine distance between embeddings [..., D]."""
    return 1 - F.cosine_similarity(student.float(), teacher.float(), dim=-1).mean()

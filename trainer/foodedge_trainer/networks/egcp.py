"""Eigenvalue-enhanced global covariance pooling: equations 4 to 15 of the NARM paper."""

import math
from typing import Any

import torch
from torch import Tensor, nn

EPSILON = 1e-5
MAX_WEIGHT = 10.0
SHIFTS = (1 / 36, 1 / 6, 1, 6, 36, 216)


def egcp(maps: Tensor) -> Tensor:
    """From [B, D, H, W] to the enhanced covariance, [B, D, D], in float64, which AMP leaves be."""
    root, enhanced = _EnhancedRoot.apply(_weighted_covariance(maps.double()))
    scale = (enhanced * torch.exp(-2 * enhanced)).sum(1).sqrt()
    pooled: Tensor = (1 + scale[:, None, None]) * root
    return pooled


class IterativeEgcp(nn.Module):
    """`egcp` to within a few percent, from matrix products alone, so that it has an ONNX form.

    sqrt(log(1 + v)) is fitted by a weighted sum of v / (v + shift). For a matrix P, each term is
    I - shift * (P + shift * I)^-1, and the Newton-Schulz iteration finds those inverses.
    """

    shifts: Tensor
    weights: Tensor
    identity: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        shifts, values = torch.tensor(SHIFTS), torch.logspace(-2, 2.5, 100).double()[:, None]
        weights = (torch.linalg.pinv(values / (values + shifts)) @ values.log1p().sqrt()).float()
        self.register_buffer("shifts", shifts.view(-1, 1, 1), persistent=False)
        self.register_buffer("weights", weights.view(-1, 1, 1), persistent=False)
        self.register_buffer("identity", torch.eye(width), persistent=False)
        # Each step doubles an inverse that is too small. No eigenvalue exceeds MAX_WEIGHT x width.
        self._steps = math.ceil(math.log2(MAX_WEIGHT * width / SHIFTS[0])) + 2

    def forward(self, maps: Tensor) -> Tensor:
        with torch.autocast(maps.device.type, enabled=False):
            covariance = _weighted_covariance(maps.to(self.identity.dtype))
            inverses = self._inverse(covariance[:, None] + self.shifts * self.identity)
            root = (self.weights * (self.identity - self.shifts * inverses)).sum(1)
            cross = root @ inverses[:, SHIFTS.index(1)]  # eq. 13, as exp(-log(I + P)) = (I + P)^-1
            return (1 + (cross.square().sum((1, 2), keepdim=True) + EPSILON).sqrt()) * root

    def _inverse(self, shifted: Tensor) -> Tensor:
        """Of positive definite matrices. The last step alone gives the inverse's gradient."""
        matrices = shifted.flatten(0, 1)
        fixed = matrices.detach()
        inverse = self.identity / fixed.abs().sum(2, keepdim=True).amax(1, keepdim=True)
        for each in [fixed] * self._steps + [matrices]:
            inverse = torch.baddbmm(inverse, inverse, each @ inverse, beta=2, alpha=-1)
        return inverse.view(-1, len(SHIFTS), *self.identity.shape)


def _weighted_covariance(maps: Tensor) -> Tensor:
    """Eq. 4 to 6."""
    channels = maps.flatten(2)
    centred = channels - channels.mean(2, keepdim=True)
    variance = centred.square().mean(2, keepdim=True) + EPSILON
    # Eq. 5 is taken relative to the mean variance and bounded, or a dead channel would swamp all.
    weight = (variance.mean(1, keepdim=True) / variance).clamp(max=MAX_WEIGHT)
    scaled = centred / variance.sqrt() * (weight / int(channels.shape[2])).sqrt()
    return scaled @ scaled.transpose(1, 2)


class _EnhancedRoot(torch.autograd.Function):
    """For a covariance U diag(v) U', gives U diag(sqrt(e)) U' and e = log(1 + v + epsilon).

    Autograd through `eigh` divides by the gaps between eigenvalues, and a map with fewer positions
    than channels has gaps of zero. The Daleckii-Krein formula needs only divided differences.
    """

    @staticmethod
    def forward(ctx: Any, covariance: Tensor) -> tuple[Tensor, Tensor]:
        # `eigh` raises on a NaN. Passed on instead, it is reported as any other divergence.
        broken = covariance.sum((1, 2))[:, None] * 0
        values, vectors = torch.linalg.eigh(covariance.nan_to_num(0, 0, 0))
        values = values.clamp(min=0) + EPSILON + broken
        enhanced = values.log1p()
        ctx.save_for_backward(values, vectors)
        return vectors * enhanced.sqrt()[:, None] @ vectors.mT, enhanced

    @staticmethod
    def backward(ctx: Any, root_grad: Tensor, enhanced_grad: Tensor) -> Tensor:
        values, vectors = ctx.saved_tensors
        roots, base = values.log1p().sqrt(), 1 + values[:, None]
        gap = (values[:, :, None] - values[:, None]) / base
        # (root_i - root_j) / (v_i - v_j), in a form that cancels nothing as the gap closes.
        slopes = torch.where(gap == 0, 1, gap.log1p() / gap) / base
        slopes = slopes / (roots[:, :, None] + roots[:, None])
        inner = slopes * (vectors.mT @ (root_grad + root_grad.mT) @ vectors) / 2
        inner = inner + torch.diag_embed(enhanced_grad / (1 + values))
        gradient: Tensor = vectors @ inner @ vectors.mT
        return gradient

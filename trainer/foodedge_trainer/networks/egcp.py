"""Eigenvalue-enhanced global covariance pooling: equations 4 to 15 of the NARM paper."""

from typing import Any

import torch
from torch import Tensor

EPSILON = 1e-5
MAX_WEIGHT = 10.0


def egcp(maps: Tensor) -> Tensor:
    """From [B, D, H, W] to the enhanced covariance, [B, D, D], in float64, which AMP leaves be."""
    channels = maps.flatten(2).double()
    centred = channels - channels.mean(2, keepdim=True)
    variance = centred.square().mean(2, keepdim=True) + EPSILON
    # Eq. 5 is taken relative to the mean variance and bounded, or a dead channel would swamp all.
    weight = (variance.mean(1, keepdim=True) / variance).clamp(max=MAX_WEIGHT)
    scaled = centred * (weight / variance).sqrt()
    root, enhanced = _EnhancedRoot.apply(scaled @ scaled.mT / scaled.shape[2])
    scale = (enhanced * torch.exp(-2 * enhanced)).sum(1).sqrt()
    pooled: Tensor = (1 + scale[:, None, None]) * root
    return pooled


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

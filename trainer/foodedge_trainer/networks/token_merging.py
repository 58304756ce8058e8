"""Token merging (Bolya et al., 2023, arXiv:2210.09461), in operators that every backend runs."""

import torch
import torch.nn.functional as F
from torch import Tensor


def match(keys: Tensor, count: int, protected: int) -> Tensor:
    """Bipartite soft matching: the index [B, N] of each token once `count` have been merged.

    The first `protected` tokens stay as they are. The rest alternate between two sets, and those
    of the first set that are most like one of the second join it.
    """
    keys = F.normalize(keys[:, protected:].float(), dim=-1)
    with torch.autocast(keys.device.type, enabled=False):
        similarity, partner = (keys[:, ::2] @ keys[:, 1::2].transpose(1, 2)).max(-1)
    batch, first = keys.shape[0], int(similarity.shape[1])
    second, start = int(keys.shape[1]) - first, protected + first - count
    steps = torch.arange(protected + first + second, device=keys.device).expand(batch, -1)
    kept = (-similarity).topk(first - count).indices
    own = (partner + start).scatter(1, kept, steps[:, protected:start])
    pairs = torch.stack([own, steps[:, start : start + first]], 2).flatten(1)
    return torch.cat([steps[:, :protected], pairs[:, : first + second]], 1)


def merge(tokens: Tensor, index: Tensor, patches: Tensor, count: int) -> Tensor:
    """[B, N - count, D]: the mean of the tokens of each index, weighted by their patches.

    `patches` [B, P] has the token of each patch.
    """
    steps = torch.arange(int(tokens.shape[1]), device=tokens.device)
    sizes = (patches[:, :, None] == steps).to(tokens.dtype).sum(1, keepdim=True)
    shares = (index[:, None] == steps[:-count, None]).to(tokens.dtype) * sizes
    with torch.autocast(tokens.device.type, enabled=False):
        return shares / shares.sum(2, keepdim=True) @ tokens

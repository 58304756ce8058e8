"""Rearranges timm's ViT, with the same outputs, into a graph that runs faster."""

import copy
from typing import Any

import torch
from timm.layers.attention import Attention
from timm.models.vision_transformer import Block, VisionTransformer
from torch import Tensor, nn


def rearrange(backbone: nn.Module, glance_size: int = 0) -> None:
    """With a `glance_size`, it then takes that size as well as its own."""
    if type(backbone) is not VisionTransformer:
        return
    for block in backbone.blocks:
        if type(block.attn) is Attention and getattr(block.attn, "gate", None) is None:
            block.attn.__class__ = _FusibleAttention
    if backbone.global_pool == "token" and type(backbone.blocks[-1]) is Block:
        backbone.blocks[-1].__class__ = _LastBlock
    if glance_size:
        _TwoSizes.adopt(backbone, glance_size)


class _TwoSizes(VisionTransformer):
    """One table has the positions of both sizes, and the number of patches chooses its part."""

    @classmethod
    @torch.no_grad()
    def adopt(cls, backbone: VisionTransformer, size: int) -> None:
        vars(backbone)["dynamic_img_size"] = False
        vars(backbone.patch_embed)["flatten"] = True
        small, lead = copy.deepcopy(backbone), backbone.num_prefix_tokens
        small.set_input_size((size, size))
        few, many = (
            vit.eval()._pos_embed(torch.zeros(1, vit.patch_embed.num_patches, vit.embed_dim))
            for vit in (small, backbone)
        )
        vars(backbone.patch_embed)["img_size"] = None
        vars(backbone).update(
            prefix=many[:, :lead],
            table=torch.cat([few[:, lead:], many[:, lead:]], 1),
            counts=(few.shape[1] - lead, many.shape[1] - lead),
        )
        backbone.__class__ = cls

    prefix: Tensor
    table: Tensor
    counts: tuple[int, int]

    def _pos_embed(self, x: Tensor) -> Tensor:
        start = x.shape[1] // self.counts[1] * self.counts[0]
        placed = x + self.table[:, start : start + x.shape[1]]
        return torch.cat([self.prefix.expand(x.shape[0], -1, -1), placed], 1)


class _FusibleAttention(Attention):
    """Each operand has its own transpose, and the scores one scale: OpenVINO fuses all of that."""

    def forward(self, x: Tensor, *_: Any, **__: Any) -> Tensor:
        shape = (x.shape[0], -1, self.num_heads, self.head_dim)
        q, k, v = (part.reshape(shape) for part in self.qkv(x).split(self.attn_dim, 2))
        scores = self.q_norm(q).transpose(1, 2) @ self.k_norm(k).permute(0, 2, 3, 1)
        mixed = (scores * self.scale).softmax(-1) @ v.transpose(1, 2)
        out: Tensor = self.proj(self.norm(mixed.transpose(1, 2).reshape(*shape[:2], self.attn_dim)))
        return out


class _LastBlock(Block):
    """Only the class token is read after it, so the others skip its MLP."""

    def forward(self, x: Tensor, *_: Any, **__: Any) -> Tensor:
        x = (x + self.ls1(self.attn(self.norm1(x))))[:, :1]
        out: Tensor = x + self.ls2(self.mlp(self.norm2(x)))
        return out

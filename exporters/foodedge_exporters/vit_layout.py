"""Rearranges timm's ViT, with the same outputs, into a graph that runs faster."""

from typing import Any

from timm.layers.attention import Attention
from timm.models.vision_transformer import Block, VisionTransformer
from torch import Tensor, nn


def rearrange(backbone: nn.Module) -> None:
    if type(backbone) is not VisionTransformer:
        return
    for block in backbone.blocks:
        if type(block.attn) is Attention and getattr(block.attn, "gate", None) is None:
            block.attn.__class__ = _FusibleAttention
    if backbone.global_pool == "token" and type(backbone.blocks[-1]) is Block:
        backbone.blocks[-1].__class__ = _LastBlock


class _FusibleAttention(Attention):
    """Each operand has its own transpose, and the scores one scale: OpenVINO fuses all of that."""

    def forward(self, x: Tensor, *_: Any, **__: Any) -> Tensor:
        shape = (-1, int(x.shape[1]), self.num_heads, self.head_dim)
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

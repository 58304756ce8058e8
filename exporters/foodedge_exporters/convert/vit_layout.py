"""timm's ViT with the same outputs, laid out as a graph that runs faster."""

import copy

import torch
from timm.layers.attention import Attention
from timm.models.vision_transformer import Block, VisionTransformer
from torch import Tensor, nn


def for_export(backbone: nn.Module, early_exit_size: int = 0) -> nn.Module:
    """It changes the backbone's blocks. With an `early_exit_size`, it takes that size too."""
    if type(backbone) is not VisionTransformer:
        return backbone
    for block in backbone.blocks:
        if type(block.attn) is Attention and getattr(block.attn, "gate", None) is None:
            block.attn = _FusibleAttention(block.attn)
    if backbone.global_pool == "token" and type(backbone.blocks[-1]) is Block:
        backbone.blocks[-1] = _LastBlock(backbone.blocks[-1])
    return _TwoSizes(backbone, early_exit_size) if early_exit_size else backbone


class _TwoSizes(nn.Module):
    """One table has the positions of both sizes, and the number of patches chooses its part."""

    def __init__(self, vit: VisionTransformer, size: int) -> None:
        super().__init__()
        small = copy.deepcopy(vit)
        small.set_input_size((size, size))
        (_, few), (self.prefix, many) = _positions(small), _positions(vit)
        self.vit, self.table = vit, torch.cat([few, many], 1)
        self.few, self.many = few.shape[1], many.shape[1]

    def forward(self, images: Tensor) -> Tensor:
        vit, patches = self.vit, self.vit.patch_embed
        x = patches.norm(patches.proj(images).flatten(2).transpose(1, 2))
        start = x.shape[1] // self.many * self.few
        x = x + self.table[:, start : start + x.shape[1]]
        if vit.num_prefix_tokens:
            x = torch.cat([self.prefix.expand(x.shape[0], -1, -1), x], 1)
        return vit.forward_head(vit.norm(vit.blocks(vit.norm_pre(x))))


@torch.no_grad()
def _positions(vit: VisionTransformer) -> tuple[Tensor, Tensor]:
    """The class and register tokens as they enter the first block, and what each patch gains."""
    prefix = [token for token in (vit.cls_token, vit.reg_token) if token is not None]
    tokens = torch.cat([*prefix, torch.zeros(1, vit.patch_embed.num_patches, vit.embed_dim)], 1)
    if vit.pos_embed is not None:  # it may cover the patches alone
        tokens[:, -vit.pos_embed.shape[1] :] += vit.pos_embed
    return tokens[:, : vit.num_prefix_tokens], tokens[:, vit.num_prefix_tokens :]


class _FusibleAttention(nn.Module):
    """Each operand has its own transpose, and the scores one scale: OpenVINO fuses all of that."""

    def __init__(self, attention: Attention) -> None:
        super().__init__()
        self.attention = attention

    def forward(self, x: Tensor, **_: object) -> Tensor:
        own = self.attention
        shape = (x.shape[0], -1, own.num_heads, own.head_dim)
        q, k, v = (part.reshape(shape) for part in own.qkv(x).split(own.attn_dim, 2))
        scores = own.q_norm(q).transpose(1, 2) @ own.k_norm(k).permute(0, 2, 3, 1)
        mixed = (scores * own.scale).softmax(-1) @ v.transpose(1, 2)
        out: Tensor = own.proj(own.norm(mixed.transpose(1, 2).reshape(*shape[:2], own.attn_dim)))
        return out


class _LastBlock(nn.Module):
    """Only the class token is read after it, so the others skip its MLP."""

    def __init__(self, block: Block) -> None:
        super().__init__()
        self.block = block

    def forward(self, x: Tensor) -> Tensor:
        own = self.block
        x = (x + own.ls1(own.attn(own.norm1(x))))[:, :1]
        out: Tensor = x + own.ls2(own.mlp(own.norm2(x)))
        return out

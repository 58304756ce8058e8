"""A ViT under a head that is made of text embeddings. It may merge tokens, to save time."""

from collections.abc import Sequence
from typing import Any

import torch
import torch.nn.functional as F
from timm.models import VisionTransformer
from torch import Tensor, nn

from foodedge.errors import SettingsError
from foodedge_trainer.networks.base import Classifier
from foodedge_trainer.networks.token_merging import match, merge


class ZeroShot(Classifier):
    """The head's rows are the embeddings of the labels' names, times the model's logit scale."""

    fit = "squash"
    scores_by_embedding = True
    backbone: Any

    def add_layers(self, settings: Any, image_size: int) -> None:
        super().add_layers(settings, image_size)
        vit = self.backbone
        if not isinstance(vit, VisionTransformer):
            raise SettingsError("adapt starts from SigLIP, or from an adapted run")
        depth, patches = len(self.backbone.blocks), self.backbone.patch_embed.num_patches
        self._size = image_size
        self.taps: Sequence[int] = settings.taps
        self.merged = {block: count for block, count in enumerate(settings.merged) if count}
        self._registers: Sequence[int] = settings.registers if self.merged else ()
        if not self.taps or max(*self.taps, *self.merged, 0) >= depth:
            raise SettingsError(f"taps and merged must be for blocks from 0 to {depth - 1}")
        left = patches - len(self._registers)
        for count in self.merged.values():
            if 2 * count >= left or max(self._registers, default=0) >= patches:
                raise SettingsError(f"merged and registers do not fit {patches} patches")
            left -= count
        width, head_width = self.backbone_width, self.backbone.blocks[0].attn.head_dim
        self.keys = nn.ModuleDict({str(i): nn.Linear(width, head_width) for i in self.merged})

    @torch.no_grad()
    def copy_keys(self) -> None:
        """Tokens are matched by the next block's keys, averaged over its heads."""
        for index in self.merged:
            layer: Any = self.keys[str(index)]
            block = self.backbone.blocks[index]
            weight, bias = (
                x.unflatten(0, (3, block.attn.num_heads, -1))[1].mean(0)
                for x in (block.attn.qkv.weight, block.attn.qkv.bias)
            )
            layer.weight.copy_(weight * block.norm1.weight)
            layer.bias.copy_(bias + weight @ block.norm1.bias)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        embeddings = F.normalize(self.encode(images, ())[0].float())
        return self.head(embeddings), embeddings

    def feature_map(self, images: Tensor) -> Tensor:
        """[B, H, W, taps x D], which a detector reads."""
        return self.as_map(self.encode(images, self.taps)[1])

    def as_map(self, tapped: Sequence[Tensor]) -> Tensor:
        tokens = torch.cat(list(tapped), 2)[:, self.backbone.num_prefix_tokens :]
        side = round(int(tokens.shape[1]) ** 0.5)
        return tokens.reshape(-1, side, side, len(tapped) * self.backbone_width)

    def encode(self, images: Tensor, taps: Sequence[int]) -> tuple[Tensor, list[Tensor]]:
        """The pooled output, and each patch's normalised token [B, P, D] after those blocks."""
        vit = self.backbone
        x = vit._pos_embed(vit.patch_embed(self.normalise(images)))
        rest = (patch for patch in range(int(x.shape[1])) if patch not in self._registers)
        order = [*self._registers, *rest]
        patches = torch.tensor(order).argsort().to(x.device).expand(x.shape[0], -1)
        x, tapped = x[:, order] if self._registers else x, []
        for number, block in enumerate(vit.blocks):
            if count := self.merged.get(number):
                with torch.no_grad():
                    keys = self.keys[str(number)](_normalised(x))
                    index = match(keys, count, len(self._registers))
                x, patches = merge(x, index, patches, count), index.gather(1, patches)
            x = block(x)
            if number in taps:
                tapped.append(_rows(_normalised(x), patches))
        return vit.forward_head(vit.norm(x)), tapped

    def allow_other_sizes(self) -> None:
        if not self.merged:
            super().allow_other_sizes()

    def takes(self, size: int) -> bool:
        """Its registers, and the counts of merged tokens, are for one grid."""
        return super().takes(size) and (not self.merged or size == self._size)


def _normalised(tokens: Tensor) -> Tensor:
    return F.layer_norm(tokens, (int(tokens.shape[2]),), eps=1e-6)


def _rows(tokens: Tensor, index: Tensor) -> Tensor:
    """As `gather`, but by whole rows, which runtimes copy much faster."""
    starts = torch.arange(tokens.shape[0], device=tokens.device)[:, None] * int(tokens.shape[1])
    return F.embedding(index + starts, tokens.flatten(0, 1))

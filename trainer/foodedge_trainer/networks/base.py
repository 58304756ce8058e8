"""What every network has: a timm backbone, and features that a linear head turns into logits."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, cast

import timm
import torch
from timm.layers.format import Format
from timm.layers.patch_embed import PatchEmbed
from timm.models import VisionTransformer
from torch import Tensor, nn

from foodedge.errors import SettingsError, reason
from foodedge.foods.names import name_key


class Network(nn.Module, ABC):
    mean: Tensor
    std: Tensor
    export_obstacle = ""  # why it has no ONNX form, where that is known beforehand

    def __init__(self, backbone: str, classes: int, image_size: int, pretrained: bool) -> None:
        super().__init__()
        try:
            config = timm.get_pretrained_cfg(backbone)
            fixed = config is not None and config.fixed_input_size
            resized = config is not None and fixed and config.input_size[-1] != image_size
            self.backbone = timm.create_model(
                backbone, pretrained, num_classes=0, img_size=image_size if resized else None
            )
            with torch.no_grad():
                pooled = self.backbone.eval()(torch.zeros(1, 3, image_size, image_size))
        except Exception as error:  # from timm, from the hub's client, or from the network
            raise SettingsError(
                f"cannot load the backbone {backbone} at {image_size} px: {reason(error)}"
            ) from error
        loaded = cast(dict[str, Any], self.backbone.pretrained_cfg)
        self.architecture, self.licence = loaded.get("architecture"), loaded.get("license")
        self.classes, self.backbone_width = classes, pooled.shape[1]
        for name in ("mean", "std"):
            self.register_buffer(name, 255 * torch.tensor(loaded[name]).view(1, 3, 1, 1))

    @abstractmethod
    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """Logits and features of images [B, 3, H, W] on a 0-255 scale."""

    @abstractmethod
    def head_weights(self) -> tuple[Tensor, Tensor]:
        """The weight and the bias that turn those features into those logits."""

    def normalise(self, images: Tensor) -> Tensor:
        return (images - self.mean) * (1 / self.std)

    def allow_other_sizes(self) -> None:
        """From now on, a ViT takes any multiple of its patch, and resamples its positions to it."""
        backbone = self.backbone
        if type(backbone) is VisionTransformer and type(backbone.patch_embed) is PatchEmbed:
            vars(backbone)["dynamic_img_size"] = True
            vars(backbone.patch_embed).update(
                strict_img_size=False, flatten=False, output_fmt=Format.NHWC
            )

    @torch.no_grad()
    def takes(self, size: int) -> bool:
        """Many attention backbones take one image size, or only the multiples of one."""
        try:
            self.eval()(self.mean.expand(1, 3, size, size))
        except (AssertionError, RuntimeError, ValueError):
            return False
        return True

    @torch.no_grad()
    def head_for(self, own: Sequence[str], wanted: Sequence[str]) -> nn.Linear:
        """A head over the wanted labels, which keeps the rows of those that this one knows."""
        weight, bias = self.head_weights()
        head = blank_head(weight.shape[1], len(wanted))
        rows = {name_key(label): row for row, label in enumerate(own)}
        for row, label in enumerate(map(name_key, wanted)):
            if label in rows:
                head.weight[row], head.bias[row] = weight[rows[label]], bias[rows[label]]
        return head


def blank_head(width: int, classes: int) -> nn.Linear:
    """All zeros, so that its first gradients do not disturb a pretrained backbone."""
    head = nn.Linear(width, classes)
    nn.init.zeros_(head.weight)
    nn.init.zeros_(head.bias)
    return head

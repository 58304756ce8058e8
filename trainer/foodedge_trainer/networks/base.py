"""What every network has: a timm backbone, and features that a linear head turns into logits."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Literal, cast

import timm
import torch
from timm.models import VisionTransformer
from torch import Tensor, nn

from foodedge.errors import SettingsError, reason


class Network(nn.Module, ABC):
    mean: Tensor
    std: Tensor
    fit: Literal["crop", "squash"] = "crop"  # how a photo becomes its square input
    scores_by_embedding = False  # whether its head is data, such as the embeddings of names

    def __init__(
        self, backbone: str, classes: int, image_size: int, pretrained: bool, settings: Any = None
    ) -> None:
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
        self._timm_name, self.weights_tag = backbone, loaded.get("tag") or ""
        self.classes, self.backbone_width = classes, pooled.shape[1]
        for name in ("mean", "std"):
            self.register_buffer(name, 255 * torch.tensor(loaded[name]).view(1, 3, 1, 1))
        self.add_layers(settings, image_size)

    def add_layers(self, settings: Any, image_size: int) -> None:
        """Those above the backbone, as the settings of the network's method ask."""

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
        if type(backbone) is VisionTransformer and not backbone.dynamic_img_size:
            options = {"img_size": backbone.patch_embed.img_size, "dynamic_img_size": True}
            with torch.device("meta"):
                self.backbone = timm.create_model(self._timm_name, num_classes=0, **options)
            self.backbone.train(backbone.training)
            self.backbone.load_state_dict(backbone.state_dict(), assign=True)

    @torch.no_grad()
    def takes(self, size: int) -> bool:
        """Many attention backbones take one image size, or only the multiples of one."""
        try:
            self.eval()(self.mean.expand(1, 3, size, size))
        except (AssertionError, RuntimeError, ValueError):
            return False
        return True

    @torch.no_grad()
    def head_for(self, rows: Sequence[int | None]) -> nn.Linear:
        """A head of these rows of its own, and a blank one for each None.

        The bias of a head that is data is a prior over its own vocabulary, so that is left out.
        """
        weight, bias = self.head_weights()
        head = blank_head(weight.shape[1], len(rows))
        for index, row in enumerate(rows):
            if row is not None:
                head.weight[index] = weight[row]
                head.bias[index] = 0 if self.scores_by_embedding else bias[row]
        return head


class Classifier(Network):
    """A backbone under a linear head."""

    def add_layers(self, settings: Any, image_size: int) -> None:
        self.head = blank_head(self.backbone_width, self.classes)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        features = self.backbone(self.normalise(images))
        return self.head(features), features

    def head_weights(self) -> tuple[Tensor, Tensor]:
        return self.head.weight, self.head.bias


def blank_head(width: int, classes: int) -> nn.Linear:
    """All zeros, so that its first gradients do not disturb a pretrained backbone."""
    head = nn.Linear(width, classes)
    nn.init.zeros_(head.weight)
    nn.init.zeros_(head.bias)
    return head

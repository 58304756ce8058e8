"""The network that bundles ship: a backbone and a linear head."""

from torch import Tensor

from foodedge_trainer.networks.base import Network, blank_head


class Classifier(Network):
    def __init__(self, backbone: str, classes: int, image_size: int, pretrained: bool) -> None:
        super().__init__(backbone, classes, image_size, pretrained)
        self.head = blank_head(self.backbone_width, classes)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        features = self.backbone(self.normalise(images))
        return self.head(features), features

    def head_weights(self) -> tuple[Tensor, Tensor]:
        return self.head.weight, self.head.bias

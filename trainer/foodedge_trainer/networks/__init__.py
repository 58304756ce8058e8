"""What a run trains: a timm backbone, under a linear head or under NARM."""

from foodedge_trainer.networks.base import Network
from foodedge_trainer.networks.classifier import Classifier
from foodedge_trainer.networks.narm import Narm
from foodedge_trainer.settings import NarmSettings, Settings

__all__ = ["Classifier", "Narm", "Network", "build_network"]


def build_network(
    settings: Settings, backbone: str, classes: int, image_size: int, pretrained: bool
) -> Network:
    if isinstance(settings, NarmSettings):
        return Narm(backbone, classes, image_size, pretrained, settings)
    return Classifier(backbone, classes, image_size, pretrained)

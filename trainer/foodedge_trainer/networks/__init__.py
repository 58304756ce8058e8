"""What a run trains: a timm backbone, under a linear head or under a paper's own."""

from foodedge_trainer.networks import dcgan  # adds its backbones to timm's
from foodedge_trainer.networks.base import Network
from foodedge_trainer.networks.classifier import Classifier
from foodedge_trainer.networks.embedder import Embedder
from foodedge_trainer.networks.fe_tresnet import FeTResNet
from foodedge_trainer.networks.narm import Narm
from foodedge_trainer.settings import (
    DiscriminativeSettings,
    FeTResNetSettings,
    NarmSettings,
    Settings,
)

__all__ = ["Classifier", "Narm", "Network", "build_network", "dcgan"]


def build_network(
    settings: Settings, backbone: str, classes: int, image_size: int, pretrained: bool
) -> Network:
    shape = (backbone, classes, image_size, pretrained)
    match settings:
        case NarmSettings():
            return Narm(*shape, settings)
        case FeTResNetSettings():
            return FeTResNet(*shape, settings)
        case DiscriminativeSettings():
            return Embedder(*shape, settings)
    return Classifier(*shape)

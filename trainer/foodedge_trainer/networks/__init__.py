"""What a run trains: a timm backbone under a head. A paper's own layers are with its method."""

from foodedge_trainer.networks import dcgan  # adds its backbones to timm's
from foodedge_trainer.networks.base import Classifier, Network

__all__ = ["Classifier", "Network", "dcgan"]

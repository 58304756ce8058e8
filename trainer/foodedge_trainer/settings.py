"""The settings to give `train`. Their class chooses the method."""

from foodedge_trainer.config import Settings as Settings
from foodedge_trainer.methods.adapt import AdaptSettings as AdaptSettings
from foodedge_trainer.methods.detector import DetectorSettings as DetectorSettings
from foodedge_trainer.methods.discriminative import DiscriminativeSettings as DiscriminativeSettings
from foodedge_trainer.methods.distill import DistillSettings as DistillSettings
from foodedge_trainer.methods.fe_tresnet import FeTResNetSettings as FeTResNetSettings
from foodedge_trainer.methods.narm import NarmSettings as NarmSettings
from foodedge_trainer.methods.ptafd import PtafdSettings as PtafdSettings
from foodedge_trainer.methods.ssgan import GanSettings as GanSettings

"""Teachers: a frozen encoder, and a head fitted to the user's classes."""

from pathlib import Path

from foodedge_trainer.errors import RunError
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.runs.run import Run
from foodedge_trainer.runs.sources import kind_of
from foodedge_trainer.settings import DistillSettings, PtafdSettings, StudentSettings
from foodedge_trainer.teachers.encoder import Encoder
from foodedge_trainer.teachers.own import RunEncoder


def load_encoder(settings: StudentSettings, hardware: Hardware) -> Encoder:
    source = settings.teacher
    if not source:
        raise RunError("this recipe needs --teacher RUN, or --logit-weight 0 to go without one")
    if kind_of(source):
        return RunEncoder(Run.open(source), hardware)
    if isinstance(settings, PtafdSettings):
        raise RunError(
            f"PTAFD learns from a run's feature maps, and {source} is not a run; "
            "give --teacher RUN, such as one from `trainer train --recipe narm`"
        )
    path = Path(source)
    beside_others = path.parent.name and path.parent.is_dir()
    if beside_others and not path.exists() and source != DistillSettings().teacher:
        raise RunError(f"there is no teacher at {source}")  # a mistyped run is not sent to the hub
    from foodedge_trainer.teachers.siglip import SiglipEncoder  # transformers is slow to import

    return SiglipEncoder(source, hardware)

"""What is exported: a run, a bundle that has its float weights, or SigLIP with dish names."""

import copy
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from foodedge import SettingsError
from foodedge.bundles.bundle import LARGE, Bundle, Model
from foodedge.bundles.manifest import Thresholds
from foodedge.scoring.open_set import OpenSetHead
from foodedge_exporters.errors import ExportError
from foodedge_exporters.open_set.thresholds import CLOSE_CALL
from foodedge_exporters.options import Options
from foodedge_trainer.runs.run import Run
from foodedge_trainer.runs.sources import kind_of

LEARNT = Thresholds(same_dish=0.5)  # for the places of a judge that is learnt from photos


class Source(NamedTuple):
    run: Run
    open_set: OpenSetHead | None = None  # without one, it is learnt from the photos
    thresholds: Thresholds = LEARNT
    is_provisional: bool = False  # the thresholds were not set for these dishes


def open_source(model: Model, data: Path | None, options: Options) -> Source:
    source = _large(data, options) if options.is_large else _trained(model, data, options)
    close = CLOSE_CALL if options.second_look else source.thresholds.second_look
    return source._replace(thresholds=replace(source.thresholds, second_look=close))


def _large(data: Path | None, options: Options) -> Source:
    if any(Path(LARGE).glob("weights*.safetensors")):
        raise SettingsError(f"there is a model in ./{LARGE}; write that to export it, or rename it")
    if data is None and options.bits == "int8" and options.target != "openvino":
        raise SettingsError("INT8 in ONNX needs photos; give --data, or use `exporters openvino`")
    from foodedge_exporters.large import by_name  # transformers is slow to import

    return Source(*by_name(options.names, data, options.encoder), is_provisional=True)


def _trained(model: Model, data: Path | None, options: Options) -> Source:
    if data is None:
        raise SettingsError("give --data, to calibrate and compare on")
    run = Run.open(model)
    if run.model.export_obstacle:
        raise ExportError(
            f"{model} cannot be exported: {run.model.export_obstacle}. Distil it and export the "
            f"student: {run.distil_command(model, data)}"
        )
    if options.image_size:
        run = run.resized(options.image_size)
    if options.glance_size and not _can_glance(run, options.glance_size):
        raise SettingsError(
            f"--glance-size must be from 32 px up to the model's {run.record.preprocessing.size}, "
            f"and a size that {run.model.architecture} takes"
        )
    if kind_of(model) == "run":
        return Source(run)
    bundle = Bundle.open(model)
    open_set = OpenSetHead.of(bundle)
    return Source(run, open_set, bundle.manifest.thresholds) if open_set else Source(run)


def _can_glance(run: Run, size: int) -> bool:
    model = copy.deepcopy(run.model)
    model.allow_other_sizes()
    return 32 <= size < run.record.preprocessing.size and model.takes(size)

"""What is exported: a run, a bundle that has its float weights, or SigLIP with dish names."""

from pathlib import Path
from typing import NamedTuple

from foodedge import SettingsError
from foodedge.bundle import LARGE, MANIFEST, Bundle, Model, Thresholds, locate
from foodedge.judge import Judge
from foodedge_exporters.errors import ExportError
from foodedge_exporters.options import Options
from foodedge_trainer.runs import Run

LEARNT = Thresholds(same_dish=0.5)  # for the places of a judge that is learnt from photos


class Source(NamedTuple):
    run: Run
    judge: Judge | None = None  # without one, it is learnt from the photos
    thresholds: Thresholds = LEARNT
    is_provisional: bool = False  # the thresholds were not set for these dishes


def open_source(model: Model, data: Path | None, options: Options) -> Source:
    if options.is_large:
        if any(Path(LARGE).glob("weights*.safetensors")):
            raise SettingsError(
                f"there is a model in ./{LARGE}; write that to export it, or rename it"
            )
        if data is None and options.bits == "int8" and options.target != "openvino":
            raise SettingsError(
                "INT8 in ONNX needs photos; give --data, or use `exporters openvino`"
            )
        from foodedge_exporters.large import by_name  # transformers is slow to import

        return Source(*by_name(options.names, data, options.encoder), is_provisional=True)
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
    if not (locate(model) / MANIFEST).is_file():
        return Source(run)
    bundle = Bundle.open(model)
    judge = Judge.of(bundle)
    return Source(run, judge, bundle.manifest.thresholds) if judge else Source(run)

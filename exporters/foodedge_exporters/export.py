"""From a run to a measured bundle."""

import logging
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import onnx
from msgspec.structs import replace

from foodedge import BackendError, Recognizer, SettingsError
from foodedge.backends.tensorrt.cuda import Gpu
from foodedge.backends.tensorrt.library import Library
from foodedge.bundle import Accuracy, Bundle, Model, Precision, locate
from foodedge.errors import reason
from foodedge_exporters.attempts import attempts
from foodedge_exporters.errors import AccuracyError, ExportError
from foodedge_exporters.gate import Comparison, Gate
from foodedge_exporters.graph import Graph
from foodedge_exporters.packing import check_destination, pack, publish
from foodedge_exporters.photos import divide
from foodedge_exporters.qat import BATCH_SIZE
from foodedge_exporters.targets import MAX_DROP, TARGETS
from foodedge_exporters.tensorrt_rules import broken_rules
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.runs import Run

log = logging.getLogger(__name__)


def export(
    target: str,
    source: Model,
    data: Path,
    out: Path,
    *,
    precision: Precision | None = None,
    max_drop: float = MAX_DROP,
    qat_steps: int = 0,
    with_weights: bool = False,
) -> Bundle:
    """Write the first attempt that passes the accuracy gate. If none does, `out` is untouched."""
    precision = _check_options(target, precision, max_drop, qat_steps)
    check_destination(out)
    run = Run.open(source)
    if run.model.export_obstacle:
        raise ExportError(
            f"{source} cannot be exported: {run.model.export_obstacle}. Distil it and export the "
            f"student: {run.distil_command(source, data)}"
        )
    run.model.to(Hardware.choose().device)
    photos = divide(data, run.record, qat_steps * BATCH_SIZE)
    with_weights |= locate(source).resolve() == out.resolve()  # they may be the only copy
    gate = Gate(run, photos.comparison)
    on_gpu = target == "trt" and _tensorrt_runs_here()
    refused: list[Comparison] = []
    failure = ""
    for attempt in attempts(run, photos, TARGETS[target].graph_format, precision, qat_steps):
        log.info("Converting to %s (%s)", precision.upper(), attempt.method)
        with tempfile.TemporaryDirectory() as staging:
            try:
                graph = attempt.build()
                if target == "trt":
                    _check_rules(graph)
                bundle = pack(Path(staging), run, graph, precision, attempt.method, with_weights)
                results = list(_measure(gate, bundle, on_gpu, max_drop))
            except (ExportError, OSError):
                raise
            except Exception as error:  # each converter and runtime has exceptions of its own
                failure = reason(error).replace(staging, "the new bundle")
                log.info("  %s", failure)
                continue
            if not results[-1].passes(max_drop):
                refused.append(results[-1])
                continue
            if photos.test:
                results += _measure(Gate(run, {"test": photos.test}), bundle)
            accuracy: tuple[Accuracy, ...] = sum((result.accuracy for result in results), ())
            manifest = replace(bundle.manifest, accuracy=accuracy)
            publish(Bundle(bundle.folder, manifest), out)
            return Bundle(out, manifest)
    if not refused:
        raise ExportError(f"nothing was written: {failure}")
    best = min(refused, key=lambda comparison: comparison.drop)
    raise AccuracyError(
        f"nothing was written: the best attempt has {best}, a loss of {best.drop:.1f} points; "
        + _advice(precision, qat_steps)
    )


def _check_options(
    target: str, precision: Precision | None, max_drop: float, qat_steps: int
) -> Precision:
    if target not in TARGETS:
        raise SettingsError(f"unknown target {target!r}; choose from {', '.join(TARGETS)}")
    precision = precision or ("int8" if qat_steps else TARGETS[target].default_precision)
    if precision not in get_args(Precision):
        raise SettingsError(f"unknown precision {precision!r}; choose from int8, fp16, fp32")
    if not max_drop >= 0:
        raise SettingsError(f"max_drop is in points of top-1, from 0 up, and cannot be {max_drop}")
    if qat_steps < 0 or (qat_steps and precision != "int8"):
        raise SettingsError("--qat takes a number of steps from 1 up, and goes with INT8")
    return precision


def _check_rules(graph: Graph) -> None:
    if broken := broken_rules(onnx.load_from_string(graph.content)):
        raise ExportError(f"TensorRT would not take this graph: {broken[0]}")


def _tensorrt_runs_here() -> bool:
    try:
        Gpu()
        Library()
    except (BackendError, ImportError):
        log.info("TensorRT cannot run here, so the graph is measured on the CPU alone")
        return False
    return True


def _measure(
    gate: Gate, bundle: Bundle, on_gpu: bool = False, max_drop: float | None = None
) -> Iterator[Comparison]:
    """On the CPU and then, if that passes and `on_gpu` is set, as a TensorRT engine."""
    for backend in ["openvino", "tensorrt"] if on_gpu else ["openvino"]:
        with Recognizer(bundle.folder, backend=backend) as recognizer:
            result = gate.compare(recognizer)
        log.info("  %s%s", result, "" if max_drop is None else result.verdict(max_drop))
        yield result
        if max_drop is not None and not result.passes(max_drop):
            return


def _advice(precision: Precision, qat_steps: int) -> str:
    if precision == "int8":
        return f"try {'more steps of ' if qat_steps else ''}--qat, or --precision fp16"
    return (
        "try --precision fp32" if precision == "fp16" else "this backbone does not convert exactly"
    )

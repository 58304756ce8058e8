"""From a run to a measured bundle."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import onnx
from msgspec.structs import replace

from foodedge import BackendError, Recognizer
from foodedge.backends.tensorrt.cuda import Gpu
from foodedge.backends.tensorrt.library import Library
from foodedge.bundles.bundle import LARGE, Bundle, Model, locate
from foodedge.bundles.manifest import Accuracy
from foodedge.errors import reason
from foodedge.inference.encoder import Encoder
from foodedge_exporters.conversions import conversions
from foodedge_exporters.convert.graph import Graph
from foodedge_exporters.data.splits import ExportPhotos, divide, photos_in
from foodedge_exporters.errors import AccuracyError, ExportError
from foodedge_exporters.open_set.encodings import read_labelled
from foodedge_exporters.open_set.fit import fit_open_set
from foodedge_exporters.open_set.thresholds import set_thresholds
from foodedge_exporters.options import Options
from foodedge_exporters.packing.shared_weights import shared_weights
from foodedge_exporters.packing.writer import amended, check_destination, pack, publish
from foodedge_exporters.quantize.qat import BATCH_SIZE
from foodedge_exporters.sources import Source, open_source
from foodedge_exporters.verify.gate import Comparison, DrawnGate, Gate
from foodedge_exporters.verify.tensorrt_rules import broken_rules
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.runs.run import Run

log = logging.getLogger(__name__)


def export(target: str, source: Model, data: Path | None, out: Path, **choices: Any) -> Bundle:
    """Write the first conversion that passes the accuracy gate. If none does, `out` is untouched.

    `choices` are the fields of `Options`. The source "large" needs no `data`.
    """
    options = Options(target, source == LARGE, **choices)
    check_destination(out)
    not_food, other_food = photos_in(options.not_food), photos_in(options.other_food)
    origin = open_source(source, data, options)
    run = origin.run
    run.model.to(Hardware.choose().device)
    photos = divide(data, run.record, options.qat_steps * BATCH_SIZE) if data else None
    with tempfile.TemporaryDirectory() as staging:
        bundle, results = _convert(run, photos, options, Path(staging))
        bundle = _judged(bundle, origin, photos, not_food, other_food)
        only_copy = not options.is_large and locate(source).resolve() == out.resolve()
        if options.with_weights or options.share_weights or only_copy:
            weights = run.weights(compact=True)
            if options.share_weights:
                weights = shared_weights(weights, bundle.read("graph"))
            bundle = amended(bundle, {"run": run.record.to_json(), "float_weights": weights})
        if photos and photos.test:
            results += _measure(Gate(run, {"test": photos.test}), bundle)
        accuracy: tuple[Accuracy, ...] = sum((result.accuracy for result in results), ())
        manifest = replace(bundle.manifest, accuracy=accuracy)
        publish(Bundle(bundle.folder, manifest), out)
    return Bundle(out, manifest)


def _convert(
    run: Run, photos: ExportPhotos | None, options: Options, staging: Path
) -> tuple[Bundle, list[Comparison]]:
    """The first conversion that passes the gate, and its measurements."""
    gate = Gate(run, photos.comparison) if photos else DrawnGate(run)
    on_gpu = options.target == "trt" and _tensorrt_runs_here()
    refused: list[Comparison] = []
    failure = ""
    for conversion in conversions(run, photos, options):
        log.info("Converting to %s (%s)", options.bits.upper(), conversion.method)
        try:
            graph = conversion.build()
            if options.target == "trt":
                _check_rules(graph)
            bundle = pack(staging, run, graph, conversion.method, options)
            results = list(_measure(gate, bundle, on_gpu, options.max_drop))
        except (ExportError, OSError):
            raise
        except Exception as error:  # each converter and runtime has exceptions of its own
            failure = reason(error).replace(str(staging), "the new bundle")
            log.info("  %s", failure)
            continue
        if results[-1].passes(options.max_drop):
            return bundle, results
        refused.append(results[-1])
    if not refused:
        raise ExportError(f"nothing was written: {failure}")
    best = min(refused, key=lambda comparison: comparison.drop)
    raise AccuracyError(
        f"nothing was written: the best conversion has {best}, a loss of {best.drop:.1f} points; "
        + _advice(options)
    )


def _judged(
    bundle: Bundle,
    origin: Source,
    photos: ExportPhotos | None,
    not_food: list[Path],
    other_food: list[Path],
) -> Bundle:
    """A source that has a open_set and thresholds passes them on."""
    open_set, thresholds = origin.open_set, origin.thresholds
    if photos:
        with closing(Encoder(bundle, "openvino")) as encoder:
            if not open_set or not_food or other_food:
                open_set = fit_open_set(encoder, photos.examples, other_food, not_food, open_set)
            if not origin.open_set or (origin.is_provisional and photos.held_out[0].label):
                split, held_out = next(iter(photos.comparison)), photos.held_out
                log.info("Setting the thresholds on %d %s photos", len(held_out), split)
                encoder.thresholds = thresholds
                thresholds = set_thresholds(open_set, read_labelled(encoder, held_out), thresholds)
    return amended(
        bundle, {"open_set": open_set.to_bytes()} if open_set else {}, thresholds=thresholds
    )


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
    gate: Gate | DrawnGate, bundle: Bundle, on_gpu: bool = False, max_drop: float | None = None
) -> Iterator[Comparison]:
    """On the CPU and then, if that passes and `on_gpu` is set, as a TensorRT engine."""
    for backend in ["openvino", "tensorrt"] if on_gpu else ["openvino"]:
        with Recognizer(bundle.folder, backend=backend) as recognizer:
            result = gate.compare(recognizer)
        log.info("  %s%s", result, "" if max_drop is None else result.verdict(max_drop))
        yield result
        if max_drop is not None and not result.passes(max_drop):
            return


def _advice(options: Options) -> str:
    if options.bits != "int8":
        exact = options.bits == "fp32"
        return "this backbone does not convert exactly" if exact else "try --precision fp32"
    if options.is_large:
        return "try --precision fp16"
    return f"try {'more steps of ' if options.qat_steps else ''}--qat, or --precision fp16"

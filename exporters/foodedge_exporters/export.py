"""From a run to a measured bundle: convert, verify, fit the open-set head, publish."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from foodedge.bundles.bundle import LARGE, Bundle, Model, locate
from foodedge.bundles.manifest import Accuracy
from foodedge.errors import reason
from foodedge.inference.encoder import Encoder
from foodedge_exporters.conversions import conversions
from foodedge_exporters.data.splits import ExportPhotos, divide, photos_in
from foodedge_exporters.errors import AccuracyError, ExportError
from foodedge_exporters.open_set.fit import fit_open_set
from foodedge_exporters.open_set.thresholds import CLOSE_CALL, fit_thresholds
from foodedge_exporters.options import Options
from foodedge_exporters.packing.detector import with_detector_of
from foodedge_exporters.packing.float_weights import float_weights
from foodedge_exporters.packing.writer import add_files, check_destination, pack, publish
from foodedge_exporters.quantize.qat import BATCH_SIZE
from foodedge_exporters.sources import Source, open_source, with_inherited
from foodedge_exporters.verify import tensorrt_build, tensorrt_rules
from foodedge_exporters.verify.gate import VIEWS, Comparison, Gate, SyntheticGate
from foodedge_trainer.hardware import Hardware

log = logging.getLogger(__name__)


def export(target: str, source: Model, data: Path | None, out: Path, **choices: Any) -> Bundle:
    """Write the first conversion that passes the accuracy gate. If none does, `out` is untouched.

    `choices` are the fields of `Options`. The source "large" needs no `data`.
    """
    options = Options(target, source == LARGE, **choices)
    check_destination(out)
    not_food, other_food = photos_in(options.not_food), photos_in(options.other_food)
    run, manifest, open_set, _ = origin = open_source(source, data, options)
    options = with_inherited(options, origin)
    run.model.to(Hardware.choose().device)
    photos = divide(data, run, options.qat_steps * BATCH_SIZE) if data else None
    with tempfile.TemporaryDirectory() as staging:
        bundle, accuracy = _convert(origin, photos, options, Path(staging))

        margin = (manifest.thresholds.second_look or CLOSE_CALL) if options.second_look else 0.0
        thresholds = replace(manifest.thresholds, second_look=margin)
        if photos:
            # A run needs thresholds, and a bundle keeps its own. Labelled photos improve `large`'s.
            refit = not open_set or (options.is_large and photos.held_out[0].label)
            with closing(Encoder(bundle, "openvino")) as encoder:
                if not open_set or not_food or other_food:
                    open_set = fit_open_set(
                        encoder, photos.examples, other_food, not_food, open_set
                    )
                if refit:
                    encoder.thresholds = thresholds
                    thresholds = fit_thresholds(encoder, open_set, photos)
        files = {"open_set": open_set.to_bytes()} if open_set else {}
        files |= {"trained_on": run.trained_on} if run.trained_on else {}
        bundle = add_files(bundle, files, thresholds=thresholds)

        only_copy = not options.is_large and locate(source).resolve() == out.resolve()
        if options.with_weights or options.share_weights or only_copy:
            weights = float_weights(run, bundle.read("graph") if options.share_weights else None)
            bundle = add_files(bundle, {"run": run.record.to_json(), "float_weights": weights})
        if photos and photos.test:
            gate = Gate(run, {"test": photos.test}, thresholds.temperature, views=0)
            result = _compare(gate, bundle, "openvino")
            log.info("  %s", result.summary)
            accuracy += result.accuracy
        return publish(add_files(bundle, {}, accuracy=accuracy), out)


def _convert(
    source: Source, photos: ExportPhotos | None, options: Options, staging: Path
) -> tuple[Bundle, tuple[Accuracy, ...]]:
    """The first conversion that passes the gate, and its measurements."""
    run, temperature = source.run, source.manifest.thresholds.temperature
    gate = Gate(run, photos.comparison, temperature, VIEWS) if photos else SyntheticGate(run)
    if options.share_weights:  # what stays in float then takes half the room in a wheel
        run.model.backbone.bfloat16().float()
    on_gpu = options.target == "trt" and tensorrt_build.runs_here()

    def measure(bundle: Bundle) -> Iterator[Comparison]:
        for backend in ["openvino", "tensorrt"] if on_gpu else ["openvino"]:
            yield (result := _compare(gate, bundle, backend))
            log.info("  %s: it loses at most %.2f points", result.summary, max(result.bound, 0))
            if not result.passes(options.max_drop):
                return

    refused: list[Comparison] = []
    failure = ""
    for conversion in conversions(run, photos, options):
        log.info("Converting to %s (%s)", options.bits.upper(), conversion.method)
        try:
            graph = conversion.build()
            if options.target == "trt":
                tensorrt_rules.check(graph)
            bundle = pack(staging, run, source.manifest, graph, conversion.method, options)
            if source.bundle:
                bundle = with_detector_of(source.bundle, bundle)
            if options.target == "trt" and not on_gpu:
                tensorrt_build.check(bundle)
            results = list(measure(bundle))
        except (ExportError, OSError):
            raise
        except Exception as error:  # each converter and runtime has exceptions of its own
            failure = reason(error).replace(str(staging), "the new bundle")
            log.info("  %s", failure)
            continue
        if results[-1].passes(options.max_drop):
            return bundle, sum((result.accuracy for result in results), ())
        refused.append(results[-1])
    if not refused:
        raise ExportError(f"nothing was written: {failure}")
    best = min(refused, key=lambda comparison: comparison.bound)
    raise AccuracyError(
        f"nothing was written: the best conversion has {best.summary}, and may lose "
        f"{best.bound:.2f} points where {options.max_drop:g} is allowed; {_advice(best, options)}"
    )


def _compare(gate: Gate | SyntheticGate, bundle: Bundle, backend: str) -> Comparison:
    with closing(Encoder(bundle, backend, correct=False)) as encoder:  # the gate has corrected them
        return gate.compare(encoder)


def _advice(best: Comparison, options: Options) -> str:
    more = "more photos, or " if best.loss <= options.max_drop else ""
    if options.glance_size:
        return f"try {more}a larger --glance-size, or none"
    if options.bits == "fp32":
        return "this backbone does not convert exactly"
    if options.bits == "fp16" or options.is_large:
        return f"try {more}--precision {'fp32' if options.bits == 'fp16' else 'fp16'}"
    return f"try {more}{'more steps of ' if options.qat_steps else ''}--qat, or --precision fp16"

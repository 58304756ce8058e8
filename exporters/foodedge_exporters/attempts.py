"""The ways to convert a run, in the order in which they are tried."""

from collections.abc import Iterator

import numpy as np
import onnx

from foodedge.parallel import ordered_map
from foodedge_exporters import openvino_ir
from foodedge_exporters.convert.graph import Attempt, Graph, to_float16, to_onnx
from foodedge_exporters.options import Options
from foodedge_exporters.photos import ExportPhotos
from foodedge_exporters.quantize import qdq
from foodedge_exporters.quantize.onnx_layers import Wiring
from foodedge_exporters.quantize.qat import quantize_with_training
from foodedge_exporters.targets import TARGETS
from foodedge_trainer.runs.run import Run


def attempts(run: Run, photos: ExportPhotos | None, options: Options) -> Iterator[Attempt]:
    """The usual conversion first, and then each known remedy."""
    model = to_onnx(run.model, run.record.preprocessing.size, options.glance_size)
    for_openvino = TARGETS[options.target].graph_format == "openvino"
    half, steps = options.bits == "fp16", options.qat_steps

    def in_format(graph: onnx.ModelProto) -> Graph:
        if for_openvino:
            return openvino_ir.convert(graph, half)
        return Graph.of(to_float16(graph) if half else graph)

    if options.bits != "int8":
        yield Attempt("float", lambda: in_format(model))
        return
    if options.is_large and for_openvino:
        yield Attempt("NNCF, weights alone", lambda: openvino_ir.with_int8_weights(model))
    if photos is None:
        return
    paths = [photo.path for photo in photos.calibration]
    pixels = np.stack(list(ordered_map(run.record.preprocessing, paths)))
    if steps:
        yield Attempt(
            f"symmetric Q/DQ, after {steps} steps of quantisation-aware fine-tuning",
            lambda: in_format(quantize_with_training(run, model, pixels, photos.training, steps)),
        )
    if not for_openvino:
        yield from qdq.int8_attempts(model, pixels, in_format)
        return
    if Wiring(model).attends:  # NNCF takes minutes on a transformer
        equalised = qdq.int8_attempts(model, pixels, in_format)
        yield Attempt("symmetric Q/DQ, equalised", lambda: next(equalised).build())
    yield from openvino_ir.int8_attempts(model, pixels)

"""The ways to convert a run, from the fastest graph to the most faithful."""

from collections.abc import Iterator

import numpy as np
import onnx

from foodedge.parallel import ordered_map
from foodedge_exporters.convert import openvino_ir
from foodedge_exporters.convert.graph import Conversion, Graph, to_float16, to_onnx
from foodedge_exporters.data.splits import ExportPhotos
from foodedge_exporters.options import Options
from foodedge_exporters.quantize import qdq, with_nncf
from foodedge_exporters.quantize.graph_index import GraphIndex
from foodedge_exporters.quantize.qat import fine_tune
from foodedge_exporters.targets import TARGETS
from foodedge_trainer.runs.run import Run


def conversions(run: Run, photos: ExportPhotos | None, options: Options) -> Iterator[Conversion]:
    """The usual one first, and then the fallbacks."""
    model = to_onnx(run.model, run.record.preprocessing.size, options.glance_size or 0)
    for_openvino = TARGETS[options.target].graph_format == "openvino"
    half, steps = options.bits == "fp16", options.qat_steps

    def in_format(graph: onnx.ModelProto) -> Graph:
        if for_openvino:
            return openvino_ir.serialize(openvino_ir.read(graph), half)
        return Graph.of(to_float16(graph) if half else graph)

    if options.bits != "int8":
        yield Conversion("float", lambda: in_format(model))
        return
    if photos:
        paths = [photo.path for photo in photos.calibration]
        pixels = np.stack(list(ordered_map(run.record.preprocessing, paths)))
        if steps:
            yield Conversion(
                f"symmetric Q/DQ, after {steps} steps of quantisation-aware fine-tuning",
                lambda: in_format(fine_tune(run, model, pixels, photos.training, steps)),
            )
        # NNCF would quantise those products too, which takes it minutes and ruins an iteration.
        if for_openvino and not GraphIndex(model).multiplies_activations:
            yield from with_nncf.int8_conversions(model, pixels)
        else:
            yield from qdq.int8_conversions(model, pixels, in_format)
    if for_openvino:
        yield Conversion("NNCF, weights only", lambda: with_nncf.weights_only(model))

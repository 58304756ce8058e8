"""INT8 in OpenVINO's format, by NNCF (Kozlov et al., 2020, arXiv:2002.08679)."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, redirect_stdout
from functools import partial
from io import StringIO

import nncf
import onnx

from foodedge.imaging.resizing import Pixels
from foodedge_exporters.convert.graph import Conversion, Graph
from foodedge_exporters.convert.openvino_ir import read, serialize
from foodedge_exporters.quantize.mixed_precision import float_layers


def int8_conversions(model: onnx.ModelProto, photos: Pixels) -> Iterator[Conversion]:
    build = partial(_quantize, model, photos)
    yield Conversion("NNCF", partial(build, careful=False))
    yield Conversion("NNCF, asymmetric activations and full bias correction", partial(build, True))
    depthwise = {
        op.get_friendly_name(): op.get_type_name() == "GroupConvolution"
        for op in read(model).get_ordered_ops()
        if op.get_type_name() in ("Convolution", "GroupConvolution", "MatMul")
    }
    for description, names in float_layers(depthwise):
        yield Conversion(f"NNCF, {description}", partial(build, True, names))


def weights_only(model: onnx.ModelProto) -> Graph:
    """It needs no calibration. OpenVINO quantises each activation as it runs, where the CPU can."""
    with _quiet():
        compressed = nncf.compress_weights(read(model), mode=nncf.CompressWeightsMode.INT8_ASYM)
    return serialize(compressed)


def _quantize(
    model: onnx.ModelProto, photos: Pixels, careful: bool, in_float: Sequence[str] = ()
) -> Graph:
    with _quiet():
        quantized = nncf.quantize(
            read(model),
            nncf.Dataset([photo[None] for photo in photos]),
            subset_size=len(photos),
            preset=nncf.QuantizationPreset.MIXED if careful else None,
            fast_bias_correction=not careful,
            ignored_scope=nncf.Scope(names=list(in_float), validate=False),
            # Weights of 7 bits, whose sums cannot saturate on a CPU without VNNI.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE
            ),
        )
    return serialize(quantized)


def _quiet() -> AbstractContextManager[object]:
    for chatty in ("nncf", "torch.utils.cpp_extension"):
        logging.getLogger(chatty).setLevel(logging.ERROR)
    return redirect_stdout(StringIO())  # its progress bars

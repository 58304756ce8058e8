"""OpenVINO's own graph format, in float or quantised by NNCF."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path
from typing import Any

import nncf
import onnx
import openvino as ov
from openvino.passes import ConstantFolding

from foodedge.imaging.resizing import Pixels
from foodedge_exporters.convert.graph import Attempt, Graph
from foodedge_exporters.quantize.mixed_precision import FLOAT_LAYERS, Layer, fragile_layers
from foodedge_exporters.quantize.onnx_layers import Wiring


def convert(model: onnx.ModelProto, half: bool = False) -> Graph:
    return _serialize(_read(model), half)


def with_int8_weights(model: onnx.ModelProto) -> Graph:
    """It needs no calibration. OpenVINO quantises each activation as it runs, where the CPU can."""
    with _quiet():
        compressed = nncf.compress_weights(_read(model), mode=nncf.CompressWeightsMode.INT8_ASYM)
    return _serialize(compressed, half=False)


def int8_attempts(model: onnx.ModelProto, photos: Pixels) -> Iterator[Attempt]:
    build = partial(_quantize, model, photos)
    yield Attempt("NNCF", partial(build, careful=False))
    yield Attempt("NNCF, asymmetric activations and full bias correction", partial(build, True))
    layers = [
        Layer(op.get_friendly_name(), op.get_type_name() == "GroupConvolution")
        for op in _read(model).get_ordered_ops()
        if op.get_type_name() in ("Convolution", "GroupConvolution", "MatMul")
    ]
    for remedy, share in FLOAT_LAYERS.items():
        yield Attempt(f"NNCF, {remedy}", partial(build, True, fragile_layers(layers, share)))


def _quantize(
    model: onnx.ModelProto, photos: Pixels, careful: bool, in_float: Sequence[str] = ()
) -> Graph:
    with _quiet():
        quantized = nncf.quantize(
            _read(model),
            nncf.Dataset([photo[None] for photo in photos]),
            subset_size=len(photos),
            preset=nncf.QuantizationPreset.MIXED if careful else None,
            fast_bias_correction=not careful,
            model_type=nncf.ModelType.TRANSFORMER if Wiring(model).attends else None,
            ignored_scope=nncf.Scope(names=list(in_float), validate=False),
            # Weights of 7 bits, whose sums cannot saturate on a CPU without VNNI.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE
            ),
        )
    return _serialize(quantized, half=False)


def _quiet() -> AbstractContextManager[object]:
    for chatty in ("nncf", "torch.utils.cpp_extension"):
        logging.getLogger(chatty).setLevel(logging.ERROR)
    return redirect_stdout(StringIO())  # its progress bars


def _read(model: onnx.ModelProto) -> Any:
    converted = ov.Core().read_model(model.SerializeToString(), b"")
    # Depthwise weights arrive behind a Reshape. Left there, NNCF's result runs them in float.
    ConstantFolding().run_on_model(converted)
    return converted


def _serialize(model: Any, half: bool) -> Graph:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.xml")
        ov.save_model(model, path, compress_to_fp16=half)
        return Graph("openvino", path.read_bytes(), path.with_suffix(".bin").read_bytes())

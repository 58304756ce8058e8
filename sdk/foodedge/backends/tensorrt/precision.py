"""Sets the precision of a parsed network's float layers.

A strongly typed network, which is all that TensorRT 11 and TensorRT for RTX have, computes in the
types of its graph. So to run an INT8 graph's float layers in FP16, or an FP16 graph's sensitive
layers in FP32, casts go into the network.
"""

from collections.abc import Iterator
from enum import Enum
from typing import Any

import numpy as np


class FloatPrecision(Enum):
    FP16 = "FP16"
    MIXED = "FP16 with the sensitive layers in FP32"
    FP32 = "FP32"


# Where the time goes. Norms, softmax and residual sums, which overflow first, are not among them.
_PRODUCTS = {"CONVOLUTION", "MATRIX_MULTIPLY", "DEQUANTIZE"}
# Any other kind of layer keeps the types that the graph gave it.
_RETYPABLE = _PRODUCTS | set(
    """ACTIVATION CAST CONCATENATION ELEMENTWISE GATHER IDENTITY NORMALIZATION POOLING QUANTIZE
    REDUCE SCATTER SELECT SHAPE SHUFFLE SLICE SOFTMAX SQUEEZE TOPK UNARY UNSQUEEZE""".split()
)


class Retyper:
    """It must outlive the build, since it owns the weights that it converts."""

    def __init__(self, trt: Any, network: Any) -> None:
        self._trt, self._network = trt, network
        self._layers = [network.get_layer(i) for i in range(network.num_layers)]
        self._declared = {
            tensor.name: tensor.dtype
            for layer in self._layers
            for _, tensor in _inputs(layer) + _outputs(layer)
            if tensor.dtype in (trt.float16, trt.float32)
        }
        self._types = dict(self._declared)
        self._casts: dict[tuple[str, Any], Any] = {}
        self._weights: list[np.ndarray] = []

    def apply(self, precision: FloatPrecision) -> Any:
        """Returns the network, whose inputs and outputs keep their types."""
        in_half = {FloatPrecision.FP16: _RETYPABLE, FloatPrecision.MIXED: _PRODUCTS}
        for layer in list(self._data_layers()):
            kind = layer.type.name
            if kind in _RETYPABLE:
                half = kind in in_half.get(precision, ())
                self._retype(layer, self._trt.float16 if half else self._trt.float32)
            else:
                for index, tensor in self._floats(_inputs(layer)):
                    layer.set_input(index, self._cast(tensor, self._declared[tensor.name]))
        outputs = [(i, self._network.get_output(i)) for i in range(self._network.num_outputs)]
        for _, tensor in self._floats(outputs):
            name = tensor.name
            if self._types[name] != self._declared[name]:
                output = self._cast(tensor, self._declared[name])
                self._network.unmark_output(tensor)
                tensor.name, output.name = f"{name}/uncast", name
                self._network.mark_output(output)
        return self._network

    def _data_layers(self) -> Iterator[Any]:
        """Those that the input's values reach. Arithmetic on shapes must stay exact."""
        reached = {self._network.get_input(i).name for i in range(self._network.num_inputs)}
        for layer in self._layers:
            kind = layer.type.name
            if kind == "DEQUANTIZE" or any(tensor.name in reached for _, tensor in _inputs(layer)):
                yield layer
                if kind != "SHAPE":
                    reached |= {tensor.name for _, tensor in _outputs(layer)}

    def _retype(self, layer: Any, dtype: Any) -> None:
        kind, outputs = layer.type.name, self._floats(_outputs(layer))
        if kind in ("CAST", "DEQUANTIZE") and outputs:
            layer.__class__ = getattr(self._trt, f"I{kind.title()}Layer")  # the bindings' downcast
            layer.to_type = dtype
        elif kind not in ("CAST", "QUANTIZE", "SHAPE"):  # these read either type
            for index, tensor in self._floats(_inputs(layer)):
                layer.set_input(index, self._cast(tensor, dtype))
        if kind == "CONVOLUTION":
            layer.__class__ = self._trt.IConvolutionLayer
            for name in ("kernel", "bias"):
                if (weights := getattr(layer, name)) is not None and weights.size:
                    self._weights.append(weights.astype(self._trt.nptype(dtype)))
                    setattr(layer, name, self._trt.Weights(self._weights[-1]))
        self._types |= {tensor.name: dtype for _, tensor in outputs}

    def _cast(self, tensor: Any, dtype: Any) -> Any:
        if self._types[tensor.name] == dtype:
            return tensor
        if (tensor.name, dtype) not in self._casts:
            self._casts[tensor.name, dtype] = self._network.add_cast(tensor, dtype).get_output(0)
        return self._casts[tensor.name, dtype]

    def _floats(self, tensors: list[tuple[int, Any]]) -> list[tuple[int, Any]]:
        return [(index, tensor) for index, tensor in tensors if tensor.name in self._declared]


def _inputs(layer: Any) -> list[tuple[int, Any]]:
    """An optional input that is not set is None."""
    return [(i, t) for i in range(layer.num_inputs) if (t := layer.get_input(i)) is not None]


def _outputs(layer: Any) -> list[tuple[int, Any]]:
    return [(i, layer.get_output(i)) for i in range(layer.num_outputs)]

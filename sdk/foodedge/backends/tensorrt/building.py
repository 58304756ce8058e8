"""Builds an engine from ONNX. This is the only step that differs between TensorRT's versions."""

from foodedge.backends.tensorrt.library import Library
from foodedge.backends.tensorrt.precision import FloatPrecision, Retyper
from foodedge.bundles.graph import Graph, Shapes
from foodedge.errors import BackendError

# A CUDA graph needs a fixed shape, so batches are padded.
BATCH_SIZES = (1, 8)
_DEQUANTIZE = b"\x22\x10DequantizeLinear"  # a type of node, as ONNX stores it


def profiles(graph: Graph) -> list[Shapes]:
    """The inputs' shapes in each optimisation profile, with the batch's axis."""
    return [
        {name: (batch, *shape) for name, shape in shapes.items()}
        for shapes in graph.shapes()
        for batch in BATCH_SIZES
    ]


def precisions(library: Library, graph: Graph) -> list[FloatPrecision]:
    """What to try for the graph's float layers, from the fastest to the safest."""
    if graph.precision == "fp32":
        return [FloatPrecision.FP32]
    if not hasattr(library.trt.NetworkDefinitionCreationFlag, "STRONGLY_TYPED"):  # 8.6
        return [FloatPrecision.FP16, FloatPrecision.FP32]
    return list(FloatPrecision)


def build_plan(
    library: Library, graph: Graph, precision: FloatPrecision, target: str = "CURRENT"
) -> bytes:
    """TensorRT for RTX builds for the `target` architecture, and for "SM86", say, needs no GPU."""
    trt, call, content = library.trt, library.call, graph.content()
    builder = call("start", trt.Builder, library.logger)
    config = call("create a builder config", builder.create_builder_config)
    if library.is_rtx:
        config.num_compute_capabilities = 1
        capability = getattr(trt.ComputeCapability, target)
        call("build for this GPU", config.set_compute_capability, capability, 0)

    # Before 11, flags allow precisions and the builder chooses. The safer ones leave it no choice.
    creation, half = trt.NetworkDefinitionCreationFlag, precision is FloatPrecision.FP16
    strongly_typed = hasattr(creation, "STRONGLY_TYPED") and not (
        hasattr(trt.BuilderFlag, "FP16") and (half or graph.precision == "fp32")
    )
    if not strongly_typed:
        # A float graph in an INT8 bundle, as a detector is, would need a calibrator with that flag.
        for name, allowed in {"FP16": half, "INT8": _DEQUANTIZE in content}.items():
            if allowed:
                config.set_flag(getattr(trt.BuilderFlag, name))
    flag = creation.STRONGLY_TYPED if strongly_typed else creation.EXPLICIT_BATCH
    network = call("create a network", builder.create_network, 1 << int(flag))

    parser = call("create a parser", trt.OnnxParser, network, library.logger)  # it owns the weights
    if not parser.parse(content):
        problems = "; ".join(parser.get_error(i).desc() for i in range(parser.num_errors))
        raise BackendError(f"TensorRT could not parse the graph: {problems}")
    in_graph = FloatPrecision.FP16 if graph.precision == "fp16" else FloatPrecision.FP32
    if strongly_typed and precision is not in_graph:
        retyper = Retyper(trt, network)
        call("set the layers' precision", retyper.apply, precision)
    for shapes in profiles(graph):
        profile = call("create a profile", builder.create_optimization_profile)
        for name, shape in shapes.items():
            profile.set_shape(name, shape, shape, shape)
        call("add a profile", config.add_optimization_profile, profile)
    return bytes(call("build an engine", builder.build_serialized_network, network, config))

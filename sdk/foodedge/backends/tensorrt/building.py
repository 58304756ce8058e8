"""Builds an engine from ONNX. This is the only step that differs between TensorRT's versions."""

from foodedge.backends.tensorrt.library import Library
from foodedge.bundles.graph import Graph, Shapes
from foodedge.errors import BackendError

# A CUDA graph needs a fixed shape, so batches are padded.
BATCH_SIZES = (1, 8)


def profiles(graph: Graph) -> list[Shapes]:
    """The inputs' shapes in each optimisation profile, with the batch's axis."""
    return [
        {name: (batch, *shape) for name, shape in shapes.items()}
        for shapes in graph.shapes()
        for batch in BATCH_SIZES
    ]


def build_plan(library: Library, graph: Graph) -> bytes:
    trt, call = library.trt, library.call
    builder = call("start", trt.Builder, library.logger)
    config = call("create a builder config", builder.create_builder_config)
    creation = trt.NetworkDefinitionCreationFlag
    if hasattr(trt.BuilderFlag, "FP16"):  # before 11, flags allow precisions
        flag = getattr(creation, "EXPLICIT_BATCH", None)
        for name in {"int8": ("INT8", "FP16"), "fp16": ("FP16",), "fp32": ()}[graph.precision]:
            config.set_flag(getattr(trt.BuilderFlag, name))
    else:  # from 11, the graph's own types decide
        flag = getattr(creation, "STRONGLY_TYPED", None)
    network = call(
        "create a network", builder.create_network, 0 if flag is None else 1 << int(flag)
    )

    content = graph.content()
    parser = call("create a parser", trt.OnnxParser, network, library.logger)  # it owns the weights
    if not parser.parse(content):
        problems = "; ".join(parser.get_error(i).desc() for i in range(parser.num_errors))
        raise BackendError(f"TensorRT could not parse the graph: {problems}")
    for shapes in profiles(graph):
        profile = call("create a profile", builder.create_optimization_profile)
        for name, shape in shapes.items():
            profile.set_shape(name, shape, shape, shape)
        call("add a profile", config.add_optimization_profile, profile)
    return bytes(call("build an engine", builder.build_serialized_network, network, config))

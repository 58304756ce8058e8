"""Builds an engine from ONNX. This is the only step that differs between TensorRT's versions."""

from foodedge.backends.tensorrt.library import Library
from foodedge.bundles.bundle import INPUT, Bundle, Manifest
from foodedge.errors import BackendError

# A CUDA graph needs a fixed shape, so batches are padded.
BATCH_SIZES = (1, 8)


def input_shapes(manifest: Manifest) -> list[tuple[int, ...]]:
    """One for each optimisation profile."""
    return [(batch, size, size, 3) for size in manifest.sizes for batch in BATCH_SIZES]


def build_plan(library: Library, bundle: Bundle) -> bytes:
    trt, call, manifest = library.trt, library.call, bundle.manifest
    builder = call("start", trt.Builder, library.logger)
    config = call("create a builder config", builder.create_builder_config)
    creation = trt.NetworkDefinitionCreationFlag
    if hasattr(trt.BuilderFlag, "FP16"):  # before 11, flags allow precisions
        flag = getattr(creation, "EXPLICIT_BATCH", None)
        for name in {"int8": ("INT8", "FP16"), "fp16": ("FP16",), "fp32": ()}[manifest.precision]:
            config.set_flag(getattr(trt.BuilderFlag, name))
    else:  # from 11, the graph's own types decide
        flag = getattr(creation, "STRONGLY_TYPED", None)
    network = call(
        "create a network", builder.create_network, 0 if flag is None else 1 << int(flag)
    )

    graph = bundle.read("graph")
    parser = call("create a parser", trt.OnnxParser, network, library.logger)  # it owns the weights
    if not parser.parse(graph):
        problems = "; ".join(parser.get_error(i).desc() for i in range(parser.num_errors))
        raise BackendError(f"TensorRT could not parse the graph: {problems}")
    for shape in input_shapes(manifest):
        profile = call("create a profile", builder.create_optimization_profile)
        profile.set_shape(INPUT, shape, shape, shape)
        call("add a profile", config.add_optimization_profile, profile)
    return bytes(call("build an engine", builder.build_serialized_network, network, config))

"""Chooses a backend and loads a graph on it."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple

from foodedge.backends.base import Backend
from foodedge.backends.onnxruntime import OnnxRuntimeBackend
from foodedge.backends.openvino import OpenVinoBackend
from foodedge.backends.selfcheck import self_check
from foodedge.backends.tensorrt import TensorRtBackend
from foodedge.backends.tensorrt.library import installed_module
from foodedge.bundles.graph import Graph
from foodedge.bundles.manifest import GraphFormat
from foodedge.errors import BackendError, BundleError, reason

log = logging.getLogger(__name__)


class Kind(NamedTuple):
    load: Callable[[Graph], Backend]
    formats: tuple[GraphFormat, ...]
    how_to_install: str


BACKENDS = {
    "tensorrt": Kind(
        TensorRtBackend,
        ("onnx",),
        "it needs an NVIDIA GPU, foodedge's `tensorrt` extra, and on a Jetson JetPack's TensorRT "
        "in a venv made with --system-site-packages",
    ),
    "openvino": Kind(OpenVinoBackend, ("onnx", "openvino"), "pip install openvino"),
    "onnxruntime": Kind(OnnxRuntimeBackend, ("onnx",), "install foodedge's `onnxruntime` extra"),
}


def automatic_order(graph: Graph) -> list[str]:
    """The backends that "auto" tries."""
    on_gpu = graph.format == "onnx" and installed_module()
    return ["tensorrt", "openvino"] if on_gpu else ["openvino"]


def open_backend(graph: Graph, name: str = "auto") -> tuple[str, Backend]:
    """The backend's name, and the backend with the graph loaded and checked."""
    if name == "auto":
        *accelerators, name = automatic_order(graph)
        for accelerator in accelerators:
            try:
                return accelerator, _load(graph, accelerator)
            except BackendError as error:
                log.warning(
                    "running on the CPU, because %s; name the %s backend to skip this try",
                    str(error),
                    name,
                )
    if name not in BACKENDS:
        raise BackendError(f"unknown backend {name!r}; choose from auto, {', '.join(BACKENDS)}")
    return name, _load(graph, name)


def _load(graph: Graph, name: str) -> Backend:
    kind = BACKENDS[name]
    if graph.format not in kind.formats:
        raise BackendError(
            f"{name} cannot run {graph.bundle.folder}, which holds an OpenVINO graph; "
            "use the openvino backend, or export the run with `exporters onnx`"
        )
    try:
        with ExitStack() as on_failure:
            backend = kind.load(graph)
            on_failure.callback(backend.close)
            self_check(backend, graph)
            on_failure.pop_all()
    except ImportError as error:
        problem = f"the {name} backend is not available ({reason(error)})"
        raise BackendError(f"{problem}: {kind.how_to_install}") from error
    except BundleError:
        raise
    except Exception as error:  # each runtime has exceptions of its own
        raise BackendError(f"{name} cannot run {graph.bundle.folder}: {reason(error)}") from error
    return backend

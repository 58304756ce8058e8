"""Has TensorRT itself take a bundle, as far as this machine allows."""

import logging
from importlib.util import find_spec

from foodedge import BackendError
from foodedge.backends.tensorrt.building import build_plan, precisions
from foodedge.backends.tensorrt.cuda import Gpu
from foodedge.backends.tensorrt.library import RTX, Library
from foodedge.bundles.bundle import Bundle
from foodedge.bundles.graph import Graph

log = logging.getLogger(__name__)

TARGET = "SM86"  # Ampere, as a Jetson Orin is


def runs_here() -> bool:
    try:
        Gpu()
        Library()
    except (BackendError, ImportError):
        log.info("TensorRT cannot run here, so the graph is measured on the CPU alone")
        return False
    return True


def check(bundle: Bundle) -> None:
    """Where TensorRT for RTX is installed, build each graph as a device first would. No GPU."""
    if find_spec(RTX):
        library = Library(RTX)
        for graph in Graph.all_of(bundle):
            build_plan(library, graph, precisions(library, graph)[0], TARGET)
        log.info("  %s builds it", library.name)

"""Show what this device has, check the model on each backend, and say what to install."""

import argparse
import platform
import re
from contextlib import closing
from importlib import metadata
from pathlib import Path

import foodedge
from foodedge.backends import BACKENDS, automatic_order, open_backend
from foodedge.backends.selfcheck import TOLERANCE, self_check
from foodedge.bundles.bundle import Bundle
from foodedge.bundles.graph import Graph
from foodedge.cli.common import add_model_option, printable
from foodedge.parallel import cores

TEGRA_RELEASE = Path("/etc/nv_tegra_release")
JETPACK_OF_L4T = {32: "4", 35: "5", 36: "6", 38: "7", 39: "7"}
PACKAGES = """numpy pillow openvino onnxruntime tensorrt tensorrt-cu12 tensorrt-cu13
tensorrt-rtx-cu12 tensorrt-rtx-cu13 cuda-bindings"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_option(parser)


def run(arguments: argparse.Namespace) -> int:
    """Succeeds if some backend runs the model."""
    bundle = Bundle.open(arguments.model)
    _print("foodedge", f"{foodedge.__version__}, Python {platform.python_version()}")
    _print("system", f"{platform.system()} {platform.machine()}, {cores()} cores")
    if TEGRA_RELEASE.is_file():
        _print("Jetson", _jetpack(TEGRA_RELEASE.read_text(errors="replace")))
    _print("packages", ", ".join(filter(None, map(_version, PACKAGES.split()))))
    manifest = bundle.manifest
    _print("model", f"{arguments.model}: {manifest.precision}, {len(manifest.labels)} dishes")
    print()
    working = [name for name in BACKENDS if _try(bundle, name)]
    print()
    automatic = [name for name in automatic_order(Graph(bundle)) if name in working]
    advice = f"give --backend {working[0]}" if working else "no backend can run this model"
    _print("default", automatic[0] if automatic else f"none: {advice}")
    return 0 if working else 1


def _try(bundle: Bundle, name: str) -> bool:
    error, allowed = 0.0, TOLERANCE[bundle.manifest.precision]
    try:
        for graph in Graph.all_of(bundle):
            with closing(open_backend(graph, name)[1]) as backend:
                error = max(error, self_check(backend, graph))
    except foodedge.BackendError as problem:
        _print(name, f"no: {problem}")
        return False
    _print(name, f"ok on {backend.device}; self-check off by {error:.1%} ({allowed:.0%} allowed)")
    return True


def _jetpack(release: str) -> str:
    found = re.search(r"R(\d+) \(release\), REVISION: ([\d.]+)", release)
    if not found:
        return "an unknown release of Jetson Linux"
    jetpack = JETPACK_OF_L4T.get(int(found[1]), "of an unknown version")
    return f"JetPack {jetpack} (Jetson Linux {found[1]}.{found[2]})"


def _version(package: str) -> str:
    try:
        return f"{package} {metadata.version(package)}"
    except metadata.PackageNotFoundError:
        return ""


def _print(title: str, text: str) -> None:
    print(f"{title:<13}{printable(text)}")

"""Reads a trained detector back: from its run, or from a bundle's graph."""

import hashlib

import onnx
import torch
from onnx import numpy_helper

from foodedge.bundles.bundle import Bundle, Model
from foodedge.bundles.graph import Graph
from foodedge.inference.detector import PREFIX
from foodedge_trainer.errors import RunError
from foodedge_trainer.networks.detector import Detector, Scored
from foodedge_trainer.runs.run import Run

TRAINED_ON = f"{PREFIX}trained_on"  # the role of the hashes of its photos, in a bundle
HALF = "/half"  # ends the name of a weight that a graph stores in 16 bits


def encoder_digest(bundle: Bundle) -> str:
    """A detector's run starts its `inputs` with this."""
    return hashlib.sha256(Graph(bundle).digest.encode()).hexdigest()[:16]


def open_detector(source: Model) -> tuple[Run, Bundle]:
    """A detector's run, and the bundle on whose encoder it was trained."""
    run = Run.open(source, detector=True)
    bundle = Bundle.open(name := run.record.settings["backbone"])
    if not run.record.inputs.startswith(encoder_digest(bundle)):
        raise RunError(f"the encoder of {name} has changed since {source}; train it again")
    return run, bundle


def trained_on(bundle: Bundle) -> bytes:
    return bundle.read(TRAINED_ON) if TRAINED_ON in bundle.manifest.files else b""


def load_bundled(detector: Detector, bundle: Bundle) -> None:
    graph = onnx.load_from_string(Graph(bundle, PREFIX).content()).graph
    stored = {tensor.name.removesuffix(HALF): tensor for tensor in graph.initializer}
    scored = Scored(detector)
    try:
        arrays = {name: numpy_helper.to_array(stored[name]) for name in scored.state_dict()}
        scored.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})
    except (KeyError, RuntimeError) as error:
        raise RunError(
            f"the detector of {bundle.folder} has other layers; try --no-pretrained"
        ) from error

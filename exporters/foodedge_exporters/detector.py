"""Puts a trained detector in a copy of the bundle that it was trained on."""

import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import torch
from msgspec.structs import replace

from foodedge import SettingsError
from foodedge.backends import open_backend
from foodedge.bundles.bundle import FEATURES, Bundle, Model
from foodedge.bundles.graph import Graph, Reference
from foodedge.inference.detector import PREFIX
from foodedge_exporters.convert.detector_graph import OUTPUTS, detector_to_onnx
from foodedge_exporters.errors import ExportError
from foodedge_exporters.packing.writer import add_files, check_destination, publish, staged_copy
from foodedge_trainer.networks.detector import Detector, Scored
from foodedge_trainer.runs.detectors import TRAINED_ON, open_detector

MOST_ERROR = 0.02  # of a score or a corner
PERIOD = 1009  # of the reference's input, which therefore compresses well


def export_detector(source: Model, out: Path, threshold: float | None = None) -> Bundle:
    """`threshold` is the lowest score of a find. By default the bundle keeps its own."""
    if threshold is not None and not 0 < threshold < 1:
        raise SettingsError("--threshold is a score between 0 and 1")
    check_destination(out)
    run, bundle = open_detector(source)
    assert isinstance(run.model, Detector)
    manifest = bundle.manifest
    with tempfile.TemporaryDirectory() as staging:
        changed = add_files(
            staged_copy(bundle, Path(staging)),
            detector_files(run.model) | {TRAINED_ON: run.trained_on},
            thresholds=replace(manifest.thresholds, box=threshold or manifest.thresholds.box),
            terms=tuple(dict.fromkeys(manifest.terms + run.record.terms)),
        )
        _compare(Graph(changed, PREFIX))
        return publish(changed, out)


@torch.no_grad()
def detector_files(detector: Detector) -> dict[str, bytes]:
    """By role. The reference's outputs are torch's."""
    pattern = np.random.default_rng(0).normal(0, 0.5, PERIOD).astype(np.float32)
    features = np.resize(pattern, (1, *detector.input_shape))
    outputs = (x.numpy() for x in Scored(detector).eval()(torch.from_numpy(features)))
    reference = Reference({FEATURES: features}, dict(zip(OUTPUTS, outputs, strict=True)))
    graph = detector_to_onnx(detector).SerializeToString()
    return {f"{PREFIX}graph": graph, f"{PREFIX}reference": reference.to_bytes()}


def _compare(graph: Graph) -> None:
    inputs, wanted = graph.reference()
    with closing(open_backend(graph, "onnxruntime")[1]) as backend:
        found = backend.run(inputs)
    error = max(abs(found[name] - wanted[name]).max() for name in OUTPUTS)
    if not error <= MOST_ERROR:
        raise ExportError(f"nothing was written: the graph differs from the run by {error:.3f}")

"""Writes a bundle, and replaces an earlier one in a single step."""

import hashlib
import os
import re
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from PIL import Image, ImageDraw

from foodedge.backends import BACKENDS
from foodedge.backends.selfcheck import pack_reference
from foodedge.bundle import MANIFEST, Bundle, File, Manifest, Precision, Thresholds
from foodedge.folders import is_clutter, write_atomically
from foodedge.resizing import Pixels
from foodedge_exporters.errors import ExportError
from foodedge_exporters.graph import Graph
from foodedge_trainer.data.class_names import usual_names
from foodedge_trainer.networks.cost import cost_of
from foodedge_trainer.runs import Run

# Each name carries a digest, so a new bundle's files can lie beside the old one's for a moment.
_OUR_FILE = re.compile(
    r"(model|reference|run|weights)-[0-9a-f]{8}\.(onnx|xml|bin|npz|json|safetensors)"
)


def check_destination(out: Path) -> None:
    """Raise now what would otherwise stop the export at its end."""
    nearest = next(folder for folder in (out, *out.parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise ExportError(f"cannot write a bundle to {out}: {nearest} is not a writable folder")
    if (out / MANIFEST).is_file() and b'"foodedge-bundle"' in (out / MANIFEST).read_bytes():
        return  # not parsed, so that a damaged bundle can be replaced
    names = os.listdir(out) if out.is_dir() else []
    if any(not is_clutter(name) and not _OUR_FILE.fullmatch(name) for name in names):
        raise ExportError(f"{out} has other files in it; choose a new folder or an earlier bundle")


def pack(
    folder: Path, run: Run, graph: Graph, precision: Precision, method: str, with_weights: bool
) -> Bundle:
    """A complete bundle in an empty folder, not yet measured."""
    files: dict[str, File] = {}

    def add(role: str, pattern: str, content: bytes, named_for: bytes = b"") -> None:
        name = pattern.format(hashlib.sha256(named_for or content).hexdigest()[:8])
        (folder / name).write_bytes(content)
        files[role] = File(name, hashlib.sha256(content).hexdigest())

    if graph.format == "onnx":
        add("graph", "model-{}.onnx", graph.content)
    else:  # under one stem, as OpenVINO's own tools expect
        add("graph", "model-{}.xml", graph.content, graph.content + graph.weights)
        add("graph_weights", "model-{}.bin", graph.weights, graph.content + graph.weights)
    if with_weights:
        add("run", "run-{}.json", run.record.to_json())
        add("float_weights", "weights-{}.safetensors", run.weights(compact=True))
    record = run.record
    manifest = Manifest(
        graph_format=graph.format,
        precision=precision,
        method=method,
        files=files,
        preprocessing=record.preprocessing,
        thresholds=Thresholds(),
        accuracy=(),
        holdout=record.holdout,
        terms=record.terms,
        labels=record.labels,
        names=usual_names(record.translations, record.labels),
        translations=record.translations,
        trained_on_noise=any(record.settings[key] for key in ("degraded_share", "noise")),
        cost=cost_of(run.model, record.preprocessing.size),
    )
    images = _test_patterns(record.preprocessing.size)
    reference = "onnxruntime" if graph.format == "onnx" else "openvino"
    outputs = BACKENDS[reference].load(Bundle(folder, manifest)).run(images)
    add("reference", "reference-{}.npz", pack_reference(images, outputs))
    manifest = replace(manifest, files=files)
    (folder / MANIFEST).write_bytes(manifest.to_json())
    return Bundle(folder, manifest)


def publish(bundle: Bundle, out: Path) -> None:
    """Until the manifest is replaced, `out` is the old bundle; from then on, the new one."""
    out.mkdir(parents=True, exist_ok=True)
    for role, file in bundle.manifest.files.items():
        write_atomically(out / file.name, bundle.read(role))
    write_atomically(out / MANIFEST, bundle.manifest.to_json())
    current = {file.name for file in bundle.manifest.files.values()}
    for name in set(filter(_OUR_FILE.fullmatch, os.listdir(out))) - current:
        (out / name).unlink()


def _test_patterns(size: int) -> Pixels:
    """Heaps of discs in warm colours: photo-like to a network, and nobody's private photo."""
    rng = np.random.default_rng(0)
    patterns = []
    for _ in range(2):
        image = Image.new("RGB", (size, size), (150, 130, 110))
        for radius in np.geomspace(size / 3, size / 50, 80):
            colour = rng.uniform(40, 235) * rng.uniform((0.9, 0.6, 0.3), (1.0, 0.95, 0.9))
            centre = rng.uniform(0, size, 2).tolist()
            ImageDraw.Draw(image).circle(centre, radius, fill=tuple(map(int, colour)))
        patterns.append(np.asarray(image))
    return np.stack(patterns)

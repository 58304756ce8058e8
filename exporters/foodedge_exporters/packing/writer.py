"""Writes a bundle, and replaces an earlier one in a single step."""

import hashlib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from filelock import FileLock
from msgspec.structs import replace

from foodedge.backends import BACKENDS
from foodedge.bundles import graph as graphs
from foodedge.bundles.bundle import INPUT, MANIFEST, Bundle
from foodedge.bundles.manifest import File, Manifest, Thresholds
from foodedge.files.folders import is_clutter, remove_partial_files, write_atomically
from foodedge_exporters.convert.graph import Graph
from foodedge_exporters.data import synthetic
from foodedge_exporters.errors import ExportError
from foodedge_exporters.options import Options
from foodedge_trainer.data.class_names import usual_names
from foodedge_trainer.networks.cost import cost_of
from foodedge_trainer.runs.run import Run

# Each name carries a digest, so a new bundle's files can lie beside the old one's for a moment.
_NAMES = {
    "graph": "model-{}.onnx",
    "graph_weights": "model-{}.bin",
    "reference": "reference-{}.npz",
    "open_set": "open_set-{}.npz",
    "head": "head-{}.npz",
    "run": "run-{}.json",
    "float_weights": "weights-{}.safetensors",
}
_OUR_FILE = re.compile(r"[a-z_]+-[0-9a-f]{8}\.(onnx|xml|bin|npz|json|safetensors)")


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


def pack(folder: Path, run: Run, graph: Graph, method: str, options: Options) -> Bundle:
    """A bundle that runs, in a folder of its own. It has no open_set, and is not yet measured."""
    record = run.record
    manifest = Manifest(
        graph_format=graph.format,
        precision=options.bits,
        method=method,
        files={},
        preprocessing=record.preprocessing,
        thresholds=Thresholds(),
        accuracy=(),
        holdout=record.holdout,
        terms=record.terms,
        labels=record.labels,
        names=usual_names(record.translations, record.labels),
        translations=record.translations,
        trained_on_noise=any(map(record.settings.get, ("degraded_share", "noise"))),
        cost=cost_of(run.model, record.preprocessing.size),
        glance_size=options.glance_size,
    )
    weights = {"graph_weights": graph.weights} if graph.format == "openvino" else {}
    bundle = amended(Bundle(folder, manifest), {"graph": graph.content} | weights)
    inputs = {INPUT: synthetic.heaps(2, manifest.sizes[0])}
    reference = "onnxruntime" if graph.format == "onnx" else "openvino"
    outputs = BACKENDS[reference].load(graphs.Graph(bundle)).run(inputs)
    return amended(bundle, {"reference": graphs.Reference(inputs, outputs).to_bytes()})


def amended(bundle: Bundle, contents: Mapping[str, bytes], **changes: Any) -> Bundle:
    """With more files, by role, and with changes to its manifest."""
    files = dict(bundle.manifest.files)
    # One digest for all, since OpenVINO's own tools expect its two files under one stem.
    digest = hashlib.sha256(b"".join(contents.values())).hexdigest()[:8]
    for role, content in contents.items():
        is_xml = role == "graph" and bundle.manifest.graph_format == "openvino"
        name = ("model-{}.xml" if is_xml else _NAMES[role]).format(digest)
        (bundle.folder / name).write_bytes(content)
        files[role] = File(name, hashlib.sha256(content).hexdigest())
    manifest = replace(bundle.manifest, files=files, **changes)
    (bundle.folder / MANIFEST).write_bytes(manifest.to_json())
    return Bundle(bundle.folder, manifest)


def publish(bundle: Bundle, out: Path) -> None:
    """Until the manifest is replaced, `out` is the old bundle; from then on, the new one."""
    out.mkdir(parents=True, exist_ok=True)
    with FileLock(out / ".lock"):  # or two exports would delete each other's files
        remove_partial_files(out)
        for role, file in bundle.manifest.files.items():
            write_atomically(out / file.name, bundle.read(role))
        write_atomically(out / MANIFEST, bundle.manifest.to_json())
        current = {file.name for file in bundle.manifest.files.values()}
        for name in set(filter(_OUR_FILE.fullmatch, os.listdir(out))) - current:
            (out / name).unlink()

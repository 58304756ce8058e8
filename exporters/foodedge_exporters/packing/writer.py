"""Writes a bundle, and replaces an earlier one in a single step."""

import hashlib
import logging
import os
import re
import shutil
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from filelock import FileLock
from msgspec.structs import replace

from foodedge.backends import BACKENDS
from foodedge.bundles import graph as stored
from foodedge.bundles.bundle import INPUT, MANIFEST, OUTPUTS, Bundle
from foodedge.bundles.head import Head
from foodedge.bundles.manifest import File, Manifest, Thresholds
from foodedge.errors import BundleError
from foodedge.files.folders import is_clutter, remove_partial_files, write_atomically
from foodedge.foods.names import name_key
from foodedge_exporters.convert.graph import Graph
from foodedge_exporters.data import synthetic
from foodedge_exporters.errors import ExportError
from foodedge_exporters.options import Options
from foodedge_trainer.data.class_names import usual_names
from foodedge_trainer.networks.cost import cost_of
from foodedge_trainer.runs.run import Run

log = logging.getLogger(__name__)

# Each name carries a digest, so a new bundle's files can lie beside the old one's for a moment.
_NAMES = {
    "graph": "model-{}.onnx",
    "graph_weights": "model-{}.bin",
    "reference": "reference-{}.npz",
    "detector_graph": "detector-{}.onnx",
    "detector_trained_on": "detector-trained-on-{}.bin",
    "detector_reference": "detector-reference-{}.npz",
    "head": "head-{}.npz",
    "open_set": "open_set-{}.npz",
    "trained_on": "trained-on-{}.bin",
    "run": "run-{}.json",
    "float_weights": "weights-{}.safetensors",
}
_STEMS = "|".join(name.split("-{}")[0] for name in _NAMES.values())
_OUR_FILE = re.compile(rf"({_STEMS})-[0-9a-f]{{8}}\.(onnx|xml|bin|npz|json|safetensors)")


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
    folder: Path, run: Run, inherited: Manifest, graph: Graph, method: str, options: Options
) -> Bundle:
    """A bundle that runs, in a folder of its own. It has no open-set head or thresholds yet."""
    manifest = replace(
        inherited,
        graph_format=graph.format,
        precision=options.bits,
        method=method,
        files={},
        preprocessing=run.record.preprocessing,
        thresholds=Thresholds(glance=inherited.thresholds.glance),
        cost=cost_of(run.model, run.record.preprocessing.size),
        glance_size=options.glance_size or 0,
    )
    weights = {"graph_weights": graph.weights} if graph.format == "openvino" else {}
    bundle = add_files(Bundle(folder, manifest), {"graph": graph.content} | weights)
    if run.model.scores_by_embedding:
        head = Head(*(tensor.detach().cpu().numpy() for tensor in run.model.head_weights()))
        bundle = add_files(bundle, {"head": head.to_bytes()})
    batches = [{INPUT: synthetic.heaps(2, size)} for size in manifest.sizes]
    wanted = OUTPUTS[1:] if run.model.scores_by_embedding else OUTPUTS
    runtime = BACKENDS["onnxruntime" if graph.format == "onnx" else "openvino"]
    with closing(runtime.load(stored.Graph(bundle))) as backend:
        first, *others = (stored.Reference(x, backend.run(x, outputs=wanted)) for x in batches)
    return add_files(bundle, {"reference": first.to_bytes(*others)})


def staged_copy(bundle: Bundle, staging: Path) -> Bundle:
    shutil.copytree(bundle.folder, staging, dirs_exist_ok=True, copy_function=shutil.copyfile)
    return Bundle(staging, bundle.manifest)


def add_files(bundle: Bundle, contents: Mapping[str, bytes], **changes: Any) -> Bundle:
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


def publish(bundle: Bundle, out: Path) -> Bundle:
    """Until the manifest is replaced, `out` is the old bundle; from then on, the new one."""
    out.mkdir(parents=True, exist_ok=True)
    with FileLock(out / ".lock"):  # or two exports would delete each other's files
        remove_partial_files(out)
        manifest, old = bundle.manifest, _earlier_manifest(out)
        stale = set(filter(_OUR_FILE.fullmatch, os.listdir(out)))
        if old:
            manifest = _with_edited_names(manifest, old)
            stale |= {file.name for file in old.files.values()}
        for role, file in manifest.files.items():
            write_atomically(out / file.name, bundle.read(role))
        write_atomically(out / MANIFEST, manifest.to_json())
        for name in stale - {MANIFEST, *(file.name for file in manifest.files.values())}:
            (out / name).unlink(missing_ok=True)
    return Bundle(out, manifest)


def _earlier_manifest(out: Path) -> Manifest | None:
    """One that cannot be read is copied aside, since a slip in an edit may be the cause."""
    if not (out / MANIFEST).is_file():
        return None
    try:
        return Bundle.open(out).manifest
    except BundleError as error:
        write_atomically(out / f"{MANIFEST}.old", (out / MANIFEST).read_bytes())
        log.warning("%s; it is kept as %s.old, with any edited names", error, MANIFEST)
        return None


def _with_edited_names(new: Manifest, old: Manifest) -> Manifest:
    """A name counts as edited where it is not the one that an export would have given."""
    rows = zip(old.labels, old.names, usual_names(old.translations, old.labels), strict=True)
    edited = {name_key(label): name for label, name, usual in rows if name != usual}
    return replace(new, names=tuple(map(edited.get, map(name_key, new.labels), new.names)))

import hashlib
import io
import json
import os
import shutil

import numpy as np
import pytest

from foodedge import BundleError, Recognizer
from foodedge.bundles.bundle import SHIPPED
from samples import DISHES, EXAMPLE, ROOT, plate


@pytest.fixture
def bundle(tmp_path):
    return shutil.copytree(SHIPPED["nano"], tmp_path / "模型 é")


def edit(bundle, change, encoding="utf-8"):
    path = bundle / "bundle.json"
    manifest = json.loads(path.read_bytes())
    change(manifest)
    path.write_text(json.dumps(manifest), encoding)


def test_a_copy_works_and_its_names_can_be_edited(bundle):
    edit(bundle, lambda m: m.update(names=[name.upper() for name in m["names"]]), "utf-8-sig")
    assert Recognizer(bundle).predict(EXAMPLE).name == "PANCAKES"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda m: m.update(version=5, labels=None), "version 5.*upgrade"),
        (lambda m: m.update(format="other"), "its format is 'other'"),
        (lambda m: m.pop("preprocessing"), "preprocessing"),
        (lambda m: m["labels"].pop(), "one name"),
        (
            lambda m: m.update(labels=["a"], names=["A"], categories=[], translations={}),
            "do not fit its graph",
        ),
        (lambda m: m["files"].pop("graph"), "no graph file"),
        (lambda m: m["files"]["graph"].update(name="../model.onnx"), "name"),
    ],
)
def test_a_bad_manifest(bundle, change, words):
    edit(bundle, change)
    with pytest.raises(BundleError, match=words):
        Recognizer(bundle)


@pytest.mark.parametrize("pattern", ["bundle.json", "*.onnx", "reference*", "open_set*"])
def test_a_damaged_or_missing_file_is_named(bundle, pattern):
    [path] = bundle.glob(pattern)
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(BundleError, match=path.name):
        Recognizer(bundle)
    path.unlink()
    with pytest.raises(BundleError, match=path.name):
        Recognizer(bundle)


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_each_format_answers_as_it_did(version):
    soups = [plate(np.array(DISHES["pea_soup"]), np.random.default_rng(seed)) for seed in range(9)]
    answers = list(Recognizer(ROOT / f"tests/formats/bundle-{version}").predict_many(soups))
    assert {answer.label for answer in answers} == {"pea_soup"}
    assert "recognized" in [answer.status for answer in answers]


def test_large_says_how_to_build_it():
    with pytest.raises(BundleError, match="exporters openvino large --names"):
        Recognizer("large")


def test_an_unknown_model_lists_the_shipped_ones():
    with pytest.raises(BundleError, match=r"pico is not a shipped model \(base, nano\)"):
        Recognizer("pico")


def with_file(bundle, role, content):
    """As a stranger could make it, with a checksum that fits."""
    (bundle / "new").write_bytes(content)
    entry = {"name": "new", "sha256": hashlib.sha256(content).hexdigest()}
    edit(bundle, lambda m: m["files"].update({role: entry}))


@pytest.mark.parametrize("backend", ["openvino", "onnxruntime"])
def test_a_graph_cannot_read_other_files(bundle, backend, tmp_path, monkeypatch):
    onnx = pytest.importorskip("onnx")
    monkeypatch.chdir(tmp_path)
    graph = onnx.load(next(bundle.glob("*.onnx")))
    onnx.save(graph, "graph", save_as_external_data=True, location="private")
    with_file(bundle, "graph", (tmp_path / "graph").read_bytes())
    with pytest.raises(BundleError, match="refers to other files"):
        Recognizer(bundle, backend=backend)


@pytest.mark.parametrize("role", ["open_set", "reference"])
def test_a_pickle_is_not_loaded(bundle, role, tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    np.savez(content := io.BytesIO(), centre=[Trap()], images=[Trap()])
    with_file(bundle, role, content.getvalue())
    with pytest.raises(BundleError, match=role):
        Recognizer(bundle)
    assert not (tmp_path / "ran").exists()


def test_links_lead_only_to_where_the_manifest_is_kept(bundle, tmp_path):
    (linked := tmp_path / "linked").mkdir()
    for path in bundle.iterdir():
        (linked / path.name).symlink_to(path)  # as a download cache lays files out
    assert Recognizer(linked).predict(EXAMPLE).label == "pancakes"
    [graph] = bundle.glob("*.onnx")
    graph.symlink_to(graph.rename(tmp_path / "elsewhere"))
    with pytest.raises(BundleError, match="link out of its folder"):
        Recognizer(bundle)

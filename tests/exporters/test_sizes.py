import numpy as np
import onnxruntime
import pytest
from msgspec.structs import replace

from foodedge import Recognizer, SettingsError
from foodedge.backends import BACKENDS
from foodedge.bundles.bundle import INPUT
from foodedge.bundles.graph import Graph
from foodedge.imaging.images import Preprocessing
from foodedge.vectors import softmax
from foodedge_exporters.convert.graph import to_onnx
from foodedge_exporters.data import synthetic
from foodedge_exporters.export import export
from foodedge_exporters.packing.writer import add_files
from foodedge_trainer.data.loading import as_images
from foodedge_trainer.networks import Classifier
from foodedge_trainer.runs.run import Run


def test_another_size_and_test_time_augmentation(vit_run, dishes, tmp_path):
    bundle = export("onnx", vit_run, dishes, tmp_path, image_size=80, second_look=True)
    assert bundle.manifest.preprocessing.size == 80
    encoder = Recognizer(tmp_path).classifier.encoder
    assert encoder.thresholds.second_look > 0
    frames = [encoder.frame(path) for path in sorted(dishes.glob("val/*/*"))]
    once = encoder.encode_once(frames)
    leads = np.array([np.ptp(np.sort(softmax(encoding.logits))[-2:]) for encoding in once])
    encoder.thresholds = replace(encoder.thresholds, second_look=float(np.median(leads)))
    for first, both, lead in zip(once, encoder.encode(frames), leads, strict=True):
        assert np.array_equal(first.logits, both.logits) == (lead >= np.median(leads))


@pytest.mark.parametrize(("target", "precision"), [("onnx", "fp32"), ("trt", "int8")])
@pytest.mark.parametrize("kind", ["vit_run", "cnn_run"])
def test_a_graph_takes_its_early_exit_size_too(
    request, dishes, tmp_path, nvidia, kind, target, precision
):
    run = request.getfixturevalue(kind)
    bundle = export(target, run, dishes, tmp_path, precision=precision, glance_size=48)
    assert [each.inputs[INPUT].shape[1] for each in Graph(bundle).references()] == [48, 64]
    nvidia()
    for size in (48, 64):
        images = np.stack([Preprocessing(size)(path) for path in dishes.glob("val/*/0.jpg")])
        wanted = Run.open(run).resized(size).model(as_images(list(images)))[1].detach().numpy()
        for name in BACKENDS:
            with Recognizer(tmp_path, backend=name) as recognizer:
                found = recognizer.classifier.encoder.backend.run({INPUT: images})["embedding"]
            error = np.linalg.norm(found - wanted) / np.linalg.norm(wanted)
            assert error < (1e-3 if precision == "fp32" else 0.15)


def test_a_bundle_passes_on_its_early_exit_and_augmentation(cnn_run, dishes, tmp_path, caplog):
    def settings(**choices):
        manifest = export("trt", source.folder, dishes, tmp_path / "new", **choices).manifest
        return manifest.glance_size, manifest.thresholds.second_look

    choices = {"glance_size": 48, "second_look": True, "with_weights": True}
    source = export("onnx", cnn_run, dishes, tmp_path / "source", **choices)
    add_files(source, {}, thresholds=replace(source.manifest.thresholds, second_look=0.25))
    assert settings() == (48, 0.25)
    assert settings(glance_size=0, second_look=False) == (0, 0)
    assert "left out" not in caplog.text
    assert settings(image_size=48) == (0, 0.25)
    assert "early exit is left out" in caplog.text


def test_only_a_close_call_is_read_at_the_full_size(vit_run, dishes, tmp_path, monkeypatch):
    export("openvino", vit_run, dishes, tmp_path, precision="fp32", glance_size=32)
    encoder, sizes = Recognizer(tmp_path, correct=False).classifier.encoder, []
    frames = [encoder.frame(path) for path in sorted(dishes.glob("val/*/*"))]
    encoder.thresholds = replace(encoder.thresholds, glance=0)
    exits = [encoding.logits for encoding in encoder.encode(frames)]
    leads = np.array([np.ptp(np.sort(softmax(logits))[-2:]) for logits in exits])
    encoder.thresholds = replace(encoder.thresholds, glance=float(np.median(leads)))
    in_full, run = encoder.encode_once(frames), encoder.backend.run
    monkeypatch.setattr(
        encoder.backend, "run", lambda x, **_: sizes.append(x["image"].shape[:2]) or run(x)
    )
    for found, early, full, lead in zip(encoder.encode(frames), exits, in_full, leads, strict=True):
        wanted = (early + 2 * full.logits) / 3 if lead < np.median(leads) else early
        np.testing.assert_array_equal(found.logits, wanted)
    assert sizes == [(30, 32), (15, 64)]


@pytest.mark.parametrize("size", [8, 40, 64])
def test_an_early_exit_size_that_the_model_cannot_take(vit_run, dishes, tmp_path, size):
    with pytest.raises(SettingsError, match="--glance-size"):
        export("onnx", vit_run, dishes, tmp_path, glance_size=size)


@pytest.mark.slow
@pytest.mark.parametrize("backbone", ["test_vit2", "test_vit3"])  # registers; attention pooling
def test_the_layout_of_a_vit_changes_no_output(backbone):
    model = Classifier(backbone, 3, 64, False).eval()
    graph = to_onnx(model, 64, early_exit_size=32)
    session = onnxruntime.InferenceSession(graph.SerializeToString())
    for size in (64, 32):
        model.backbone.set_input_size((size, size))
        images = synthetic.heaps(3, size)
        wanted = model(as_images(list(images)))[1].detach()
        np.testing.assert_allclose(session.run(None, {INPUT: images})[1], wanted, atol=1e-4)

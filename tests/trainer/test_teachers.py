"""The shipped `base` as a teacher."""

import pytest
import torch
import torch.nn.functional as F

from foodedge.errors import DataError, SettingsError
from foodedge_trainer import training
from foodedge_trainer.config import SIGLIP, Teaching
from foodedge_trainer.data.loading import as_images
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.runs.run import Run
from foodedge_trainer.settings import DistillSettings, PtafdSettings
from foodedge_trainer.teachers.graph import GraphEncoder
from samples import EXAMPLE, TINY, logged, write_dishes

pytestmark = pytest.mark.slow
CPU = Hardware(torch.device("cpu"), torch.float32)


@pytest.fixture(scope="module")
def graph():
    return training._teachers_encoder(Teaching("base"), CPU)[0]


@pytest.fixture
def photos(graph, tmp_path, monkeypatch):
    """A few, and a teacher that is already loaded."""
    monkeypatch.setattr(training, "GraphEncoder", lambda *_: graph)
    return write_dishes(tmp_path / "photos", 3)


def test_it_is_the_default_and_a_cpu_needs_no_float_weights(photos, tmp_path, monkeypatch):
    monkeypatch.delattr(Run, "open")
    settings = DistillSettings(**TINY | {"epochs": 1, "device": "cpu"})
    record = training.train(photos, tmp_path / "run", settings).record
    assert record.metrics["teacher_val_top1"] == 1
    assert any("SigLIP" in line for line in record.terms)


def test_its_graph_teaches_what_its_float_weights_do(graph, monkeypatch):
    monkeypatch.setattr(Hardware, "is_cpu", False)
    floats = training._teachers_encoder(Teaching("base"), CPU)[0]
    assert isinstance(graph, GraphEncoder)
    assert not isinstance(floats, GraphEncoder)
    assert graph.identity == floats.identity  # a run resumes on the other hardware
    assert graph.fingerprint != floats.fingerprint  # but cached embeddings are not mixed
    images = as_images([graph.preprocessing(EXAMPLE)])
    (embedding, maps), (wanted, wanted_maps) = (
        e.embed_with_maps(images, 2) for e in (graph, floats)
    )
    assert [found.shape for found in maps] == [(1, 768, 14, 14)] * 2
    for pair in zip([embedding, *maps], [wanted, *wanted_maps], strict=True):
        assert F.cosine_similarity(*pair).mean() > 0.85
    dishes = (["pizza", "17"], ["Pizza", "麻婆豆腐"])  # by label, and by display name
    torch.testing.assert_close(graph.known_head(*dishes).weight, floats.known_head(*dishes).weight)


def test_a_name_that_it_lacks_needs_photos_or_another_teacher(photos, tmp_path):
    (names := tmp_path / "names.txt").write_text("pizza\ndish 17\nsushi")
    settings = DistillSettings(**TINY)
    with pytest.raises(DataError, match=f"does not know 'dish 17'.*--teacher {SIGLIP}"):
        training.train(None, tmp_path / "run", settings, unlabelled=[photos], names=names)


def test_ptafd_learns_from_its_taps(photos, tmp_path):
    changes = {"epochs": 2, "early_scale": 1, "embedding_weight": 1, "device": "cpu"}
    training.train(photos, tmp_path / "run", PtafdSettings(**TINY | changes))
    assert logged(tmp_path / "run", "loss/embedding")
    with pytest.raises(SettingsError, match="has 3 feature maps"):
        training.train(photos, tmp_path / "more", PtafdSettings(**TINY | changes, stages=4))

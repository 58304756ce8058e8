import shutil

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from timm.models import VisionTransformer, build_model_with_cfg, register_model
from transformers import SiglipConfig, SiglipModel

from foodedge import SettingsError
from foodedge.bundles.bundle import Bundle
from foodedge.bundles.head import Head
from foodedge.imaging.images import load_small
from foodedge_exporters.export import export
from foodedge_exporters.packing.writer import add_files
from foodedge_trainer.cli import main
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.evaluation.evaluate import evaluate, photos_to_score
from foodedge_trainer.evaluation.predictor import open_predictor
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.methods.adapt import Adaptation, SquashedCrops
from foodedge_trainer.methods.base import Task
from foodedge_trainer.recipes import resolve
from foodedge_trainer.runs.run import Run
from foodedge_trainer.settings import DistillSettings, Settings
from foodedge_trainer.teachers.siglip import SiglipEncoder, zero_shot
from foodedge_trainer.training import train
from samples import DISHES, EXAMPLE, TINY, logged

pytestmark = pytest.mark.slow
default_cfgs = {"vit_32_patch8_siglip_32": {"mean": (0.5,) * 3, "std": (0.5,) * 3}}


@register_model
def vit_32_patch8_siglip_32(pretrained=False, **options):
    """The `siglip` fixture's image encoder."""
    sizes = {"img_size": 32, "patch_size": 8, "embed_dim": 32, "depth": 2, "num_heads": 2}
    options = sizes | {"mlp_ratio": 2, "class_token": False, "global_pool": "map"} | options
    return build_model_with_cfg(VisionTransformer, "vit_32_patch8_siglip_32", False, **options)


@pytest.fixture(scope="module")
def siglip(siglip, tmp_path_factory):
    """With a second block, to be left frozen."""
    config = SiglipConfig.from_pretrained(siglip)
    config.vision_config.num_hidden_layers = 2
    torch.manual_seed(0)
    SiglipModel(config).save_pretrained(
        folder := shutil.copytree(siglip, tmp_path_factory.mktemp("deeper") / "siglip")
    )
    return str(folder)


def tiny(siglip, **changes):
    small = {"backbone": siglip, "image_size": 32, "trained_blocks": 1, "taps": [0, 1]}
    small |= {"merged": [0, 5], "registers": [1, 6], "batch_size": 8}
    return resolve("distill", "base", small | {"steps": 40, "lr": 1e-3, "amp": False} | changes)


@pytest.fixture(scope="module")
def adapted(siglip, dishes, tmp_path_factory):
    train(dishes, out := tmp_path_factory.mktemp("adapted"), tiny(siglip))
    return out


def test_timms_copy_scores_as_siglip_does(siglip):
    encoder = SiglipEncoder(siglip, Hardware.choose("cpu", amp=False))
    images = 255 * torch.rand(3, 3, 32, 32)
    logits, embeddings = zero_shot(["soup", "pie"], tiny(siglip, merged=[])).eval()(images)
    torch.testing.assert_close(embeddings, encoder.embed(images), atol=1e-3, rtol=0)
    texts = torch.from_numpy(encoder.embed_texts(["soup", "pie"]))
    torch.testing.assert_close(logits, encoder._model.logit_scale.exp() * embeddings @ texts.T)


def test_the_losses_are_cosines_about_the_teachers_mean(siglip):
    settings = tiny(siglip, merged=[])
    model = zero_shot(["a", "b"], settings)
    method = Adaptation(model, settings, Task(torch.zeros(0), sample=[Photo(EXAMPLE, None)] * 4))
    clean, noisy = 255 * torch.rand(2, 2, 3, 32, 32)

    def losses(images):
        [update] = method.updates(Batch(images, None, None, lambda: clean, 1), 0)
        return {name: loss.item() for name, loss in update.losses().items()}

    assert losses(clean) == pytest.approx({"tokens": 0, "embedding": 0, "logits": 0}, abs=1e-5)
    found, wanted = (model.backbone(x / 127.5 - 1) - method.centres[-1] for x in (noisy, clean))
    wanted = 1 - F.cosine_similarity(found, wanted).mean().item()
    assert losses(noisy)["embedding"] == pytest.approx(wanted, abs=1e-4)


def test_a_share_of_the_views_stay_clean(siglip):
    crops, photo = SquashedCrops(tiny(siglip)), load_small(EXAMPLE, 64)
    views = [crops.views(photo, None, np.random.default_rng(seed)) for seed in range(300)]
    assert {view.shape for pair in views for view in pair} == {(32, 32, 3)}
    assert np.mean([np.array_equal(*pair) for pair in views]) == pytest.approx(0.2, abs=0.06)


def test_only_the_first_blocks_move_and_the_loss_falls(adapted, siglip):
    run = Run.open(adapted)
    before = zero_shot(["Pea soup", "Tomato soup", "蓝莓派"], tiny(siglip)).state_dict()
    moved = [k for k, v in run.model.state_dict().items() if not torch.equal(v, before[k])]
    moved = [name for name in moved if not name.startswith("keys.")]  # copied, and not trained
    assert {name.split(".")[1] for name in moved} == {"patch_embed", "blocks"}
    assert not any(name.startswith("backbone.blocks.1") for name in moved)
    assert (run.record.labels, run.record.preprocessing.fit) == (tuple(sorted(DISHES)), "squash")
    losses = logged(adapted, "loss/tokens")
    assert losses[-1] < losses[0]


def test_it_resumes_to_the_same_weights(adapted, siglip, dishes, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        decay = Adaptation.decay
        patch.setattr(Adaptation, "decay", lambda self, at: decay(self, at) / (at < 0.5))
        with pytest.raises(ZeroDivisionError):
            train(dishes, tmp_path, tiny(siglip))
    assert (tmp_path / "checkpoint.pt").exists()
    assert train(dishes, tmp_path, tiny(siglip)).weights() == Run.open(adapted).weights()


def test_its_run_is_scored_as_it_was_validated(adapted, dishes, tmp_path):
    top1 = evaluate(adapted, dishes, tmp_path, split="val")["top1"]
    assert top1 == Run.open(adapted).record.metrics["val_top1"]


def test_without_folders_it_takes_nanos_labels(siglip, dishes, tmp_path):
    flags = f"--recipe base --backbone {siglip} --image-size 32 --taps 1 --merged 0 --steps 2"
    flags += f" --unlabelled {dishes} --out {tmp_path}"
    assert main(["distill", *flags.split()]) == 0
    assert Run.open(tmp_path).record.labels == Bundle.open("nano").manifest.labels


def test_it_teaches_and_starts_other_runs(adapted, dishes, tmp_path):
    student = train(dishes, tmp_path / "a", DistillSettings(**TINY, teacher=str(adapted)))
    assert student.record.metrics["teacher_val_top1"] >= 0.9  # its random names alone cannot
    changes = {"backbone": str(adapted), "image_size": 32, "epochs": 8}
    assert (
        train(dishes, tmp_path / "b", Settings(**TINY | changes)).record.metrics["val_top1"] > 0.9
    )


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"taps": [2]}, "from 0 to 1"),
        ({"merged": [0, 7]}, "do not fit 16 patches"),
        ({"image_size": 64}, "takes 32 px"),
    ],
)
def test_settings_that_do_not_fit_the_encoder(siglip, dishes, tmp_path, changes, words):
    with pytest.raises(SettingsError, match=words):
        train(dishes, tmp_path, tiny(siglip, **changes))


def test_a_run_of_another_method_is_no_start(cnn_run, dishes, tmp_path):
    with pytest.raises(SettingsError, match="adapt starts from SigLIP"):
        train(dishes, tmp_path, tiny(str(cnn_run)))


def test_a_bundle_whose_head_was_replaced_is_read_with_its_new_labels(adapted, dishes, tmp_path):
    bundle = export(
        "onnx", adapted, dishes, tmp_path / "bundle", precision="fp32", with_weights=True
    )
    del bundle.manifest.files["open_set"]  # which is fitted to the old labels
    weight = np.random.default_rng(0).normal(size=(4, 32)).astype(np.float16)
    labels = ("rice", "green_soup", "red_soup", "berry_pie")
    add_files(
        bundle,
        {"head": Head(weight, np.arange(4, dtype=np.float32)).to_bytes()},
        labels=labels,
        translations={},
        categories=(),
        names=("Rice", "Pea Soup", "Red soup", "Berry pie"),
        aliases={"red_soup": ("Tomato soup",), "berry_pie": ("蓝莓派",)},
    )
    run = Run.open(bundle.folder)
    assert (run.record.labels, run.model.head.bias.tolist()) == (labels, [0, 1, 2, 3])
    head = run.model.head_for(run.rows_of(["tomato_soup", "stew", "RICE"]))
    np.testing.assert_array_equal(head.weight.detach(), [weight[2], 0 * weight[0], weight[0]])
    assert not head.bias.any()  # the vocabulary's prior is not the user's
    _, photos, *_ = photos_to_score(open_predictor(bundle.folder), dishes)
    found = {photo.path.parent.name: photo.label for photo in photos}
    assert found == {"pea_soup": "green_soup", "tomato_soup": "red_soup", "蓝莓派": "berry_pie"}
    student = train(dishes, tmp_path / "a", DistillSettings(**TINY, teacher=str(bundle.folder)))
    assert student.record.metrics["teacher_val_top1"] >= 0.9

import logging
import os
import string
import subprocess
import sys
from pathlib import Path

import pytest

from fake_nvidia import FakeNvidia
from samples import TINY, TINY_NARM, write_dishes

SLOW_FIXTURES = {"cnn_run", "vit_run", "narm_run", "siglip"}


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    """`-m 'not slow'` replaces the default `-m 'not large'`, so what is large is slow too."""
    for item in items:
        given = item.callspec.params.values() if hasattr(item, "callspec") else ()
        names = {*item.fixturenames, *(each for each in given if isinstance(each, str))}
        if SLOW_FIXTURES & names or item.get_closest_marker("large"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOODEDGE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def empty_cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("FOODEDGE_CACHE", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _restore_logging():
    """The commands set up their loggers for the rest of the process."""
    yield
    for name in ("foodedge", "foodedge_trainer", "foodedge_exporters"):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate, logger.level = [], True, logging.NOTSET


@pytest.fixture
def nvidia(monkeypatch, empty_cache):
    """Installs a fake of the given TensorRT version, and fails the test if it was misused."""
    fakes = []

    def install(version="10.3.0", **options):
        fakes.append(FakeNvidia(version, **options))
        for name, module in fakes[-1].modules.items():
            monkeypatch.setitem(sys.modules, name, module)
        return fakes[-1]

    yield install
    assert [misuse for fake in fakes for misuse in fake.misuses] == []


@pytest.fixture
def python(tmp_path):
    """Runs code as a user's program would: a new process, outside CI and pytest, in a new home."""

    def run(code):
        hidden = (
            "CI",
            "PYTEST",
            "NNCF",
            "ORT_",
            "OPENVINO",
            "XDG",
            "GITHUB",
            "TF_BUILD",
            "JENKINS",
        )
        env = {key: value for key, value in os.environ.items() if not key.startswith(hidden)}
        home = tmp_path / "home"
        home.mkdir(exist_ok=True)
        env |= {"HOME": str(home), "PYTHONPATH": str(Path(__file__).parent)}
        done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def dishes(tmp_path_factory):
    root = tmp_path_factory.mktemp("dishes")
    for seed, (split, count) in enumerate({"train": 24, "val": 10, "test": 5}.items()):
        write_dishes(root / split, count, seed)
    return root


@pytest.fixture(scope="session")
def cnn_run(dishes, tmp_path_factory):
    return _trained(dishes, tmp_path_factory.mktemp("cnn"), backbone="test_resnet")


@pytest.fixture(scope="session")
def vit_run(dishes, tmp_path_factory):
    return _trained(dishes, tmp_path_factory.mktemp("vit"), backbone="test_vit", lr=5e-4)


@pytest.fixture(scope="session")
def narm_run(dishes, tmp_path_factory):
    return _trained(dishes, tmp_path_factory.mktemp("narm"), method="narm", **TINY_NARM)


def _trained(data, out, **changes):
    from foodedge_trainer.recipes import resolve
    from foodedge_trainer.training import train

    train(data, out, resolve("train", changes=TINY | {"epochs": 12} | changes))
    return out


@pytest.fixture(scope="session")
def siglip(tmp_path_factory):
    """A tiny SigLIP with random weights, saved as the hub's are."""
    import torch
    from tokenizers import Regex, Tokenizer, models, pre_tokenizers
    from transformers import PreTrainedTokenizerFast, SiglipConfig, SiglipModel

    folder = tmp_path_factory.mktemp("siglip")
    vocabulary = {token: i for i, token in enumerate(["<pad>", "<unk>", *string.ascii_lowercase])}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex("."), "isolated")
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="<pad>").save_pretrained(folder)
    tower = {
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
    }
    torch.manual_seed(0)
    config = SiglipConfig(
        text_config=tower | {"vocab_size": len(vocabulary)},
        vision_config=tower | {"image_size": 32, "patch_size": 8},
    )
    SiglipModel(config).save_pretrained(folder)
    return str(folder)

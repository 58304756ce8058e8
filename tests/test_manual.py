"""The manual's examples are run as they are written, on small stand-ins for the reader's files."""

import importlib
import re
import shlex
import shutil
from itertools import repeat

import pytest
from msgspec.structs import asdict
from PIL import Image

import foodedge
from foodedge.cli.common import Parser
from foodedge.foods.nutrition import read_nutrition
from foodedge_trainer import training
from foodedge_trainer.config import SIGLIP
from foodedge_trainer.recipes import RECIPES, resolve
from samples import DISHES, EXAMPLE, ROOT, TINY, TINY_NARM, texture, write_dishes

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PACKAGES = {"foodedge": "foodedge", "trainer": "foodedge_trainer"}
PACKAGES |= {"exporters": "foodedge_exporters", "foodedge-demo": "foodedge_apps"}
# Blocks that need a camera, a screen, a public data set or a large network are only parsed.
ONLY_PARSED = re.compile(
    r"foodedge-demo|stream 0|-paper|fe-tresnet|chinese20|recipe base|detector|head base --out"
)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    for block in blocks(page, "sh"):
        text = re.sub(r"\.venv/bin/|torchrun .* -m foodedge_", "", block).replace("$seed", "1")
        for line in text.replace("\\\n", "").replace(" && ", "\n").splitlines():
            name, *words = shlex.split(line, comments=True) or [""]
            if name in PACKAGES:
                yield name, words, bool(ONLY_PARSED.search(block))


def pages_with(language):
    return [pytest.param(page, id=page.stem) for page in PAGES if blocks(page, language)]


@pytest.fixture
def readers_folder(tmp_path, monkeypatch, siglip):
    """Training is shrunk to a tiny network and teacher, and the camera shows the example."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EXAMPLE.parent, "examples")
    write_dishes(tmp_path / "photos", 10)
    write_dishes(tmp_path / "camera_roll", 4, seed=1)
    (tmp_path / "dishes.txt").write_text("\n".join(DISHES), "utf-8")
    shutil.copy(EXAMPLE, "lunch.jpg")
    for seed, name in enumerate("abc"):
        Image.fromarray(texture("beans", seed)).save(f"{name}.jpg")
    Image.fromarray(texture("beans", 9)).resize((1200, 600)).save("tray.jpg")
    train, stream = training.train, foodedge.Recognizer.stream

    def train_small(data, out, settings, **more):
        small = TINY | TINY_NARM | {"teacher": siglip, "epochs": 1}
        if settings.method_name() != "distill" or settings.teacher not in ("base", SIGLIP):
            del small["teacher"]
        own = {key: value for key, value in small.items() if hasattr(settings, key)}
        return train(data, out, type(settings)(**asdict(settings) | own), **more)

    monkeypatch.setattr(training, "train", train_small)
    monkeypatch.setattr(
        foodedge.Recognizer, "stream", lambda self, _: stream(self, repeat(EXAMPLE, 9))
    )
    return tmp_path


@pytest.mark.parametrize("page", pages_with("python"))
def test_python_examples(page, readers_folder, capsys):
    for code in blocks(page, "python"):
        exec(code, {})
        assert capsys.readouterr().out or (readers_folder / "bundles/canteen/bundle.json").exists()


@pytest.mark.parametrize("page", pages_with("sh"))
def test_commands(page, readers_folder, cnn_run, siglip, monkeypatch):
    if page.stem in ("evaluation", "export", "jetson"):  # they go on from the page on training
        shutil.copytree(cnn_run, "runs/canteen")
        shutil.copytree(ROOT / "tests/formats/bundle-3", "bundles/canteen")
    for name, words, only_parsed in commands(page):
        if "large" in words:
            words += ["--encoder", siglip]
        if "nano" in words and "photos" in words:  # it must know the dishes that it is scored on
            write_dishes(readers_folder / "known", 2, dishes={"pizza": DISHES["tomato_soup"]})
            words[words.index("photos")] = "known"
        main = importlib.import_module(f"{PACKAGES[name]}.cli").main
        with monkeypatch.context() as patch:
            if only_parsed:
                patch.setattr(Parser, "run", lambda self, argv, extra="": not self.parse_args(argv))
                assert "--recipe" not in words or words[words.index("--recipe") + 1] in RECIPES
            assert not main(words), words


def test_the_files_that_it_shows(tmp_path):
    (tmp_path / "recipe").write_text(*blocks(ROOT / "docs/training.md", "toml"))
    assert resolve("distill", str(tmp_path / "recipe")).epochs == 20
    (tmp_path / "table").write_text(*blocks(ROOT / "docs/nutrition.md", "csv"))
    table = read_nutrition(tmp_path / "table")
    assert (table["lentil_soup"].per_100g.energy_kcal, table["pizza"]) == (64, None)


@pytest.mark.parametrize(
    "page", [*PAGES, *ROOT.glob("sdk/**/README.md")], ids=lambda page: page.stem
)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]

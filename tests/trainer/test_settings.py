import math
import random

import msgspec
import pytest

from foodedge import SettingsError
from foodedge_trainer.cli import main
from foodedge_trainer.recipes import RECIPES, recipes_for, resolve
from foodedge_trainer.settings import COMMANDS, METHODS, Settings
from samples import ODD_VALUES, one_error_line


def test_flags_override_the_recipe_which_overrides_the_defaults(tmp_path):
    recipe = tmp_path / "mine.toml"
    recipe.write_bytes("\ufeffepochs = 3\r\nseed = 7\r\n".encode())
    assert resolve("train", str(recipe), {"epochs": "5"}) == Settings(epochs=5, seed=7)


def test_each_shipped_recipe_resolves_for_its_commands():
    pairs = [(command, name) for command in COMMANDS for name in recipes_for(command)]
    assert {name for _, name in pairs} == set(RECIPES)
    assert all(isinstance(resolve(command, name), COMMANDS[command]) for command, name in pairs)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("epoch = 3", "unknown setting 'epoch'.*did you mean 'epochs'"),
        ("teacher = 'x'", "belongs to `trainer distill`"),
        ("egcp = false", "belongs to `trainer train --recipe narm`"),
        ("method = 'ptafd'", "is run by `trainer distill`"),
        ("method = 'magic'", "choose from finetune, narm"),
        ("method = 'narm'\nfusion_weights = [1, 2]", "one weight for each of 3 stages"),
        ("method = 'narm'\nfusion_weights = [1, 2, -3]", "fusion_weights cannot be"),
        ("batch_size = 1", "batch_size cannot be 1"),
        ("device = 'tpu'", "device cannot be 'tpu'"),
        ("", "has no settings"),
        ("epochs: 3", "not UTF-8 TOML"),
    ],
)
def test_a_bad_recipe(tmp_path, text, words):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(SettingsError, match=words):
        resolve("train", str(tmp_path / "bad.toml"))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--recipe", "giant"], "unknown recipe 'giant'"),
        (["--epochs", "many"], "epochs cannot be 'many'"),
        (["--noise", ".1", "--recipe", "narm", "--fusion-weights", ".5", ".5"], "each of 3"),
        (["--backbone", "resnet19"], "backbone resnet19"),
    ],
)
def test_the_command_names_a_bad_setting_and_writes_nothing(dishes, tmp_path, capsys, flags, words):
    assert main(["train", "--data", str(dishes), "--out", str(tmp_path / "run"), *flags]) == 1
    assert words in one_error_line(capsys)
    assert not (tmp_path / "run").exists()


def test_help_needs_no_torch(python):
    code = "import sys, foodedge_trainer.cli, foodedge_exporters.cli; print('torch' in sys.modules)"
    assert python(code).strip() == "False"


@pytest.mark.parametrize("method", METHODS)
def test_any_value_of_any_setting_is_taken_or_refused_and_comes_back_from_a_run(method):
    rng, kind, refused = random.Random(method), METHODS[method], 0
    command = next(name for name, kinds in COMMANDS.items() if kind in kinds)
    for _ in range(400):
        key = rng.choice(kind.__struct_fields__)
        value = rng.choice([*ODD_VALUES, math.inf, math.nan, "3", 2, [1, 2]])
        try:
            settings = resolve(command, changes={"method": method, key: value})
        except SettingsError:
            refused += 1
        else:
            assert msgspec.json.decode(msgspec.json.encode(settings), type=kind) == settings
    assert 100 < refused < 400

import math
import random

import msgspec
import pytest

from foodedge import SettingsError
from foodedge_trainer.cli import main
from foodedge_trainer.cli.flags import declared
from foodedge_trainer.methods import METHODS
from foodedge_trainer.recipes import DEFAULT_METHODS, RECIPES, recipes_for, resolve
from foodedge_trainer.settings import Settings
from samples import ODD_VALUES, one_error_line


def test_flags_override_the_recipe_which_overrides_the_defaults(tmp_path):
    recipe = tmp_path / "mine.toml"
    recipe.write_bytes("\ufeffepochs = 3\r\nseed = 7\r\n".encode())
    assert resolve("train", str(recipe), {"epochs": "5"}) == Settings(epochs=5, seed=7)


def test_each_shipped_recipe_resolves_for_the_commands_that_list_it():
    listed = {c: recipes_for([kind.method for kind in declared(c)]) for c in DEFAULT_METHODS}
    assert {*listed["train"], *listed["distill"]} == set(RECIPES)
    assert all(resolve(c, name).command == c for c, names in listed.items() for name in names)


@pytest.mark.parametrize("method", METHODS)
def test_each_setting_has_a_flag(method):
    kind = METHODS[method].settings_type
    [found] = [each for each in declared(kind.command) if each.method == method]
    assert set(found.fields) == set(kind.__struct_fields__)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("epoch = 3", "unknown setting 'epoch'.*did you mean 'epochs'"),
        ("teacher = 'x'", "belongs to `trainer distill`"),
        ("egcp = false", "belongs to `trainer train --recipe narm`"),
        ("method = 'ptafd'", "is run by `trainer distill`"),
        ("method = 'magic'", "choose from detector, fe-tresnet, finetune, narm, ssgan"),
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


def test_help_lists_each_methods_settings_without_loading_torch(python):
    printed = python(
        "import contextlib, sys, foodedge_exporters.cli, foodedge_trainer.cli\n"
        "with contextlib.suppress(SystemExit): foodedge_trainer.cli.main(['distill', '--help'])\n"
        "print('torch' in sys.modules)"
    )
    assert "--trained-blocks N" in printed
    assert printed.split()[-1] == "False"


@pytest.mark.parametrize("method", METHODS)
def test_any_value_of_any_setting_is_taken_or_refused_and_comes_back_from_a_run(method):
    rng, kind, refused = random.Random(method), METHODS[method].settings_type, 0
    for _ in range(400):
        key = rng.choice(kind.__struct_fields__)
        value = rng.choice([*ODD_VALUES, math.inf, math.nan, "3", 2, [1, 2]])
        try:
            settings = resolve(kind.command, changes={"method": method, key: value})
        except SettingsError:
            refused += 1
        else:
            assert msgspec.json.decode(msgspec.json.encode(settings), type=kind) == settings
    assert 100 < refused < 400

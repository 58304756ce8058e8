"""Recipes: TOML files of settings, shipped here or written by the user."""

import difflib
import math
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from foodedge.errors import SettingsError, reason
from foodedge_trainer.config import Settings

RECIPES = {path.stem: path for path in Path(__file__).parent.glob("*.toml")}
DEFAULT_METHODS = {"train": "finetune", "distill": "distill"}  # by command


def resolve(
    command: str, recipe: str | None = None, changes: Mapping[str, Any] | None = None
) -> Settings:
    """A command's defaults, overridden by a recipe (a name or a TOML file), then by `changes`."""
    from foodedge_trainer.methods import METHODS  # --help lists recipes without loading torch

    values = {**(_read(recipe) if recipe else {}), **(changes or {})}
    kinds = {name: method.settings_type for name, method in METHODS.items()}
    name = str(values.pop("method", DEFAULT_METHODS[command]))
    if name not in kinds:
        choices = ", ".join(sorted(key for key in kinds if kinds[key].command == command))
        raise SettingsError(f"unknown method {name!r}; choose from {choices}")
    if (kind := kinds[name]).command != command:
        raise SettingsError(f"the method {name} is run by `trainer {kind.command}`")
    for key in values:
        if key not in kind.__struct_fields__:
            where = f" in the recipe {recipe}" if key not in (changes or {}) else ""
            raise SettingsError(f"unknown setting {key!r}{where}{_hint(key, kind, kinds.values())}")
    try:
        settings = msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, where = reason(error).removesuffix("`").partition(" - at `$.")
        key = where.partition("[")[0]
        raise SettingsError(
            f"{key} cannot be {values[key]!r}: {problem}" if key else problem
        ) from error
    for key in values:
        if getattr(settings, key) == math.inf:  # a run's JSON could not hold it
            raise SettingsError(f"{key} cannot be infinite")
    return settings


def recipes_for(methods: Collection[str]) -> list[str]:
    return sorted(name for name in RECIPES if _read(name).get("method") in (None, *methods))


def _hint(key: str, kind: type[Settings], kinds: Iterable[type[Settings]]) -> str:
    if owners := [other for other in kinds if key in other.__struct_fields__]:
        owner = min(owners, key=lambda x: (x.command != kind.command, x.method_name() != x.command))
        recipes = [name for name in RECIPES if _read(name).get("method") == owner.method_name()]
        is_default = owner.method_name() in DEFAULT_METHODS.values()
        words = owner.command + ("" if is_default or not recipes else f" --recipe {min(recipes)}")
        return f" for the method {kind.method_name()}; it belongs to `trainer {words}`"
    close = difflib.get_close_matches(key, kind.__struct_fields__, 1)
    return f"; did you mean {close[0]!r}?" if close else ""


def _read(recipe: str) -> dict[str, Any]:
    path = RECIPES.get(recipe, Path(recipe))
    if not path.is_file():
        shipped = ", ".join(sorted(RECIPES))
        raise SettingsError(f"unknown recipe {recipe!r}; give a TOML file or {shipped}")
    try:
        values = msgspec.toml.decode(path.read_text("utf-8-sig"), type=dict[str, Any])
    except (ValueError, msgspec.DecodeError) as error:
        raise SettingsError(f"the recipe {path} is not UTF-8 TOML: {reason(error)}") from error
    if not values:
        raise SettingsError(f"the recipe {path} has no settings")
    return values

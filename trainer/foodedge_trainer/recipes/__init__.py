"""Recipes: TOML files of settings, shipped here or written by the user."""

import difflib
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from foodedge.errors import SettingsError, reason
from foodedge_trainer.settings import COMMANDS, METHODS, Settings, method_of

RECIPES = {path.stem: path for path in Path(__file__).parent.glob("*.toml")}


def resolve(
    command: str, recipe: str | None = None, changes: Mapping[str, Any] | None = None
) -> Settings:
    """A command's defaults, overridden by a recipe (a name or a TOML file), then by `changes`."""
    values = {**(_read(recipe) if recipe else {}), **(changes or {})}
    kind = _kind(command, values.pop("method", method_of(COMMANDS[command][0])))
    for key in values:
        if key not in kind.__struct_fields__:
            where = f" in the recipe {recipe}" if key not in (changes or {}) else ""
            raise SettingsError(f"unknown setting {key!r}{where}{_hint(key, kind, command)}")
    try:
        settings = msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, place = reason(error).removesuffix("`").partition(" - at `$.")
        key = place.partition("[")[0]
        raise SettingsError(
            f"{key} cannot be {values[key]!r}: {problem}" if key else problem
        ) from error
    for key in values:
        if getattr(settings, key) == math.inf:  # a run's JSON could not hold it
            raise SettingsError(f"{key} cannot be infinite")
    return settings


def recipes_for(command: str) -> list[str]:
    methods = [None, *map(method_of, COMMANDS[command])]
    return sorted(name for name in RECIPES if _read(name).get("method") in methods)


def _kind(command: str, method: object) -> type[Settings]:
    kind = METHODS.get(str(method))
    if kind and kind in COMMANDS[command]:
        return kind
    for owner, kinds in COMMANDS.items():
        if kind in kinds:
            raise SettingsError(f"the method {method} is run by `trainer {owner}`")
    choices = ", ".join(map(method_of, COMMANDS[command]))
    raise SettingsError(f"unknown method {method!r}; choose from {choices}")


def _hint(key: str, kind: type[Settings], command: str) -> str:
    for owner in (command, *COMMANDS):
        for other in COMMANDS[owner]:
            if key in other.__struct_fields__:
                method = "" if other is COMMANDS[owner][0] else f" --recipe {method_of(other)}"
                return f" for the method {method_of(kind)}; it belongs to `trainer {owner}{method}`"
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

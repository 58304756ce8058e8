"""A flag for each setting. They are read from the source, so that --help does not load torch."""

import argparse
import ast
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from foodedge_trainer.recipes import DEFAULT_METHODS

_PACKAGE = Path(__file__).parents[1]


class Declared(NamedTuple):
    """A settings class, with what it inherits."""

    method: str
    command: str
    fields: dict[str, tuple[str, Any]]  # help text and default


def declared(command: str) -> list[Declared]:
    """The command's methods, with its default first."""
    kinds = [_read(node) for node in _classes().values()]
    own = [kind for kind in kinds if kind.method and kind.command == command]
    return sorted(own, key=lambda kind: kind.method != DEFAULT_METHODS[command])


def add_flags(parser: argparse.ArgumentParser, kinds: list[Declared]) -> None:
    added: set[str] = set()
    for kind in kinds:
        title = f"settings of the method {kind.method}" if added else "settings"
        group = parser.add_argument_group(title, None if added else "Each overrides the recipe.")
        for name, (text, default) in kind.fields.items():
            if name not in added:
                flag = f"--{name.replace('_', '-')}"
                group.add_argument(flag, default=argparse.SUPPRESS, **_options(text, default))
        added |= kind.fields.keys()
    parser.set_defaults(setting_names=added)


def _options(text: str, default: Any) -> dict[str, Any]:
    shown = " ".join(map(str, default)) if isinstance(default, tuple) else str(default)
    by_type: dict[type, dict[str, Any]] = {
        bool: {"action": argparse.BooleanOptionalAction},
        int: {"metavar": "N"},
        float: {"metavar": "N", "type": float},
        tuple: {"metavar": "N", "type": float, "nargs": "+"},
        str: {"metavar": "TEXT"},
    }
    return by_type[type(default)] | {"help": f"{text} (default: {shown})" if shown else text}


@cache
def _classes() -> dict[str, ast.ClassDef]:
    paths = [_PACKAGE / "config.py", *sorted(_PACKAGE.glob("methods/*.py"))]
    nodes = [node for path in paths for node in ast.parse(path.read_bytes()).body]
    return {n.name: n for n in nodes if isinstance(n, ast.ClassDef) and n.name.endswith("Settings")}


def _read(node: ast.ClassDef) -> Declared:
    base = _classes().get(ast.unparse(node.bases[0]))
    _, command, fields = _read(base) if base else Declared("", "", {})
    for statement in node.body:
        match statement:
            case ast.Assign([ast.Name("command")], ast.Constant(str(name))):
                command = name
            case ast.AnnAssign(
                ast.Name(name),
                ast.Subscript(_, ast.Tuple([*_, ast.Constant(str(text))])),
                ast.expr() as default,
            ):
                fields[name] = text, ast.literal_eval(default)
    tags = [ast.literal_eval(word.value) for word in node.keywords if word.arg == "tag"]
    return Declared("".join(tags), command, fields)

"""Make and change a menu of your own dishes."""

import argparse
import json
import re
from dataclasses import asdict
from pathlib import Path

from foodedge import Menu, MenuError, Recognizer, SettingsError
from foodedge.cli.common import Parser, add_backend_option, add_model_option, printable
from foodedge.files.folders import is_clutter
from foodedge.foods.names import SPLIT_NAMES, name_key
from foodedge.foods.nutrition import CELLS, FIGURES, as_cells, from_cells
from foodedge.menus.file import MenuFile, locked

NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?", re.ASCII)  # with a leading zero, it is a code


def add_arguments(parser: Parser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION", dest="menu_action")

    def action(name: str, summary: str, uses_model: bool = True) -> Parser:
        own = actions.add_parser(name, help=summary, description=summary)
        own.add_argument("file", type=Path, metavar="MENU", help="the menu's file")
        if uses_model:
            add_model_option(own)
            add_backend_option(own)
        return own

    adding = action("add", "Add a dish, or add to one. A new menu starts empty.")
    adding.intermixed, add = True, adding.add_argument
    add("name", metavar="NAME", help="any text")
    add("photos", nargs="*", type=Path, metavar="PHOTO", help="photos or folders; 5 do well")
    add("--label", help="by which the model knows it (default: NAME; '' for none)")
    add("--field", action="append", default=[], metavar="KEY=VALUE", help="such as price=4.50")
    for column in FIGURES:
        add(f"--{column.replace('_', '-')}", default="", metavar="N", help="the dish's nutrition")
    add = action("import", "Add a dish for each folder of photos, under its name.").add_argument
    add("folder", type=Path, metavar="DIR")
    add = action("remove", "Remove dishes.").add_argument
    add("names", nargs="+", metavar="NAME")
    add = action("list", "Show the dishes.", uses_model=False).add_argument
    add("--json", action="store_true", help="print a JSON array")
    action("refresh", "Learn the dishes again for another model, so that it starts quickly.")


def run(arguments: argparse.Namespace) -> None:
    if arguments.menu_action == "list":
        _list(MenuFile.read(arguments.file), arguments.json)
        return
    with locked(arguments.file):
        _change(arguments)


def _change(arguments: argparse.Namespace) -> None:
    action, path = arguments.menu_action, arguments.file
    is_new = action in ("add", "import") and not path.exists()
    file = MenuFile() if is_new else MenuFile.read(path)
    with Recognizer(arguments.model, backend=arguments.backend) as recognizer:
        menu = Menu.of(file, recognizer)
        if action == "add":
            _add(menu, arguments)
        elif action == "import":
            _import(menu, arguments.folder)
        elif action == "remove":
            for name in arguments.names:
                menu.remove(name)
    menu.save(path)
    print(f"{printable(str(path))} has {len(menu)} dish{'' if len(menu) == 1 else 'es'}")


def _add(menu: Menu, arguments: argparse.Namespace) -> None:
    pairs = [field.partition("=") for field in arguments.field]
    if not all(key and sign for key, sign, _ in pairs):
        raise SettingsError("--field takes KEY=VALUE, such as price=4.50")
    given = {column: text for column in FIGURES if (text := getattr(arguments, column))}
    earlier = menu[arguments.name].nutrition if arguments.name in menu else None
    cells = dict(zip(CELLS, as_cells(earlier), strict=True))
    cells |= {"description": earlier.description, "food_code": earlier.food_code} if earlier else {}
    nutrition = from_cells(cells | given) if given else None
    fields = {key.strip(): _as_value(text) for key, _, text in pairs}
    label = arguments.label
    menu.add(arguments.name, arguments.photos, label=label, fields=fields, nutrition=nutrition)


def _as_value(text: str) -> object:
    return json.loads(text) if NUMBER.fullmatch(text.strip()) else text


def _import(menu: Menu, root: Path) -> None:
    """Of a data set, the dishes are those in its training and validation splits."""
    folders = []
    for folder in _folders_in(root):
        split = SPLIT_NAMES.get(name_key(folder.name))
        if split is None:
            folders.append(folder)
        elif split in ("train", "val"):
            folders += _folders_in(folder)
    if not folders:
        raise MenuError(f"{root} needs a folder of photos for each dish")
    for folder in folders:
        menu.add(folder.name, folder)


def _folders_in(root: Path) -> list[Path]:
    return sorted(path for path in root.iterdir() if path.is_dir() and not is_clutter(path.name))


def _list(file: MenuFile, as_json: bool) -> None:
    if as_json:
        rows = [
            {"name": d.name, "label": d.label, "photos": len(d.photos), "fields": d.fields}
            | {"nutrition": d.nutrition and asdict(d.nutrition)}
            for d in file.dishes
        ]
        print(json.dumps(rows, ensure_ascii=False, indent=2))
        return
    for dish in file.dishes:
        facts = [f"{len(dish.photos)} photo(s)"] if dish.photos else []
        facts += [f"label {dish.label}"] if dish.label else []
        facts += [f"{key}={value}" for key, value in dish.fields.items()]
        if dish.nutrition and (energy := dish.nutrition.per_100g.energy_kcal) is not None:
            facts.append(f"{energy:g} kcal in 100 g")
        print(printable(f"{dish.name}: {', '.join(facts)}"))

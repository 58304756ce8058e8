"""Find every food on a tray or a table, name each one, and add them up."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from foodedge import Detections, ImageError, Recognizer, Total
from foodedge.cli import printing
from foodedge.cli.common import Parser, printable
from foodedge.cli.photos import Photos, add_photo_arguments, field_names, open_recognizer
from foodedge.files.tables import row_writer
from foodedge.parallel import ordered_map

Results = Iterable[tuple[str, Detections]]
BOX_COLUMNS = ("left", "top", "right", "bottom", "box_score")


def add_arguments(parser: Parser) -> None:
    add_photo_arguments(parser)
    parser.add_argument(
        "--draw",
        type=Path,
        metavar="DIR",
        help="save each photo here with its boxes and names; no file is replaced",
    )


def run(arguments: argparse.Namespace) -> int:
    photos = Photos(arguments.paths)
    with open_recognizer(arguments) as recognizer:
        recognizer.classifier.require_localizer()
        if arguments.draw:
            arguments.draw.mkdir(parents=True, exist_ok=True)
        results = photos.paired(_detect(recognizer, photos.paths, arguments.draw))
        fields, summed = field_names(recognizer), field_names(recognizer, numeric=True)
        if arguments.json:
            printing.print_json({"path": path, **as_record(f, summed)} for path, f in results)
        elif arguments.csv:
            _print_csv(results, fields)
        else:
            for path, foods in results:
                _print_table(path, foods, fields, named=bool(arguments.language))
                _print_totals(foods, summed)
    return photos.exit_status


def as_record(foods: Detections, summed: Sequence[str]) -> dict[str, Any]:
    """For JSON. What a total leaves out is given as indices into `foods`."""

    def total(own: Total[Any]) -> dict[str, Any]:
        return {"value": own.value, "left_out": [foods.index(food) for food in own.left_out]}

    totals = {field: total(foods.total(field)) for field in summed}
    return {"foods": list(foods), "nutrition": total(foods.nutrition), "totals": totals}


def _detect(
    recognizer: Recognizer, paths: Sequence[Path], folder: Path | None
) -> Iterable[Detections | ImageError]:
    from foodedge.cli.drawing import drawn, save_as_new  # Pillow's text is slow to import

    def detect(path: Path) -> tuple[Detections | ImageError, bytes]:
        try:
            foods = recognizer.detect(path)
            return foods, drawn(path, foods) if folder else b""
        except ImageError as error:
            return error, b""

    for path, (result, picture) in zip(paths, ordered_map(detect, paths), strict=True):
        if folder and picture:
            save_as_new(picture, folder, path.stem)
        yield result


def _print_csv(results: Results, fields: Sequence[str]) -> None:
    write = row_writer(sys.stdout)
    write(header := printing.csv_header([*printing.COLUMNS, *BOX_COLUMNS], fields))
    for path, foods in results:
        if not foods:
            write({"path": path, "status": "not_food"}.get(column, "") for column in header)
        for food in foods:
            box = [*map(str, food.box), f"{food.box_score:.4f}"]
            write(
                [*printing.csv_cells(path, food), *box, *printing.field_cells(food.fields, fields)]
            )


def _print_table(path: str, foods: Detections, fields: Sequence[str], named: bool) -> None:
    print(printable(f"{path}: {len(foods) or 'no'} food{'s' * (len(foods) > 1)}"))
    rows = [["", *printing.table_header(fields, named)]]
    rows += [[f"{i:3}", *printing.table_cells(f, fields, named)] for i, f in enumerate(foods, 1)]
    boxes = ["box", *(" ".join(map(str, food.box)) for food in foods)]
    for row, box in zip(rows, boxes, strict=True) if foods else ():
        printing.print_row(row, printing.column_widths(rows), box)


def _print_totals(foods: Detections, summed: Sequence[str]) -> None:
    energy = foods.nutrition.value.energy_kcal
    kcal = "not known" if energy is None else f"{energy:.0f}"
    lines = [("kcal", kcal, foods.nutrition.left_out)]
    lines += [(key, f"{(own := foods.total(key)).value:.15g}", own.left_out) for key in summed]
    for title, value, left_out in lines if foods else ():
        reasons = ", ".join(
            f"{foods.index(food) + 1} ({'unsure' if food in foods.unsure else 'no figure'})"
            for food in left_out
        )
        print(printable(f"     total {title}: {value}{f', without {reasons}' if reasons else ''}"))

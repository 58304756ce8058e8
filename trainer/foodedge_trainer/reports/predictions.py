"""The predictions file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foodedge.errors import DataError
from foodedge.files.tables import write_csv
from foodedge.files.text_files import read_table
from foodedge.foods.names import SPLIT_NAMES, as_label
from foodedge_trainer.data.dataset import one_spelling_each

FILE_NAME = "predictions.csv"
COLUMNS = ("path", "label", "prediction", "confidence", "top5")


class Prediction(NamedTuple):
    path: str
    label: str
    confidence: float
    ranking: Sequence[str]  # best first

    @property
    def prediction(self) -> str:
        return self.ranking[0]


@dataclass(frozen=True)
class Predictions:
    file: Path
    rows: list[Prediction]

    @property
    def right(self) -> NDArray[np.bool_]:
        return np.array([row.label == row.prediction for row in self.rows])

    @property
    def split(self) -> str | None:
        """Where all the photos lie in a folder that is named for one."""
        shared = self._paths[0]
        return next(
            filter(None, (SPLIT_NAMES.get(name.casefold()) for name in shared[:-3:-1])), None
        )

    def photo_keys(self) -> list[str]:
        """Paths less the folders that all share, so that they are the same on any machine."""
        shared, paths = self._paths
        return ["/".join(path[len(shared) :]) for path in paths]

    @cached_property
    def _paths(self) -> tuple[list[str], list[list[str]]]:
        paths = [as_label(row.path).replace("\\", "/").split("/") for row in self.rows]
        levels = zip(*(path[:-1] for path in paths), strict=False)
        return [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)], paths


def write_predictions(file: Path, rows: Iterable[Prediction]) -> None:
    def cells(row: Prediction) -> list[str]:
        tops = (";".join(row.ranking[:count]) for count in (5, 10))
        return [row.path, row.label, row.prediction, f"{row.confidence:.6f}", *tops]

    write_csv(file, [*COLUMNS, "top10"], map(cells, rows))


def read_predictions(source: Path) -> Predictions:
    """From the file, or from a folder that holds one."""
    file = source / FILE_NAME if source.is_dir() else source
    rows: dict[str, Prediction] = {}
    for where, row in read_table(file, COLUMNS[:4]):
        if empty := [name for name in COLUMNS[:4] if not row[name]]:
            raise DataError(f"{where} has no {empty[0]}")
        if row["path"] in rows:
            raise DataError(f"{where} repeats the photo {row['path']}")
        confidence = _confidence(row["confidence"], where)
        rows[row["path"]] = Prediction(
            row["path"], as_label(row["label"]), confidence, _ranking(row, where)
        )
    if not rows:
        raise DataError(f"{file} holds no predictions")
    found = list(rows.values())
    spelt = one_spelling_each([r.label for r in found] + [x for r in found for x in r.ranking])
    for index, old in enumerate(found):
        ranking = list(dict.fromkeys(spelt[label] for label in old.ranking))
        found[index] = old._replace(label=spelt[old.label], ranking=ranking)
    return Predictions(file, found)


def _confidence(text: str, where: str) -> float:
    try:  # a spreadsheet may have made it 0,97 or 97%, and no share has a thousands separator
        value = float(text.replace(",", ".").removesuffix("%")) / (100 if "%" in text else 1)
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        raise DataError(f"{where} has the confidence {text!r}, and not a number from 0 to 1")
    return value


def _ranking(row: dict[str, str], where: str) -> list[str]:
    best = as_label(row["prediction"])
    listed = row.get("top10") or row.get("top5") or best
    labels = [as_label(label.strip()) for label in listed.split(";")]
    if best not in labels:
        raise DataError(
            f"{where} predicts {best!r}, which its ranking {listed!r} lacks; a spreadsheet may "
            "have turned labels into numbers or dates"
        )
    return list(dict.fromkeys([best, *filter(None, labels)]))  # a tie can put the best second

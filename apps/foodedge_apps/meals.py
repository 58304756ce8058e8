"""The meal log, in SQLite."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple, fields
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from foodedge import DataError, Nutrients, Nutrition
from foodedge.errors import reason
from foodedge.files.tables import write_csv

APPLICATION_ID, VERSION = int.from_bytes(b"fdml", "big"), 1
NUTRIENTS = [field.name for field in fields(Nutrients)]
COLUMNS = ["time", "label", "name", "grams", *NUTRIENTS, "figures_of", "match"]
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS meals (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        time TEXT NOT NULL, label TEXT NOT NULL, name TEXT NOT NULL, grams REAL NOT NULL,
        energy_kcal REAL, protein_g REAL, fat_g REAL, carbohydrate_g REAL,
        figures_of TEXT, match TEXT
    );
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""


class Meal(NamedTuple):
    id: int
    time: datetime  # local to where it was eaten
    name: str
    grams: float
    nutrients: Nutrients


class MealLog:
    def __init__(self, path: Path) -> None:
        self.path = path

    def add(
        self,
        label: str,
        name: str,
        grams: float,
        nutrition: Nutrition | None,
        time: datetime | None = None,
    ) -> None:
        """The figures are kept as they are now, whatever happens to their table."""
        when = (time or datetime.now()).astimezone().isoformat(timespec="seconds")
        figures = astuple(nutrition.for_grams(grams) if nutrition else Nutrients())
        origin = (nutrition.description, nutrition.match) if nutrition else (None, None)
        marks = ", ".join("?" * len(COLUMNS))
        with self._store() as store:
            store.execute(
                f"INSERT INTO meals ({', '.join(COLUMNS)}) VALUES ({marks})",
                (when, label, name, grams, *figures, *origin),
            )

    def remove(self, meal: Meal) -> None:
        with self._store() as store:
            store.execute("DELETE FROM meals WHERE id = ?", (meal.id,))

    def on(self, day: date) -> list[Meal]:
        query = f"SELECT id, time, name, grams, {', '.join(NUTRIENTS)} FROM meals WHERE time LIKE ?"
        with self._store() as store:
            rows = store.execute(f"{query} ORDER BY id", (f"{day.isoformat()}%",)).fetchall()
        return [
            Meal(id, datetime.fromisoformat(time), name, grams, Nutrients(*figures))
            for id, time, name, grams, *figures in rows
        ]

    def export(self, folder: Path) -> Path:
        """The whole log, as a new CSV file. What is not known is left empty."""
        with self._store() as store:
            rows = store.execute(f"SELECT {', '.join(COLUMNS)} FROM meals ORDER BY id").fetchall()
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"foodedge-meals-{datetime.now():%Y%m%d-%H%M%S}.csv"
        cells = (["" if cell is None else str(cell) for cell in row] for row in rows)
        write_csv(path, COLUMNS, cells, "utf-8-sig")  # Excel reads UTF-8 only after that mark
        return path

    @contextmanager
    def _store(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=2)) as store, store:
                if not store.execute("SELECT 1 FROM sqlite_master").fetchone():
                    store.executescript(_SCHEMA)
                [[owner]], [[version]] = (
                    store.execute(f"PRAGMA {key}") for key in ("application_id", "user_version")
                )
                if owner != APPLICATION_ID:
                    raise ValueError("it is another program's database")
                if version > VERSION:
                    raise ValueError(f"it has format version {version}; upgrade foodedge")
                yield store
        except (sqlite3.Error, OSError, ValueError) as error:
            raise DataError(f"cannot use the meal log {self.path}: {reason(error)}") from error


def total(meals: Sequence[Meal]) -> tuple[Nutrients, bool]:
    """The sums of what is known, and whether that is everything."""
    columns = [[getattr(meal.nutrients, name) for meal in meals] for name in NUTRIENTS]
    known = [[value for value in column if value is not None] for column in columns]
    return Nutrients(*(sum(values) if values else None for values in known)), known == columns

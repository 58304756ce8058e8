"""The lists that open over the window: cameras, models, files, taught dishes and meals."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

import platformdirs

from foodedge.bundles.bundle import SHIPPED
from foodedge_apps import choosing, wording
from foodedge_apps.meals import Meal, MealLog
from foodedge_apps.session import Session
from foodedge_apps.ui.widgets import Row, Sheet

MODELS = {"base": "the most accurate", "nano": "the fastest"}


class Sheets:
    def __init__(self, session: Session, meals: MealLog) -> None:
        self.sheet, self._session, self._meals = Sheet(), session, meals
        self._folder = Path.cwd()

    def cameras(self) -> None:
        rows = [
            Row(name, source, self._closing(self._session.open, source))
            for source, name in choosing.cameras().items()
        ]
        note = "" if rows else "No camera is connected"
        self.sheet.fill("Camera", rows, note, ("Open a file", self.files))

    def models(self) -> None:
        current = self._session.state.model
        rows = [
            Row(
                name,
                "in use" if name == current else MODELS.get(name, ""),
                self._closing(self._session.use_model, name),
            )
            for name in filter(None, dict.fromkeys([*SHIPPED, current]))
        ]
        self.sheet.fill("Model", rows, "For your own, open its bundle.json", ("Browse", self.files))

    def files(self, folder: Path | None = None) -> None:
        folder = folder or self._folder
        rows = [Row("..", "the folder above", partial(self.files, folder.parent))]
        for path in choosing.entries(folder):
            if path.is_dir():
                rows.append(Row(path.name, "folder", partial(self.files, path)))
            else:
                rows.append(Row(path.name, "", self._closing(self.open_path, path)))
        self._folder = folder
        self.sheet.title = ""  # so that it scrolls to the top
        home = ("Home", partial(self.files, Path.home()))
        self.sheet.fill("Open a photo or a video", rows, str(folder), home)

    def open_path(self, path: Path) -> None:
        if bundle := choosing.as_bundle(path):
            self._session.use_model(str(bundle))
        else:
            self._session.open(str(path))

    def dishes(self) -> None:
        names = self._session.state.taught
        rows = [Row(name, on_remove=self._closing(self._session.forget, name)) for name in names]
        self.sheet.fill("Your dishes", rows, "" if rows else "None has been taught yet")

    def today(self, note: str = "") -> None:
        meals = self._meals.on(date.today())
        rows = [
            Row(*wording.meal_row(meal), on_remove=partial(self._remove, meal)) for meal in meals
        ]
        self.sheet.fill(
            "Today", rows, note or wording.day_total(meals), ("Export CSV", self._export)
        )

    def _remove(self, meal: Meal) -> None:
        self._meals.remove(meal)
        self.today()

    def _export(self) -> None:
        self.today(f"Saved {self._meals.export(platformdirs.user_documents_path())}")

    def _closing(self, action: Callable[..., None], *arguments: object) -> Callable[[], None]:
        def close_and_act() -> None:
            self.sheet.close()
            action(*arguments)

        return close_and_act

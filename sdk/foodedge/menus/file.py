"""A menu's file. It needs no model to read or to write."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from foodedge.errors import MenuError, SettingsError, reason
from foodedge.files.documents import Document, parse
from foodedge.files.folders import write_atomically
from foodedge.foods.nutrition import Nutrition


class Memory(Struct, frozen=True):
    """What one model made of a dish's photos. Another model reads the photos again."""

    place: bytes  # little-endian float32
    is_food: bool
    seal: str  # a digest of the model, the photos and the places
    spread: bytes = b""  # each photo's place less their mean, in little-endian float16


class Dish(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(min_length=1)]
    label: str | None = None  # by which a model knows it
    fields: dict[str, Any] = {}
    nutrition: Nutrition | None = None
    photos: tuple[bytes, ...] = ()  # small JPEG files
    memory: Memory | None = None

    def __repr__(self) -> str:
        return f"Dish({self.name!r}, label={self.label!r}, {len(self.photos)} photo(s))"


class MenuFile(Document, frozen=True, kw_only=True):
    format: str = "foodedge-menu"
    version: int = 1
    with_model_dishes: bool = False
    dishes: tuple[Dish, ...] = ()

    def __post_init__(self) -> None:
        if len({dish.name for dish in self.dishes}) < len(self.dishes):
            raise ValueError("two dishes have the same name")

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "MenuFile":
        try:
            return parse(Path(path).read_bytes(), cls)
        except (OSError, ValueError, SettingsError) as error:
            raise MenuError(f"cannot read the menu {os.fspath(path)}: {reason(error)}") from error

    def write(self, path: str | os.PathLike[str]) -> None:
        try:
            target = Path(path).resolve()  # so that a link stays a link
            target.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(target, self.to_json())
        except OSError as error:
            raise MenuError(f"cannot save the menu {os.fspath(path)}: {reason(error)}") from error


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Held from reading a menu to saving it, so that two programs' changes are both kept."""
    from filelock import FileLock

    target = path.resolve()
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(target.with_name(f".{target.name[:60]}.lock")))
        except OSError as error:
            raise MenuError(f"cannot save the menu {path}: {reason(error)}") from error
        yield

"""A menu's file. It needs no model to read, to merge or to write."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from foodedge.errors import MenuError, SettingsError, reason
from foodedge.files.documents import Document, parse
from foodedge.files.folders import write_atomically
from foodedge.foods.names import name_key
from foodedge.foods.nutrition import Nutrition


class StoredPrototype(Struct, frozen=True):
    """What one model made of a dish's photos. Another model encodes the photos again."""

    mean: bytes  # little-endian float32
    is_food: bool
    digest: str  # of the model, the photos and these arrays
    residuals: bytes = b""  # each photo less the mean, in little-endian float16
    embedding: bytes = b""  # the mean before it was projected, likewise


class Dish(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(min_length=1)]
    label: str | None = None  # by which a model knows it
    fields: dict[str, Any] = {}
    nutrition: Nutrition | None = None
    photos: tuple[bytes, ...] = ()  # small JPEG files
    prototype: StoredPrototype | None = None

    def __repr__(self) -> str:
        return f"Dish({self.name!r}, label={self.label!r}, {len(self.photos)} photo(s))"


class MenuFile(Document, frozen=True, kw_only=True):
    format: str = "foodedge-menu"
    version: int = 2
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

    def merged(self, base: "MenuFile", theirs: "MenuFile") -> "MenuFile":
        """A three-way merge, dish by dish, of two menus that both began as `base`."""
        old = {dish.name for dish in base.dishes}  # a new dish may be spelt two ways
        sides = [
            {d.name if d.name in old else name_key(d.name): d for d in file.dishes}
            for file in (self, base, theirs)
        ]
        dishes = []
        for name in sides[2] | sides[0]:
            found = [side.get(name) for side in sides]
            own, before, other = (dish and replace(dish, prototype=None) for dish in found)
            if other not in (own, before) and own != before:
                raise MenuError(
                    f"another program has changed {name!r} too, so nothing was saved; "
                    "load the menu again, and repeat the change"
                )
            dishes.append(found[0] if other in (own, before) else found[2])
        changed = theirs if self.with_model_dishes == base.with_model_dishes else self
        return replace(changed, dishes=tuple(filter(None, dishes)))

    def write(self, path: Path) -> None:
        with locked(path):
            write_atomically(path.resolve(), self.to_json())  # so that a link stays a link


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Held from reading a menu to saving it. It can be nested, and leaves no file behind."""
    from filelock import FileLock

    try:
        target = path.resolve()
        file = target.with_name(f".{target.name[:60]}.lock")
        with FileLock(file, is_singleton=True) as lock:
            try:
                yield
            finally:
                if lock.lock_counter == 1:
                    with suppress(OSError):  # filelock makes a waiting program open it anew
                        file.unlink()
    except OSError as error:
        raise MenuError(f"cannot save the menu {path}: {reason(error)}") from error

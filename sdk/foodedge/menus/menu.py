"""Changes a menu, and turns it into the choices of a recognizer."""

import hashlib
import json
import logging
import math
import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np
import simplejpeg
from msgspec.structs import replace

from foodedge.errors import ImageError, MenuError, reason
from foodedge.files.folders import find_images
from foodedge.foods.names import as_label, name_key
from foodedge.foods.nutrition import Nutrition
from foodedge.imaging.conditions import NOTHING_TO_SEE
from foodedge.imaging.images import ImageInput, is_one_image, load_small
from foodedge.menus.file import Dish, Memory, MenuFile
from foodedge.parallel import ordered_map
from foodedge.scoring.scorer import Choice, Prototype, is_food, place_of
from foodedge.vectors import unit

if TYPE_CHECKING:
    from foodedge.recognizer import Recognizer

log = logging.getLogger(__name__)

PHOTO_SIDE, PHOTO_QUALITY = 256, 85


class Menu:
    """Starts empty. `with_model_dishes` keeps the model's own dishes beside those that are added.

    A recognizer answers from it once it is given as `menu`, or to `use_menu`.
    """

    def __init__(self, recognizer: "Recognizer", *, with_model_dishes: bool = False) -> None:
        self._recognizer, self.with_model_dishes = recognizer, with_model_dishes
        self._dishes: dict[str, Dish] = {}

    @classmethod
    def load(cls, path: str | os.PathLike[str], recognizer: "Recognizer") -> "Menu":
        return cls.of(MenuFile.read(path), recognizer)

    @classmethod
    def of(cls, file: MenuFile, recognizer: "Recognizer") -> "Menu":
        """Dishes that were added with another model are learnt again from their photos."""
        menu = cls(recognizer, with_model_dishes=file.with_model_dishes)
        for dish in file.dishes:
            known = dish.memory and dish.memory.seal == menu._seal(dish, dish.memory)
            try:
                menu._dishes[_as_name(dish.name)] = dish if known else menu._learnt(dish)
            except ImageError as error:
                raise MenuError(f"the menu's photos of {dish.name!r} are damaged") from error
        return menu

    def add(
        self,
        name: str,
        photos: Iterable[ImageInput] | ImageInput = (),
        *,
        label: str | None = None,
        fields: Mapping[str, Any] | None = None,
        nutrition: Nutrition | None = None,
        bgr: bool = False,
    ) -> None:
        """Add a dish, or add to one that is there. If this raises, nothing has changed.

        `photos` are images or folders of them. Without any, the model must know the dish:
        by `label`, or else by its name. `fields` are the caller's own, and must fit in JSON.
        """
        name = _as_name(name)
        dish = self._dishes.get(name) or Dish(name)
        copies = [self._small_copy(photo, bgr, name) for photo in _each_photo(photos)]
        if label is not None or not (copies or name in self._dishes):
            dish = replace(dish, label=self._label_for(label or name))
            if dish.label is None:
                raise MenuError(f"the model has no label {label or name!r}; give a few photos")
        if nutrition is not None and not isinstance(nutrition, Nutrition):
            raise MenuError("nutrition must be a foodedge.Nutrition")
        dish = replace(
            dish,
            fields={**dish.fields, **(fields or {})},
            nutrition=nutrition or dish.nutrition,
            photos=tuple(dict.fromkeys((*dish.photos, *copies))),
        )
        self._dishes[name] = _as_stored(self._learnt(dish) if copies else dish)

    def remove(self, name: str) -> None:
        del self._dishes[_as_name(self[name].name)]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Afterwards the file is the old menu or the new one, whatever happens on the way."""
        self.as_file().write(path)

    def as_file(self) -> MenuFile:
        dishes = tuple(self._dishes.values())
        return MenuFile(with_model_dishes=self.with_model_dishes, dishes=dishes)

    def choices(self) -> list[Choice]:
        own = {choice.label: choice for choice in self._recognizer.model_choices}
        spare = own if self.with_model_dishes else {}
        labels = {name: self._label_for(dish.label or "") for name, dish in self._dishes.items()}
        taken = {label or name for name, label in labels.items()}
        choices = {label: choice for label, choice in spare.items() if label not in taken}
        for name, dish in self._dishes.items():
            known = own.get(labels[name] or "") or spare.get(name)
            if not (known or dish.memory):
                log.warning("this model does not know %r, which has no photos on the menu", name)
            table = self._recognizer.nutrition
            choices[name] = Choice(
                name,
                known.name if known and name == known.label else name,
                dish.nutrition or table.get(name, table.get(dish.label or "")),
                known.logit if known else None,
                self._likeness(dish),
                dish.fields,
            )
        if not choices:
            raise MenuError("the menu is empty; add a dish first")
        return list(choices.values())

    def __getitem__(self, name: str) -> Dish:
        if name not in self:
            raise MenuError(f"{name!r} is not on the menu")
        return self._dishes[_as_name(name)]

    def __contains__(self, name: str) -> bool:
        return _normalised(name) in self._dishes

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._dishes))

    def __len__(self) -> int:
        return len(self._dishes)

    def _likeness(self, dish: Dish) -> Prototype | None:
        """A mean of many photos is nearer to any new one, so it is scaled to count as one does."""
        if dish.memory is None:
            return None
        count, alike = len(dish.photos), max(self._recognizer.manifest.thresholds.same_dish, 0)
        scale = math.sqrt((1 + (count - 1) * alike) / count)
        place = np.frombuffer(dish.memory.place, "<f4")
        spread = np.frombuffer(dish.memory.spread, "<f2").reshape(-1, len(place))
        return Prototype(place * scale, spread.astype(np.float32), dish.memory.is_food)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """The model's labels, by the key of each of their names."""
        manifest = self._recognizer.manifest
        lists = (*manifest.translations.values(), manifest.names, manifest.labels)
        keys = {
            name_key(n): label
            for names in lists
            for n, label in zip(names, manifest.labels, strict=True)
        }
        return keys | {label: label for label in manifest.labels}

    def _label_for(self, text: str) -> str | None:
        return self._spellings.get(text) or self._spellings.get(name_key(text))

    def _small_copy(self, photo: ImageInput, bgr: bool, name: str) -> bytes:
        pixels = load_small(photo, PHOTO_SIDE, bgr=bgr)
        quality = self._recognizer.encoder.frame(pixels).conditions.quality
        if quality in NOTHING_TO_SEE:
            which = os.fspath(photo) if isinstance(photo, str | os.PathLike) else "a photo"
            raise MenuError(f"{which} of {name!r} is {quality.replace('_', ' ')}; leave it out")
        copy: bytes = simplejpeg.encode_jpeg(np.ascontiguousarray(pixels), PHOTO_QUALITY)
        return copy

    def _learnt(self, dish: Dish) -> Dish:
        """From the small copies, so that any later reading is the same."""
        if not dish.photos:
            return replace(dish, memory=None)
        encoder, open_set = self._recognizer.encoder, self._recognizer.open_set
        embeddings = np.stack(list(ordered_map(encoder.embed_every_look, dish.photos)))
        places = place_of(embeddings, open_set)
        food = is_food(embeddings.mean(0), open_set, encoder.manifest.thresholds)
        place, spread = unit(places.mean(0)).astype("<f4"), (places - places.mean(0)).astype("<f2")
        memory = Memory(place.tobytes(), food, "", spread.tobytes())
        return replace(dish, memory=replace(memory, seal=self._seal(dish, memory)))

    def _seal(self, dish: Dish, memory: Memory) -> str:
        """It breaks with another model, and where the file has been edited or damaged."""
        model = self._recognizer.manifest.digest.encode()
        parts = (model, memory.place, memory.spread, *dish.photos)
        return hashlib.sha256(b"".join(parts)).hexdigest()[:32]


def _each_photo(photos: Any) -> Iterator[ImageInput]:
    for photo in [photos] if is_one_image(photos) else photos:
        if isinstance(photo, str | os.PathLike) and Path(photo).is_dir():
            if not (found := list(find_images(Path(photo)))):
                raise MenuError(f"there are no photos in {os.fspath(photo)}")
            yield from found
        else:
            yield photo


def _normalised(name: object) -> str:
    return as_label(name.strip()) if isinstance(name, str) else ""


def _as_name(name: object) -> str:
    text = _normalised(name)
    if not text or any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise MenuError(f"a dish's name must be text on one line, not {name!r}")
    return text


def _as_stored(dish: Dish) -> Dish:
    """As it will come back from the file, so that a menu that is saved can be read."""
    try:
        json.dumps(dish.fields, allow_nan=False, default=str)
        return msgspec.json.decode(msgspec.json.encode(dish, enc_hook=_as_number), type=Dish)
    except (TypeError, ValueError, msgspec.MsgspecError) as error:
        raise MenuError(f"{dish.name!r} cannot be stored as JSON: {reason(error)}") from error


def _as_number(value: object) -> object:
    if not isinstance(value, np.generic):
        raise TypeError(f"it holds a value of type {type(value).__name__}")
    return value.item()

"""Changes a menu, and turns it into the choices of a recognizer."""

import json
import logging
import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from foodedge.errors import MenuError, reason
from foodedge.files.folders import find_images
from foodedge.foods.names import as_label, name_key
from foodedge.foods.nutrition import Nutrition
from foodedge.imaging.images import ImageInput, is_one_image
from foodedge.menus.file import Dish, MenuFile, locked
from foodedge.menus.learning import learnt, prototype_of, small_copy
from foodedge.scoring.classifier import HasClassifier
from foodedge.scoring.scorer import Choice

log = logging.getLogger(__name__)


class Menu:
    """Starts empty. `with_model_dishes` keeps the model's own dishes beside those that are added.

    A recognizer answers from it once it is given as `menu`, or to `use_menu`.
    """

    def __init__(self, recognizer: HasClassifier, *, with_model_dishes: bool = False) -> None:
        self._recognizer, self.with_model_dishes = recognizer, with_model_dishes
        self._dishes: dict[str, Dish] = {}
        self._names: dict[str, str] = {}  # by key
        self._bases: dict[Path, MenuFile] = {}  # this menu when it last met each file

    @classmethod
    def load(cls, path: str | os.PathLike[str], recognizer: HasClassifier) -> "Menu":
        file = MenuFile.read(path)
        menu = cls.of(file, recognizer)
        menu._bases[Path(path).resolve()] = file
        return menu

    @classmethod
    def of(cls, file: MenuFile, recognizer: HasClassifier) -> "Menu":
        """Dishes that were added with another model are learnt again from their photos."""
        menu = cls(recognizer, with_model_dishes=file.with_model_dishes)
        for dish in file.dishes:
            menu._put(learnt(dish, recognizer.classifier))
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

        `photos` are images or folders of them. They add to what the model knows of the dish,
        by `label` or else by its name; `label=""` says that it knows nothing.
        `fields` are the caller's own, and must fit in JSON.
        """
        classifier, is_new = self._recognizer.classifier, name not in self
        dish = Dish(_as_name(name)) if is_new else self[name]
        copies = [small_copy(photo, bgr, name, classifier) for photo in _each_photo(photos)]
        if label or (is_new and not copies):
            dish = replace(dish, label=self._label_for(label or name))
        elif is_new and label is None:
            dish = replace(dish, label=classifier.catalogue.label_for(name))
        if nutrition is not None and not isinstance(nutrition, Nutrition):
            raise MenuError("nutrition must be a foodedge.Nutrition")
        dish = replace(
            dish,
            fields={**dish.fields, **(fields or {})},
            nutrition=nutrition or dish.nutrition,
            photos=tuple(dict.fromkeys((*dish.photos, *copies))),
        )
        self._put(_as_stored(learnt(dish, classifier)))

    def remove(self, name: str) -> None:
        del self._dishes[_as_name(self[name].name)]
        self._names = {name_key(name): name for name in self._dishes}

    def save(self, path: str | os.PathLike[str]) -> None:
        """Others' changes to a file that this menu was loaded from, or saved to, are kept.

        Afterwards the file is the old menu or the new one, whatever happens on the way.
        """
        file, path = self.as_file(), Path(path)
        with locked(path):
            base = self._bases.get(path.resolve()) if path.exists() else None
            (file.merged(base, MenuFile.read(path)) if base else file).write(path)
            self._bases[path.resolve()] = file

    def as_file(self) -> MenuFile:
        dishes = tuple(self._dishes.values())
        return MenuFile(with_model_dishes=self.with_model_dishes, dishes=dishes)

    def choices(self) -> list[Choice]:
        own = [self._choice(name, dish) for name, dish in self._dishes.items()]
        if self.with_model_dishes:
            taken = {choice.logit for choice in own}
            every = self._recognizer.classifier.catalogue.choices.values()
            own[:0] = [c for c in every if c.logit not in taken and c.label not in self]
        if not own:
            raise MenuError("the menu is empty; add a dish first")
        return own

    def __getitem__(self, name: str) -> Dish:
        if name not in self:
            raise MenuError(f"{name!r} is not on the menu")
        return self._dishes.get(_normalised(name)) or self._dishes[self._names[name_key(name)]]

    def __contains__(self, name: str) -> bool:
        return name_key(_normalised(name)) in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._dishes))

    def __len__(self) -> int:
        return len(self._dishes)

    def _put(self, dish: Dish) -> None:
        name = _as_name(dish.name)
        self._dishes[name], self._names[name_key(name)] = dish, name

    def _label_for(self, text: str) -> str:
        catalogue = self._recognizer.classifier.catalogue
        if label := catalogue.label_for(text):
            return label
        nearest = f", or try {', '.join(near)}" if (near := catalogue.nearest(text)) else ""
        raise MenuError(f"the model has no label {text!r}; give a few photos{nearest}")

    def _choice(self, name: str, dish: Dish) -> Choice:
        classifier = self._recognizer.classifier
        catalogue, head = classifier.catalogue, classifier.encoder.head
        known_as = dish.label or (name if self.with_model_dishes else "")
        known = catalogue.choices.get(catalogue.label_for(known_as) or "") or Choice(name, name)
        if known.logit is None and dish.prototype is None:
            log.warning("this model does not know %r, which has no photos on the menu", name)
        boost = 0.0
        if head and known.logit is not None and not self.with_model_dishes:
            rarity = head.bias.max() - head.bias[known.logit]  # which a menu undoes
            boost = rarity + classifier.manifest.thresholds.on_menu
        return known._replace(
            label=name,
            name=known.name if name == known.label else name,
            nutrition=lambda: dish.nutrition or catalogue.nutrition(name, dish.label or name),
            prototype=prototype_of(dish, classifier),
            fields=dish.fields,
            boost=boost,
        )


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

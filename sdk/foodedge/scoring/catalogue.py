"""What is known of a model's labels: their names, categories and nutrition."""

import difflib
from collections.abc import Iterable
from functools import cached_property, partial

from foodedge.bundles.manifest import Manifest
from foodedge.foods.names import name_index, name_key
from foodedge.foods.nutrition import Nutrition, Table
from foodedge.foods.usda import shipped_nutrition
from foodedge.scoring.scorer import Choice


class Catalogue:
    """`rows` are a user's nutrition table, which goes before the shipped one."""

    def __init__(self, manifest: Manifest, language: str | None, rows: Table) -> None:
        self._manifest, self._rows = manifest, rows
        self._by_key = {name_key(name): nutrition for name, nutrition in rows.items()}
        labels, names = manifest.labels, manifest.names_in(language)
        categories = manifest.categories or [""] * len(labels)
        self.choices = {
            label: Choice(label, names[i], partial(self.nutrition, label), i, categories[i])
            for i, label in enumerate(labels)
        }

    def label_for(self, name: str) -> str | None:
        """The model's label that has this as a spelling, name, alias or translation."""
        return name if name in self.choices else self._index.get(name_key(name))

    def nearest(self, name: str) -> list[str]:
        keys = difflib.get_close_matches(name_key(name), self._index, cutoff=0.7)
        return list(dict.fromkeys(self._index[key] for key in keys))

    def nutrition(self, *names: str) -> Nutrition | None:
        """From the user's table by the first name that it has, or the shipped by the last."""
        for key in self._keys(names) if self._rows else ():
            if key in self._by_key:
                return self._by_key[key]
        return next(filter(None, map(shipped_nutrition, names[::-1])), None)

    def unused_rows(self, names: Iterable[str]) -> list[str]:
        """Those that are for none of the model's labels, and for none of these names."""
        used = set(self._keys([*self._manifest.labels, *names]))
        return [name for name in self._rows if name_key(name) not in used]

    def _keys(self, names: Iterable[str]) -> list[str]:
        """A row may call a label by a display name, but an alias may be another recipe."""
        return [name_key(n) for name in names for n in (name, *self._display_names.get(name, ()))]

    @cached_property
    def _display_names(self) -> dict[str, list[str]]:
        manifest = self._manifest
        rows = zip(manifest.labels, manifest.names, *manifest.translations.values(), strict=True)
        return {label: names for label, *names in rows}

    @cached_property
    def _index(self) -> dict[str, str]:
        manifest, labels = self._manifest, self._manifest.labels
        return name_index(
            zip(labels, labels, strict=True),
            zip(manifest.names, labels, strict=True),
            ((alias, label) for label, own in manifest.aliases.items() for alias in own),
            *(zip(names, labels, strict=True) for names in manifest.translations.values()),
        )

"""Finds the photos of a data folder, with their labels and splits. Nothing is decoded here."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from foodedge.bundles.manifest import Holdout
from foodedge.errors import DataError
from foodedge.files.folders import find_images, is_clutter
from foodedge.foods.names import SPLIT_NAMES, as_label, name_index, name_key
from foodedge_trainer.data.class_names import Translations, find_names
from foodedge_trainer.data.layouts import dataset_root, read_listing, train_folders
from foodedge_trainer.data.photos import Photo

log = logging.getLogger(__name__)
LabelFinder = Callable[[str], str | None]  # from a dish's name to a model's label for it


@dataclass(frozen=True)
class Dataset:
    train: list[Photo]
    val: list[Photo]
    test: list[Photo]
    holdout: Holdout
    has_splits: bool
    names: Translations

    @property
    def photos(self) -> list[Photo]:
        return self.train + self.val + self.test


def read_dataset(given: Path, holdout: Holdout, use_labels: bool = True) -> Dataset:
    """From lists, or class folders with or without splits above. Other photos are unlabelled."""
    root = dataset_root(given)
    listing = read_listing(root)
    splits = defaultdict(list, listing.splits) if listing else _by_split(root, use_labels)
    spellings = one_spelling_each(p.label for n in ("train", "val", "test") for p in splits[n])
    for name, part in splits.items():
        splits[name] = [Photo(p.path, spellings.get(p.label) if use_labels else None) for p in part]
    train, val = splits["train"] + splits["unlabelled"], splits["val"]
    has_splits = bool(val or splits["test"] or (not listing and train_folders(root)))
    if use_labels and not listing:
        _warn_of_empty_classes(root, train)
    labels = {photo.label for part in splits.values() for photo in part if photo.label}
    folders = [root.parent] if root.is_file() else [root, root / "release_data", given]
    display = (listing and listing.names) or (find_names(folders, labels) if labels else {})
    drawn_from = ""
    if not val:
        pool = labelled_if_any(train)
        names = {photo: _lasting_name(photo.path, root) for photo in pool}
        marks = (_digest(f"{names[p]}/{p.path.stat().st_size}") for p in pool if p.path.exists())
        drawn_from = " ".join(sorted(marks)[:16])
        val = _draw(names, holdout)
        drawn = set(val)
        train = [photo for photo in train if photo not in drawn]
    holdout = Holdout(holdout.fraction, holdout.seed, drawn_from)
    return Dataset(train, val, splits["test"], holdout, has_splits, display)


def read_unlabelled(folder: Path) -> list[Photo]:
    """All photos but those of a val or test split."""
    listing = read_listing(dataset_root(folder))
    splits = listing.splits if listing else _by_split(dataset_root(folder), use_labels=False)
    return [Photo(p.path, None) for name in ("train", "unlabelled") for p in splits.get(name, [])]


def one_spelling_each(labels: Iterable[str | None]) -> dict[str | None, str]:
    """Each label, to the first spelling of its dish that has no stray spaces, if there is one."""
    distinct, chosen = dict.fromkeys(filter(None, labels)), dict[str, str]()
    tidy_first = sorted(distinct, key=lambda label: label != " ".join(label.split()))
    return {label: chosen.setdefault(name_key(label), label) for label in tidy_first}


def labelled_if_any(photos: list[Photo]) -> list[Photo]:
    return [photo for photo in photos if photo.label] or photos


def choose_labels(dataset: Dataset, names: Sequence[str] | None) -> tuple[str, ...]:
    """The classes to train: the folders that have training photos, and any further names."""
    folders = sorted({photo.label for photo in dataset.train if photo.label})
    by_key = {name_key(name): name for name in names or ()}
    unlisted = [label for label in folders if name_key(label) not in by_key]
    if names and unlisted:
        raise DataError(
            f"the folder {unlisted[0]!r} is not in the list of names; add it to the list, "
            "or give photos that are not sorted by dish with --unlabelled"
        )
    with_folder = set(map(name_key, folders))
    labels = (*folders, *(name for key, name in by_key.items() if key not in with_folder))
    check_labels(labels)
    return labels


def check_labels(labels: Sequence[str]) -> None:
    if len(labels) < 2:
        found = f"only the class {labels[0]!r}" if labels else "no class"
        raise DataError(
            f"found {found}, and at least 2 are needed: give the folder that holds one "
            "folder for each dish, or list the dishes for --names"
        )
    for label in labels:
        if ";" in label or not label.isprintable():
            raise DataError(f"the label {label!r} has a ';' or an unprintable character; rename it")


def label_finder(labels: Sequence[str]) -> LabelFinder:
    index = name_index(zip(labels, labels, strict=True))
    exact = set(labels)
    return lambda name: name if name in exact else index.get(name_key(name))


def match_labels(photos: Sequence[Photo], labels: Sequence[str] | LabelFinder) -> list[Photo]:
    """The photos with their labels spelt as the model's. An unknown label raises."""
    find = labels if callable(labels) else label_finder(labels)
    for photo in photos:
        if photo.label and not find(photo.label):
            raise DataError(f"the model has no class {photo.label!r}, the folder of {photo.path}")
    return [Photo(photo.path, photo.label and find(photo.label)) for photo in photos]


def _images_in(folder: Path) -> list[Path]:
    paths = list(find_images(folder)) if folder.is_dir() else []
    if not paths:
        problem = "holds no photos" if folder.is_dir() else "is not a folder"
        raise DataError(f"{folder} {problem}")
    return paths


def _by_split(root: Path, use_labels: bool) -> defaultdict[str, list[Photo]]:
    splits: defaultdict[str, list[Photo]] = defaultdict(list)
    paths, splits_on_top = _images_in(root), bool(train_folders(root))
    for path in paths:
        folders = path.relative_to(root).parts[:-1]
        split, classes = _split_and_classes(folders, splits_on_top)
        label = as_label(classes[0]) if use_labels and classes and split != "unlabelled" else None
        splits[split].append(Photo(path, label))
    outside = splits.pop("", [])
    if not splits["train"] or not use_labels:
        splits["train"] += outside
    elif outside:
        log.warning(
            "left out %d photo(s) beside the splits, from %s", len(outside), outside[0].path
        )
    return splits


def _split_and_classes(
    folders: tuple[str, ...], splits_on_top: bool
) -> tuple[str, tuple[str, ...]]:
    """Of train/pizza, train/train/pizza as some archives unpack, or pizza/train."""
    first, second, *_ = [SPLIT_NAMES.get(name.casefold(), "") for name in (*folders, "", "")]
    if first:
        return first, folders[2:] if second == first else folders[1:]
    # pizza/train is as pizza itself, so that a dish without such a folder is trained on too.
    return "" if splits_on_top or second == "train" else second, folders


def _warn_of_empty_classes(root: Path, train: Sequence[Photo]) -> None:
    keys = {name_key(photo.label) for photo in train if photo.label}
    for parent in train_folders(root) or [root]:
        for folder in sorted(filter(Path.is_dir, parent.iterdir())):
            name = folder.name
            if not (name_key(name) in keys or is_clutter(name) or name.casefold() in SPLIT_NAMES):
                log.warning("%s holds no photos, so it is not a class", folder)


def _lasting_name(path: Path, root: Path) -> str:
    """It stays the same when the folder is moved, or a CSV file apart from its photos."""
    return as_label(path.relative_to(path.parent.parent if root.is_file() else root).as_posix())


def _draw(names: dict[Photo, str], holdout: Holdout) -> list[Photo]:
    """The same share of each class, by a hash of the file's name, and never its only photo."""
    classes = defaultdict(list)
    for photo in sorted(names, key=lambda photo: _digest(f"{holdout.seed}/{names[photo]}")):
        classes[photo.label].append(photo)
    drawn = [
        photo
        for photos in classes.values()
        if len(photos) > 1
        for photo in photos[: max(1, round(len(photos) * holdout.fraction))]
    ]
    return sorted(drawn, key=names.__getitem__)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:16]

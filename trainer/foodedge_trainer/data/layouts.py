"""Data sets whose splits are lists: the public ones as they are downloaded, and a user's CSV."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from foodedge.errors import DataError
from foodedge.files.folders import is_clutter
from foodedge.files.text_files import read_table, read_text
from foodedge.foods.names import SPLIT_NAMES, as_label
from foodedge_trainer.data.class_names import Translations
from foodedge_trainer.data.photos import Photo, Splits


@dataclass(frozen=True)
class Listing:
    splits: Splits
    names: Translations = field(default_factory=dict)


def dataset_root(given: Path) -> Path:
    """Steps into the one folder that a data set's archive unpacks to."""
    folders = [child for child in given.glob("*") if child.is_dir() and not is_clutter(child.name)]
    if len(folders) != 1 or _is_a_root(given):
        return given
    return folders[0] if _is_a_root(folders[0]) else given


def train_folders(root: Path) -> list[Path]:
    folders = filter(Path.is_dir, root.iterdir())
    return [folder for folder in folders if SPLIT_NAMES.get(folder.name.casefold()) == "train"]


def _is_a_root(folder: Path) -> bool:
    return bool(train_folders(folder)) or any((folder / marker).exists() for marker in _PARSERS)


def read_listing(root: Path) -> Listing | None:
    """None for a data set that is laid out in folders."""
    parsers = [read for marker, read in _PARSERS.items() if (root / marker).exists()]
    listing = _csv(root) if root.is_file() else parsers[0](root) if parsers else None
    for split, photos in listing.splits.items() if listing else ():
        if photos and not any(photo.path.is_file() for photo in photos):
            raise DataError(f"{root} lists {split} photos that are not there, as {photos[0].path}")
    return listing


def _food101(root: Path) -> Listing:
    splits = {
        split: [
            Photo(root / "images" / f"{line}.jpg", line.partition("/")[0])
            for line in _lines(root / "meta" / f"{split}.txt")
        ]
        for split in ("train", "test")
    }
    classes, names = (_lines(root / "meta" / name) for name in ("classes.txt", "labels.txt"))
    return Listing(splits, {"en": dict(zip(classes, names, strict=False))})


def _vireo172(root: Path) -> Listing:
    lists, splits = root / "SplitAndIngreLabel", {}
    for split, name in (("train", "TR"), ("val", "VAL"), ("test", "TE")):
        files = [line.lstrip("/") for line in _lines(lists / f"{name}.txt")]
        splits[split] = [Photo(root / "ready_chinese_food" / f, f.partition("/")[0]) for f in files]
    names = _lines(lists / "FoodList.txt")
    return Listing(splits, {"en": {str(number): name for number, name in enumerate(names, 1)}})


def _chinesefoodnet(root: Path) -> Listing:
    images = root / "release_data" if (root / "release_data").is_dir() else root

    def photos(split: str, name: str) -> Iterator[Photo]:
        for line in _lines(root / name):
            file, _, number = line.rpartition(" ")
            if not (file and number.isdecimal()):
                raise DataError(f"{root / name} has {line!r} where a file and a class id belong")
            yield Photo(images / split / file.strip(), f"{int(number):03}")

    lists = {"train": "train_list.txt", "val": "val_list.txt", "test": "test_truth_list.txt"}
    return Listing({split: list(photos(split, name)) for split, name in lists.items()})


def _csv(path: Path) -> Listing:
    splits: Splits = defaultdict(list)
    lines: dict[Path, str] = {}
    for where, row in read_table(path, ("path", "label")):
        split = SPLIT_NAMES.get(row.get("split", "train").casefold())
        if split is None:
            raise DataError(f"{where} has the split {row['split']!r}, not train, val or test")
        file = path.parent / row["path"].replace("\\", "/")
        if not row["path"] or lines.setdefault(file, where) != where:
            raise DataError(f"{where} has no path, or one that an earlier line has")
        label = as_label(row["label"]) if split != "unlabelled" else ""
        splits[split].append(Photo(file, label or None))
    if not splits:
        raise DataError(f"{path} lists no photos")
    return Listing(splits)


def _lines(path: Path) -> list[str]:
    return [line.strip() for line in read_text(path).splitlines() if line.strip()]


# Each is known by a file that only it has.
_PARSERS: dict[str, Callable[[Path], Listing]] = {
    "meta/labels.txt": _food101,
    "SplitAndIngreLabel/TR.txt": _vireo172,
    "test_truth_list.txt": _chinesefoodnet,
}

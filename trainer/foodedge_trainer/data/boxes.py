"""Reads photos with boxes, in the YOLO or the COCO layout. Every class counts as food."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
import yaml
from PIL import ExifTags

from foodedge.errors import DataError, reason
from foodedge.files.folders import find_images, is_clutter
from foodedge.files.text_files import read_text
from foodedge.foods.names import SPLIT_NAMES, name_key
from foodedge.imaging.decoding import open_image
from foodedge.imaging.images import image_errors
from foodedge.vectors import Floats

log = logging.getLogger(__name__)
MOST_OVERHANG = 0.5  # of the photo; a box that reaches further out is in other units
Labelled = tuple[str, Sequence[float]]  # a class, and corners as fractions

# The EXIF orientations that swap the sides, and whether each then mirrors x and y.
_QUARTER_TURNS = {5: (0, 0), 6: (1, 0), 7: (1, 1), 8: (0, 1)}


@dataclass(frozen=True, eq=False)
class BoxedPhoto:
    path: Path
    boxes: Floats  # [N, 4]: left, top, right and bottom, as fractions of the upright photo
    split: str = "train"


def read_boxes(given: Path, skip_classes: str = "") -> list[BoxedPhoto]:
    """From a folder, its data.yaml, or one COCO file. A photo with no box shows no food."""
    if not given.exists():
        raise DataError(f"{given} does not exist")
    root = given if given.is_dir() else given.parent
    if root.name.casefold() == "annotations":
        root = root.parent
    images = list(find_images(root))
    if not images:
        raise DataError(f"{root} holds no photos")
    files = [given] if given.suffix.lower() == ".json" else _files(root, "*.[jJ][sS][oO][nN]")
    found = [photo for file in files for photo in _read_coco(file, root, images)]
    found = found or list(_read_yolo(root, images))
    classes = Counter(name for _, _, boxes in found for name, _ in boxes)
    skipped = {name_key(name) for name in skip_classes.split(",") if name.strip()}
    listed = ", ".join(name for name, _ in classes.most_common(20))
    if unknown := skipped - set(map(name_key, classes)):
        raise DataError(f"no box has the class {min(unknown)!r}; the commonest are: {listed}")
    if len(classes) > 1 and not skipped:
        log.info("Every class counts as food, unless --skip-classes names it: %s", listed)
    photos: dict[Path, BoxedPhoto] = {}
    for path, split, boxes in sorted(found, key=lambda photo: photo[1] == "train"):
        kept = [box for name, box in boxes if name_key(name) not in skipped]
        corners = np.array(kept, np.float32).reshape(-1, 4).clip(0, 1)
        corners = np.unique(corners[(corners[:, 2:] > corners[:, :2]).all(1)], axis=0)
        photos.setdefault(path, BoxedPhoto(path, corners, split))  # held out, if any file says so
    return [photos[path] for path in sorted(photos)]


def _files(root: Path, pattern: str) -> list[Path]:
    paths = sorted(root.rglob(pattern))
    return [p for p in paths if p.is_file() and not any(map(is_clutter, p.relative_to(root).parts))]


def _split_of(names: Iterable[str]) -> str:
    """The first that one of these names holds, as val/ and instances_val2017 do."""
    splits = (SPLIT_NAMES.get(name.casefold().rstrip("0123456789")) for name in names)
    return next((split for split in splits if split in ("train", "val", "test")), "train")


def _checked(corners: Sequence[float], where: str, expected: str) -> Sequence[float]:
    ordered = corners[0] <= corners[2] and corners[1] <= corners[3]
    if not (ordered and all(-MOST_OVERHANG <= value <= 1 + MOST_OVERHANG for value in corners)):
        raise DataError(f"{where} has a box that is not in its photo; {expected}")
    return corners


def _read_yolo(root: Path, images: Sequence[Path]) -> Iterator[tuple[Path, str, list[Labelled]]]:
    files = {image: _label_file(image) for image in images}
    if not any(files.values()):
        raise DataError(
            f"found no boxes in {root}: give each photo a YOLO .txt file, beside it or under "
            "labels/ in place of images/, or add a COCO .json file"
        )
    if bare := [image for image in images if not files[image]]:
        log.warning(
            "%d photo(s) have no label file, and count as showing no food, from %s",
            *(len(bare), bare[0]),
        )
    names = _yolo_names(root)
    for image, file in files.items():
        lines = enumerate(read_text(file).splitlines() if file else (), 1)
        rows = [(f"line {n} of {file}", line.partition("#")[0].strip()) for n, line in lines]
        boxes = [_yolo_box(line, where, names) for where, line in rows if line]
        yield image, _split_of(image.parent.relative_to(root).parts), boxes


def _label_file(image: Path) -> Path | None:
    parts = image.absolute().parent.parts
    folders = [
        Path(*parts[:at], name, *parts[at + 1 :])
        for at in reversed(range(len(parts)))
        for name in ("labels", "Labels")
        if parts[at].casefold() == "images"
    ]
    names = (f"{image.stem}.txt", f"{image.stem}.TXT", f"{image.name}.txt")
    files = (folder / name for folder in (*folders, image.parent) for name in names)
    return next(filter(Path.is_file, files), None)


def _yolo_names(root: Path) -> dict[int, str]:
    """Of the classes, where a file gives them."""
    for file in _files(root, "*.y*ml"):
        try:
            content = yaml.safe_load(read_text(file))
        except yaml.YAMLError as error:
            raise DataError(f"cannot read {file}: {reason(error)}") from error
        names = content.get("names") if isinstance(content, dict) else None
        if isinstance(names, dict | list):
            pairs = names.items() if isinstance(names, dict) else enumerate(names)
            return {number: str(name) for number, name in pairs}
    lists = _files(root, "classes.txt") + _files(root, "*.names")
    return dict(enumerate(map(str.strip, read_text(lists[0]).splitlines()))) if lists else {}


def _yolo_box(line: str, where: str, names: dict[int, str]) -> Labelled:
    """A centre and a size, perhaps with a confidence, or else the points of an outline."""
    expected = "a line is a class, then the centre's x and y, the width and the height, from 0 to 1"
    parted_by_commas = "." in line or len(line.split()) == 1
    cells = line.replace(",", " " if parted_by_commas else ".").split()
    try:
        number, *values = map(float, cells)
        if len(values) in (4, 5):
            x, y, width, height = values[:4]
            corners = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
        else:
            points = np.reshape(values, (max(len(values) // 2, 3), 2))
            corners = [*points.min(0), *points.max(0)]
        return names.get(int(number), str(int(number))), _checked(corners, where, expected)
    except (ValueError, OverflowError):
        raise DataError(f"cannot read {where}; {expected}") from None


class _CocoImage(msgspec.Struct):
    id: int | str
    file_name: str
    width: float | None = None
    height: float | None = None


class _CocoBox(msgspec.Struct):
    image_id: int | str
    bbox: tuple[float, float, float, float]
    category_id: int | str = 0


class _CocoCategory(msgspec.Struct):
    id: int | str
    name: str


class _Coco(msgspec.Struct):
    images: list[_CocoImage]
    annotations: list[_CocoBox]
    categories: list[_CocoCategory] = []


def _read_coco(
    file: Path, root: Path, images: Sequence[Path]
) -> Iterator[tuple[Path, str, list[Labelled]]]:
    """Nothing, for JSON of another kind."""
    text = read_text(file)
    if not all(f'"{key}"' in text for key in ("images", "file_name", "bbox")):
        return
    try:
        coco = msgspec.json.decode(text, type=_Coco, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise DataError(f"cannot read {file} as COCO boxes: {reason(error)}") from error
    names = {str(category.id): category.name for category in coco.categories}
    by_name, by_image = defaultdict(list), defaultdict(list)
    for path in images:
        by_name[path.name.casefold()].append(path)
    for box in coco.annotations:
        by_image[str(box.image_id)].append(box)
    split = _split_of([*re.split(r"[\W_]+", file.stem), *file.parent.relative_to(root).parts])
    missing = []
    for image in coco.images:
        parts = re.split(r"[\\/]", image.file_name)
        if not (alike := by_name[parts[-1].casefold()]):
            missing.append(image.file_name)
            continue
        path = max(alike, key=lambda path: _closeness(path, parts, file, root, split))
        boxes = by_image[str(image.id)]
        corners = _coco_corners(path, image, [box.bbox for box in boxes])
        where, expected = f"{image.file_name} in {file}", "bbox is x, y, width, height in pixels"
        classes = (names.get(str(box.category_id), str(box.category_id)) for box in boxes)
        checked = (_checked(box, where, expected) for box in corners.tolist())
        yield path, split, list(zip(classes, checked, strict=True))
    if missing and len(missing) == len(coco.images):
        raise DataError(f"no photo of {file} is in {root}, such as {missing[0]}")
    if missing:
        log.warning("%d photo(s) of %s are missing, from %s", len(missing), file, missing[0])


def _closeness(
    path: Path, named: Sequence[str], file: Path, root: Path, split: str
) -> tuple[int, bool, bool]:
    """Decides between photos of one name: by the folders in `file_name`, and then by the file's."""
    shared = sum(a == b for a, b in zip(reversed(path.parts), reversed(named), strict=False))
    own_split = _split_of(path.parent.relative_to(root).parts)
    return shared, path.is_relative_to(file.parent), own_split == split


def _coco_corners(path: Path, image: _CocoImage, boxes: Sequence[Sequence[float]]) -> Floats:
    """A tool that ignores EXIF gives itself away by the sides that it states, and is undone."""
    with image_errors(path), path.open("rb") as file:
        header = open_image(file)
        stored, turn = header.size, header.getexif().get(ExifTags.Base.Orientation, 1)
    upright = stored[::-1] if turn in _QUARTER_TURNS else stored
    sides = (image.width, image.height) if image.width and image.height else upright
    starts, sizes = np.split(np.array(boxes, np.float32).reshape(-1, 2, 2), 2, 1)
    if len(boxes) and max(starts.max(), sizes.max()) <= 1:
        sides = (1, 1)  # some converters write fractions
    points = np.concatenate([starts, starts + sizes], 1) / np.array(sides)
    if turn in _QUARTER_TURNS and (sides[0] - sides[1]) * (upright[0] - upright[1]) < 0:
        points = np.sort(
            np.where(_QUARTER_TURNS[turn], 1 - points[..., ::-1], points[..., ::-1]), 1
        )
    return np.asarray(points).reshape(-1, 4)

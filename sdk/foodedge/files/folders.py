"""Files on disk: the photos in a folder, the cache, and writes that cannot be left half done."""

import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from foodedge.errors import ImageError, reason

# All that is decoded, by Pillow's names. Some of its other plug-ins start outside programs.
IMAGE_FORMATS = {
    "JPEG": ".jpg .jpeg .jpe .jfif .jif .pjpeg .pjp .mpo",
    "PNG": ".png .apng",
    "WEBP": ".webp",
    "AVIF": ".avif .avifs",
    "TIFF": ".tif .tiff",
    "BMP": ".bmp",
    "DIB": ".dib",
    "GIF": ".gif",
    "PPM": ".ppm .pgm .pbm .pnm",
    "HEIF": ".heic .heics .heif .heifs .hif",
}
IMAGE_SUFFIXES = frozenset(" ".join(IMAGE_FORMATS.values()).split())


def is_clutter(name: str) -> bool:
    """Whether this is a hidden file or folder, or one that an archiver or a NAS leaves behind."""
    return name.startswith(".") or name in ("__MACOSX", "@eaDir")


def find_images(
    folder: Path, on_error: Callable[[ImageError], None] | None = None
) -> Iterator[Path]:
    """Every image file in a folder and below it, in order of name.

    Links are followed, but not to a folder above them, and only once to any other.
    A folder that cannot be listed raises, unless `on_error` takes the error.
    """
    linked: set[Path] = set()

    def walk(folder: Path, parents: tuple[Path, ...]) -> Iterator[Path]:
        real = Path(os.path.realpath(folder))  # `resolve` raises on a loop
        if os.path.islink(folder):
            if real in linked or any(parent.is_relative_to(real) for parent in parents):
                return
            linked.add(real)
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as cause:
            error = ImageError(f"cannot read the folder {folder}: {reason(cause)}")
            if on_error is None:
                raise error from cause
            on_error(error)
            return
        for entry in entries:
            if is_clutter(entry.name):
                continue
            path = Path(entry)
            if os.path.isdir(path) if entry.is_symlink() else entry.is_dir():
                yield from walk(path, (*parents, real))
            elif path.suffix.lower() in IMAGE_SUFFIXES:
                yield path

    return walk(folder, ())


def cache_folder() -> Path:
    """The folder for what can be computed again: $FOODEDGE_CACHE, or the user's cache."""
    try:
        name = os.environ.get("FOODEDGE_CACHE") or platformdirs.user_cache_dir("foodedge")
        folder = Path(name).expanduser()
    except RuntimeError as error:
        raise OSError("this user has no home folder") from error
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def read_beside(index: Path, name: str) -> bytes:
    """A file of the same folder. A link may lead only to where `index` itself is kept."""
    path = index.with_name(name)
    if os.path.dirname(os.path.realpath(path)) not in (
        os.path.realpath(index.parent),
        os.path.dirname(os.path.realpath(index)),
    ):
        raise OSError(f"{name} is a link out of its folder; copy the file itself there")
    return path.read_bytes()


def write_atomically(path: Path, content: bytes | memoryview) -> None:
    """Afterwards the file is the old one or the new one, whatever happens on the way."""
    partial = path.with_name(f".{path.name[:40]}.{uuid.uuid4().hex[:8]}.partial")
    try:
        with partial.open("wb") as file:
            with suppress(OSError):  # a private file stays private
                shutil.copymode(path, partial)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def remove_partial_files(folder: Path) -> None:
    """What a killed `write_atomically` has left. Only the holder of the folder's lock may call."""
    for path in folder.glob(".*.????????.partial"):
        path.unlink()

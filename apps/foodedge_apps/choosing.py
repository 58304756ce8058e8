"""The cameras and files that can be chosen."""

import sys
from pathlib import Path

from foodedge.bundles.bundle import MANIFEST
from foodedge.files.folders import IMAGE_SUFFIXES, is_clutter

VIDEO_SUFFIXES = frozenset(".mp4 .m4v .mov .avi .mkv .webm .mpg .mpeg .ts .wmv .3gp".split())
DEVICES = Path("/sys/class/video4linux")


def cameras() -> dict[str, str]:
    """Their names, by source. Only Linux lists cameras without opening them."""
    if sys.platform != "linux":
        return {str(number): f"Camera {number}" for number in range(3)}
    found: dict[str, str] = {}
    for device in sorted(DEVICES.glob("video*"), key=lambda path: (len(path.name), path.name)):
        name = (device / "name").read_text(errors="replace").strip()
        if name.startswith("vi-output"):  # a Jetson's sensor, whose raw frames need its ISP
            number = sum(source.startswith("csi") for source in found)
            found[f"csi:{number}"] = f"CSI camera {number}"
        elif int((device / "index").read_text()) == 0:  # the other nodes carry metadata
            found[f"/dev/{device.name}"] = name
    return found


def as_bundle(path: Path) -> Path | None:
    folder = path.parent if path.name == MANIFEST else path
    return folder if (folder / MANIFEST).is_file() else None


def entries(folder: Path) -> list[Path]:
    """Folders first, and then what can be opened."""
    shown = (
        path
        for path in folder.iterdir()
        if not is_clutter(path.name)
        and (path.is_dir() or path.name == MANIFEST or path.suffix.lower() in _OPENABLE)
    )
    return sorted(shown, key=lambda path: (not path.is_dir(), path.name.casefold()))


_OPENABLE = IMAGE_SUFFIXES | VIDEO_SUFFIXES

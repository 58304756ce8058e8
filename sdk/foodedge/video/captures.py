"""Names a source of video, and opens it with OpenCV."""

import os
import re
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from foodedge.errors import SourceError, reason

SourceName = int | str | os.PathLike[str]
TIMEOUT_MS = 5000
_CSI = (
    "nvarguscamerasrc sensor-id={} ! video/x-raw(memory:NVMM),width=1280,height=720,framerate=30/1"
    " ! nvvidconv ! video/x-raw,format=BGRx"
)
_SINK = " ! videoconvert ! video/x-raw,format=BGR ! appsink max-buffers=1 sync=false"
_SECRETS = (
    (r"(?i)((?:pas\w*|pwd?|token|key|secret|auth\w*)\s*=\s*)(\"[^\"]*\"|'[^']*'|\S+)", r"\1***"),
    (
        r"(\w+://)(?:(?! ! ).)*@|[^\s=]*:\S*@",
        r"\1***@",
    ),  # to the last @, as a password may hold one
    (r"(://\S*?\?)\S+", r"\1***"),
)


class Address(NamedTuple):
    target: int | str
    api: str  # the name of OpenCV's constant
    shown: str  # for messages; it holds no password
    is_file: bool = False

    @classmethod
    def of(cls, source: SourceName) -> "Address":
        text = str(source) if isinstance(source, int) else os.fspath(source)
        shown = without_secrets(text)
        if not isinstance(source, os.PathLike):
            if re.fullmatch(r"-?[0-9]{1,6}", text):
                return cls(int(text), "CAP_ANY", f"camera {text}")
            if csi := re.fullmatch(r"csi(?::([0-9]+))?", text):
                pipeline = _CSI.format(csi[1] or 0) + _SINK
                return cls(pipeline, "CAP_GSTREAMER", f"CSI camera {csi[1] or 0}")
            if re.match(r"\w+://", text):
                return cls(text, "CAP_FFMPEG", shown)
            if re.search(r"\s!\s", text) and not os.path.exists(text):
                pipeline = re.sub(r"!\s*appsink[^!]*$", "", text) + _SINK  # ours gives BGR
                return cls(pipeline, "CAP_GSTREAMER", f"the pipeline {shown}")
        if Path(text).is_char_device():
            return cls(text, "CAP_V4L2", f"camera {text}")
        if not Path(text).is_file():
            raise SourceError(f"cannot open {shown}: there is no such video file")
        return cls(str(Path(text).resolve()), "CAP_FFMPEG", shown, is_file=True)

    def open(self) -> Any:
        """An OpenCV capture, which the caller releases."""
        cv2 = opencv()
        if self.api == "CAP_GSTREAMER" and not re.search(
            r"GStreamer: +YES", cv2.getBuildInformation()
        ):
            raise SourceError(
                f"cannot open {self.shown}: this OpenCV lacks GStreamer, as pip's does; "
                "use the system's instead, in a venv made with --system-site-packages"
            )
        limits = [
            cv2.CAP_PROP_OPEN_TIMEOUT_MSEC,
            TIMEOUT_MS,
            cv2.CAP_PROP_READ_TIMEOUT_MSEC,
            TIMEOUT_MS,
        ]
        # OpenCV refuses limits that a backend does not know: GStreamer's did not before 4.7.
        version = tuple(map(int, cv2.__version__.split(".")[:2]))
        timed = self.api == "CAP_FFMPEG" or (self.api == "CAP_GSTREAMER" and version >= (4, 7))
        capture = cv2.VideoCapture(self.target, getattr(cv2, self.api), limits if timed else [])
        if not capture.isOpened():
            capture.release()
            cause = "it is not a video" if self.is_file else "it is absent, busy or refused"
            raise SourceError(f"cannot open {self.shown}: {cause}")
        if self.api == "CAP_FFMPEG":  # a phone's portrait video; 4.11 alone has this off
            capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        return capture


def without_secrets(text: str) -> str:
    for pattern, replacement in _SECRETS:
        text = re.sub(pattern, replacement, text)
    return text


@cache
def opencv() -> ModuleType:
    """With its own messages off, unless they are asked for: they quote URLs with passwords."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    try:
        import cv2
    except ImportError as error:
        raise SourceError(
            f"video needs OpenCV ({reason(error)}): install foodedge's `camera` extra, or on a "
            "Jetson make the venv with --system-site-packages"
        ) from error
    if "OPENCV_LOG_LEVEL" not in os.environ:
        getattr(cv2.utils, "logging", cv2).setLogLevel(0)
    return cv2

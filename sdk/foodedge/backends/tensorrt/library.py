"""TensorRT's module, with the one logger that it allows a process."""

import logging
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from foodedge.errors import BackendError, reason
from foodedge.runtimes import import_runtime

log = logging.getLogger(__name__)
OLDEST = (8, 6)
RTX = "tensorrt_rtx"  # TensorRT for RTX: the same API, in a small library that builds with no GPU
MODULES = ("tensorrt", RTX)  # the first that is installed is used


def installed_module() -> str | None:
    return next(filter(find_spec, MODULES), None)


class Library:
    def __init__(self, module: str | None = None) -> None:
        module = module or installed_module() or MODULES[0]
        self.trt, self.is_rtx = import_runtime(module), module == RTX
        version = str(self.trt.__version__)
        self.name = f"TensorRT {'for RTX ' if self.is_rtx else ''}{version}"
        if not self.is_rtx and tuple(map(int, version.split(".")[:2])) < OLDEST:
            raise BackendError(f"{self.name} is too old; 8.6 or newer is needed")
        self.logger = _logger(self.trt)

    def call(self, action: str, function: Callable[..., Any], *arguments: object) -> Any:
        """TensorRT fails by returning None, False or -1, or by raising, and logs the cause."""
        self.logger.last_error = detail = ""
        try:
            result = function(*arguments)
            if (
                result is not None
                and result is not False
                and not (type(result) is int and result < 0)
            ):
                return result
        except (RuntimeError, TypeError) as error:  # the second is from a constructor
            detail = reason(error)
        cause = self.logger.last_error or detail or "it gave no reason"
        raise BackendError(f"TensorRT could not {action}: {cause}")


@cache
def _logger(trt: ModuleType) -> Any:
    class Logger(trt.ILogger):  # type: ignore[name-defined,misc]
        last_error = ""

        def log(self, severity: Any, msg: str) -> None:
            log.debug("TensorRT: %s", msg)
            if int(severity) <= int(trt.ILogger.Severity.ERROR):
                self.last_error = " ".join(msg.split())

    return Logger()

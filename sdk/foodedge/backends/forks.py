"""A runtime's threads do not survive a fork, and the child would wait for them for ever."""

import ctypes
import os
import weakref
from typing import Protocol


class Forkable(Protocol):
    def after_fork(self) -> None:
        """Called in the child."""


watched: weakref.WeakSet[Forkable] = weakref.WeakSet()


def abandon(held: object) -> None:
    """It is never freed, even at exit, since that would join its threads."""
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(held))


def _tell_all() -> None:
    for backend in watched:
        backend.after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_tell_all)

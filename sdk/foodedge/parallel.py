"""Ordered work on a pool of threads. Decoders and runtimes release the GIL, so threads scale."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

CGROUP = Path("/sys/fs/cgroup")  # a container sees its own group here
_QUOTA_FILES = (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"])  # v2, then v1


def cores() -> int:
    """The number of cores that this process may keep busy."""
    visible = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(filter(None, (visible, cpu_quota())), default=1)


@cache
def cpu_quota() -> int | None:
    """A container's limit, in whole cores. Threads beyond it only get the process throttled."""
    for names in _QUOTA_FILES:
        with suppress(OSError, ValueError):  # no limit is "max" in v2, and -1 in v1
            quota, period = map(int, " ".join((CGROUP / n).read_text() for n in names).split())
            if quota > 0:
                return math.ceil(quota / period)
    return None


def in_groups(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """Lists of `size` items, and a shorter one at the end or before the source's exception."""
    group: list[T] = []
    try:
        for item in items:
            group.append(item)
            if len(group) == size:
                yield group
                group = []
    except Exception:
        yield from filter(None, [group])
        raise
    yield from filter(None, [group])


def ordered_map(function: Callable[[T], R], items: Iterable[T], workers: int = 0) -> Iterator[R]:
    """A lazy `map` that works a few items ahead, on one thread for each core by default."""
    workers = workers or cores()
    for future in _futures(function, items, workers):
        yield future.result()


def _futures(function: Callable[[T], R], items: Iterable[T], workers: int) -> Iterator[Future[R]]:
    pending: deque[Future[R]] = deque()
    pool = ThreadPoolExecutor(workers, "foodedge")
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 2 * workers:
                yield pending.popleft()
        yield from pending
    except Exception:
        yield from pending  # a source that fails does not cost what it had already given
        raise
    finally:
        pool.shutdown(cancel_futures=True)  # a caller who has left waits only for work under way

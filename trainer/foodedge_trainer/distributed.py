"""The processes of a `torchrun`. In a single process, all of this does nothing."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache
from typing import Any, TypeVar, cast

import torch
import torch.distributed as dist
from torch import Tensor

from foodedge.errors import FoodEdgeError, SettingsError

T = TypeVar("T")
PATIENCE = timedelta(hours=12)


def join(on_gpu: bool) -> None:
    """Each process takes the GPU of its number, and all but the first fall silent."""
    if not (dist.is_available() and dist.is_torchelastic_launched()) or dist.is_initialized():
        return
    if on_gpu:
        if int(os.environ["LOCAL_WORLD_SIZE"]) > torch.cuda.device_count():
            raise SettingsError("there are more processes than GPUs; lower --nproc-per-node")
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    dist.init_process_group("nccl" if on_gpu else "gloo")
    if rank():
        logging.getLogger("foodedge_trainer").setLevel(logging.ERROR)


def leave() -> None:
    """Only after success: it would wait for the others, and hide a failure from torchrun."""
    if count() > 1:
        dist.barrier(_patient_group())
        dist.destroy_process_group()
        _patient_group.cache_clear()


def count() -> int:
    return dist.get_world_size() if dist.is_available() and dist.is_initialized() else 1


def rank() -> int:
    return dist.get_rank() if count() > 1 else 0


def from_first(compute: Callable[[], T]) -> T:
    """The first process computes it, and all get it. It alone needs the run's folder."""
    if count() == 1:
        return compute()
    box: list[T | FoodEdgeError | None] = [None]
    try:
        box = [None if rank() else compute()]
    except FoodEdgeError as error:
        box = [error]
    dist.broadcast_object_list(box, group=_patient_group())
    if isinstance(box[0], FoodEdgeError):
        raise box[0]
    return cast(T, box[0])


@contextmanager
def first_on_each_machine() -> Iterator[None]:
    """The others enter once it has left, and find the machine's caches filled."""
    waits = count() > 1 and int(os.environ["LOCAL_RANK"]) > 0
    if waits:
        total(0)
    yield
    if not waits:
        total(0)


def total(number: int) -> int:
    box = torch.tensor(number)
    if count() > 1:
        dist.all_reduce(box, group=_patient_group())
    return int(box)


def copy_first(tensors: Iterable[Tensor]) -> None:
    """Each becomes the first process's."""
    for tensor in tensors if count() > 1 else ():
        dist.broadcast(tensor, 0)


@cache
def _patient_group() -> Any:
    """For messages on the CPU, which may wait while one process reads every photo."""
    return dist.new_group(backend="gloo", timeout=PATIENCE)

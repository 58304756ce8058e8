"""The CUDA driver calls that the backend makes, each checked. They need only NVIDIA's driver."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from foodedge.errors import BackendError, reason
from foodedge.runtimes import import_runtime


class CudaError(BackendError):
    """A call to the driver failed."""


class Buffer(NamedTuple):
    """Pinned host memory, seen as an array, and as much memory on the GPU."""

    array: NDArray[Any]
    device: int


class Gpu:
    """The first visible GPU. Making one proves that a driver and a device are there."""

    def __init__(self) -> None:
        self.driver = import_runtime("cuda.bindings.driver")
        try:
            self.call("cuInit", 0)
            self._device = self.call("cuDeviceGet", 0)
        except (BackendError, RuntimeError) as error:  # the second, where there is no driver
            raise BackendError(f"no NVIDIA GPU can be used ({reason(error)})") from error
        name = self.call("cuDeviceGetName", 256, self._device).split(b"\0")[0].decode()
        attributes = self.driver.CUdevice_attribute
        major, minor = (
            self.call("cuDeviceGetAttribute", attribute, self._device)
            for attribute in (
                attributes.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                attributes.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
            )
        )
        self.name = f"{name} (compute capability {major}.{minor})"
        version = self.call("cuDriverGetVersion")
        self.cuda_version = f"{version // 1000}.{version % 1000 // 10}"

    def call(self, name: str, *arguments: object) -> Any:
        status, *results = getattr(self.driver, name)(*arguments)
        if status != self.driver.CUresult.CUDA_SUCCESS:
            raise CudaError(f"{name} failed with {status.name}")
        return results[0] if results else None

    def retain(self, owner: ExitStack) -> None:
        """Hold the primary context, which TensorRT shares, until `owner` closes."""
        self._context = self.call("cuDevicePrimaryCtxRetain", self._device)
        owner.callback(self.call, "cuDevicePrimaryCtxRelease", self._device)

    @contextmanager
    def current(self) -> Iterator[None]:
        """Make that context this thread's, and give the thread its own back afterwards."""
        self.call("cuCtxPushCurrent", self._context)
        try:
            yield
        finally:
            self.call("cuCtxPopCurrent")

    def stream(self, owner: ExitStack) -> Any:
        stream = self.call("cuStreamCreate", int(self.driver.CUstream_flags.CU_STREAM_NON_BLOCKING))
        owner.callback(self.call, "cuStreamDestroy", stream)
        return stream

    def buffer(self, shape: tuple[int, ...], dtype: DTypeLike, owner: ExitStack) -> Buffer:
        size = int(np.prod(shape)) * np.dtype(dtype).itemsize
        host = self.call("cuMemHostAlloc", size, 0)
        owner.callback(self.call, "cuMemFreeHost", host)
        device = self.call("cuMemAlloc", size)
        owner.callback(self.call, "cuMemFree", device)
        memory = np.ctypeslib.as_array((ctypes.c_uint8 * size).from_address(int(host)))
        memory.fill(0)
        return Buffer(memory.view(dtype).reshape(shape), int(device))

    def capture(self, stream: Any, enqueue: Callable[[], None], owner: ExitStack) -> Any:
        """What `enqueue` puts on the stream, as a graph. The stream survives a failure."""
        mode = self.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_THREAD_LOCAL
        with ExitStack() as template:
            self.call("cuStreamBeginCapture", stream, mode)
            try:
                enqueue()
            finally:
                graph = self.call("cuStreamEndCapture", stream)
                template.callback(self.call, "cuGraphDestroy", graph)
            launchable = self.call("cuGraphInstantiate", graph, 0)
        owner.callback(self.call, "cuGraphExecDestroy", launchable)
        return launchable

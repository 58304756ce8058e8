"""Runs an engine, by tensor names: one path for TensorRT 8.6, 10 and 11."""

import logging
from contextlib import ExitStack
from typing import Any

import numpy as np

from foodedge.backends.base import Outputs
from foodedge.backends.tensorrt.building import BATCH_SIZES
from foodedge.backends.tensorrt.cuda import Buffer, Gpu
from foodedge.backends.tensorrt.library import Library
from foodedge.bundles.bundle import INPUT, OUTPUTS
from foodedge.errors import BackendError
from foodedge.imaging.resizing import Pixels

log = logging.getLogger(__name__)


class Runner:
    """For one thread at a time, with the GPU's context current. `owner` frees all that it holds."""

    def __init__(
        self,
        library: Library,
        gpu: Gpu,
        plan: bytes,
        shapes: list[tuple[int, ...]],
        owner: ExitStack,
    ) -> None:
        # TensorRT's objects die with their last reference: contexts, then engine, then runtime.
        self._runtime = library.call("start", library.trt.Runtime, library.logger)
        owner.callback(delattr, self, "_runtime")
        self._engine = library.call("load the engine", self._runtime.deserialize_cuda_engine, plan)
        owner.callback(delattr, self, "_engine")
        wanted = {INPUT: library.trt.uint8, **dict.fromkeys(OUTPUTS, library.trt.float32)}
        if any(self._engine.get_tensor_dtype(name) != dtype for name, dtype in wanted.items()):
            raise BackendError("the engine's input is not uint8, or its outputs are not float32")
        stream = gpu.stream(owner)
        self._lanes = [
            _Lane(library, gpu, stream, self._engine, profile, shape, owner)
            for profile, shape in enumerate(shapes)
        ]

    def run(self, images: Pixels) -> Outputs:
        most, parts = BATCH_SIZES[-1], []
        lanes = [lane for lane in self._lanes if lane.input.array.shape[1:] == images.shape[1:]]
        for start in range(0, len(images), most):
            chunk = images[start : start + most]
            lane = next(lane for lane in lanes if len(lane.input.array) >= len(chunk))
            parts.append(lane.run(chunk))
        return Outputs.join(parts)


class _Lane:
    """One input shape: its own context, buffers and CUDA graph, none of which ever changes."""

    def __init__(
        self,
        library: Library,
        gpu: Gpu,
        stream: Any,
        engine: Any,
        profile: int,
        shape: tuple[int, ...],
        owner: ExitStack,
    ) -> None:
        trt = library.call
        self._trt, self._gpu, self._stream = trt, gpu, stream
        self._context = trt("create an execution context", engine.create_execution_context)
        owner.callback(delattr, self, "_context")
        trt("select a profile", self._context.set_optimization_profile_async, profile, int(stream))
        trt("set the input's shape", self._context.set_input_shape, INPUT, shape)
        self.input = gpu.buffer(shape, np.uint8, owner)
        self._outputs = [self._output_buffer(name, owner) for name in OUTPUTS]
        for name, buffer in zip((INPUT, *OUTPUTS), (self.input, *self._outputs), strict=True):
            trt(f"bind {name}", self._context.set_tensor_address, name, buffer.device)
        self._graph = None
        self.run(self.input.array)  # the first run does set-up that cannot be captured
        try:
            self._graph = gpu.capture(self._stream, self._enqueue, owner)
        except BackendError as error:
            log.info("Running without a CUDA graph: %s", error)

    def run(self, images: Pixels) -> Outputs:
        self.input.array[: len(images)] = images
        try:
            if self._graph is None:
                self._enqueue()
            else:
                self._gpu.call("cuGraphLaunch", self._graph, self._stream)
        finally:  # the buffers are left alone until the GPU is done with them
            self._gpu.call("cuStreamSynchronize", self._stream)
        return Outputs(*(buffer.array[: len(images)].copy() for buffer in self._outputs))

    def _output_buffer(self, name: str, owner: ExitStack) -> Buffer:
        shape = tuple(self._context.get_tensor_shape(name))
        if len(shape) != 2 or min(shape) < 1:
            raise BackendError(f"TensorRT gives {name} the shape {shape}")
        return self._gpu.buffer(shape, np.float32, owner)

    def _enqueue(self) -> None:
        call, stream, source = self._gpu.call, self._stream, self.input
        call(
            "cuMemcpyHtoDAsync",
            source.device,
            source.array.ctypes.data,
            source.array.nbytes,
            stream,
        )
        self._trt("run the engine", self._context.execute_async_v3, int(stream))
        for output in self._outputs:
            call(
                "cuMemcpyDtoHAsync",
                output.array.ctypes.data,
                output.device,
                output.array.nbytes,
                stream,
            )

"""Runs an engine, by tensor names: one path for TensorRT 8.6, 10 and 11."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, NamedTuple

import numpy as np

from foodedge.backends.base import join, length, split
from foodedge.backends.tensorrt.building import BATCH_SIZES, profiles
from foodedge.backends.tensorrt.cuda import Gpu
from foodedge.backends.tensorrt.library import Library
from foodedge.bundles.bundle import Arrays
from foodedge.bundles.graph import Graph, Shapes, shapes_of
from foodedge.errors import BackendError

log = logging.getLogger(__name__)


class _Tensors(NamedTuple):
    """The type of each, by name."""

    inputs: dict[str, np.dtype]
    outputs: dict[str, np.dtype]


def _tensors(trt: Any, engine: Any) -> _Tensors:
    tensors = _Tensors({}, {})
    for name in map(engine.get_tensor_name, range(engine.num_io_tensors)):
        is_input = engine.get_tensor_mode(name) == trt.TensorIOMode.INPUT
        side = tensors.inputs if is_input else tensors.outputs
        side[name] = np.dtype(trt.nptype(engine.get_tensor_dtype(name)))
    return tensors


class Runner:
    """For one thread at a time, with the GPU's context current. `owner` frees all that it holds."""

    def __init__(
        self, library: Library, gpu: Gpu, plan: bytes, graph: Graph, owner: ExitStack
    ) -> None:
        # TensorRT's objects die with their last reference: contexts, then engine, then runtime.
        self._runtime = library.call("start", library.trt.Runtime, library.logger)
        owner.callback(delattr, self, "_runtime")
        self._engine = library.call("load the engine", self._runtime.deserialize_cuda_engine, plan)
        owner.callback(delattr, self, "_engine")
        tensors = _tensors(library.trt, self._engine)
        for name, array in graph.reference().inputs.items():
            if tensors.inputs.get(name) != array.dtype:
                raise BackendError(f"the engine's {name} is not {array.dtype}")
        stream = gpu.stream(owner)
        self._contexts = [
            _Context(library, gpu, stream, self._engine, profile, tensors, owner)
            for profile in enumerate(profiles(graph))
        ]

    def run(self, inputs: Arrays, outputs: Sequence[str]) -> Arrays:
        contexts = [each for each in self._contexts if each.shapes == shapes_of(inputs)]
        return join(
            [
                next(each for each in contexts if each.batch_size >= length(part)).run(
                    part, outputs
                )
                for part in split(inputs, BATCH_SIZES[-1])
            ]
        )


class _Context:
    """One profile's execution context, buffers and CUDA graph, none of which ever changes."""

    def __init__(
        self,
        library: Library,
        gpu: Gpu,
        stream: Any,
        engine: Any,
        profile: tuple[int, Shapes],
        tensors: _Tensors,
        owner: ExitStack,
    ) -> None:
        trt, (index, shapes) = library.call, profile
        self._trt, self._gpu, self._stream = trt, gpu, stream
        self._context = trt("create an execution context", engine.create_execution_context)
        owner.callback(delattr, self, "_context")
        trt("select a profile", self._context.set_optimization_profile_async, index, int(stream))
        for name, shape in shapes.items():
            trt(f"set the shape of {name}", self._context.set_input_shape, name, shape)
        shapes = shapes | {name: self._output_shape(name) for name in tensors.outputs}
        self._inputs, self._outputs = (
            {name: gpu.buffer(shapes[name], dtype, owner) for name, dtype in side.items()}
            for side in tensors
        )
        for name, buffer in (self._inputs | self._outputs).items():
            trt(f"bind {name}", self._context.set_tensor_address, name, buffer.device)
        batch = {name: buffer.array for name, buffer in self._inputs.items()}
        self.shapes, self.batch_size, self._graph = shapes_of(batch), length(batch), None
        self.run(batch)  # the first run does set-up that cannot be captured
        try:
            self._graph = gpu.capture(self._stream, self._enqueue, owner)
        except BackendError as error:
            log.info("Running without a CUDA graph: %s", error)

    def run(self, inputs: Arrays, outputs: Sequence[str] = ()) -> Arrays:
        count, call = length(inputs), self._gpu.call
        wanted = {name: self._outputs[name] for name in outputs or self._outputs}
        for name, array in inputs.items():
            self._inputs[name].array[:count] = array
        try:
            if self._graph is None:
                self._enqueue()
            else:
                call("cuGraphLaunch", self._graph, self._stream)
            for array, device in wanted.values():  # outside the graph, since a feature map is large
                size = array[:count].nbytes
                call("cuMemcpyDtoHAsync", array.ctypes.data, device, size, self._stream)
        finally:  # the buffers are left alone until the GPU is done with them
            call("cuStreamSynchronize", self._stream)
        return {name: buffer.array[:count].copy() for name, buffer in wanted.items()}

    def _output_shape(self, name: str) -> tuple[int, ...]:
        shape = tuple(self._context.get_tensor_shape(name))
        if min(shape, default=0) < 1:
            raise BackendError(f"TensorRT gives {name} the shape {shape}")
        return shape

    def _enqueue(self) -> None:
        call, stream = self._gpu.call, self._stream
        for array, device in self._inputs.values():
            call("cuMemcpyHtoDAsync", device, array.ctypes.data, array.nbytes, stream)
        self._trt("run the engine", self._context.execute_async_v3, int(stream))

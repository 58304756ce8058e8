"""Runs an engine, by tensor names: one path for TensorRT 8.6, 10 and 11."""

import logging
from contextlib import ExitStack
from typing import Any

from foodedge.backends.base import join, length, split
from foodedge.backends.tensorrt.building import BATCH_SIZES, profiles
from foodedge.backends.tensorrt.cuda import Gpu
from foodedge.backends.tensorrt.library import Library
from foodedge.bundles.bundle import Arrays
from foodedge.bundles.graph import Graph, Reference, Shapes, shapes_of
from foodedge.errors import BackendError

log = logging.getLogger(__name__)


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
        reference = graph.reference()
        for name, array in (reference.inputs | reference.outputs).items():
            if self._engine.get_tensor_dtype(name) != getattr(library.trt, array.dtype.name):
                raise BackendError(f"the engine's {name} is not {array.dtype}")
        stream = gpu.stream(owner)
        self._contexts = [
            _Context(library, gpu, stream, self._engine, profile, reference, owner)
            for profile in enumerate(profiles(graph))
        ]

    def run(self, inputs: Arrays) -> Arrays:
        contexts = [each for each in self._contexts if each.shapes == shapes_of(inputs)]
        return join(
            [
                next(each for each in contexts if each.batch_size >= length(part)).run(part)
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
        reference: Reference,
        owner: ExitStack,
    ) -> None:
        trt, (index, shapes) = library.call, profile
        self._trt, self._gpu, self._stream = trt, gpu, stream
        self._context = trt("create an execution context", engine.create_execution_context)
        owner.callback(delattr, self, "_context")
        trt("select a profile", self._context.set_optimization_profile_async, index, int(stream))
        for name, shape in shapes.items():
            trt(f"set the shape of {name}", self._context.set_input_shape, name, shape)
        shapes = shapes | {name: self._output_shape(name) for name in reference.outputs}
        self._inputs, self._outputs = (
            {
                name: gpu.buffer(shapes[name], array.dtype.type, owner)
                for name, array in side.items()
            }
            for side in reference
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

    def run(self, inputs: Arrays) -> Arrays:
        count = length(inputs)
        for name, array in inputs.items():
            self._inputs[name].array[:count] = array
        try:
            if self._graph is None:
                self._enqueue()
            else:
                self._gpu.call("cuGraphLaunch", self._graph, self._stream)
        finally:  # the buffers are left alone until the GPU is done with them
            self._gpu.call("cuStreamSynchronize", self._stream)
        return {name: buffer.array[:count].copy() for name, buffer in self._outputs.items()}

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
        for array, device in self._outputs.values():
            call("cuMemcpyDtoHAsync", array.ctypes.data, device, array.nbytes, stream)

"""One strict fake of TensorRT and the CUDA driver, in the shape of each TensorRT version.

Signatures are the real ones, so a wrong name or argument raises. A call out of order is recorded
in `misuses`. Work on a stream happens only when the stream is synchronised, and the engine really
runs its graph, through ONNX Runtime, on the bytes in the device buffers.
"""

import ctypes
import enum
import functools
import hashlib
import itertools
import json
import threading
import weakref
from collections import Counter
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace

import numpy as np

from foodedge.runtimes import import_runtime


class CUresult(enum.IntEnum):
    CUDA_SUCCESS = 0
    CUDA_ERROR_NO_DEVICE = 100
    CUDA_ERROR_UNKNOWN = 999


class CUdevice_attribute(enum.IntEnum):
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76


class CUstream_flags(enum.IntEnum):
    CU_STREAM_NON_BLOCKING = 1


class CUstreamCaptureMode(enum.IntEnum):
    CU_STREAM_CAPTURE_MODE_THREAD_LOCAL = 1


CUDA_ENUMS = (CUresult, CUdevice_attribute, CUstream_flags, CUstreamCaptureMode)


class Handle:
    """Like the bindings' handles, it converts to an int but is not one."""

    numbers = itertools.count(1 << 20, 1 << 8)

    def __init__(self, kind, number=None, **fields):
        self.kind, self.number = kind, number or next(self.numbers)
        vars(self).update(fields)

    def __int__(self):
        return self.number


class FakeNvidia:
    def __init__(self, version, gpu="Orin", has_gpu=True):
        self.version, self.gpu, self.has_gpu = version, gpu, has_gpu
        self.is_rtx = version.startswith("1.")  # TensorRT for RTX, whose API is that of 11
        self.major = 11 if self.is_rtx else int(version.split(".")[0])
        self.builds = []  # the flags of each, the network's among them
        self.cause = "injected failure"
        self.misuses, self.calls = [], Counter()
        self.failing = set()  # names of the calls that are to report failure
        self.wrong_results = 0  # how many of the next engines to load are to compute nonsense
        self.handles, self.objects = {}, weakref.WeakSet()
        self.initialised, self.retained = False, 0
        self._thread = threading.local()
        driver = {name: getattr(Driver(self), name) for name in dir(Driver) if name[:2] == "cu"}
        self.modules = {
            "cuda.bindings.driver": _module("driver", driver | {e.__name__: e for e in CUDA_ENUMS}),
            "tensorrt": None,
            "tensorrt_rtx": None,
        }
        name = "tensorrt_rtx" if self.is_rtx else "tensorrt"
        self.modules[name] = _module(name, _tensorrt(self))

    @property
    def leaks(self):
        held = [handle.kind for handle in self.handles.values()] + ["context"] * self.retained
        return held + [type(item).__name__ for item in self.objects] + self.contexts

    @property
    def contexts(self):
        return vars(self._thread).setdefault("stack", [])

    def require(self, condition, misuse):
        if not condition:
            self.misuses.append(misuse)
            raise AssertionError(misuse)

    def enter(self, name, needs_context=True):
        """Counts a call, and returns whether it is to succeed."""
        self.calls[name] += 1
        self.require(self.initialised or name == "cuInit", f"{name} without a GPU")
        self.require(self.contexts or not needs_context, f"{name} without a current context")
        return name not in self.failing

    def new(self, kind, number=None, **fields):
        handle = Handle(kind, number, **fields)
        self.handles[int(handle)] = handle
        return handle

    def get(self, value, kind):
        handle = self.handles.get(int(value))
        self.require(handle is not None and handle.kind == kind, f"not a live {kind}")
        return handle

    def free(self, value, kind):
        busy = any(handle.kind == "stream" and handle.work for handle in self.handles.values())
        self.require(not busy, f"{kind} freed while a stream has work")
        del self.handles[int(self.get(value, kind))]

    def submit(self, stream, *work):
        stream = self.get(stream, "stream")
        (stream.work if stream.captured is None else stream.captured).extend(work)


def _module(name, members):
    module = ModuleType(name)
    vars(module).update(members, __spec__=ModuleSpec(name, None))
    return module


def _cuda(results=0, needs_context=True):
    """Returns (status, *results), as cuda.bindings does."""

    def wrap(method):
        @functools.wraps(method)
        def call(self, *arguments):
            if not self.fake.enter(method.__name__, needs_context):
                return (CUresult.CUDA_ERROR_UNKNOWN, *[None] * results)
            result = method(self, *arguments)
            status = result if isinstance(result, CUresult) else CUresult.CUDA_SUCCESS
            return (status, *[result] * results)

        return call

    return wrap


class Driver:
    def __init__(self, fake):
        self.fake = fake

    @_cuda(needs_context=False)
    def cuInit(self, Flags):
        self.fake.initialised = self.fake.has_gpu
        return None if self.fake.has_gpu else CUresult.CUDA_ERROR_NO_DEVICE

    @_cuda(1, needs_context=False)
    def cuDriverGetVersion(self):
        return 12060

    @_cuda(1, needs_context=False)
    def cuDeviceGet(self, ordinal):
        return Handle("device")

    @_cuda(1, needs_context=False)
    def cuDeviceGetName(self, length, dev):
        return f"{self.fake.gpu}\0".encode().ljust(length)

    @_cuda(1, needs_context=False)
    def cuDeviceGetAttribute(self, attrib, dev):
        return 8 if attrib.name.endswith("MAJOR") else 7

    @_cuda(1, needs_context=False)
    def cuDevicePrimaryCtxRetain(self, dev):
        self.fake.retained += 1
        return Handle("context")

    @_cuda(needs_context=False)
    def cuDevicePrimaryCtxRelease(self, dev):
        self.fake.retained -= 1
        self.fake.require(self.fake.retained or not self.fake.handles, "context released too soon")

    @_cuda(needs_context=False)
    def cuCtxPushCurrent(self, ctx):
        self.fake.require(ctx.kind == "context" and self.fake.retained, "not a live context")
        self.fake.contexts.append("current context")

    @_cuda(1)
    def cuCtxPopCurrent(self):
        return self.fake.contexts.pop()

    @_cuda(1)
    def cuStreamCreate(self, Flags):
        return self.fake.new("stream", work=[], captured=None)

    @_cuda()
    def cuStreamDestroy(self, hStream):
        self.fake.free(hStream, "stream")

    @_cuda(1)
    def cuMemAlloc(self, bytesize):
        return self.fake.new("device memory", data=np.full(bytesize, 0xFF, np.uint8))

    @_cuda()
    def cuMemFree(self, dptr):
        self.fake.free(dptr, "device memory")

    @_cuda(1)
    def cuMemHostAlloc(self, bytesize, Flags):
        data = np.full(bytesize, 0xFF, np.uint8)
        return int(self.fake.new("pinned memory", data.ctypes.data, data=data))

    @_cuda()
    def cuMemFreeHost(self, p):
        self.fake.free(p, "pinned memory")

    @_cuda()
    def cuMemcpyHtoDAsync(self, dstDevice, srcHost, ByteCount, hStream):
        self._copy((dstDevice, "device memory"), (srcHost, "pinned memory"), ByteCount, hStream)

    @_cuda()
    def cuMemcpyDtoHAsync(self, dstHost, srcDevice, ByteCount, hStream):
        self._copy((dstHost, "pinned memory"), (srcDevice, "device memory"), ByteCount, hStream)

    @_cuda()
    def cuStreamSynchronize(self, hStream):
        stream = self.fake.get(hStream, "stream")
        self.fake.require(stream.captured is None, "synchronised during a capture")
        while stream.work:
            stream.work.pop(0)()

    @_cuda()
    def cuStreamBeginCapture(self, hStream, mode):
        self.fake.require(isinstance(mode, CUstreamCaptureMode), "not a capture mode")
        self.fake.get(hStream, "stream").captured = []

    @_cuda(1)
    def cuStreamEndCapture(self, hStream):
        stream = self.fake.get(hStream, "stream")
        work, stream.captured = stream.captured, None
        self.fake.require(work is not None, "no capture to end")
        if "capture" in self.fake.failing:
            return CUresult.CUDA_ERROR_UNKNOWN
        return self.fake.new("graph", steps=work)

    @_cuda(1)
    def cuGraphInstantiate(self, hGraph, flags):
        return self.fake.new("graph exec", steps=self.fake.get(hGraph, "graph").steps)

    @_cuda()
    def cuGraphLaunch(self, hGraphExec, hStream):
        self.fake.submit(hStream, *self.fake.get(hGraphExec, "graph exec").steps)

    @_cuda()
    def cuGraphDestroy(self, hGraph):
        self.fake.free(hGraph, "graph")

    @_cuda()
    def cuGraphExecDestroy(self, hGraphExec):
        self.fake.free(hGraphExec, "graph exec")

    def _copy(self, target, source, count, stream):
        def copy():
            to, of = self.fake.get(*target).data, self.fake.get(*source).data
            self.fake.require(count <= min(len(to), len(of)), "copy out of bounds")
            ctypes.memmove(to.ctypes.data, of.ctypes.data, count)

        self.fake.submit(stream, copy)


def _session(graph):
    ort = import_runtime("onnxruntime")
    options = ort.SessionOptions()
    options.intra_op_num_threads = 1
    options.add_session_config_entry("session.disable_quant_qdq", "1")
    return ort.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def _tensorrt(fake):
    require = fake.require
    DataType = enum.Enum("DataType", "FLOAT HALF UINT8")
    dtypes = {"float": DataType.FLOAT, "float16": DataType.HALF, "uint8": DataType.UINT8}
    nptypes = dict(zip(DataType, (np.float32, np.float16, np.uint8), strict=True))
    TensorIOMode = enum.Enum("TensorIOMode", "NONE INPUT OUTPUT")
    BuilderFlag = enum.IntEnum("BuilderFlag", "TF32" if fake.major >= 11 else "FP16 INT8 TF32")
    creation = {8: "EXPLICIT_BATCH", 10: "EXPLICIT_BATCH STRONGLY_TYPED", 11: "STRONGLY_TYPED"}
    Creation = enum.IntEnum("NetworkDefinitionCreationFlag", creation[fake.major], start=0)

    def succeeds(name, logger, problem=""):
        """A failure is logged and returned, never raised."""
        if not fake.enter(name):
            problem = f"{fake.cause} of {name}"
        if problem:
            logger.log(ILogger.Severity.ERROR, problem)
        return not problem

    def construct(name, logger):
        if not succeeds(name, logger):
            raise TypeError("pybind11::init(): factory function returned nullptr")

    def address(value):
        require(type(value) is int, "TensorRT takes addresses and streams as plain ints")
        return value

    class ILogger:
        Severity = enum.IntEnum("Severity", "INTERNAL_ERROR ERROR WARNING INFO VERBOSE", start=0)

    class Builder:
        def __init__(self, logger):
            construct("Builder", logger)
            require(isinstance(logger, ILogger), "not a logger")
            self._logger = logger

        def create_network(self, flags=0):
            require(flags < 1 << len(Creation), "unknown network flag")
            names = {f.name for f in Creation if flags >> f & 1}
            # It shows no layers: what is done to those is tested on the real builder.
            network = SimpleNamespace(
                flags=names, graph=None, num_layers=0, num_inputs=0, num_outputs=0
            )
            return network if succeeds("create_network", self._logger) else None

        def create_builder_config(self):
            return Config() if succeeds("create_builder_config", self._logger) else None

        def create_optimization_profile(self):
            return Profile() if succeeds("create_optimization_profile", self._logger) else None

        def build_serialized_network(self, network, config):
            require(network.graph is not None, "nothing was parsed")
            require(network.parser() is not None, "the parser, which owns the weights, is gone")
            strong = fake.major >= 11 or "STRONGLY_TYPED" in network.flags
            problem = ""
            if strong and config.flags & {"FP16", "INT8"}:
                problem = "a strongly typed network takes no precision flags"
            if not strong and b"DequantizeLinear" in network.graph and "INT8" not in config.flags:
                problem = "the network has Q/DQ layers, but INT8 is not allowed"
            if "INT8" in config.flags and b"DequantizeLinear" not in network.graph:
                problem = "INT8 needs Q/DQ layers or a calibrator"
            if not config.profiles:
                problem = "the network has a dynamic input, but no optimisation profile"
            if not succeeds("build_serialized_network", self._logger, problem):
                return None
            fake.builds.append((config.flags | network.flags) - {"EXPLICIT_BATCH"})
            header = json.dumps([fake.version, fake.gpu, config.profiles]).encode()
            body = header + b"\n" + network.graph
            return memoryview(hashlib.md5(body).digest() + body)

    class Config:
        def __init__(self):
            self.flags, self.profiles = set(), []

        def set_flag(self, flag):
            require(isinstance(flag, BuilderFlag), "not a builder flag")
            self.flags.add(flag.name)

        def set_compute_capability(self, compute_capability, index):
            require(fake.is_rtx and index < self.num_compute_capabilities, "no such target")
            self.flags.add(compute_capability.name)
            return True

        def add_optimization_profile(self, profile):
            if not fake.enter("add_optimization_profile"):
                return -1
            self.profiles.append(profile.shapes)
            return len(self.profiles) - 1

    class Profile:
        def set_shape(self, input, min, opt, max):
            require(np.less_equal(min, opt).all() and np.less_equal(opt, max).all(), "bad profile")
            self.shapes = getattr(self, "shapes", {}) | {input: [min, max]}

    class OnnxParser:
        def __init__(self, network, logger):
            self._network, self._errors = network, []
            network.parser = weakref.ref(self)

        @property
        def num_errors(self):
            return len(self._errors)

        def get_error(self, index):
            return SimpleNamespace(desc=lambda: self._errors[index])

        def parse(self, model, path=None):
            if fake.major < 10 and "EXPLICIT_BATCH" not in self._network.flags:
                self._errors.append("the network must have an explicit batch")
            if not fake.enter("parse"):
                self._errors.append("injected failure of parse")
            if not self._errors:
                self._network.graph = bytes(memoryview(model))
            return not self._errors

    class Runtime:
        def __init__(self, logger):
            construct("Runtime", logger)
            fake.objects.add(self)
            self.logger = logger

        def deserialize_cuda_engine(self, serialized_engine):
            plan = bytes(memoryview(serialized_engine))
            require(hashlib.md5(plan[16:]).digest() == plan[:16], "a damaged plan would crash")
            header, _, graph = plan[16:].partition(b"\n")
            *made_for, profiles = json.loads(header)
            problem = "" if made_for == [fake.version, fake.gpu] else "built for another system"
            loads = succeeds("deserialize_cuda_engine", self.logger, problem)
            return Engine(self, graph, profiles) if loads else None

    class Engine:
        def __init__(self, runtime, graph, profiles):
            fake.objects.add(self)
            self.runtime, self.session, self.profiles = runtime, _session(graph), profiles
            self.tensors = {
                t.name: t for t in self.session.get_inputs() + self.session.get_outputs()
            }
            self.wrong, fake.wrong_results = fake.wrong_results > 0, fake.wrong_results - 1
            self.contexts = weakref.WeakSet()

        @property
        def num_io_tensors(self):
            return len(self.tensors)

        def get_tensor_name(self, index):
            return list(self.tensors)[index]

        def get_tensor_mode(self, name):
            is_input = any(tensor.name == name for tensor in self.session.get_inputs())
            return TensorIOMode.INPUT if is_input else TensorIOMode.OUTPUT

        def get_tensor_dtype(self, name):
            return dtypes[self.tensors[name].type[len("tensor(") : -1]]

        def shapes(self, shape):
            [image] = self.session.get_inputs()
            zeros = np.zeros((1, *shape), "f4" if "float" in image.type else "u1")
            found = zip(
                self.session.get_outputs(), self.session.run(None, {image.name: zeros}), strict=True
            )
            return {tensor.name: array.shape[1:] for tensor, array in found}

        def create_execution_context(self):
            return (
                Context(self) if succeeds("create_execution_context", self.runtime.logger) else None
            )

    class Context:
        def __init__(self, engine):
            # Before 10, contexts cannot share a profile, and only the first is given one.
            self._profile = 0 if fake.major >= 10 or not engine.contexts else None
            self._engine, self._logger = engine, engine.runtime.logger
            self._shape, self._addresses, self._warm = None, {}, False
            self._captured = False
            engine.contexts.add(self)
            fake.objects.add(self)

        def set_optimization_profile_async(self, profile_index, stream_handle):
            fake.get(address(stream_handle), "stream")
            taken = {other._profile for other in self._engine.contexts if other is not self}
            usable = profile_index < len(self._engine.profiles)
            usable &= fake.major >= 10 or profile_index not in taken
            if not succeeds("set_optimization_profile_async", self._logger, "" if usable else "no"):
                raise RuntimeError("Error in set optimization profile async.")
            self._profile, self._shape = profile_index, None
            return True

        def set_input_shape(self, name, shape):
            require(self._profile is not None, "no profile is selected")
            require(not self._captured, "the shape changed under a captured graph")
            low, high = self._engine.profiles[self._profile][name]
            fits = np.less_equal(low, shape).all() and np.less_equal(shape, high).all()
            if succeeds("set_input_shape", self._logger, "" if fits else "outside the profile"):
                self._shape, self._warm = tuple(shape), False
            return self._shape == tuple(shape)

        def get_tensor_shape(self, name):
            shape = self._engine.tensors[name].shape[1:]
            if not all(isinstance(side, int) for side in shape):  # TensorRT would infer them
                shape = self._engine.shapes(self._shape[1:])[name]
            return (self._shape[0] if self._shape else -1, *shape)

        def set_tensor_address(self, name, memory):
            require(name in self._engine.tensors, f"no tensor is named {name}")
            require(not self._captured, "an address changed under a captured graph")
            self._addresses[name] = int(fake.get(address(memory), "device memory"))
            return succeeds("set_tensor_address", self._logger)

        def execute_async_v3(self, stream_handle):
            stream = fake.get(address(stream_handle), "stream")
            require(
                self._shape and self._addresses.keys() == self._engine.tensors.keys(), "unbound"
            )
            require(self._warm or stream.captured is None, "captured before a first run")
            self._warm, self._captured = True, self._captured or stream.captured is not None
            if not succeeds("execute_async_v3", self._logger):
                return False
            fake.submit(stream, functools.partial(execute, weakref.ref(self)))
            return True

    def execute(reference):
        context = reference()
        require(context is not None, "the execution context is gone")
        session = context._engine.session
        memory = {name: fake.get(a, "device memory").data for name, a in context._addresses.items()}
        inputs = {
            t.name: memory[t.name].view("f4" if "float" in t.type else "u1").reshape(context._shape)
            for t in session.get_inputs()
        }
        results = session.run(None, inputs)
        for tensor, result in zip(session.get_outputs(), results, strict=True):
            memory[tensor.name].view(np.float32)[:] = result.ravel() * (-1) ** context._engine.wrong

    classes = (ILogger, Builder, BuilderFlag, Creation, OnnxParser, Runtime, TensorIOMode)
    members = {"__version__": fake.version, "nptype": lambda trt_type: nptypes[trt_type]}
    if fake.is_rtx:
        classes += (enum.Enum("ComputeCapability", "CURRENT SM86"),)
    return members | {member.__name__: member for member in classes}

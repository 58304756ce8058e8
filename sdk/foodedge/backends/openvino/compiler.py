"""Compiles a bundle's graph for this CPU, or takes it from the cache, which is far quicker."""

import io
import os
from contextlib import suppress
from typing import Any

from foodedge.backends.cache import CachedModel
from foodedge.backends.openvino.tuning import tuned
from foodedge.bundles.graph import Graph, Shapes
from foodedge.parallel import cores, cpu_quota
from foodedge.runtimes import import_runtime
from foodedge.version import __version__

CACHE_BYTES = 400_000_000


class Compiler:
    def __init__(self, graph: Graph) -> None:
        openvino = import_runtime("openvino")
        self._core = openvino.Core()
        self.device = str(self._about("FULL_DEVICE_NAME")).strip()
        self._model = self._core.read_model(graph.content(), graph.weights())
        limits = {name: isa for name, isa in os.environ.items() if name.endswith("_MAX_CPU_ISA")}
        # OpenVINO overlooks a limit on the instruction set, and would then fail to compile.
        default = self._about("INFERENCE_PRECISION_HINT").get_type_name()
        self._has_bf16 = default == "bf16" and not limits
        self._config = self._precision(graph)
        cpu = self.device, self._about("OPTIMIZATION_CAPABILITIES"), limits
        self._key = graph.digest, __version__, openvino.__version__, cpu, self._config

    def __call__(self, shapes: Shapes, threading: dict[str, str]) -> Any:
        """The model for one item of these shapes. One file serves every way of threading it."""
        cached, config = CachedModel("openvino", shapes, *self._key), self._config | threading
        if cpu_quota():
            config["INFERENCE_NUM_THREADS"] = str(cores())
        if content := cached.load():
            with suppress(RuntimeError):
                return self._core.import_model(io.BytesIO(content), "CPU", config)
        compiled = self._core.compile_model(
            tuned(self._model, shapes, self._has_bf16), "CPU", config
        )
        with suppress(OSError, RuntimeError):  # without a cache, each start compiles
            cached.store_within(compiled.export_model().getvalue(), CACHE_BYTES)
        return compiled

    def _precision(self, graph: Graph) -> dict[str, str]:
        """Unless told otherwise, OpenVINO computes in 16 bits wherever the CPU can."""
        if (graph.format, graph.precision) == ("openvino", "fp16"):
            return {}
        kinds = {op.get_type_name() for op in self._model.get_ops()}
        attends_in_int8 = {"Softmax", "FakeQuantize"} <= kinds  # attention is not quantised
        return {"INFERENCE_PRECISION_HINT": "bf16" if attends_in_int8 and self._has_bf16 else "f32"}

    def _about(self, name: str) -> Any:
        return self._core.get_property("CPU", name)

"""Compiles a bundle's graph for this CPU, or takes it from the cache, which is far quicker."""

import io
import os
from contextlib import suppress
from typing import Any

import foodedge
from foodedge.backends.cache import CachedModel
from foodedge.backends.openvino.tuning import tuned
from foodedge.bundles.bundle import Bundle, Manifest
from foodedge.runtimes import import_runtime

CACHE_BYTES = 400_000_000


class Compiler:
    def __init__(self, bundle: Bundle) -> None:
        openvino, manifest = import_runtime("openvino"), bundle.manifest
        self._core = openvino.Core()
        self.device = str(self._about("FULL_DEVICE_NAME")).strip()
        weights = bundle.read("graph_weights") if manifest.graph_format == "openvino" else b""
        self._model = self._core.read_model(bundle.read("graph"), weights)
        limits = {name: isa for name, isa in os.environ.items() if name.endswith("_MAX_CPU_ISA")}
        self._config = self._precision(manifest, limited=bool(limits))
        cpu = self.device, self._about("OPTIMIZATION_CAPABILITIES"), limits
        self._key = manifest.digest, foodedge.__version__, openvino.__version__, cpu, self._config

    def __call__(self, size: int, threading: dict[str, str]) -> Any:
        """The model for one image of this size. One file serves every way of threading it."""
        cached, config = CachedModel("openvino", size, *self._key), self._config | threading
        if content := cached.load():
            with suppress(RuntimeError):
                return self._core.import_model(io.BytesIO(content), "CPU", config)
        compiled = self._core.compile_model(tuned(self._model, size), "CPU", config)
        with suppress(OSError, RuntimeError):  # without a cache, each start compiles
            cached.store_within(compiled.export_model().getvalue(), CACHE_BYTES)
        return compiled

    def _precision(self, manifest: Manifest, limited: bool) -> dict[str, str]:
        """Unless told otherwise, OpenVINO computes in 16 bits wherever the CPU can."""
        if (manifest.graph_format, manifest.precision) == ("openvino", "fp16"):
            return {}
        kinds = {op.get_type_name() for op in self._model.get_ops()}
        attends_in_int8 = {"Softmax", "FakeQuantize"} <= kinds  # attention is not quantised
        # OpenVINO overlooks a limit on the instruction set, and would then fail to compile.
        has_bf16 = self._about("INFERENCE_PRECISION_HINT").get_type_name() == "bf16" and not limited
        return {"INFERENCE_PRECISION_HINT": "bf16" if attends_in_int8 and has_bf16 else "f32"}

    def _about(self, name: str) -> Any:
        return self._core.get_property("CPU", name)

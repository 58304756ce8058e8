"""What the TensorRT backend does beyond the contract."""

import gc
import inspect
import re
from contextlib import ExitStack

import numpy as np
import pytest

from fake_nvidia import CUDA_ENUMS, Driver
from foodedge import BackendError, Recognizer
from foodedge.backends.tensorrt.cuda import Gpu
from foodedge.bundles.bundle import Bundle
from foodedge.bundles.graph import Graph
from foodedge.bundles.manifest import Thresholds
from samples import EXAMPLE, frames

BUILD = "build_serialized_network"


def start():
    with Recognizer("nano", backend="tensorrt") as recognizer:
        assert recognizer.predict(EXAMPLE).label == "pancakes"


def test_it_is_the_automatic_choice_and_says_why_the_first_start_is_slow(nvidia, caplog):
    fake = nvidia()
    assert Recognizer("nano").backend == "tensorrt"
    assert "can take minutes" in caplog.text
    caplog.clear()
    start()
    assert (fake.calls[BUILD], caplog.text) == (1, "")


def test_predictions_replay_a_graph_and_allocate_nothing(nvidia):
    fake = nvidia()
    recognizer = Recognizer("nano")
    recognizer.classifier.encoder.thresholds = (
        Thresholds()
    )  # no test-time augmentation, so that each batch runs once
    before = fake.calls.copy()
    recognizer.predict(EXAMPLE)
    list(recognizer.predict_many(frames(16)))
    calls = ("cuCtxPushCurrent", "cuGraphLaunch", "cuStreamSynchronize", "cuCtxPopCurrent")
    assert fake.calls - before == dict.fromkeys(calls, 3) | {"cuMemcpyDtoHAsync": 6}


def test_only_the_wanted_outputs_leave_the_gpu(nvidia):
    fake = nvidia()
    backend = Recognizer("nano").classifier.encoder.backend
    before = fake.calls["cuMemcpyDtoHAsync"]
    backend.run(Graph(Bundle.open("nano")).reference().inputs, outputs=["embedding"])
    assert fake.calls["cuMemcpyDtoHAsync"] == before + 1


def test_tensorrt_for_rtx_serves_as_well_and_builds_for_this_gpu(nvidia):
    fake = nvidia("1.7.1")
    recognizer = Recognizer("nano")
    assert recognizer.predict(EXAMPLE).label == "pancakes"
    assert "TensorRT for RTX 1.7.1" in recognizer.device
    assert fake.builds == [{"STRONGLY_TYPED", "CURRENT"}]


@pytest.mark.parametrize("step", ["capture", "cuStreamBeginCapture", "cuGraphInstantiate"])
def test_it_runs_without_a_graph_where_capture_fails(nvidia, step):
    fake = nvidia()
    fake.failing.add(step)
    start()
    assert (fake.calls["cuGraphLaunch"], fake.leaks) == (0, [])


def test_everything_is_freed_on_close_or_when_forgotten(nvidia):
    fake = nvidia()
    recognizer = Recognizer("nano")
    assert "pinned memory" in fake.leaks
    recognizer.close()
    assert fake.leaks == []
    Recognizer("nano")
    gc.collect()
    assert fake.leaks == []


@pytest.mark.parametrize("change", [{"version": "10.13.3"}, {"gpu": "Thor"}])
def test_another_version_or_gpu_gets_its_own_engine(nvidia, change):
    nvidia()
    start()
    fake = nvidia(**change)
    start()
    assert (fake.calls[BUILD], fake.calls["deserialize_cuda_engine"]) == (1, 1)


@pytest.mark.parametrize("keep", [0, 20, 5000])
def test_a_damaged_engine_is_rebuilt_and_never_loaded(nvidia, empty_cache, keep):
    fake = nvidia()
    start()
    [engine] = empty_cache.iterdir()
    engine.write_bytes(engine.read_bytes()[:keep])
    start()
    start()
    assert fake.calls[BUILD] == 2


def test_a_cached_engine_that_has_gone_wrong_is_rebuilt(nvidia):
    fake = nvidia()
    start()
    fake.wrong_results = 1
    start()
    assert (fake.calls[BUILD], fake.leaks) == (2, [])


@pytest.mark.parametrize(
    ("version", "builds", "precision"),
    [
        ("8.6.2", [{"INT8", "FP16"}, {"INT8"}], "FP32"),
        ("10.3.0", [{"INT8", "FP16"}, {"STRONGLY_TYPED"}], "sensitive layers in FP32"),
        ("11.4.0", [{"STRONGLY_TYPED"}] * 3, ", FP32"),
    ],
)
def test_wrong_outputs_are_built_again_in_a_safer_precision(nvidia, version, builds, precision):
    fake = nvidia(version)
    fake.wrong_results = len(builds) - 1
    for _ in range(2):  # the second start goes straight to the engine that worked
        with Recognizer("nano") as recognizer:
            assert recognizer.device.endswith(precision)
            assert recognizer.predict(EXAMPLE).label == "pancakes"
        assert (fake.builds, fake.leaks) == (builds, [])


@pytest.mark.parametrize("why", ["reference outputs", BUILD])
def test_a_failure_is_remembered_until_its_file_is_deleted(nvidia, empty_cache, why):
    fake = nvidia()
    fake.wrong_results, fake.failing = (0, {BUILD}) if why == BUILD else (3, set())
    assert Recognizer("nano").backend == "openvino"
    fake.failing.clear()
    [record] = empty_cache.glob("*.failed")
    with pytest.raises(BackendError, match=f"{why}.*delete .*{record.name}"):
        start()
    assert (fake.calls[BUILD], list(empty_cache.glob("*.engine"))) == (3, [])
    record.unlink()
    start()


def test_another_version_gets_another_try(nvidia):
    nvidia().failing.add(BUILD)
    assert Recognizer("nano").backend == "openvino"
    nvidia("10.13.3")
    start()


@pytest.mark.parametrize("call", [BUILD, "create_execution_context", "cuMemAlloc"])
def test_a_lack_of_memory_is_not_remembered_and_wastes_no_engine(nvidia, call):
    fake = nvidia()
    fake.failing, fake.cause = {call}, "OutOfMemory"
    with pytest.raises(BackendError, match=call):
        start()
    fake.failing.clear()
    start()
    assert fake.builds == [{"INT8", "FP16"}]


def test_an_unwritable_cache_is_only_slow(nvidia, monkeypatch, caplog):
    nvidia()
    monkeypatch.setenv("FOODEDGE_CACHE", str(EXAMPLE / "cache"))
    start()
    assert "FOODEDGE_CACHE" in caplog.text


@pytest.mark.parametrize(
    "call",
    """cuInit cuDeviceGet cuDeviceGetName cuDeviceGetAttribute cuDevicePrimaryCtxRetain
    cuCtxPushCurrent cuStreamCreate cuMemHostAlloc cuMemAlloc cuMemcpyHtoDAsync cuMemcpyDtoHAsync
    cuGraphLaunch create_network create_builder_config create_optimization_profile
    add_optimization_profile parse build_serialized_network deserialize_cuda_engine
    create_execution_context set_optimization_profile_async set_input_shape set_tensor_address
    execute_async_v3 Builder Runtime""".split(),
)
def test_each_failure_is_reported_and_leaks_nothing(nvidia, call):
    fake = nvidia()
    fake.failing.add(call)
    with pytest.raises(BackendError, match=f"{call}|profile"):
        Recognizer("nano", backend="tensorrt")
    gc.collect()
    assert fake.leaks == []


def test_a_failure_in_use_raises_and_gives_no_stale_answer(nvidia):
    fake = nvidia()
    recognizer = Recognizer("nano")
    fake.failing.add("cuStreamSynchronize")
    with pytest.raises(BackendError, match="cuStreamSynchronize"):
        recognizer.predict(EXAMPLE)
    fake.failing.clear()
    assert recognizer.predict(EXAMPLE).label == "pancakes"


@pytest.mark.parametrize(
    ("system", "why"), [({"has_gpu": False}, "no NVIDIA GPU"), ({"version": "8.5.2"}, "too old")]
)
def test_the_automatic_choice_falls_back_and_a_named_one_fails(nvidia, caplog, system, why):
    nvidia(**system)
    assert Recognizer("nano").backend == "openvino"
    assert why in caplog.text
    with pytest.raises(BackendError, match=why):
        Recognizer("nano", backend="tensorrt")


def test_the_fake_has_the_real_bindings_names_and_arguments():
    real = pytest.importorskip("cuda.bindings.driver")
    for name, method in inspect.getmembers(Driver, inspect.isfunction):
        if name.startswith("cu"):
            signature = getattr(real, name).__doc__.splitlines()[0]
            arguments = re.findall(r"(\w+)(?:: \w+)?[,)]", signature)
            assert list(inspect.signature(method).parameters)[1:] == arguments
    for members in CUDA_ENUMS:
        assert all(getattr(getattr(real, members.__name__), m.name) == m.value for m in members)


def test_buffers_stream_and_graph_on_a_real_gpu():
    pytest.importorskip("cuda.bindings.driver")
    try:
        gpu = Gpu()
    except BackendError as error:
        pytest.skip(str(error))
    with ExitStack() as owner:
        gpu.retain(owner)
        owner.enter_context(gpu.current())
        stream = gpu.stream(owner)
        source, target = (gpu.buffer((4, 5), np.float32, owner) for _ in range(2))

        def round_trip():
            gpu.call("cuMemcpyHtoDAsync", source.device, source.array.ctypes.data, 80, stream)
            gpu.call("cuMemcpyDtoHAsync", target.array.ctypes.data, source.device, 80, stream)

        graph = gpu.capture(stream, round_trip, owner)
        for value in (1.5, -2):
            source.array[:] = value
            gpu.call("cuGraphLaunch", graph, stream)
            gpu.call("cuStreamSynchronize", stream)
            assert target.array.tolist() == [[value] * 5] * 4

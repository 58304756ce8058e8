import os

import pytest

from foodedge import Recognizer, parallel


@pytest.fixture
def container(tmp_path, monkeypatch):
    """Writes the files of a control group, on a host with 64 cores."""

    def limit(files):
        (tmp_path / "cpu").mkdir()
        for name, text in files.items():
            (tmp_path / name).write_text(f"{text}\n")
        parallel.cpu_quota.cache_clear()

    monkeypatch.setattr(parallel, "CGROUP", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    yield limit
    parallel.cpu_quota.cache_clear()


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu.max": "10000 100000"}, 1),
        ({"cpu.max": "9000000 100000"}, 64),
        ({"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000}, 64),
        ({"cpu/cpu.cfs_quota_us": 200000, "cpu/cpu.cfs_period_us": 100000}, 2),
    ],
)
def test_cores_follow_the_quota(container, files, cores):
    container(files)
    assert parallel.cores() == cores


def test_openvino_follows_it(container):
    container({"cpu.max": "100000 100000"})
    for _ in range(2):  # compiled, and then from the cache
        backend = Recognizer("nano", backend="openvino").classifier.encoder.backend
        [compiled] = backend._compiled.values()
        assert compiled.get_property("INFERENCE_NUM_THREADS") == 1

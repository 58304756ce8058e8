import io
from types import SimpleNamespace

import numpy as np
import pytest

from foodedge import BackendError
from foodedge.backends.selfcheck import self_check
from foodedge.bundles.graph import Graph, Reference

SIZES = (16, 32)


def model(inputs):
    means = inputs["image"].mean((1, 2), dtype=np.float32)
    return {"embedding": means, "features": means * 2}


def graph(stored_sizes):
    images = [np.full((2, size, size, 3), size, np.uint8) for size in stored_sizes]
    first, *others = (
        Reference({"image": x}, {"embedding": model({"image": x})["embedding"]}) for x in images
    )
    arrays = dict(np.load(io.BytesIO(first.to_bytes(*others))))
    manifest = SimpleNamespace(sizes=SIZES, precision="fp32")
    return Graph(SimpleNamespace(manifest=manifest, arrays=lambda role: arrays))


def backend(factor=1.0, output="embedding", shape=(1, 32)):
    """It is wrong by the factor in one output, at one batch size and side."""

    def run(inputs):
        found = model(inputs)
        found[output] *= factor if inputs["image"].shape[:2] == shape else 1
        return found

    return SimpleNamespace(run=run)


@pytest.mark.parametrize("shape", [(1, 16), (2, 16), (1, 32), (2, 32)])
def test_a_fault_at_any_shape_shows(shape):
    assert self_check(backend(1.02, shape=shape), graph(SIZES)) == pytest.approx(0.02, rel=1e-3)
    with pytest.raises(BackendError, match="off by 50%"):
        self_check(backend(1.5, shape=shape), graph(SIZES))


@pytest.mark.parametrize("value", [np.nan, np.inf])
@pytest.mark.parametrize(("output", "stored"), [("features", SIZES), ("embedding", SIZES[:1])])
def test_an_output_or_a_size_with_no_reference_must_not_overflow(output, stored, value):
    assert self_check(backend(2, output), graph(stored)) == 0
    with pytest.raises(BackendError, match="overflows"):
        self_check(backend(value, output), graph(stored))

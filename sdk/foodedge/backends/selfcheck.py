"""Checks a loaded model against the reference outputs in its bundle."""

import numpy as np

from foodedge.backends.base import Backend, length, split
from foodedge.bundles.graph import Graph
from foodedge.errors import BackendError
from foodedge.vectors import Floats

# Runtimes round differently, and INT8 layers magnify that. A wrong graph is off by about 1.
TOLERANCE = {"int8": 0.3, "fp16": 0.15, "fp32": 0.05}


def self_check(backend: Backend, graph: Graph) -> float:
    """The largest relative error of any output. Raises if that is beyond the tolerance."""
    inputs, expected = graph.reference()
    errors = []
    for count in (1, length(inputs)):  # a backend may run one item and a batch differently
        found = backend.run(next(split(inputs, count)))
        errors += [_relative_error(found[name], expected[name][:count]) for name in expected]
    error, allowed = float(np.max(errors)), TOLERANCE[graph.precision]
    if not error <= allowed:  # NaN fails too
        raise BackendError(
            f"it does not reproduce the bundle's reference outputs (off by {error:.0%}, where "
            f"{allowed:.0%} is allowed); export it at another precision"
        )
    return error


def _relative_error(found: Floats, wanted: Floats) -> float:
    found, wanted = (array.reshape(len(array), -1) for array in (found, wanted))
    # Outputs near zero, as a few classes' logits can be, are compared on an absolute scale.
    scale = np.maximum(np.linalg.norm(wanted, axis=1), 2.0 if wanted.shape[1] < 256 else 1.0)
    return float((np.linalg.norm(found - wanted, axis=1) / scale).max())

"""Checks a loaded model against the reference outputs in its bundle."""

import numpy as np

from foodedge.backends.base import Backend, length, split
from foodedge.bundles.bundle import INPUT
from foodedge.bundles.graph import Graph, Reference
from foodedge.errors import BackendError
from foodedge.imaging.resizing import resize
from foodedge.vectors import Floats

# Runtimes round differently, and INT8 layers magnify that: the shipped models' embeddings move by
# up to 0.10 between CPU runtimes, 0.13 in simulated FP16 and 0.22 in simulated bf16.
TOLERANCE = {"int8": 0.3, "fp16": 0.15, "fp32": 0.05}


def self_check(backend: Backend, graph: Graph) -> float:
    """The largest relative error of any output at any shape. Raises if beyond the tolerance."""
    references, errors = graph.references(), []
    for shapes in graph.shapes()[len(references) :]:  # which an older bundle has no outputs for
        side, pixels = shapes[INPUT][0], references[0].inputs[INPUT][0]
        references.append(Reference({INPUT: resize(pixels, side, side)[None]}, {}))
    for inputs, expected in references:
        for count in {1, length(inputs)}:  # a backend may run one item and a batch differently
            for name, found in backend.run(next(split(inputs, count))).items():
                wanted = expected.get(name, found)  # without a reference, only an overflow shows
                errors.append(_relative_error(found, wanted[:count]))
    error, allowed = float(np.max(errors)), TOLERANCE[graph.precision]
    if not error <= allowed:  # NaN fails too
        how = f"off by {error:.0%}, where {allowed:.0%} is allowed"
        raise BackendError(
            "it does not reproduce the bundle's reference outputs "
            f"({how if np.isfinite(error) else 'it overflows'}); export it at another precision"
        )
    return error


@np.errstate(invalid="ignore", over="ignore")
def _relative_error(found: Floats, wanted: Floats) -> float:
    found, wanted = (array.reshape(len(array), -1) for array in (found, wanted))
    # Outputs near zero, as a few classes' logits can be, are compared on an absolute scale.
    scale = np.maximum(np.linalg.norm(wanted, axis=1), 2.0 if wanted.shape[1] < 256 else 1.0)
    return float((np.linalg.norm(found - wanted, axis=1) / scale).max())

"""Checks a loaded model against the reference outputs in its bundle."""

import io

import numpy as np
from numpy.typing import NDArray

from foodedge.backends.base import Backend, Outputs
from foodedge.bundles.bundle import Bundle
from foodedge.errors import BackendError, BundleError
from foodedge.imaging.resizing import Pixels

# Runtimes round differently, and INT8 layers magnify that. A wrong graph is off by about 1.
TOLERANCE = {"int8": 0.3, "fp16": 0.15, "fp32": 0.05}


def pack_reference(images: Pixels, outputs: Outputs) -> bytes:
    content = io.BytesIO()
    np.savez_compressed(content, images=images, logits=outputs.logits, embedding=outputs.embedding)
    return content.getvalue()


def read_reference(bundle: Bundle) -> tuple[Pixels, Outputs]:
    images, logits, embedding = bundle.arrays("reference", ("images", *Outputs._fields))
    described = (bundle.manifest.sizes[0], len(bundle.manifest.labels))
    if (images.shape[1], logits.shape[1]) != described:
        raise BundleError(f"the labels or image size of {bundle.folder} do not fit its graph")
    return images, Outputs(logits, embedding)


def self_check(backend: Backend, bundle: Bundle) -> float:
    """The largest relative error of any output. Raises if that is beyond the tolerance."""
    images, expected = read_reference(bundle)
    errors = [
        _relative_error(found, wanted[:count])
        for count in (1, len(images))  # a backend may run one image and a batch differently
        for found, wanted in zip(backend.run(images[:count]), expected, strict=True)
    ]
    error = float(np.max(errors))
    allowed = TOLERANCE[bundle.manifest.precision]
    if not error <= allowed:  # NaN fails too
        raise BackendError(
            f"it does not reproduce the bundle's reference outputs (off by {error:.0%}, where "
            f"{allowed:.0%} is allowed); export it at another precision"
        )
    return error


def _relative_error(found: NDArray[np.float32], wanted: NDArray[np.float32]) -> float:
    # Outputs near zero, as a few classes' logits can be, are judged on an absolute scale.
    scale = np.maximum(np.linalg.norm(wanted, axis=1), 2.0)
    return float((np.linalg.norm(found - wanted, axis=1) / scale).max())

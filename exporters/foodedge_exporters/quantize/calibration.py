"""Measures a float graph's activations on the user's photos."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray

from foodedge.bundles.bundle import INPUT
from foodedge.imaging.resizing import Pixels
from foodedge.parallel import cores

LEVELS = 127
SAMPLES_PER_PHOTO, POSITIONS_PER_PHOTO = 2048, 16

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Activation:
    magnitudes: Floats  # a sample, in rising order
    peak: float
    channel_means: Floats
    positions: Floats  # a sample, [any, channels]

    def rounding(self, step: float) -> Floats:
        """What each channel loses to rounding, on average. One that rests between levels does."""
        errors = self.positions - np.round(self.positions / step) * step
        return np.asarray(errors.mean(0), np.float32)

    def scale(self, clip: bool) -> float:
        """The step between INT8 levels. With `clip`, it is the one of least squared error."""
        limits = max(self.peak, 1e-6) * np.geomspace(1, 0.05, 48 if clip else 1)

        def error(limit: float) -> float:
            zeros, inside = self.magnitudes.searchsorted(np.array([0, limit], np.float32), "right")
            clipping = np.square(self.magnitudes[inside:] - limit).sum()
            return float(clipping + (inside - zeros) * (limit / LEVELS) ** 2 / 12)

        return float(min(limits, key=error) / LEVELS)


def activations(
    model: onnx.ModelProto, names: Sequence[str], photos: Pixels
) -> Iterator[tuple[str, Floats]]:
    """Each of these tensors, for one photo after another."""
    tapped = copy.deepcopy(model)
    del tapped.graph.output[:]
    tapped.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = cores(), 3
    session = onnxruntime.InferenceSession(
        tapped.SerializeToString(), options, providers=["CPUExecutionProvider"]
    )
    for photo in photos:
        yield from zip(names, session.run(names, {INPUT: photo[None]}), strict=True)


def observe(
    model: onnx.ModelProto, channel_axes: Mapping[str, int], photos: Pixels
) -> dict[str, Activation]:
    """Memory holds one photo's activations, and a sample of the others'."""
    rng = np.random.default_rng(0)
    seen: dict[str, list[tuple[Floats, float, Floats, Floats]]] = {
        name: [] for name in channel_axes
    }
    for name, values in activations(model, list(channel_axes), photos):
        sample = values.ravel()[rng.integers(values.size, size=SAMPLES_PER_PHOTO)]
        axis = channel_axes[name]
        rows = np.moveaxis(values, axis, -1).reshape(-1, values.shape[axis])
        some = rows[:: max(len(rows) // POSITIONS_PER_PHOTO, 1)].copy()
        seen[name].append((np.abs(sample), max(rows.max(), -rows.min()), rows.mean(0), some))

    def summary(name: str) -> Activation:
        samples, peaks, means, positions = zip(*seen[name], strict=True)
        magnitudes = np.sort(np.concatenate(samples))
        return Activation(magnitudes, float(max(peaks)), np.mean(means, 0), np.vstack(positions))

    return {name: summary(name) for name in seen}

"""One graph of a bundle, as a backend sees it."""

from dataclasses import dataclass
from typing import NamedTuple

from foodedge.bundles.bundle import INPUT, Arrays, Bundle, pack_arrays
from foodedge.bundles.manifest import GraphFormat, Precision
from foodedge.errors import BundleError

Shapes = dict[str, tuple[int, ...]]  # of each input, without the batch's axis


class Reference(NamedTuple):
    """A batch of inputs, and the outputs that the graph must give for it."""

    inputs: Arrays
    outputs: Arrays

    def to_bytes(self) -> bytes:
        return pack_arrays(
            {f"input/{name}": array for name, array in self.inputs.items()}
            | {f"output/{name}": array for name, array in self.outputs.items()}
        )


@dataclass(frozen=True)
class Graph:
    """Its files have the roles `graph`, `graph_weights` and `reference`, after the prefix."""

    bundle: Bundle
    prefix: str = ""  # none for the encoder; "detector_", say, for another

    @property
    def format(self) -> GraphFormat:
        return self.bundle.manifest.graph_format

    @property
    def precision(self) -> Precision:
        return self.bundle.manifest.precision

    @property
    def digest(self) -> str:
        files = self.bundle.manifest.files
        return "".join(f.sha256 for r, f in files.items() if r.startswith(f"{self.prefix}graph"))

    def content(self) -> bytes:
        return self.bundle.read(f"{self.prefix}graph")

    def weights(self) -> bytes:
        return self.bundle.read(f"{self.prefix}graph_weights") if self.format == "openvino" else b""

    def reference(self) -> Reference:
        arrays = self.bundle.arrays(f"{self.prefix}reference").items()
        inputs, outputs = (
            {name.removeprefix(side): array for name, array in arrays if name.startswith(side)}
            for side in ("input/", "output/")
        )
        if not (inputs and outputs):
            raise BundleError(f"the reference of {self.bundle.folder} lacks inputs or outputs")
        return Reference(inputs, outputs)

    def shapes(self) -> list[Shapes]:
        """Each that it takes. Only the encoder can have several."""
        if self.prefix:
            return [shapes_of(self.reference().inputs)]
        return [{INPUT: (size, size, 3)} for size in self.bundle.manifest.sizes]


def shapes_of(inputs: Arrays) -> Shapes:
    return {name: array.shape[1:] for name, array in inputs.items()}

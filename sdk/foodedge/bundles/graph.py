"""One graph of a bundle, as a backend sees it."""

from dataclasses import dataclass
from typing import NamedTuple

from foodedge.bundles.bundle import INPUT, Arrays, Bundle, pack_arrays
from foodedge.bundles.manifest import GraphFormat, Precision
from foodedge.errors import BundleError

Shapes = dict[str, tuple[int, ...]]  # of each input, without the batch's axis
_SIDES = ("input", "output")


class Reference(NamedTuple):
    """A batch of inputs, and the outputs that the graph must give for it."""

    inputs: Arrays
    outputs: Arrays

    def to_bytes(self, *other_shapes: "Reference") -> bytes:
        return pack_arrays(
            {
                f"{_prefix(side, index)}{name}": array
                for index, reference in enumerate((self, *other_shapes))
                for side, arrays in zip(_SIDES, reference, strict=True)
                for name, array in arrays.items()
            }
        )


@dataclass(frozen=True)
class Graph:
    """Its files have the roles `graph`, `graph_weights` and `reference`, after the prefix."""

    bundle: Bundle
    prefix: str = ""  # none for the encoder; "detector_", say, for another

    @classmethod
    def all_of(cls, bundle: Bundle) -> list["Graph"]:
        roles = (role for role in bundle.manifest.files if role.endswith("graph"))
        return [cls(bundle, prefix) for prefix in sorted(r.removesuffix("graph") for r in roles)]

    @property
    def format(self) -> GraphFormat:
        """A further graph may be ONNX in any bundle."""
        if self.prefix and f"{self.prefix}graph_weights" not in self.bundle.manifest.files:
            return "onnx"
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
        """That of the first shape."""
        return self.references()[0]

    def references(self) -> list[Reference]:
        """One for each shape, or before bundle 4 for the first alone."""
        arrays = self.bundle.arrays(f"{self.prefix}reference").items()
        references: list[Reference] = []
        while True:
            inputs, outputs = (
                {name.removeprefix(side): array for name, array in arrays if name.startswith(side)}
                for side in (_prefix(side, len(references)) for side in _SIDES)
            )
            if references and not (inputs or outputs):
                return references
            if not (inputs and outputs):
                raise BundleError(f"the reference of {self.bundle.folder} lacks inputs or outputs")
            references.append(Reference(inputs, outputs))

    def shapes(self) -> list[Shapes]:
        """Each that it takes. Only the encoder can have several."""
        if self.prefix:
            return [shapes_of(self.reference().inputs)]
        return [{INPUT: (size, size, 3)} for size in self.bundle.manifest.sizes]


def shapes_of(inputs: Arrays) -> Shapes:
    return {name: array.shape[1:] for name, array in inputs.items()}


def _prefix(side: str, index: int) -> str:
    return f"{side}{index or ''}/"

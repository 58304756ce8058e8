"""Which layers a remedy leaves in float."""

from collections.abc import Sequence
from typing import NamedTuple


class Layer(NamedTuple):
    name: str
    depthwise: bool


def fragile_layers(layers: Sequence[Layer], early_share: float) -> list[str]:
    """Depthwise layers, whose channels differ widely in range, and the earliest share of all."""
    early = early_share * len(layers)
    return [layer.name for place, layer in enumerate(layers) if layer.depthwise or place < early]


FLOAT_LAYERS = {
    "depthwise and earliest layers in float": 0.1,
    "depthwise layers and the first half in float": 0.5,
}

"""The choices of one export, checked before any work is done."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from foodedge import SettingsError
from foodedge.bundles.manifest import Precision
from foodedge_exporters.targets import MAX_DROP, TARGETS


@dataclass(frozen=True)
class Options:
    target: str
    is_large: bool
    precision: Precision | None = None
    max_drop: float = MAX_DROP
    qat_steps: int = 0
    image_size: int | None = None
    glance_size: int | None = None  # these two, by default, as the source has them
    second_look: bool | None = None
    with_weights: bool = False
    share_weights: bool = False
    not_food: Sequence[Path] = ()
    other_food: Sequence[Path] = ()
    names: Path | None = None
    encoder: str | None = None

    def __post_init__(self) -> None:
        if self.target not in TARGETS:
            raise SettingsError(f"unknown target {self.target!r}; choose from {', '.join(TARGETS)}")
        if self.bits not in get_args(Precision):
            raise SettingsError(f"unknown precision {self.bits!r}; choose from int8, fp16, fp32")
        if not self.max_drop >= 0:
            raise SettingsError(
                f"max_drop is in points of top-1, from 0 up, and cannot be {self.max_drop}"
            )
        if self.qat_steps < 0 or (self.qat_steps and self.bits != "int8"):
            raise SettingsError("--qat takes a number of steps from 1 up, and goes with INT8")
        if self.share_weights and (self.bits, self.target) not in [
            ("int8", "onnx"),
            ("int8", "trt"),
        ]:
            raise SettingsError("--share-weights goes with an INT8 graph in ONNX")
        if self.image_size is not None and (self.is_large or not 32 <= self.image_size <= 2048):
            raise SettingsError("--image-size is from 32 to 2048 px, and does not go with `large`")
        if self.glance_size and (self.is_large or self.qat_steps):
            raise SettingsError("--glance-size goes with neither `large` nor --qat")
        learns = self.qat_steps or self.not_food or self.other_food
        if self.is_large and (learns or self.with_weights or self.share_weights):
            raise SettingsError(
                "`large` is not trained: it takes no --qat, weights or further photos"
            )
        if not self.is_large and (self.names or self.encoder):
            raise SettingsError("--names and --encoder go with `large`; a run has its own dishes")

    @property
    def bits(self) -> Precision:
        """The precision that was asked for, or else the default."""
        return self.precision or (
            "int8" if self.qat_steps else TARGETS[self.target].default_precision
        )

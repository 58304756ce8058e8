"""metrics.json: what `trainer evaluate` knew of the model, beside the predictions that it wrote."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import msgspec

from foodedge.bundles.manifest import Cost
from foodedge.foods.names import name_key
from foodedge_trainer.data.class_names import Translations, read_class_table

FILE_NAME = "metrics.json"


class ModelFacts(msgspec.Struct, frozen=True):
    name: str
    input_size: int
    cost: Cost | None  # None for a bundle that does not record it
    latency_ms: float
    runs_on: str


class Context(msgspec.Struct, frozen=True):
    predictions_sha256: str = ""
    model: ModelFacts | None = None
    names: Translations = {}
    trained_on: int = 0  # photos that were left out for that

    @property
    def left_out(self) -> str:
        count = self.trained_on
        return f"Left out {count:,} photo(s) that the model was trained on" if count else ""

    def caption(self, label: str) -> str:
        """The label, and each of its names that says more."""
        names = [label, *(table.get(label, label) for table in self.names.values())]
        return " · ".join({name_key(name): name for name in names}.values())


def digest_of(predictions: Path) -> str:
    return hashlib.sha256(predictions.read_bytes()).hexdigest()


def context_of(predictions: Path, labels: Collection[str], names: Path | None = None) -> Context:
    """Empty, unless the file beside the predictions was written with exactly these."""
    context = Context()
    with suppress(OSError, msgspec.DecodeError):
        found = msgspec.json.decode(predictions.with_name(FILE_NAME).read_bytes(), type=Context)
        context = found if found.predictions_sha256 == digest_of(predictions) else context
    if names:
        return msgspec.structs.replace(context, names=read_class_table(names, labels))
    return context

"""Plain fine-tuning on labels."""

from collections.abc import Iterator

from foodedge_trainer.config import Settings
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.methods.base import Supervised, Update, register


@register(Settings)
class FineTuning(Supervised):
    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        yield Update("main", lambda: {"label": self.label_loss(batch, self.model(batch.images)[0])})

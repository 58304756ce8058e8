"""An image encoder under a head that is made of text embeddings."""

import torch.nn.functional as F
from torch import Tensor

from foodedge_trainer.networks.base import Classifier


class ZeroShot(Classifier):
    """The head's rows are the embeddings of the labels' names, times the model's logit scale."""

    fit = "squash"
    scores_by_embedding = True

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        embeddings = F.normalize(self.backbone(self.normalise(images)).float())
        return self.head(embeddings), embeddings

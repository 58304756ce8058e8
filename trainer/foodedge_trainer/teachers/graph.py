"""A bundle's own graph as a teacher. In INT8, it is several times as fast as torch on a CPU."""

import hashlib
from collections.abc import Callable, Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from foodedge.backends import open_backend
from foodedge.bundles.bundle import FEATURES, INPUT, Bundle
from foodedge.bundles.graph import Graph
from foodedge.bundles.head import Head
from foodedge.errors import SettingsError
from foodedge_trainer.teachers.encoder import NO_MAPS, TeacherEncoder, linear, split_taps


class GraphEncoder(TeacherEncoder):
    """For a bundle whose head is data, such as `base`."""

    def __init__(
        self, bundle: Bundle, head: Head, label_for: Callable[[str], str | None], trained_on: bytes
    ) -> None:
        self.preprocessing, self.trained_on = bundle.manifest.preprocessing, trained_on
        self.identity = identity_of(bundle)
        self.fingerprint = hashlib.sha256(
            self.identity + repr(self.preprocessing).encode()
        ).digest()
        self._rows = dict(zip(bundle.manifest.labels, head.weight, strict=True))
        self._label_for, self._backend = label_for, open_backend(Graph(bundle), "openvino")[1]

    def embed(self, images: Tensor) -> Tensor:
        return F.normalize(self._run(images, "embedding")[0])

    def embed_with_maps(self, images: Tensor, count: int) -> tuple[Tensor, list[Tensor]]:
        try:
            embeddings, features = self._run(images, "embedding", FEATURES)
        except KeyError:
            raise SettingsError(NO_MAPS) from None
        return F.normalize(embeddings), split_taps(features, embeddings)[-count:]

    def known_head(self, labels: Sequence[str], names: Sequence[str]) -> nn.Linear | None:
        """Without the head's bias, which is a prior over its own vocabulary."""
        found = [
            self._label_for(a) or self._label_for(b) for a, b in zip(labels, names, strict=True)
        ]
        return linear([self._rows[label] for label in found if label]) if all(found) else None

    def _run(self, images: Tensor, *outputs: str) -> list[Tensor]:
        pixels = images.round().byte().permute(0, 2, 3, 1).cpu().numpy()
        found = self._backend.run({INPUT: pixels}, bulk=True, outputs=outputs)
        return [torch.from_numpy(found[name]).to(images.device, torch.float32) for name in outputs]


def identity_of(bundle: Bundle) -> bytes:
    return Graph(bundle).digest.encode()

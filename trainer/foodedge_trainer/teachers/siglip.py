"""SigLIP as a teacher: it embeds photos, and knows dishes by name."""

from collections.abc import Sequence
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers import AutoConfig, AutoTokenizer, SiglipModel
from transformers.utils import logging

from foodedge.errors import SettingsError, reason
from foodedge.imaging.images import Preprocessing
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.networks import Network
from foodedge_trainer.teachers.encoder import Encoder

PROMPTS = ("a photo of {}, a type of food.", "a photo of {}.", "{}")


class SiglipEncoder(Encoder):
    def __init__(self, name: str, hardware: Hardware) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            config = AutoConfig.from_pretrained(name, trust_remote_code=False)
            if config.model_type != "siglip":
                raise ValueError(f"it is of type {config.model_type!r}")
            self._model = SiglipModel.from_pretrained(
                name, dtype=hardware.dtype, use_safetensors=True
            )
            self._tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        except (OSError, ValueError, ImportError) as error:
            raise SettingsError(
                f"teacher {name} is not a run, and cannot be loaded as a SigLIP model: "
                f"{reason(error)}"
            ) from error
        self._hardware = hardware
        self.network = self._model.vision_model.to(hardware.device).requires_grad_(False)
        self.preprocessing = Preprocessing(config.vision_config.image_size, "squash")
        self.identity = name.encode(errors="surrogateescape")
        self.terms = (f"Distilled from {Path(name).name}, under that model's licence.",)

    @torch.no_grad()
    def embed(self, images: Tensor) -> Tensor:
        return _embed(self.network, images.to(self._hardware.device), self._hardware.dtype)

    @torch.no_grad()
    def known_head(
        self, labels: Sequence[str], names: Sequence[str], prompts: Sequence[str] = PROMPTS
    ) -> nn.Linear:
        weight = torch.stack([self.embed_text(*(p.format(n) for p in prompts)) for n in names])
        head = nn.Linear(weight.shape[1], len(labels))
        head.weight.copy_(weight * self._model.logit_scale.float().exp())
        head.bias.zero_()
        return head

    @torch.no_grad()
    def embed_text(self, *wordings: str) -> Tensor:
        """Their mean, at unit length."""
        # SigLIP was trained on lower-case text, padded to its full length.
        tokens = self._tokenizer(
            [wording.lower() for wording in wordings],
            padding="max_length",
            truncation=True,
            max_length=self._model.config.text_config.max_position_embeddings,
            return_tensors="pt",
        )
        embeddings = self._model.text_model(tokens.input_ids).pooler_output.float()
        return F.normalize(F.normalize(embeddings, dim=-1).mean(0), dim=0)


class NamedSiglip(Network):
    """Its image encoder under a head that is made of dish names. It is exported, never trained."""

    def __init__(self, encoder: SiglipEncoder, names: Sequence[str]) -> None:
        nn.Module.__init__(self)  # there is no timm backbone to load
        self.backbone = encoder.network
        self.head = encoder.known_head(names, names, ["{}"])  # with no fit, bare names do best
        self.classes = len(names)
        self.register_buffer("mean", torch.full((1, 3, 1, 1), 127.5))

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        embeddings = _embed(self.backbone, images, torch.float32)
        return self.head(embeddings), embeddings

    def head_weights(self) -> tuple[Tensor, Tensor]:
        return self.head.weight, self.head.bias


def _embed(network: nn.Module, images: Tensor, dtype: torch.dtype) -> Tensor:
    return F.normalize(network((images / 127.5 - 1).to(dtype)).pooler_output.float(), dim=-1)

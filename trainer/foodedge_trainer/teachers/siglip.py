"""SigLIP as a teacher: it embeds photos, and knows dishes by name."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers import AutoConfig, AutoTokenizer, SiglipModel
from transformers.utils import logging

from foodedge.errors import SettingsError, reason
from foodedge.imaging.images import Preprocessing
from foodedge.vectors import Floats, unit
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.networks import Network
from foodedge_trainer.networks.zero_shot import ZeroShot
from foodedge_trainer.teachers.encoder import TeacherEncoder, linear

PROMPTS = ("a photo of {}, a type of food.", "a photo of {}.", "{}")
_TIMMS_SIZES = {768: "base", 1024: "large", 1152: "so400m"}  # by width
_TIMMS_NAMES = {  # for parts of transformers' names, replaced in this order
    "embeddings.patch_embedding": "patch_embed.proj",
    "encoder.layers": "blocks",
    "post_layernorm": "norm",
    "layer_norm": "norm",
    "layernorm": "norm",
    "self_attn": "attn",
    "attention.": "",
    "out_proj": "proj",
    "head.": "attn_pool.",
    "probe": "latent",
}


class SiglipEncoder(TeacherEncoder):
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
                f"{name} is not a run, and cannot be loaded as a SigLIP model: {reason(error)}"
            ) from error
        self._hardware, self.logit_scale = hardware, self._model.logit_scale.float().exp().item()
        self.network = self._model.vision_model.to(hardware.device).requires_grad_(False)
        self.preprocessing = Preprocessing(config.vision_config.image_size, "squash")
        self.identity = name.encode(errors="surrogateescape")

    @torch.no_grad()
    def embed(self, images: Tensor) -> Tensor:
        return _embed(self.network, images.to(self._hardware.device), self._hardware.dtype)

    @torch.no_grad()
    def known_head(
        self, labels: Sequence[str], names: Sequence[str], prompts: Sequence[str] = PROMPTS
    ) -> nn.Linear:
        rows = unit(np.sum([self.embed_texts([p.format(n) for n in names]) for p in prompts], 0))
        return linear(self.logit_scale * rows)

    @torch.no_grad()
    def embed_texts(self, texts: Sequence[str]) -> Floats:
        """A row at unit length for each."""
        # SigLIP was trained on lower-case text, padded to its full length.
        tokens = self._tokenizer(
            [text.lower() for text in texts],
            padding="max_length",
            truncation=True,
            max_length=self._model.config.text_config.max_position_embeddings,
            return_tensors="pt",
        )
        parts = [self._model.text_model(ids).pooler_output for ids in tokens.input_ids.split(16)]
        return unit(torch.cat(parts).float().numpy())


class NamedSiglip(Network):
    """Its image encoder under a head that is made of dish names. It is exported, never trained."""

    scores_by_embedding = True

    def __init__(self, encoder: SiglipEncoder, rows: Floats) -> None:
        nn.Module.__init__(self)  # there is no timm backbone to load
        self.backbone = encoder.network
        self.head, self.classes = linear(rows), len(rows)
        self.register_buffer("mean", torch.full((1, 3, 1, 1), 127.5))

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        embeddings = _embed(self.backbone, images, torch.float32)
        return self.head(embeddings), embeddings

    def head_weights(self) -> tuple[Tensor, Tensor]:
        return self.head.weight, self.head.bias


def zero_shot(names: Sequence[str], settings: Any) -> ZeroShot:
    """A SigLIP model's image encoder as a timm backbone, under the embeddings of these names."""
    source, size = settings.backbone, settings.image_size
    encoder = SiglipEncoder(source, Hardware(torch.device("cpu"), torch.float32))
    config: Any = encoder.network.config
    if size != config.image_size:
        raise SettingsError(f"{source} takes {config.image_size} px; give that as --image-size")
    kind = _TIMMS_SIZES.get(config.hidden_size, config.hidden_size)
    name = f"vit_{kind}_patch{config.patch_size}_siglip_{size}"
    model = ZeroShot(name, len(names), size, False, settings)
    state = encoder.network.state_dict()
    for old, new in _TIMMS_NAMES.items():
        state = {name.replace(old, new): value for name, value in state.items()}
    state["pos_embed"] = state.pop("embeddings.position_embedding.weight")[None]
    for part in ("weight", "bias"):
        query, *others = state.pop(f"attn_pool.in_proj_{part}").chunk(3)
        state |= {f"attn_pool.q.{part}": query, f"attn_pool.kv.{part}": torch.cat(others)}
        for block in (f"blocks.{index}.attn" for index in range(config.num_hidden_layers)):
            separate = [state.pop(f"{block}.{letter}_proj.{part}") for letter in "qkv"]
            state[f"{block}.qkv.{part}"] = torch.cat(separate)
    model.backbone.load_state_dict(state)
    model.head = encoder.known_head(names, names, ["{}"])
    return model


def _embed(network: nn.Module, images: Tensor, dtype: torch.dtype) -> Tensor:
    return F.normalize(network((images / 127.5 - 1).to(dtype)).pooler_output.float(), dim=-1)

"""FE-TResNet: StyleRM and DCA around the SE layers of timm's TResNet, each at first neutral."""

from typing import Annotated, Any

import torch
from timm.models.tresnet import BasicBlock, Bottleneck, TResNet
from torch import Tensor, nn

from foodedge.errors import SettingsError
from foodedge_trainer.config import Settings
from foodedge_trainer.methods.base import register
from foodedge_trainer.methods.finetune import FineTuning
from foodedge_trainer.networks import Classifier


class FeTResNetSettings(Settings, frozen=True, kw_only=True, tag="fe-tresnet"):
    style_rm: Annotated[bool, "StyleRM in the basic blocks"] = True
    dca: Annotated[bool, "criss-cross attention in the bottlenecks"] = True


class FeTResNet(Classifier):
    def add_layers(self, settings: FeTResNetSettings, image_size: int) -> None:
        super().add_layers(settings, image_size)
        if not isinstance(self.backbone, TResNet):
            raise SettingsError(
                f"FE-TResNet needs tresnet_m, _l or _xl as backbone, not {self.architecture}"
            )
        # Hooks leave TResNet's own weights under their usual names.
        for block in list(self.backbone.modules()):
            if isinstance(block, BasicBlock) and block.se and settings.style_rm:
                block.se.style_rm = StyleRM(block.se.fc1.in_channels)
                block.se.register_forward_pre_hook(_before_se)
            if isinstance(block, Bottleneck) and block.se and settings.dca:
                block.se.dca = Dca(block.se.fc1.in_channels)
                block.se.register_forward_hook(_after_se)


@register(FeTResNetSettings)
class FeTResNetTuning(FineTuning):
    network = FeTResNet


class StyleRM(nn.Module):
    """Rescales each channel by its own mean and standard deviation: eq. 1 to 6."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.mix = nn.Parameter(torch.empty(2, channels, 1, 1).uniform_(-(0.5**0.5), 0.5**0.5))
        self.norm = nn.BatchNorm2d(channels)
        nn.init.zeros_(self.norm.weight)

    def forward(self, maps: Tensor) -> Tensor:
        mean = maps.float().mean((2, 3), keepdim=True)
        deviation = ((maps - mean).square().mean((2, 3), keepdim=True) + 1e-5).sqrt()
        gate = torch.sigmoid(self.norm(self.mix[:1] * mean + self.mix[1:] * deviation))
        return maps * (2 * gate).to(maps.dtype)


class Dca(nn.Module):
    """Criss-cross attention, run twice with the same weights."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.query, self.key = (
            nn.Sequential(
                nn.Conv2d(channels, channels, 3, padding=1, groups=channels, bias=False),
                nn.Conv2d(channels, max(channels // 8, 1), 1),
            )
            for _ in range(2)
        )
        self.value = nn.Conv2d(channels, channels, 1)
        self.gate = nn.Parameter(torch.zeros(1))

    def forward(self, maps: Tensor) -> Tensor:
        for _ in range(2):
            context = criss_cross(self.query(maps), self.key(maps), self.value(maps))
            maps = maps + self.gate.to(maps.dtype) * context
        return maps


def criss_cross(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    """Each position of [B, C, H, W] attends to the H + W - 1 in its row and its column."""
    height = int(query.shape[2])
    query, key, value = (maps.permute(0, 2, 3, 1) for maps in (query, key, value))
    in_row = query @ key.transpose(2, 3)  # [B, H, W, W]
    in_column = query.transpose(1, 2) @ key.permute(0, 2, 3, 1)  # [B, W, H, H]
    rows = torch.arange(height, device=query.device)
    itself = -1e4 * (rows[:, None] == rows).to(in_column.dtype)  # counted in its row alone
    weights = torch.cat([(in_column + itself).transpose(1, 2), in_row], 3).softmax(3)
    down = weights[..., :height].transpose(1, 2) @ value.transpose(1, 2)
    return (down.transpose(1, 2) + weights[..., height:] @ value).permute(0, 3, 1, 2)


def _before_se(se: Any, inputs: tuple[Tensor]) -> Any:
    return se.style_rm(inputs[0])


def _after_se(se: Any, inputs: object, output: Tensor) -> Any:
    return se.dca(output)

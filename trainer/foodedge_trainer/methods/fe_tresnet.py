"""FE-TResNet's StyleRM and DCA, in the residual blocks of a timm CNN, each at first neutral."""

import math
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from typing import Annotated, Any

import torch
from timm.models.tresnet import BasicBlock, Bottleneck, TResNet
from torch import Tensor, nn

from foodedge.errors import SettingsError
from foodedge_trainer.config import NonNegative, Settings
from foodedge_trainer.methods.base import register
from foodedge_trainer.methods.finetune import FineTuning
from foodedge_trainer.networks import Classifier

DCA_STRIDE = 16  # TResNet has DCA at this stride, and StyleRM at the smaller ones


class FeTResNetSettings(Settings, frozen=True, kw_only=True, tag="fe-tresnet"):
    style_rm: Annotated[bool, "StyleRM in the early blocks"] = True
    dca: Annotated[bool, "criss-cross attention in the blocks at stride 16"] = True
    module_lr: Annotated[NonNegative, "their peak rate; 0 is that of the layers around them"] = 0.0
    open_gate: Annotated[bool, "DCA's values start at zero, and not its gate"] = False


class FeTResNet(Classifier):
    def add_layers(self, settings: FeTResNetSettings, image_size: int) -> None:
        super().add_layers(settings, image_size)
        if isinstance(self.backbone, TResNet):
            self._add_around_se(settings)
        else:
            self._add_to_branches(settings, image_size)

    def _add_around_se(self, settings: FeTResNetSettings) -> None:
        """Hooks leave TResNet's own weights under their usual names."""
        for block in list(self.backbone.modules()):
            if isinstance(block, BasicBlock) and block.se and settings.style_rm:
                block.se.style_rm = StyleRM(block.se.fc1.in_channels)
                block.se.register_forward_pre_hook(_before_se)
            if isinstance(block, Bottleneck) and block.se and settings.dca:
                block.se.dca = Dca(block.se.fc1.in_channels, settings.open_gate)
                block.se.register_forward_hook(_after_se)

    def _add_to_branches(self, settings: FeTResNetSettings, image_size: int) -> None:
        added = False
        for block, channels, stride in _residual_branches(self.backbone, image_size):
            if stride < DCA_STRIDE and settings.style_rm:
                module: nn.Module = StyleRM(channels)
            elif stride == DCA_STRIDE and settings.dca:
                module = Dca(channels, settings.open_gate)
            else:
                continue
            block.drop_path, added = nn.Sequential(module, block.drop_path), True
        if not added and (settings.style_rm or settings.dca):
            raise SettingsError(
                f"{self.architecture} has no residual blocks for StyleRM or DCA; "
                "choose a CNN such as a ResNet, RegNet, MobileNet, ConvNeXt or TResNet"
            )


@register(FeTResNetSettings)
class FeTResNetTuning(FineTuning):
    settings: FeTResNetSettings
    network = FeTResNet

    def rates(self) -> dict[nn.Parameter, float]:
        rates, own = super().rates(), self.settings.module_lr
        for module in self.modules():
            if own and isinstance(module, StyleRM | Dca):
                rates |= dict.fromkeys(module.parameters(), own)
        return rates


def _residual_branches(backbone: nn.Module, size: int) -> Iterator[tuple[Any, int, int]]:
    """Blocks, with their channels and stride. timm ends each residual branch in a `drop_path`."""
    shapes: dict[nn.Module, torch.Size] = {}

    def note(block: nn.Module, layer: object, inputs: tuple[Tensor]) -> None:
        shapes[block] = inputs[0].shape

    with ExitStack() as hooks, torch.no_grad():
        for block in [each for each in backbone.modules() if hasattr(each, "drop_path")]:
            if block.drop_path is None:
                block.drop_path = nn.Identity()
            if isinstance(block.drop_path, nn.Module):
                hooks.enter_context(block.drop_path.register_forward_pre_hook(partial(note, block)))
        backbone(torch.zeros(1, 3, size, size))
    maps = {block: shape for block, shape in shapes.items() if len(shape) == 4}  # not tokens
    if all(shape[2] == shape[3] for shape in maps.values()):  # not with the channels last
        for block, shape in maps.items():
            yield block, shape[1], 2 ** round(math.log2(size / shape[2]))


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

    def __init__(self, channels: int, open_gate: bool = False) -> None:
        super().__init__()
        self.query, self.key = (
            nn.Sequential(
                nn.Conv2d(channels, channels, 3, padding=1, groups=channels, bias=False),
                nn.Conv2d(channels, max(channels // 8, 1), 1),
            )
            for _ in range(2)
        )
        self.value = nn.Conv2d(channels, channels, 1)
        self.gate = nn.Parameter(torch.full((1,), float(open_gate)))
        # Behind a shut gate, one number must grow before any other weight has a gradient.
        for parameter in self.value.parameters() if open_gate else ():
            nn.init.zeros_(parameter)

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

"""The feature maps of a timm backbone's last stages."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

import torch
from torch import Tensor

from foodedge.errors import SettingsError
from foodedge_trainer.networks.base import Network


class _FarEnough(Exception):
    pass


class Stages:
    """Hooks take the maps as the backbone runs. Where that fails, timm's own taps run it again."""

    @torch.no_grad()
    def __init__(self, network: Network, count: int, image_size: int) -> None:
        self.count, self._hooked = count, False
        network.backbone.eval()
        images = torch.linspace(-2, 2, 3 * image_size**2).view(1, 3, image_size, image_size)
        maps = self._try(network, images.to(network.mean))
        self._hooked = True
        hooked = self._try(network, images.to(network.mean))
        self._hooked = not maps or (len(hooked) == count and all(map(torch.equal, hooked, maps)))
        self.shapes = [found.shape[1:] for found in maps or hooked]  # each [C, H, W]
        if len(self.shapes) != count:
            raise SettingsError(
                f"{network.architecture} gives no feature maps for {count} stages; "
                "lower --stages, or choose another backbone"
            )
        if self.shapes[-1][-1] < 2:
            raise SettingsError(
                f"at {image_size} px, the last map of {network.architecture} has one position, "
                "and so no covariance or layout to learn; raise --image-size"
            )

    @contextmanager
    def watch(self, network: Network, stop_after: int = 0) -> Iterator[list[Tensor]]:
        """A list that fills with maps [B, C, H, W], shallow to deep, as the network runs.

        With `stop_after`, the block is left as soon as that many are in it.
        """
        backbone: Any = network.backbone
        maps: list[Tensor] = []

        def keep(found: Tensor) -> None:
            maps.append(found)
            if len(maps) == stop_after:
                raise _FarEnough

        def after_stage(channels: int, layer: object, inputs: object, output: Tensor) -> None:
            keep(_as_map(output, channels, backbone))

        def before_backbone(layer: object, inputs: tuple[Tensor]) -> None:
            options = {"indices": self.count, "intermediates_only": True}
            for found in backbone.forward_intermediates(inputs[0], **options):
                keep(found)

        with ExitStack() as hooks, suppress(_FarEnough):
            if self._hooked:
                for stage in list(backbone.feature_info)[-self.count :]:
                    layer = backbone.get_submodule(stage["module"])
                    hook = partial(after_stage, stage["num_chs"])
                    hooks.enter_context(layer.register_forward_hook(hook))
            else:
                hooks.enter_context(backbone.register_forward_pre_hook(before_backbone))
            yield maps

    def _try(self, network: Network, images: Tensor) -> list[Tensor]:
        with suppress(Exception), self.watch(network) as maps:  # each family fails its own way
            network.backbone(images)
            return maps if all(found.ndim == 4 for found in maps) else []
        return []


def _as_map(output: Tensor, channels: int, backbone: object) -> Tensor:
    if output.ndim == 3:  # tokens, with any class and register tokens first
        tokens = output[:, getattr(backbone, "num_prefix_tokens", 0) :]
        side = math.isqrt(int(tokens.shape[1]))
        return tokens.mT.reshape(-1, channels, side, side)
    channels_last = getattr(backbone, "output_fmt", "") == "NHWC" or output.shape[1] != channels
    return output.permute(0, 3, 1, 2) if channels_last else output

"""The feature maps of a timm backbone's last stages."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import torch
from torch import Tensor, nn

from foodedge.errors import SettingsError
from foodedge_trainer.networks.base import Network


class _FarEnough(Exception):
    pass


@contextmanager
def watch_stages(network: Network, count: int, stop_after: int = 0) -> Iterator[list[Tensor]]:
    """A list that fills with maps [B, C, H, W], shallow to deep, as the network runs.

    With `stop_after`, the block is left as soon as that many are in it.
    """
    maps: list[Tensor] = []

    def keep(channels: int, layer: nn.Module, inputs: object, output: Tensor) -> None:
        maps.append(_as_map(output, channels, network.backbone))
        if len(maps) == stop_after:
            raise _FarEnough

    with ExitStack() as hooks, suppress(_FarEnough):
        for stage in list(getattr(network.backbone, "feature_info", []))[-count:]:
            layer = network.backbone.get_submodule(stage["module"])
            hooks.enter_context(layer.register_forward_hook(partial(keep, stage["num_chs"])))
        yield maps


@torch.no_grad()
def stage_shapes(network: Network, count: int, image_size: int) -> list[torch.Size]:
    """Each as [C, H, W]. A backbone that does not give so many is refused."""
    try:
        with watch_stages(network, count) as maps:
            network.backbone.eval()(network.mean.expand(1, 3, image_size, image_size))
    except (AttributeError, RuntimeError):  # its stages are no modules, or give no single map
        maps = []
    if len(maps) != count:
        raise SettingsError(
            f"{network.architecture} gives feature maps for {len(maps)} stages, not {count}; "
            "lower --stages, or choose another backbone"
        )
    return [found.shape[1:] for found in maps]


def _as_map(output: Tensor, channels: int, backbone: nn.Module) -> Tensor:
    if output.ndim == 3:  # tokens, with any class and register tokens first
        tokens = output[:, getattr(backbone, "num_prefix_tokens", 0) :]
        side = math.isqrt(int(tokens.shape[1]))
        return tokens.mT.reshape(-1, channels, side, side)
    channels_last = getattr(backbone, "output_fmt", "") == "NHWC" or output.shape[1] != channels
    return output.permute(0, 3, 1, 2) if channels_last else output

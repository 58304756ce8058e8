"""DCGAN's generator, and discriminators as timm backbones: `dcgan_32`, `dcgan_64`, `wngan_64`."""

from itertools import pairwise
from typing import Any

import torch
import torch.nn.functional as F
from timm.models import build_model_with_cfg, generate_default_cfgs, register_model
from torch import Tensor, nn

LATENT = 100
_CONFIG = {"mean": (0.5,) * 3, "std": (0.5,) * 3, "input_size": (3, 64, 64), "num_classes": 0}
default_cfgs = generate_default_cfgs(dict.fromkeys(("dcgan_32", "dcgan_64", "wngan_64"), _CONFIG))


class GaussianNoise(nn.Module):
    sigma = 0.0

    def forward(self, values: Tensor) -> Tensor:
        noisy = self.training and self.sigma
        return values + self.sigma * torch.randn_like(values) if noisy else values


class Discriminator(nn.Module):
    """Four strided convolutions and a mean. The method sets the noise of its hidden layers."""

    def __init__(self, width: int, **timms_options: object) -> None:
        super().__init__()
        widths = [width * 2**stage for stage in range(4)]
        self.stages = nn.Sequential(
            *(
                nn.Sequential(
                    GaussianNoise() if stage else nn.Identity(),
                    nn.Conv2d(before, after, 4, 2, 1, bias=not stage),
                    nn.BatchNorm2d(after) if stage else nn.Identity(),
                    nn.LeakyReLU(0.2),
                )
                for stage, (before, after) in enumerate(pairwise([3, *widths]))
            )
        )
        self.feature_info = _feature_info(widths)

    def forward(self, images: Tensor) -> Tensor:
        features: Tensor = self.stages(images).mean((2, 3))
        return features


class WeightNormConv(nn.Conv2d):
    """Weight normalisation. Unlike torch's, it keeps `weight`, which quantisation looks for."""

    def __init__(self, before: int, after: int, size: int, stride: int = 1) -> None:
        super().__init__(before, after, size, stride, size // 2)
        self.gain = nn.Parameter(torch.full((after,), nn.init.calculate_gain("leaky_relu", 0.2)))

    def forward(self, input: Tensor) -> Tensor:
        scale = self.gain / self.weight.norm(2, (1, 2, 3))
        weight = self.weight * scale.view(-1, 1, 1, 1)
        return F.conv2d(input, weight, self.bias, self.stride, self.padding)


class WeightNormDiscriminator(nn.Module):
    """Nine convolutions with no BatchNorm, after Salimans et al. (2016, arXiv:1606.03498)."""

    def __init__(self, width: int, **timms_options: object) -> None:
        super().__init__()
        widths, halving = [width, 2 * width, 2 * width], [(3, 1), (3, 1), (3, 2)]
        self.stages = nn.Sequential()
        for stage, (before, after) in enumerate(pairwise([3, *widths])):
            layers = nn.Sequential(GaussianNoise()) if stage else nn.Sequential()
            for index, shape in enumerate(halving if stage < 2 else [(3, 1), (1, 1), (1, 1)]):
                layers.append(WeightNormConv(after if index else before, after, *shape))
                layers.append(nn.LeakyReLU(0.2))
            self.stages.append(layers)
        self.feature_info = _feature_info(widths)

    def forward(self, images: Tensor) -> Tensor:
        features: Tensor = self.stages(images).mean((2, 3))
        return features


def _feature_info(widths: list[int]) -> list[dict[str, object]]:
    return [{"module": f"stages.{stage}", "num_chs": count} for stage, count in enumerate(widths)]


class Generator(nn.Module):
    def __init__(self, width: int, image_size: int) -> None:
        super().__init__()
        widths, side = [8 * width, 4 * width, 2 * width, width, 3], image_size // 16
        layers: list[nn.Module] = [
            nn.Linear(LATENT, widths[0] * side**2, bias=False),
            nn.Unflatten(1, (widths[0], side, side)),
        ]
        for before, after in pairwise(widths):
            layers += [nn.BatchNorm2d(before), nn.LeakyReLU(0.2)]
            layers.append(nn.ConvTranspose2d(before, after, 4, 2, 1))
        self.layers = nn.Sequential(*layers)

    def forward(self, latent: Tensor, size: int) -> Tensor:
        """Images [B, 3, size, size] on a 0-255 scale."""
        images: Tensor = 127.5 * (self.layers(latent).float().tanh() + 1)
        return images if images.shape[-1] == size else F.interpolate(images, size, mode="bilinear")


@register_model
def dcgan_32(pretrained: bool = False, **options: Any) -> Any:
    return build_model_with_cfg(Discriminator, "dcgan_32", pretrained, width=32, **options)


@register_model
def dcgan_64(pretrained: bool = False, **options: Any) -> Any:
    return build_model_with_cfg(Discriminator, "dcgan_64", pretrained, width=64, **options)


@register_model
def wngan_64(pretrained: bool = False, **options: Any) -> Any:
    kind = WeightNormDiscriminator
    return build_model_with_cfg(kind, "wngan_64", pretrained, width=64, **options)

"""The detector: a small anchor-free head, after FCOS (Tian et al., 2019), on a feature map."""

import math
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from foodedge_trainer.networks.base import Network

WIDTH, INNER, DILATIONS = 128, 64, (1, 2, 3, 1)
CELLS = 2  # along each side of a token; each cell gives a score and a box
MOST_DEVIATIONS = 7.9  # register tokens lie far beyond this
PRIOR_SCORE, PRIOR_REACH = 0.01, 0.12  # of an untrained cell


class Detector(Network):
    """It holds no encoder. Its name, such as "detector_14_2304", gives the shape of its input."""

    fit = "squash"
    centres: Tensor

    def __init__(
        self, backbone: str, classes: int, image_size: int, pretrained: bool, settings: Any
    ) -> None:
        nn.Module.__init__(self)
        grid, channels = map(int, backbone.split("_")[1:])
        self.architecture, self.input_shape = backbone, (grid, grid, channels)
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("std", torch.ones(channels))
        self.register_buffer("centres", cell_centres(CELLS * grid), persistent=False)
        self.projection = nn.Linear(channels, WIDTH)
        self.positions = nn.Parameter(torch.zeros(grid, grid, WIDTH))
        self.backbone = nn.Sequential(*map(_Block, DILATIONS), nn.LayerNorm(WIDTH))
        self.head = nn.Linear(WIDTH, 5 * CELLS**2)
        nn.init.normal_(self.head.weight, std=0.01)
        nn.init.zeros_(self.head.bias)

    def forward(self, standardised: Tensor) -> tuple[Tensor, Tensor]:
        """Logits [B, N] and boxes [B, N, 4], as fractions of the image, from [B, G, G, C]."""
        tokens = self.backbone(self.projection(standardised) + self.positions)
        with torch.autocast(tokens.device.type, enabled=False):
            cells = F.pixel_shuffle(self.head(tokens.float()).permute(0, 3, 1, 2), CELLS)
        cells = cells.flatten(2).transpose(1, 2)
        reach = PRIOR_REACH * cells[..., 1:].clamp(max=3).exp()  # to the four sides
        boxes = torch.cat([self.centres - reach[..., :2], self.centres + reach[..., 2:]], 2)
        return cells[..., 0] + math.log(PRIOR_SCORE), boxes

    def normalise(self, features: Tensor) -> Tensor:
        return ((features - self.mean) / self.std).clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS)

    def standardise_by(self, features: Tensor) -> None:
        """Take each channel's statistics from a sample of feature maps."""
        self.std, self.mean = torch.std_mean(features.flatten(0, 2).float(), 0)
        self.std.clamp_(min=1e-2)

    def head_weights(self) -> tuple[Tensor, Tensor]:
        return self.head.weight, self.head.bias


class Scored(nn.Module):
    """A detector as its graph is: from the encoder's features to scores and boxes."""

    def __init__(self, detector: Network) -> None:
        super().__init__()
        self.detector = detector

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        logits, boxes = self.detector(self.detector.normalise(features))
        return logits.sigmoid(), boxes.clamp(0, 1)


class _Block(nn.Module):
    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.spatial = nn.Conv2d(WIDTH, INNER, 3, padding=dilation, dilation=dilation)
        self.pointwise = nn.Conv2d(INNER, WIDTH, 1)

    def forward(self, tokens: Tensor) -> Tensor:
        change: Tensor = self.pointwise(self.spatial(self.norm(tokens).permute(0, 3, 1, 2)).relu())
        return tokens + change.permute(0, 2, 3, 1)


def cell_centres(side: int) -> Tensor:
    """[side x side, 2]: x and y, row by row."""
    steps = (torch.arange(side) + 0.5) / side
    return torch.cartesian_prod(steps, steps).flip(1)

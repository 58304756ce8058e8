"""How large a network is, and how much it computes."""

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.flop_counter import FlopCounterMode

from foodedge.bundles.manifest import Cost
from foodedge_trainer.networks.base import Network


def cost_of(network: Network, image_size: int) -> Cost:
    # The counter does not see into the CPU's fused attention, and without gradients it fails on a
    # view of a parameter, as in attention pooling.
    counter = FlopCounterMode(display=False)
    with torch.enable_grad(), sdpa_kernel(SDPBackend.MATH), counter:
        network(network.mean.expand(1, 3, image_size, image_size))
    return Cost(sum(p.numel() for p in network.parameters()), counter.get_total_flops() // 2)

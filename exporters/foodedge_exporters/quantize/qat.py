"""Quantisation-aware fine-tuning: under simulated INT8, a model learns to match its float self."""

import copy
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize

from foodedge.imaging.resizing import Pixels
from foodedge_exporters.convert.graph import to_onnx
from foodedge_exporters.errors import ExportError
from foodedge_exporters.quantize import qdq
from foodedge_exporters.quantize.calibration import LEVELS
from foodedge_exporters.quantize.cross_layer import channel_scales, equalise
from foodedge_exporters.quantize.graph_index import GraphIndex
from foodedge_trainer.data.loading import Batch, Loader
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.engine.loop import Loop
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.losses import embedding_loss, logit_loss
from foodedge_trainer.methods.base import Losses, Method, Update
from foodedge_trainer.networks import Network
from foodedge_trainer.runs.folder import RunFolder
from foodedge_trainer.runs.run import Run
from foodedge_trainer.settings import Settings

BATCH_SIZE = 16
LEARNING_RATE = 3e-5


def fine_tune(
    run: Run, graph: onnx.ModelProto, calibration: Pixels, photos: Sequence[Photo], steps: int
) -> onnx.ModelProto:
    """A Q/DQ graph on the calibrated scales, with weights that were trained on those scales."""
    size = run.record.preprocessing.size
    clip = not GraphIndex(graph).has_attention  # without SmoothQuant, a transformer needs its peaks
    channels = channel_scales(graph, calibration)
    ranges = qdq.calibrate(equalise(graph, channels), calibration)
    scales = {name: activation.scale(clip) for name, activation in ranges.items()}
    student = copy.deepcopy(run.model).cpu()
    if student.scores_by_embedding:  # its head is shipped as it is, outside the graph
        student.get_submodule("head").requires_grad_(False)
    for layer, name in _inputs(student, size, GraphIndex(graph)).items():
        own = torch.tensor(channels[name]).view(-1, 1, 1) if name in channels else torch.ones(())
        layer.register_forward_pre_hook(partial(_round_input, scales[name], own))
        mixes = getattr(layer, "groups", 1) == 1
        rounding = _RoundWeight(own if mixes else torch.ones(()))
        parametrize.register_parametrization(layer, "weight", rounding)

    photos = list(islice(cycle(photos), steps * BATCH_SIZE))
    settings = Settings(
        image_size=size,
        full_size_share=1,
        epochs=1,
        batch_size=BATCH_SIZE,
        lr=LEARNING_RATE,
        first_layer_rate=1,
        head_lr=LEARNING_RATE,
        weight_decay=0,
        ema_share=0,
        **{key: run.record.settings[key] for key in ("degraded_share", "noise", "noise_share")},
    )
    hardware = Hardware.choose(amp=False)  # 16 bits would round about as coarsely as INT8
    loader = Loader(photos, run.record.labels, settings, hardware)
    with tempfile.TemporaryDirectory() as folder:
        loop = Loop(_MatchFloat(student, settings, run), loader, hardware)
        tuned = loop.run(RunFolder(Path(folder)), validate=lambda model: {})

    plain = copy.deepcopy(run.model).cpu()
    state = tuned.state_dict().items()
    plain.load_state_dict(
        {k.replace("parametrizations.weight.original", "weight"): v for k, v in state}
    )
    return qdq.quantize(equalise(to_onnx(plain, size), channels), scales)


class _MatchFloat(Method):
    def __init__(self, model: Network, settings: Settings, source: Run) -> None:
        super().__init__(model, settings)
        self.source = source

    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        def losses() -> Losses:
            with torch.no_grad():
                wanted_logits, wanted_features = self.source.model(batch.images)
            # BatchNorm stays fixed. A per-channel grid is then the same before and after folding.
            logits, features = self.model.eval()(batch.images)
            return {
                "logit": logit_loss(logits, wanted_logits, temperature=1),
                "embedding": embedding_loss(features, wanted_features),
            }

        yield Update("main", losses)


def _round_input(scale: float, channels: Tensor, _: nn.Module, inputs: tuple[Tensor]) -> Tensor:
    even = inputs[0] / (channels := channels.to(inputs[0]))
    return torch.fake_quantize_per_tensor_affine(even, scale, 0, -LEVELS - 1, LEVELS) * channels


class _RoundWeight(nn.Module):
    """As it will be rounded once its input channels are equalised."""

    def __init__(self, channels: Tensor) -> None:
        super().__init__()
        self._channels = channels

    def forward(self, weight: Tensor) -> Tensor:
        channels = self._channels.to(weight)
        scales = qdq.weight_scales((weight * channels).detach().cpu().numpy())
        steps = torch.from_numpy(scales).to(weight).view(-1, *[1] * (weight.ndim - 1)) / channels
        return weight + ((weight / steps).round() * steps - weight).detach()


def _inputs(model: Network, size: int, index: GraphIndex) -> dict[nn.Module, str]:
    """The name in the graph of each layer's input. Both run their layers in the same order."""
    called: list[nn.Conv2d | nn.Linear] = []
    layers = [layer for layer in model.modules() if isinstance(layer, nn.Conv2d | nn.Linear)]
    hooks = [layer.register_forward_pre_hook(lambda m, _: called.append(m)) for layer in layers]
    with torch.no_grad():
        model(torch.zeros(1, 3, size, size))
    for hook in hooks:
        hook.remove()
    nodes, in_float = iter(index.weighted), index.float_stems()
    found: dict[nn.Module, str] = {}
    for layer in called[: -1 if model.scores_by_embedding else None]:
        # a node that no module computes is passed over
        alike = (node for node in nodes if np.prod(index.weight(node).dims) == layer.weight.numel())
        if (node := next(alike, None)) is None:
            raise ExportError(
                "this backbone's layers do not match its graph's, so --qat cannot train it"
            )
        if node.name not in in_float:
            found[layer] = node.input[0]
    return found

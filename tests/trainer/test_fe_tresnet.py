import itertools
from functools import partial

import pytest
import torch

from foodedge import SettingsError
from foodedge_trainer.methods import METHODS
from foodedge_trainer.methods.base import Task
from foodedge_trainer.methods.fe_tresnet import Dca, FeTResNetTuning, StyleRM, criss_cross
from foodedge_trainer.settings import FeTResNetSettings, Settings


def network(settings, backbone="tresnet_m"):
    return METHODS[settings.method_name()].network(backbone, 3, 64, False, settings).eval()


def test_attention_equals_a_loop_over_each_row_and_column():
    torch.manual_seed(0)
    query, key, value = (torch.randn(2, channels, 3, 4).double() for channels in (2, 2, 5))
    wanted = torch.empty_like(value)
    for b, y, x in itertools.product(range(2), range(3), range(4)):
        mates = [(i, j) for i in range(3) for j in range(4) if i == y or j == x]
        assert len(mates) == 3 + 4 - 1
        scores = torch.stack([query[b, :, y, x] @ key[b, :, i, j] for i, j in mates])
        wanted[b, :, y, x] = scores.softmax(0) @ torch.stack([value[b, :, i, j] for i, j in mates])
    torch.testing.assert_close(criss_cross(query, key, value), wanted)


def test_two_passes_reach_the_far_corner():
    dca, maps = Dca(8), torch.randn(1, 8, 6, 6, requires_grad=True)
    torch.nn.init.ones_(dca.gate)
    dca(maps)[..., 0, 0].sum().backward()
    assert maps.grad[..., 5, 5].abs().sum() > 0


def test_style_rm_by_hand():
    module = StyleRM(1).eval()
    module.mix.data = torch.tensor([0.5, -1]).view(2, 1, 1, 1)
    torch.nn.init.ones_(module.norm.weight)
    maps = torch.tensor([0.0, 4]).view(1, 1, 1, 2)  # a mean of 2 and a deviation of 2
    assert torch.allclose(module(maps), maps * 2 * torch.tensor(-1.0).sigmoid(), atol=1e-4)


@pytest.mark.parametrize("module", [StyleRM, Dca, partial(Dca, open_gate=True)])
def test_a_module_starts_as_the_identity_and_can_leave_it(module):
    module, maps = module(8).train(), torch.randn(4, 8, 3, 3)
    assert torch.equal(module(maps), maps)
    module(maps).square().sum().backward()
    torch.optim.SGD(module.parameters(), 0.1).step()
    assert not torch.allclose(module(maps), maps)


@pytest.mark.parametrize(("style_rm", "dca"), [(True, True), (True, False), (False, True)])
@pytest.mark.slow
def test_tresnets_weights_give_the_same_output_until_the_modules_learn(style_rm, dca):
    plain, enhanced = network(Settings()), network(FeTResNetSettings(style_rm=style_rm, dca=dca))
    for name, parameter in plain.named_parameters():
        if name.endswith("bn.weight"):  # timm starts each block's branch at zero
            torch.nn.init.constant_(parameter, 0.5)
    assert not enhanced.load_state_dict(plain.state_dict(), strict=False).unexpected_keys
    kinds = [type(layer) for layer in enhanced.modules()]
    assert (kinds.count(StyleRM), kinds.count(Dca)) == (7 * style_rm, 11 * dca)
    images = 255 * torch.rand(1, 3, 64, 64)
    assert torch.equal(enhanced(images)[1], plain(images)[1])
    for layer in enhanced.modules():
        if isinstance(layer, StyleRM | Dca):
            torch.nn.init.ones_(layer.gate if isinstance(layer, Dca) else layer.norm.bias)
    assert not torch.equal(enhanced(images)[1], plain(images)[1])


@pytest.mark.parametrize(("backbone", "counts"), [("tresnet_l", (9, 18)), ("tresnet_xl", (9, 24))])
@pytest.mark.slow
def test_the_larger_sizes_get_their_modules(backbone, counts):
    kinds = [type(layer) for layer in network(FeTResNetSettings(), backbone).modules()]
    assert (kinds.count(StyleRM), kinds.count(Dca)) == counts


@pytest.mark.parametrize(
    ("backbone", "counts"),
    [
        ("test_resnet", (2, 1)),
        ("test_convnext", (3, 4)),
        ("regnetx_002", (2, 4)),
        ("mobilenetv4_conv_small_035", (0, 5)),
    ],
)
def test_another_residual_backbone_keeps_its_weights_and_its_output(backbone, counts):
    plain, enhanced = network(Settings(), backbone), network(FeTResNetSettings(), backbone)
    for parameter in plain.parameters():  # timm starts some branches at or near zero
        parameter.data += 0.1 * (parameter.ndim == 1)
    assert not enhanced.load_state_dict(plain.state_dict(), strict=False).unexpected_keys
    kinds = [type(layer) for layer in enhanced.modules()]
    assert (kinds.count(StyleRM), kinds.count(Dca)) == counts
    images = 255 * torch.rand(2, 3, 64, 64)
    features = enhanced(images)[1]
    torch.testing.assert_close(features, plain(images)[1])
    features[:, 0].sum().backward()
    assert all(layer.gate.grad is not None for layer in enhanced.modules() if type(layer) is Dca)


def test_the_modules_can_have_their_own_rate():
    settings = FeTResNetSettings(lr=1e-4, first_layer_rate=1, module_lr=0.01)
    method = FeTResNetTuning(network(settings, "test_resnet"), settings, Task(torch.arange(3)))
    rates = {p: g["lr"] for g in method.optimizers()["main"].param_groups for p in g["params"]}
    for name, parameter in method.model.backbone.named_parameters():
        assert rates[parameter] == (0.01 if "drop_path" in name else 1e-4)


@pytest.mark.parametrize("backbone", ["test_vit", "test_mambaout", "dcgan_32"])
def test_a_backbone_without_such_blocks_is_refused(backbone):
    with pytest.raises(SettingsError, match="has no residual blocks"):
        network(FeTResNetSettings(), backbone)

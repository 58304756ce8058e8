import numpy as np
import pytest
import scipy.linalg
import torch

from foodedge_trainer.networks.egcp import EPSILON, MAX_WEIGHT, IterativeEgcp, egcp


def by_the_equations(d2):
    """One map [D, positions] in float64, with matrix functions in place of the spectral form."""
    mean, variance = d2.mean(1, keepdims=True), d2.var(1, keepdims=True)
    normalised = (d2 - mean) / np.sqrt(variance + EPSILON)  # eq. 4
    weights = 1 / (variance + EPSILON)  # eq. 5
    weights = np.minimum(weights * (variance + EPSILON).mean(), MAX_WEIGHT)  # as documented
    p = np.cov(np.sqrt(weights) * normalised, bias=True)  # eq. 6
    values, u = np.linalg.eigh(p + EPSILON * np.eye(len(p)))  # eq. 7 and 8
    enhanced = np.log(1 + np.maximum(values, EPSILON))  # eq. 9 and 10
    p_enhanced = u @ np.diag(enhanced) @ u.T  # eq. 11
    s = scipy.linalg.expm(-p_enhanced)  # eq. 12
    root = scipy.linalg.sqrtm(p_enhanced).real
    return (np.linalg.norm(root @ s, "fro") + 1) * root  # eq. 13 to 15


def random_maps(channels, side):
    generator = torch.Generator().manual_seed(0)
    scales = torch.linspace(0.1, 2, channels).view(-1, 1, 1)  # the smallest reach the bound
    return scales * torch.randn(2, channels, side, side, dtype=torch.float64, generator=generator)


def degenerate(kind):
    maps = random_maps(8, 3).float()
    return {
        "zero": torch.zeros_like(maps),
        "constant": torch.full_like(maps, 3),
        "one position": maps[..., :1, :1],
        "rank one": maps[:, :1].repeat(1, 8, 1, 1),
        "dead channels": maps * (torch.arange(8) % 2).view(-1, 1, 1),
        "huge": maps * 1e3,
        "tiny": maps * 1e-6,
    }[kind].clone()


KINDS = ["zero", "constant", "one position", "rank one", "dead channels", "huge", "tiny"]
SHAPES = pytest.mark.parametrize("shape", [(5, 4), (8, 2)], ids=["full rank", "rank-deficient"])


@SHAPES
def test_it_equals_the_equations(shape):
    maps = random_maps(*shape)
    wanted = [by_the_equations(one.flatten(1).numpy()) for one in maps]
    np.testing.assert_allclose(egcp(maps).numpy(), wanted, atol=1e-9)


@SHAPES
def test_its_gradient_equals_finite_differences(shape):
    assert torch.autograd.gradcheck(egcp, random_maps(*shape).requires_grad_())


def test_its_gradient_holds_where_large_eigenvalues_repeat():
    orthogonal = torch.tensor(scipy.linalg.hadamard(4)[1:], dtype=torch.float64)
    assert torch.autograd.gradcheck(egcp, orthogonal.view(1, 3, 2, 2).requires_grad_())


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16])
@pytest.mark.parametrize("kind", KINDS)
def test_gradients_are_finite_on_degenerate_maps_and_under_amp(kind, dtype):
    maps = degenerate(kind).to(dtype).requires_grad_()
    with torch.autocast("cpu", dtype, enabled=dtype != torch.float32):
        pooled = egcp(maps)
    (pooled * random_maps(8, 8)[:, 0]).sum().backward()
    assert torch.equal(pooled, egcp(maps))
    assert pooled.isfinite().all()
    assert maps.grad.isfinite().all()


def test_a_dead_channel_does_not_swamp_the_others():
    maps = random_maps(8, 4)[:, 4:]
    with_dead = torch.cat([maps, torch.zeros_like(maps[:, :1])], 1)
    assert torch.allclose(egcp(with_dead)[:, :4, :4], egcp(maps), rtol=0.15, atol=0.02)


def test_an_overflow_comes_out_as_nan_for_its_own_photo():
    maps = random_maps(5, 4)
    maps[0, 0, 0, 0] = torch.inf
    assert egcp(maps).isnan().flatten(1).all(1).tolist() == [True, False]


def relative_error(found, wanted):
    return ((found - wanted).norm(dim=(1, 2)) / wanted.norm(dim=(1, 2))).max()


@pytest.mark.parametrize("shape", [(8, 4), (64, 2), (64, 16), (256, 7)])
def test_the_iteration_is_near_the_eigendecomposition(shape):
    maps = random_maps(*shape).float()
    maps[1] += 3 * maps[1, -1]  # channels that move together, for one large eigenvalue
    assert relative_error(IterativeEgcp(shape[0])(maps), egcp(maps)) < 0.05


def test_the_iteration_holds_in_float16():
    maps = random_maps(32, 4)
    assert relative_error(IterativeEgcp(32).half()(maps), egcp(maps)) < 0.05


def test_the_iterations_gradient_equals_finite_differences():
    maps = random_maps(5, 2).requires_grad_()
    assert torch.autograd.gradcheck(IterativeEgcp(5).double(), maps)


@pytest.mark.parametrize("kind", KINDS)
def test_the_iteration_is_finite_on_degenerate_maps_and_under_amp(kind):
    maps = degenerate(kind).bfloat16().requires_grad_()
    with torch.autocast("cpu", torch.bfloat16):
        pooled = IterativeEgcp(8)(maps)
    (pooled * random_maps(8, 8)[:, 0]).sum().backward()
    assert torch.allclose(pooled.double(), egcp(maps), atol=0.06)
    assert maps.grad.isfinite().all()

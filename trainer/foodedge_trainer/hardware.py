"""The device, its fast number format, and what makes a CPU train at full speed."""

import ctypes
import platform
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel

from foodedge.errors import SettingsError
from foodedge.parallel import cores

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    dtype: torch.dtype

    @classmethod
    def choose(cls, device: str = "auto", amp: bool = True) -> "Hardware":
        """A GPU where there is one, in 16 bits where that is native."""
        if device == "cuda" and not torch.cuda.is_available():
            raise SettingsError("device is 'cuda', but torch finds no CUDA GPU")
        if device != "cpu" and torch.cuda.is_available():
            native = torch.cuda.is_bf16_supported(including_emulation=False)
            half = torch.bfloat16 if native else torch.float16
            return cls(torch.device("cuda"), half if amp else torch.float32)
        _reuse_freed_memory()
        if torch.get_num_threads() > cores():  # torch overlooks a container's quota
            torch.set_num_threads(cores())
        native = torch.cpu._is_avx512_bf16_supported()
        return cls(torch.device("cpu"), torch.bfloat16 if amp and native else torch.float32)

    @property
    def is_cpu(self) -> bool:
        return self.device.type == "cpu"

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, self.dtype, enabled=self.dtype != torch.float32)

    def attention_for_training(self) -> AbstractContextManager[object]:
        """In bf16 on a CPU, the fused kernel's backward is 7 times as slow as the plain one's."""
        slow = self.is_cpu and self.dtype == torch.bfloat16
        return sdpa_kernel(SDPBackend.MATH) if slow else nullcontext()

    def prepare(self, module: nn.Module) -> None:
        """Move a module to the device, laid out for training there."""
        module.to(self.device)
        for parameter in module.parameters():
            if parameter.ndim == 4:
                parameter.data = parameter.data.to(memory_format=torch.channels_last)
        if self.is_cpu and self.dtype == torch.bfloat16:
            for layer in module.modules():
                if type(layer) is nn.Conv2d and _slow_in_bf16(layer):
                    layer.__class__ = _Float32Conv2d

    def __str__(self) -> str:
        return f"{self.device.type}, {str(self.dtype).removeprefix('torch.')}"


def _slow_in_bf16(conv: nn.Conv2d) -> bool:
    """oneDNN has no fast bf16 backward for depthwise convolutions that are strided or wide."""
    return conv.groups == conv.in_channels > 1 and (conv.stride[0] > 1 or conv.kernel_size[0] > 3)


class _Float32Conv2d(nn.Conv2d):
    def forward(self, input: Tensor) -> Tensor:
        if not self.training:
            return super().forward(input)
        with torch.autocast("cpu", enabled=False):
            return super().forward(input.float()).to(input.dtype)


def _reuse_freed_memory() -> None:
    """Stop glibc from unmapping each large tensor, whose pages every step would fault in again."""
    if platform.libc_ver()[0] == "glibc":
        for option in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, 1 << 30)

"""Any colour mode, bit depth and profile as 8-bit sRGB."""

import io
from functools import lru_cache

import numpy as np
from PIL import Image, ImageCms

_HUGE = 30_000_000  # pixels
_PROBE = bytes(37 * index % 256 for index in range(4 * 256))  # 256 assorted colours


def to_srgb(image: Image.Image, min_side: int = 0) -> Image.Image:
    """Transparency is laid on white. With `min_side`, an image may shrink towards twice that."""
    profile = image.info.get("icc_profile")
    if image.mode == "F":
        raise ValueError("its floating-point pixels have no known range; save it with 8 or 16 bits")
    if image.mode.startswith("I"):
        image = _as_8_bit(image)
    if image.width * image.height > _HUGE:  # so that the copies below stay small
        image = _reduced(image, min_side)
    mode = image.mode if image.mode in ("L", "CMYK") else "L" if image.mode == "LA" else "RGB"
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    transform = _transform(profile, mode) if profile and isinstance(profile, bytes) else None
    if transform is None:
        return _in_mode(image, "RGB")
    return transform.apply(_reduced(_in_mode(image, mode), min_side))  # it costs more than decoding


def is_srgb(image: Image.Image) -> bool:
    """Whether its pixels can be used as they are."""
    profile = image.info.get("icc_profile")
    return image.mode == "RGB" and not (profile and _transform(profile, "RGB"))


def _as_8_bit(grey: Image.Image) -> Image.Image:
    """Modes I and I;16 do not say how many of their bits are in use, so the values must."""
    values = np.asarray(grey).clip(0)
    used = int(values.max(initial=0)).bit_length()
    depth = next((depth for depth in (8, 10, 12, 16) if used <= depth), used)
    return Image.fromarray((values >> (depth - 8)).astype(np.uint8))


def _reduced(image: Image.Image, min_side: int) -> Image.Image:
    factor = min(image.size) // (2 * min_side) if min_side else 1
    can_average = image.mode not in ("1", "P", "PA") and "transparency" not in image.info
    return image.reduce(factor) if factor > 1 and can_average else image


def _in_mode(image: Image.Image, mode: str) -> Image.Image:
    return image if image.mode == mode else image.convert(mode)


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None where it would change nothing. Like a viewer, this passes over an unusable profile."""
    try:
        transform = ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(io.BytesIO(profile)),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError):
        return None
    probe = Image.frombytes(mode, (256, 1), _PROBE)
    change = np.asarray(transform.apply(probe), int) - np.asarray(probe.convert("RGB"))
    return transform if np.abs(change).mean() > 1 else None

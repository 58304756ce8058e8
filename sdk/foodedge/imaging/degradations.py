"""What cheap cameras do to a photo, for training, evaluation and the demo."""

import numpy as np
import simplejpeg
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from foodedge.imaging.resizing import Pixels

Rng = np.random.Generator
PHOTONS_FOR_WHITE = 375  # at full brightness, so a fifth of it leaves 75


def gaussian_noise(pixels: Pixels, sigma: float, rng: Rng) -> Pixels:
    """Sigma is on a 0-1 scale."""
    return _to_pixels(pixels + 255 * sigma * rng.standard_normal(pixels.shape, np.float32))


def low_light(
    pixels: Pixels, brightness: float, rng: Rng, photons: float = PHOTONS_FOR_WHITE
) -> Pixels:
    """A share of the light, with the shot noise of the photons that are left."""
    return _to_pixels(rng.poisson(pixels * (brightness * photons / 255)) * (255 / photons))


def jpeg(pixels: Pixels, quality: float, rng: Rng) -> Pixels:
    data = simplejpeg.encode_jpeg(
        np.ascontiguousarray(pixels), round(quality), colorsubsampling="420"
    )
    decoded: Pixels = simplejpeg.decode_jpeg(data)
    return decoded


def blur(pixels: Pixels, sigma: float, rng: Rng) -> Pixels:
    """Gaussian, with sigma in px."""
    return np.asarray(Image.fromarray(pixels).filter(ImageFilter.GaussianBlur(sigma)))


def colour_cast(pixels: Pixels, strength: float, rng: Rng) -> Pixels:
    """A wrong white balance: a random channel gains this share, and another loses it."""
    return _to_pixels(pixels * (1 + strength * rng.permutation(np.array([-1, 0, 1], np.float32))))


def _to_pixels(values: NDArray[np.floating]) -> Pixels:
    return (values + 0.5).clip(0, 255).astype(np.uint8)

"""Food recognition that runs on the device: `foodedge.Recognizer().predict(img)`."""

from foodedge.answers import Answer, Candidate
from foodedge.errors import BackendError, BundleError, FoodEdgeError, ImageError, SettingsError
from foodedge.recognizer import Recognizer

__version__ = "0.2.0"
__all__ = [
    "Answer",
    "BackendError",
    "BundleError",
    "Candidate",
    "FoodEdgeError",
    "ImageError",
    "Recognizer",
    "SettingsError",
]

"""Food recognition that runs on the device: `foodedge.Recognizer().predict(img)`."""

from foodedge.answers import Answer, Candidate
from foodedge.errors import (
    BackendError,
    BundleError,
    DataError,
    FoodEdgeError,
    ImageError,
    MenuError,
    SettingsError,
    SourceError,
)
from foodedge.menus import Menu
from foodedge.nutrition import Nutrients, Nutrition
from foodedge.recognizer import Recognizer

__version__ = "0.5.0"
__all__ = [
    "Answer",
    "BackendError",
    "BundleError",
    "Candidate",
    "DataError",
    "FoodEdgeError",
    "ImageError",
    "Menu",
    "MenuError",
    "Nutrients",
    "Nutrition",
    "Recognizer",
    "SettingsError",
    "SourceError",
]

"""Food recognition that runs on the device: `foodedge.Recognizer().predict(img)`."""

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
from foodedge.foods.nutrition import Nutrients, Nutrition
from foodedge.menus import Menu
from foodedge.recognizer import Recognizer
from foodedge.scoring.answers import Answer, Candidate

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

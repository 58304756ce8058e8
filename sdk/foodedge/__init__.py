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
from foodedge.foods.search import Food, search_foods
from foodedge.menus import Menu
from foodedge.recognizer import Recognizer
from foodedge.scoring.answers import Answer, Candidate
from foodedge.scoring.detections import Detection, Detections, Total
from foodedge.version import __version__ as __version__

__all__ = [
    "Answer",
    "BackendError",
    "BundleError",
    "Candidate",
    "DataError",
    "Detection",
    "Detections",
    "Food",
    "FoodEdgeError",
    "ImageError",
    "Menu",
    "MenuError",
    "Nutrients",
    "Nutrition",
    "Recognizer",
    "SettingsError",
    "SourceError",
    "Total",
    "search_foods",
]

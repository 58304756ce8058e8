"""The exporters' exceptions."""

from foodedge.errors import FoodEdgeError


class ExportError(FoodEdgeError):
    """The model cannot be converted, or the bundle cannot be written."""


class AccuracyError(ExportError):
    """No conversion was shown to keep the source's accuracy."""

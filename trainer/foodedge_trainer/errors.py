"""The trainer's exceptions."""

from foodedge.errors import FoodEdgeError


class RunError(FoodEdgeError):
    """A run is missing, damaged or in use, or training cannot go on."""

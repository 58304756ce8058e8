"""A menu: the user's own dishes, known by a few photos each or by a label of the model."""

from foodedge.menus.file import Dish
from foodedge.menus.menu import Menu

__all__ = ["Dish", "Menu"]

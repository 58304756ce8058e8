"""Training methods. Each file here declares one, with its settings, and registers it."""

import importlib
import pkgutil

from foodedge_trainer.methods.base import METHODS as METHODS

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

"""The one layer that has words for what the others say with reasons."""

import importlib
import pkgutil

from app.words import reasons
from app.words.sentences import say

__all__ = ["say"]

for _module in pkgutil.iter_modules(reasons.__path__):
    importlib.import_module(f"{reasons.__name__}.{_module.name}")

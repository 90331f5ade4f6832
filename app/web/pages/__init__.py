"""The pages, one module for each part of the site."""

from fastapi import APIRouter


def routers() -> list[APIRouter]:
    """Routes are tried in order, so the table's come first."""
    import importlib
    import pkgutil

    names = sorted((m.name for m in pkgutil.iter_modules(__path__)), key=lambda n: n != "table")
    modules = [importlib.import_module(f"{__name__}.{name}") for name in names]
    return [module.router for module in modules if hasattr(module, "router")]

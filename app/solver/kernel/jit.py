"""Typed decorators round numba's compiler, and a cache that follows every kernel's source."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import types

from app.solver.kernel.cache import keep_on_disk

F = TypeVar("F", bound=Callable[..., Any])

_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_DIGEST = sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:12]
# Kernels allocate nothing, so they need no reference counts.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compiles a function that only other kernels may call."""
    return cast(F, _compiled(function, no_cpython_wrapper=True))


def entry(function: F) -> F:
    """Compiles a function that Python may call too, and keeps it on disk."""
    # numba watches only the function's own file, but the code it caches holds the callees too.
    function.__qualname__ += f"_{_DIGEST}"
    dispatcher = _compiled(function, nogil=True)
    keep_on_disk(dispatcher)
    return cast(F, dispatcher)


def _compiled(function: Callable[..., Any], **options: bool) -> Any:
    dispatcher = numba.njit(**_OPTIONS, **options)(function)
    resolve = dispatcher.get_call_template
    # Left alone, numba compiles a callee again for each constant and each width of integer.
    dispatcher.get_call_template = lambda args, named: resolve(tuple(map(_widened, args)), named)
    return dispatcher


def _widened(argument: Any) -> Any:
    if isinstance(argument, types.Boolean):
        return types.boolean
    if isinstance(argument, types.Integer) and argument.signed:
        return types.int64
    return argument

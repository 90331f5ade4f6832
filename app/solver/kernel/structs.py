"""Structs: classes to the type checker, NumPy records at run time, and pointers in a kernel."""

from collections.abc import Callable
from typing import Any, ClassVar, Self, cast

import numpy as np
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]] | Any
Floats = NDArray[np.float32]

_CACHE_LINE = 64


def field(kind: Any, *shape: int) -> Any:
    """Declares a field of a NumPy type or of another struct; with a shape, an array of them."""
    return np.dtype((getattr(kind, "layout", kind), shape))


class Struct:
    layout: ClassVar[np.dtype[np.void]]

    def __init_subclass__(cls) -> None:
        fields = [(name, kind) for name, kind in vars(cls).items() if isinstance(kind, np.dtype)]
        cls.layout = np.dtype(fields, align=True)

    @classmethod
    def new(cls) -> Self:
        """An instance full of zeros. The system lends its memory only as that is touched."""
        size = cls.layout.itemsize
        memory = np.zeros(size + _CACHE_LINE, np.uint8)
        start = -memory.ctypes.data % _CACHE_LINE
        return cast(Self, memory[start : start + size].view((np.record, cls.layout))[0])


def _copy(_: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        size = context.get_constant(types.intp, source.size)
        cgutils.raw_memcpy(builder, args[0], args[1], size, 1)

    return types.void(target, source), emit


def _word(_: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        start = context.make_array(array)(context, builder, args[0]).data
        kind = context.get_value_type(types.uint64).as_pointer()
        return builder.load(builder.bitcast(builder.gep(start, [args[1]]), kind), align=1)

    return types.uint64(array, types.intp), emit


copy: Callable[[Struct, Struct], None] = intrinsic(_copy)
"""Overwrites the first struct with the second."""

word: Callable[[Ints, int], np.uint64] = intrinsic(_word)
"""Eight bytes of an array, from an offset, as one number."""

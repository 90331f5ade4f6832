"""Structs: classes to the type checker, NumPy records at run time, and pointers in a kernel."""

from collections.abc import Callable
from typing import Any, ClassVar, Self, cast

import numpy as np
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]] | Any
Floats = NDArray[np.float32]

WORD = 8
_CACHE_LINE = 64


def field(kind: Any, *shape: int) -> Any:
    """Declares a field of a NumPy type or of another struct; with a shape, an array of them."""
    return np.dtype((getattr(kind, "layout", kind), shape))


class Struct:
    layout: ClassVar[np.dtype[np.void]]
    _fields: ClassVar[Any]
    _record: ClassVar[np.dtype[Any]]  # the same, with fields as attributes

    def __init_subclass__(cls) -> None:
        fields = [(name, kind) for name, kind in vars(cls).items() if isinstance(kind, np.dtype)]
        cls.layout = np.dtype(fields, align=True)
        cls._fields = cls.layout.fields
        cls._record = np.dtype((np.record, cls.layout))

    @classmethod
    def new(cls) -> Self:
        """An instance full of zeros. The system lends its memory only as that is touched."""
        size = cls.layout.itemsize
        memory = np.zeros(size + _CACHE_LINE, np.uint8)
        start = -memory.ctypes.data % _CACHE_LINE
        return cast(Self, memory[start : start + size].view(cls._record)[0])

    @classmethod
    def of(cls, **values: bytes | int) -> Self:
        """A small instance, quickly: from numbers, and the first bytes of its arrays."""
        memory = bytearray(cls.layout.itemsize)
        for name, value in values.items():
            kind, offset = cls._fields[name]
            data = value if isinstance(value, bytes) else kind.type(value).tobytes()
            if len(data) > kind.itemsize:
                raise ValueError(f"{len(data)} bytes do not fit in {cls.__name__}.{name}.")
            memory[offset : offset + len(data)] = data
        return cls.from_bytes(memory)

    @classmethod
    def from_bytes(cls, memory: bytes | bytearray) -> Self:
        return cast(Self, np.frombuffer(bytearray(memory), cls._record)[0])

    @classmethod
    def to_bytes(cls, struct: Self) -> bytes:
        return cast(np.void, struct).tobytes()


def _copy(_: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        size = context.get_constant(types.intp, source.size)
        cgutils.raw_memcpy(builder, args[0], args[1], size, 1)

    return types.void(target, source), emit


def _words_of(_: Any, holder: Any) -> Any:
    pointer = types.CPointer(types.uint64)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        start = args[0]
        if isinstance(holder, types.Array):
            start = context.make_array(holder)(context, builder, start).data
        return builder.bitcast(start, context.get_value_type(pointer))

    return pointer(holder), emit


copy: Callable[[Struct, Struct], None] = intrinsic(_copy)
"""Overwrites the first struct with the second."""

words_of: Callable[[Struct | Ints], Ints] = intrinsic(_words_of)
"""The memory of a struct or array, eight bytes at a time."""

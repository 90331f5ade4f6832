"""Vectors of floats that stay in the processor's registers, which numba alone does not manage.

Each lane is worked out separately and in order, so every processor gets the same answer.
"""

from collections.abc import Callable
from typing import Any, NewType

from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic, models, register_model

from app.solver.kernel.structs import Floats

LANES = 16

Vector = NewType("Vector", object)

_LLVM_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_ZEROS = ir.Constant(_LLVM_VECTOR, None)


class _VectorType(types.Type):  # type: ignore[misc]
    pass


_VECTOR = _VectorType("Vector")
register_model(_VectorType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, _LLVM_VECTOR)
)


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    start = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.gep(builder.bitcast(start, _LLVM_VECTOR.as_pointer()), [args[1]])


def _load(_: Any, matrix: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4)

    return _VECTOR(matrix, types.intp), emit


def _store(_: Any, matrix: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=4)

    return types.void(matrix, types.intp, vector), emit


def _plus(_: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.fadd(*args)

    return _VECTOR(left, right), emit


def _times(_: Any, vector: Any, factor: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(_ZEROS, args[1], ir.IntType(32)(0))
        everywhere = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
        return builder.fmul(args[0], builder.shuffle_vector(first, _ZEROS, everywhere))

    return _VECTOR(vector, types.float32), emit


def _larger(_: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *args), *args)

    return _VECTOR(left, right), emit


load: Callable[[Floats, int], Vector] = intrinsic(_load)
store: Callable[[Floats, int, Vector], None] = intrinsic(_store)
plus: Callable[[Vector, Vector], Vector] = intrinsic(_plus)
times: Callable[[Vector, float], Vector] = intrinsic(_times)
larger: Callable[[Vector, Vector], Vector] = intrinsic(_larger)

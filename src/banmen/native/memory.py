# Numba's extension interface has no annotations.
# mypy: allow-untyped-calls
"""How kernels see memory: structs declared as classes, pointers, atomic access and prefetching.

Python allocates everything and must keep it alive. Nothing here checks bounds.
"""

import ctypes
import functools
import inspect
from typing import Annotated, Any, Self, TypeAlias, cast, get_args, get_origin

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numpy.typing import DTypeLike, NDArray

from banmen.native.instruction import call_llvm, instruction

__all__ = [
    "Array",
    "Struct",
    "address_of",
    "aligned_zeros",
    "element_address",
    "load_atomic",
    "native_type",
    "pointer",
    "prefetch",
    "store_atomic",
]

Array: TypeAlias = Any
"""An array or a pointer in a kernel. Its elements are read as plain ``int`` or ``float``."""

_CACHE_LINE = 64
_SCALARS = {int: np.int64, float: np.float64, bool: np.bool_}


class Struct:
    """A record that kernels pass by reference, declared by the annotations of a subclass.

    A field is an ``int``, ``float``, ``bool``, another struct, or an array written
    ``Annotated[Array, element type, shape]``.

    >>> class Tally(Struct):
    ...     total: int
    ...     counts: Annotated[Array, np.int16, 4]
    >>> Tally.zeros().counts.tolist()
    [0, 0, 0, 0]
    """

    @classmethod
    def zeros(cls) -> Self:
        """Allocate one, filled with zeros, on cache lines of its own."""
        return cast("Self", aligned_zeros(1, _dtype(cast("Any", cls))).view(np.recarray)[0])


@functools.cache
def _dtype(annotation: Any) -> np.dtype[Any]:
    if get_origin(annotation) is Annotated:
        _, element, shape = get_args(annotation)
        return np.dtype((_dtype(element), shape))
    if issubclass(annotation, Struct):
        fields = inspect.get_annotations(annotation, eval_str=True)
        return np.dtype([(name, _dtype(kind)) for name, kind in fields.items()], align=True)
    return np.dtype(_SCALARS.get(annotation, annotation))


def native_type(annotation: Any) -> Any:
    """Translate a kernel's annotation. ``NDArray[element]`` is contiguous, of one dimension."""
    if annotation is None:
        return types.none
    if get_origin(annotation) is np.ndarray:
        (element,) = get_args(get_args(annotation)[1])
        return native_type(element)[::1]
    return numba.from_dtype(_dtype(annotation))


def aligned_zeros(count: int, dtype: DTypeLike) -> NDArray[Any]:
    """Allocate an array of zeros that starts on a cache line."""
    size = count * np.dtype(dtype).itemsize
    block = np.zeros(size + 2 * _CACHE_LINE, np.uint8)
    start = -address_of(block) % _CACHE_LINE
    return block[start : start + size].view(dtype)


def address_of(array: NDArray[Any]) -> int:
    """Return where an array starts, to be kept in a struct for ``pointer``. Not for kernels."""
    return int(array.ctypes.data)


def element_address(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    """Emit the address of an element of a pointer or a contiguous array, for other instructions."""
    if isinstance(kind, types.Array):
        array = context.make_array(kind)(context, builder, array).data
    return builder.gep(array, [index], inbounds=True)


def _emit_pointer(context: Any, builder: Any, called: Any, address: Any, _element: Any) -> Any:
    return builder.inttoptr(address, context.get_value_type(called.return_type))


@instruction(lambda _address, element: types.CPointer(element.dtype), _emit_pointer)
def pointer(address: int, element: type[Any]) -> Array:
    """View the memory at an address as elements that can be indexed."""
    return ctypes.cast(int(address), ctypes.POINTER(np.ctypeslib.as_ctypes_type(element)))


def _emit_load(context: Any, builder: Any, called: Any, array: Any, index: Any) -> Any:
    address = element_address(context, builder, called.args[0], array, index)
    return builder.load_atomic(address, "monotonic", called.return_type.bitwidth // 8)


@instruction(lambda array, _index: array.dtype, _emit_load)
def load_atomic(array: Array, index: int) -> int:
    """Read an integer that another thread writes. A plain read may be hoisted out of its loop."""
    return int(array[index])


def _emit_store(context: Any, builder: Any, called: Any, array: Any, index: Any, value: Any) -> Any:
    element = called.args[0].dtype
    address = element_address(context, builder, called.args[0], array, index)
    value = context.cast(builder, value, called.args[2], element)
    builder.store_atomic(value, address, "monotonic", element.bitwidth // 8)


@instruction(lambda _array, _index, _value: types.none, _emit_store)
def store_atomic(array: Array, index: int, value: int) -> None:
    """Write an integer that another thread reads."""
    array[index] = value


def _emit_prefetch(context: Any, builder: Any, called: Any, array: Any, index: Any) -> None:
    address = element_address(context, builder, called.args[0], array, index)
    for_reading, keep_close, as_data = map(cgutils.int32_t, (0, 3, 1))
    address = builder.bitcast(address, cgutils.voidptr_t)
    call_llvm(builder, "llvm.prefetch.p0", ir.VoidType(), address, for_reading, keep_close, as_data)


@instruction(lambda _array, _index: types.none, _emit_prefetch)
def prefetch(array: Array, index: int) -> None:
    """Start bringing an element into the processor's cache."""

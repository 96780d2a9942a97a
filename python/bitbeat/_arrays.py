"""Between the caller's arrays and what the engine takes."""

import math
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _native
from ._errors import DesignWarning, InputError, printable

Array = npt.NDArray[Any]
Reals = npt.NDArray[np.float64]
Port = tuple[str, list[int]]

_GGML_TYPES = {
    "float32": "f32",
    "float16": "f16",
    "bfloat16": "bf16",
    "int8": "i8",
    "int16": "i16",
    "int32": "i32",
    "int64": "i64",
}
# What is converted at a time, if the array is not as the engine takes it.
_BLOCK_VALUES = 1 << 21


def numbers(values: Any, name: str) -> Array:
    if np.ma.is_masked(values):
        raise InputError(f"{name} has masked values")
    array = np.asarray(values)
    if array.dtype.kind not in "biuf" and array.dtype.name != "bfloat16":
        raise TypeError(
            printable(f"{name} has the type {array.dtype}, and not one of real numbers")
        )
    return array


def samples(values: Any, ports: list[Port], role: str) -> list[Array]:
    """An array for each port, with the samples along its first axis. Nothing is copied."""
    if len(ports) == 1:
        values = [values]
    elif not isinstance(values, list | tuple) or len(values) != len(ports):
        names = ", ".join(name for name, _ in ports)
        raise InputError(f"the design has the {role}s {names}; give a list of an array for each")
    arrays = []
    for given_values, (name, shape) in zip(values, ports, strict=True):
        array = numbers(given_values, f"the {role} `{name}`")
        size = math.prod(shape)
        given, wanted = ([n for n in axes if n != 1] for axes in (array.shape[1:], shape))
        is_transposed = given != wanted and min(len(given), len(wanted)) > 1
        if array.ndim == 0 or math.prod(given) != size or is_transposed:
            if array.shape not in ((size,), tuple(shape)):
                raise InputError(
                    f"the array has the shape {array.shape}, but the {role} `{name}` has "
                    f"{size} values a sample, and so the shape (N, {', '.join(map(str, shape))})"
                )
            array = array[np.newaxis]
        arrays.append(array)
    if len({len(array) for array in arrays}) > 1:
        raise InputError(f"the {role}s have {[len(array) for array in arrays]} samples")
    return arrays


def as_reals(array: Array) -> Reals:
    """A row for each sample."""
    reals = np.require(array, np.float64, ["C", "A"])
    if array.dtype.itemsize >= 8 and array.dtype.name != "float64":
        with np.errstate(invalid="ignore"):
            if np.any((reals.astype(array.dtype) != array) & (array == array)):
                raise InputError(f"float64 does not hold all of these values of {array.dtype}")
    return reals.reshape(len(array), math.prod(array.shape[1:]))


def block_len(arrays: list[Array]) -> int:
    """The samples to hand to the engine at once."""
    if all(a.dtype == np.float64 and a.flags.c_contiguous and a.flags.aligned for a in arrays):
        return max(1, len(arrays[0]))
    return max(1, _BLOCK_VALUES // sum(math.prod(array.shape[1:]) for array in arrays))


def _bytes(array: Array) -> npt.NDArray[np.uint8]:
    """In C order. They are copied only if the array has another."""
    return np.ascontiguousarray(array).reshape(-1).view(np.uint8)


def as_data(array: Array, name: str) -> _native.Data:
    if array.dtype.name == "bfloat16":
        array = array.astype(np.float32)
    return _native.Data.array(name, array.dtype.str, list(array.shape), _bytes(array))


def as_tensors(tensors: Mapping[str, Any], role: str) -> _native.Data:
    """GGML's first axis is NumPy's last."""
    converted = []
    for name, values in tensors.items():
        array = numbers(values, f"the tensor `{name}`")
        if array.dtype.name == "float64":
            array, exact = array.astype(np.float32), array
            if not np.array_equal(array, exact, equal_nan=True):
                message = f"{name}: GGML has no float64, so it is rounded to float32"
                warnings.warn(message, DesignWarning, stacklevel=6)
        if array.dtype.name not in _GGML_TYPES:
            known = ", ".join(_GGML_TYPES)
            message = f"the tensor `{name}` has the type {array.dtype}; GGML has {known}"
            raise TypeError(printable(message))
        if array.dtype.kind in "if":
            array = array.astype(array.dtype.newbyteorder("<"), copy=False)
        sizes = list(array.shape[::-1]) or [1]
        converted.append((name, _GGML_TYPES[array.dtype.name], sizes, _bytes(array)))
    return _native.Data.tensors(role, converted)


def outputs(report: _native.Report) -> dict[str, Array]:
    return {
        name: np.frombuffer(data, element).reshape(shape).copy()
        for name, element, shape, data in report.outputs()
    }

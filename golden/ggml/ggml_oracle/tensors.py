"""Tensors as plain bytes, as GGML holds them, and in GGUF files."""

import ctypes
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import numpy.typing as npt

from . import Shape, four
from .library import GgufParams, InitParams, ggml

# Only the pages that a context touches become resident.
CONTEXT_BYTES = 1 << 29


class Format(NamedTuple):
    code: int
    block_bytes: int
    block_length: int = 1


FORMATS = {
    "f32": Format(0, 4),
    "f16": Format(1, 2),
    "q4_0": Format(2, 18, 32),
    "q8_0": Format(8, 34, 32),
    "q4_1": Format(3, 20, 32),
    "q5_0": Format(6, 22, 32),
    "q5_1": Format(7, 24, 32),
    "q2_K": Format(10, 84, 256),
    "q3_K": Format(11, 110, 256),
    "q4_K": Format(12, 144, 256),
    "q5_K": Format(13, 176, 256),
    "q6_K": Format(14, 210, 256),
    "iq4_nl": Format(20, 18, 32),
    "mxfp4": Format(39, 17, 32),
    "i8": Format(24, 1),
    "i16": Format(25, 2),
    "i32": Format(26, 4),
    "i64": Format(27, 8),
    "bf16": Format(30, 2),
}
TYPE_NAMES = {form.code: name for name, form in FORMATS.items()}


def dense_strides(kind: str, ne: Shape) -> Shape:
    form = FORMATS[kind]
    row = ne[0] // form.block_length * form.block_bytes
    return (form.block_bytes, row, row * ne[1], row * ne[1] * ne[2])


@dataclass(frozen=True)
class Tensor:
    """Contiguous values that belong to no context."""

    type: str
    ne: Shape
    data: bytes

    @classmethod
    def of(cls, values: npt.NDArray[Any], kind: str = "f32") -> Self:
        """Converts to a float or block type with GGML. The last axis becomes `ne[0]`."""
        ne, floats = four(values.shape[::-1]), np.ascontiguousarray(values, np.float32)
        data = ctypes.create_string_buffer(dense_strides(kind, ne)[3] * ne[3])
        rows = math.prod(ne[1:])
        ggml().ggml_quantize_chunk(
            FORMATS[kind].code, floats.ctypes.data, data, 0, rows, ne[0], None
        )
        return cls(kind, ne, data.raw)

    def values(self) -> npt.NDArray[Any]:
        """The elements of an f32 or integer tensor, in one row."""
        types = {"f32": "<f4", "i8": "i1", "i16": "<i2", "i32": "<i4", "i64": "<i8"}
        return np.frombuffer(self.data, types[self.type])


@dataclass(frozen=True)
class Handle:
    """A tensor in a context."""

    pointer: Any

    @property
    def _as_parameter_(self) -> Any:
        return self.pointer

    @property
    def type(self) -> str:
        return TYPE_NAMES[self.pointer.contents.type]

    @property
    def ne(self) -> Shape:
        return tuple(self.pointer.contents.ne)

    @property
    def nb(self) -> Shape:
        return tuple(self.pointer.contents.nb)

    @property
    def offset(self) -> int:
        return int(self.pointer.contents.view_offs)

    @property
    def storage(self) -> int:
        """A number that is the same for a tensor and all its views."""
        return int(self.pointer.contents.view_src or ctypes.addressof(self.pointer.contents))

    @property
    def is_dense(self) -> bool:
        return self.nb == dense_strides(self.type, self.ne)

    def read(self) -> Tensor:
        assert self.is_dense
        data = ctypes.string_at(self.pointer.contents.data, ggml().ggml_nbytes(self))
        return Tensor(self.type, self.ne, data)


class Context:
    """A GGML context, freed at the end of its `with` block."""

    def __init__(self) -> None:
        self.context = ggml().ggml_init(InitParams(CONTEXT_BYTES, None, False))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        ggml().ggml_free(self.context)

    def empty(self, kind: str, ne: Shape) -> Handle:
        return Handle(ggml().ggml_new_tensor_4d(self.context, FORMATS[kind].code, *ne))

    def load(self, tensor: Tensor) -> Handle:
        handle = self.empty(tensor.type, tensor.ne)
        assert ggml().ggml_nbytes(handle) == len(tensor.data)
        ctypes.memmove(handle.pointer.contents.data, tensor.data, len(tensor.data))
        return handle


def write_gguf(path: Path, tensors: Mapping[str, Tensor]) -> None:
    file = ggml().gguf_init_empty()
    with Context() as context:
        for name, tensor in tensors.items():
            ggml().gguf_add_tensor(file, ggml().ggml_set_name(context.load(tensor), name.encode()))
        written = ggml().gguf_write_to_file(file, bytes(path), False)
    ggml().gguf_free(file)
    if not written:
        raise OSError(f"GGML cannot write {path}")


def read_gguf(path: Path) -> dict[str, Tensor]:
    context = ctypes.c_void_p()
    file = ggml().gguf_init_from_file(bytes(path), GgufParams(False, ctypes.pointer(context)))
    if not file:
        raise OSError(f"GGML cannot read {path}")
    names = [ggml().gguf_get_tensor_name(file, i) for i in range(ggml().gguf_get_n_tensors(file))]
    tensors = {n.decode(): Handle(ggml().ggml_get_tensor(context, n)).read() for n in names}
    ggml().gguf_free(file)
    ggml().ggml_free(context)
    return tensors

"""What a set of cases must contain, and what one case does, as read from its graph."""

import math
from collections.abc import Iterator

import numpy as np

from . import (
    ALL_BLOCKS,
    BINARY,
    BLOCKS,
    CALLED,
    COPIES,
    FLOATS,
    INTEGERS,
    REDUCTIONS,
    UNARY,
    VIEWS,
    Node,
)
from .builder import Builder
from .tensors import FORMATS, Handle

ROW_OPS = ("SOFT_MAX", "ARGMAX", "CROSS_ENTROPY_LOSS", "RMS_NORM")
NARROW = ("i8", "i16", "f16", "bf16", *BLOCKS)
REQUIRED = frozenset(
    (
        *VIEWS,
        *COPIES,
        *REDUCTIONS,
        *CALLED,
        *(way for kind in ALL_BLOCKS for way in (f"f32 to {kind}", f"{kind} to f32")),
        *(f"MUL_MAT {kind}" for kind in ALL_BLOCKS),
        *(f"{op} {kind}" for op in (*UNARY, *BINARY, *ROW_OPS) for kind in FLOATS),
        *(f"{op} {kind}" for op in ("CONT", "CPY") for kind in (*FLOATS, *BLOCKS, *INTEGERS)),
        *(f"unaligned {use} {kind}" for use in ("read", "write") for kind in NARROW),
        *(
            f"input {i} {how} in {axis}"
            for i in "01"
            for how in ("one", "tiled")
            for axis in "0123"
        ),
        *(f"repeat {factor}" for factor in range(2, 7)),
        *(f"long dimension {axis}" for axis in range(4)),
        *(f"long row {op}" for op in ROW_OPS),
        *(f"{how} {kind}" for how in ("batched", "shared") for kind in (*FLOATS, *BLOCKS)),
        *(f"{a} to {b}" for a in (*FLOATS, *BLOCKS) for b in (*FLOATS, *BLOCKS) if a != b),
        *("f32 to i32", "i32 to f32", "5005 elements", "strided row", "three layouts", "mask"),
        *("CPY reshapes", "CONT reshapes", "in place through a view", "ARGMAX tie", "mixed inputs"),
        *("output type", "permuted input", "permuted MUL_MAT"),
    )
)


def is_unaligned(x: Handle) -> bool:
    return x.offset % 4 != 0 and x.nb[1] % 4 != 0 and x.ne[1] > 1


def layout_features(node: Node, result: Handle, sources: list[Handle]) -> Iterator[str]:
    first = sources[0]
    if is_unaligned(first):
        yield f"unaligned read {first.type}"
    if is_unaligned(result):
        yield f"unaligned write {result.type}"
    if math.prod(result.ne) == 5005:
        yield "5005 elements"
    if first.nb[0] > FORMATS[first.type].block_bytes and first.ne[0] > 1:
        yield "strided row"
    if any(x.nb[0] > x.nb[1] and min(x.ne[:2]) > 1 for x in sources):
        yield "permuted MUL_MAT" if node["op"] == "MUL_MAT" else "permuted input"
    if node.get("inplace") and not result.is_dense:
        yield "in place through a view"
    if not first.is_dense:
        yield from (f"long dimension {axis}" for axis, n in enumerate(first.ne) if n > 1023)


def broadcast_features(result: Handle, sources: list[Handle]) -> Iterator[str]:
    for index, source in enumerate(sources):
        for axis, (part, whole) in enumerate(zip(source.ne, result.ne, strict=True)):
            if part < whole:
                yield f"input {index} {'one' if part == 1 else 'tiled'} in {axis}"
            if 1 < part < whole:
                yield f"repeat {whole // part}"


def operator_features(node: Node, result: Handle, sources: list[Handle]) -> Iterator[str]:
    op, first, last = node["op"], sources[0], sources[-1]
    yield f"{op} {first.type}"
    if op in COPIES:
        yield f"{first.type} to {result.type}"
        if first.ne != result.ne:
            yield f"{op} reshapes"
    elif "type" in node:
        yield "output type"
    if op in BINARY:
        yield from broadcast_features(result, sources)
        if first.type != last.type:
            yield "mixed inputs"
    if op == "ADD" and first.ne == last.ne and len({first.nb, last.nb, result.nb}) == 3:
        yield "three layouts"
    if op in ROW_OPS and first.ne[0] >= 20_000:
        yield f"long row {op}"
    if op == "SOFT_MAX" and len(sources) == 2:
        yield "mask"
    if op == "MUL_MAT" and math.prod(first.ne[2:]) > 1:
        yield f"{'batched' if first.ne[2:] == last.ne[2:] else 'shared'} {first.type}"


def has_tie(b: Builder, name: str) -> bool:
    """Whether a row of this tensor, if it is an f32 input, has its maximum twice."""
    if name not in b.inputs or b.inputs[name].type != "f32":
        return False
    rows = b.inputs[name].values().reshape(-1, b.inputs[name].ne[0])
    return int(np.count_nonzero(rows == rows.max(axis=1, keepdims=True))) > len(rows)


def features(b: Builder) -> Iterator[str]:
    for node in b.nodes:
        yield node["op"]
        if node["op"] in VIEWS:
            continue
        result, sources = b.tensors[node["name"]], [b.tensors[name] for name in node["src"]]
        yield from layout_features(node, result, sources)
        yield from operator_features(node, result, sources)
        if node["op"] == "ARGMAX" and has_tie(b, node["src"][0]):
            yield "ARGMAX tie"

"""Recipes that move and convert data."""

import math
from collections.abc import Sequence

from . import BLOCKS, Shape, four
from .builder import Builder
from .elementwise import PARTS
from .tensors import FORMATS
from .values import CORNERS, SIGNED, Domain

# Ties of f16 and bf16 towards each side, and values that are subnormal or nothing in f16.
TIES = (1 + 2**-8, 1 + 3 * 2**-8, -1 - 2**-11, 1 + 3 * 2**-11, 3e-6, -(2**-25), 1e-9)
CAST_INPUT = Domain(-100, 100, corners=(*CORNERS, *TIES))
# Most blocks get a scale of exactly 1 or -1, so their halves are ties.
BLOCK_TIES = {
    "q8_0": Domain(-100, 100, corners=(127, -127, 0.5, -1.5, 2.5, -6.5)),
    "q4_0": Domain(-7, 7, corners=(8, -8, 0.5, -1.5, 2.5, -6.5)),
}


def shape_for(b: Builder, *kinds: str) -> Shape:
    block = max(FORMATS[kind].block_length for kind in kinds)
    if block > 1 and b.small:
        return four((block * b.between(1, 2), b.between(2, 3), 2))
    return b.shape(b.between(2, 4), block)


def other_shape(b: Builder, ne: Shape, block: int = 1) -> Shape:
    """Another shape with as many elements."""
    counts = (ne[0] // block, *ne[1:])
    other = counts
    while other == counts:
        rest, factors = math.prod(counts), []
        for _ in range(3):
            factors.append(b.pick([k for k in range(1, 65) if rest % k == 0]))
            rest //= factors[-1]
        other = tuple(b.shuffled([*factors, rest]))
    return (other[0] * block, *other[1:])


def gather(b: Builder, kinds: Sequence[str]) -> None:
    """Copies out of views. One view is itself an output."""
    for kind in kinds:
        b.output("DUP", b.operand(kind, shape_for(b, kind), layouts=("odd",)))
        b.output("CONT", b.operand(kind, shape_for(b, kind), layouts=("permuted", "transposed")))
    b.outputs.append(b.operand(kinds[0], shape_for(b, kinds[0]), layouts=("nested",)))
    b.output("CONT", b.operand(kinds[0], shape_for(b, kinds[0]), layouts=("overlapping",)))


def scatter(b: Builder, kinds: Sequence[str]) -> None:
    """Copies into views, with each parent as an output."""
    for kind in kinds:
        for layouts in (("odd",), PARTS):
            ne = shape_for(b, kind)
            target = b.operand(kind, ne, layouts=layouts)
            b.output_parent(b.node("CPY", b.operand(kind, ne), target))


def reshaping(b: Builder, kinds: Sequence[str]) -> None:
    kind = b.pick(kinds)
    ne, block = shape_for(b, kind), FORMATS[kind].block_length
    x = b.operand(kind, ne, layouts=PARTS)
    b.output("CONT", x, ne=other_shape(b, ne, block))
    target = b.operand(kind, other_shape(b, ne, block), layouts=PARTS)
    b.output_parent(b.output("CPY", x, target))


def long_transpose(b: Builder) -> None:
    kind = b.pick(("i8",) if b.small else ("i8", "bf16", "f16", "f32"))
    ne = (b.between(1024, 1500), 3 if b.small else b.between(3, 70))
    x = b.input(kind, tuple(b.shuffled(ne)))
    b.output("CONT", b.node("TRANSPOSE", x))


def cast_domain(source: str, target: str) -> Domain:
    if source == "i32":
        return SIGNED
    return BLOCK_TIES[target] if target in BLOCKS and source not in BLOCKS else CAST_INPUT


def casts(b: Builder, pairs: str) -> None:
    """Each pair is `source>target`."""
    for source, target in (pair.split(">") for pair in pairs.split()):
        x = b.operand(source, shape_for(b, source, target), cast_domain(source, target))
        b.output("CAST", x, type=target)


def converting_copies(b: Builder, pairs: str) -> None:
    """A CPY into a view of another type, and perhaps of another shape."""
    for source, target in (pair.split(">") for pair in pairs.split()):
        ne = shape_for(b, source, target)
        block = max(FORMATS[kind].block_length for kind in (source, target))
        view = b.operand(target, b.pick((ne, other_shape(b, ne, block))), layouts=PARTS)
        b.output_parent(b.node("CPY", b.operand(source, ne, cast_domain(source, target)), view))

"""Recipes for the operators that work element by element."""

from collections.abc import Sequence

from . import BINARY, FLOATS, HALVES, UNARY, Shape
from .builder import WRITABLE, Builder
from .values import DIVISOR, POSITIVE, SIGNED, Domain

# Discontinuous, or ill conditioned somewhere in their domain.
SENSITIVE = ("FLOOR", "CEIL", "ROUND", "TRUNC", "STEP", "SGN", "EXP", "LOG", "SIN", "COS")
PARTS = tuple(layout for layout in WRITABLE if layout not in ("dense", "reshaped"))


def parameters(b: Builder, op: str) -> dict[str, float]:
    match op:
        case "SCALE":
            return {"scale": b.number(0.5, 3) * b.pick((1, -1)), "bias": b.pick((0.0, 0.37, -1.5))}
        case "CLAMP":
            return {"min": b.number(-3, -0.1), "max": b.number(0.1, 3)}
        case "XIELU":
            alphas = {"alpha_n": b.number(-1, 2), "alpha_p": b.number(-1, 2)}
            return {**alphas, "beta": b.number(0.2, 0.8), "eps": b.pick((-1e-6, -0.25))}
    return {}


def first_domain(op: str, *kinds: str) -> Domain:
    domain = POSITIVE if op in ("SQRT", "LOG") else SIGNED
    return domain.for_types(*kinds) if op in SENSITIVE else domain


def second_domain(op: str) -> Domain:
    return DIVISOR if op in ("MUL", "DIV") else SIGNED


def divisor_shape(b: Builder, ne: Shape) -> Shape:
    """A shape that can be repeated to fill `ne`."""
    return tuple(b.pick([n, 1, *(n // k for k in range(2, 7) if n % k == 0)]) for n in ne)


def unary(b: Builder, ops: Sequence[str], kinds: Sequence[str]) -> None:
    for op in ops:
        for kind in kinds:
            x = b.operand(kind, b.shape(), first_domain(op, kind))
            b.output(op, x, **parameters(b, op))


def binary(b: Builder, kind: str) -> None:
    for op in BINARY:
        ne = b.shape()
        b.output(op, b.operand(kind, ne), b.operand(kind, ne, second_domain(op)))


def odd_size(b: Builder, kind: str) -> None:
    ne = b.pick(((5005,), (5, 7, 11, 13), (1001, 5), (13, 385)))
    op = b.pick(BINARY)
    x = b.input(kind, ne, DIVISOR)
    b.output(op, x, b.input(kind, divisor_shape(b, ne) if b.small else ne, DIVISOR))


def long_dimension(b: Builder, axis: int) -> None:
    """A dimension past what a descriptor can count, in rows that cannot be merged."""
    ne = [1, 1, 1, 1]
    ne[axis] = b.between(1024, 1100 if b.small else 4200)
    ne[(axis + 1) % 4] = 2 if b.small else b.between(2, 9)
    kind, op = b.pick(HALVES if b.small else FLOATS), b.pick(BINARY)
    x = b.operand(kind, tuple(ne), layouts=("odd", "strided"))
    b.output(op, x, b.operand(kind, divisor_shape(b, tuple(ne)), DIVISOR, ("dense", "padded")))


def broadcast(b: Builder, which: str, kind: str) -> None:
    """Each dimension in turn is repeated from one element, and from several."""
    repeats = b.shuffled((2, 3, 4, 5) if which == "first" else (3, 4, 5, 6))
    for turn in range(4):
        op = b.pick(BINARY)
        base = [b.between(2, 3 if b.small else 7) for _ in range(4)]
        factors = [1 if b.small else b.pick((1, 1, 2)) for _ in range(4)]
        single = (turn + 1) % 4
        factors[turn], factors[single], base[single] = repeats[turn], b.between(2, 6), 1
        full = [n * factor for n, factor in zip(base, factors, strict=True)]
        first, second = (base, full) if which == "first" else (full, base)
        if which == "both":
            first[single], second[single] = second[single], first[single]
        x = b.operand(kind, tuple(first), DIVISOR)
        b.output(op, x, b.operand(kind, tuple(second), second_domain(op)))


def row_broadcast(b: Builder) -> None:
    """A bias row, a column and a scalar."""
    kind, ne = b.pick(FLOATS), b.shape(2)
    x = b.operand(kind, ne)
    for other in ((ne[0],), (1, ne[1]), (1,)):
        b.output(b.pick(BINARY), x, b.operand(kind, other, DIVISOR))


def three_layouts(b: Builder) -> None:
    """An ADD whose inputs differ in layout from each other, and from its dense output."""
    ne = b.shape(4)
    x = b.operand("f32", ne, layouts=("transposed",))
    total = b.output("ADD", x, b.operand("f32", ne, layouts=("strided",)))
    b.output_parent(b.node("CPY", total, b.operand("f32", ne, layouts=("permuted",))))


def mixed_types(b: Builder) -> None:
    for first in FLOATS:
        op, ne = b.pick(BINARY), b.shape()
        second = b.pick([kind for kind in FLOATS if kind != first])
        x, y = b.operand(first, ne), b.operand(second, divisor_shape(b, ne), DIVISOR)
        b.output(op, x, y)
        b.output(op, x, y, type=second)


def output_type(b: Builder) -> None:
    for kind in FLOATS:
        op, result = b.pick(UNARY), b.pick([other for other in FLOATS if other != kind])
        x = b.operand(kind, b.shape(), first_domain(op, kind, result))
        b.output(op, x, **parameters(b, op), type=result)


def in_place(b: Builder, kind: str, ops: Sequence[str]) -> None:
    """Writes through a view. The parent is an output, so the bytes beside the view are checked."""
    for op in b.shuffled(ops)[:3]:
        ne = b.shape()
        sources = [b.operand(kind, ne, first_domain(op, kind), PARTS)]
        if op in BINARY:
            sources.append(b.operand(kind, divisor_shape(b, ne), second_domain(op)))
        b.output_parent(b.output(op, *sources, **parameters(b, op), inplace=True))


def write_order(b: Builder) -> None:
    """Reads a node's result before, between and after writes to parts of it."""
    width, rows = b.between(5, 15 if b.small else 300), b.between(4, 9)
    parent = b.node("DUP", b.input("f32", (2 * width, rows)))
    nb = b.tensors[parent].nb
    early = b.node("TRANSPOSE", parent)
    b.output("CONT", early)
    left, right = (
        b.node("VIEW", parent, ne=(width, rows, 1, 1), nb=nb, offset=offset)
        for offset in (0, 4 * width)
    )
    b.node("MUL", right, b.operand("f32", (width,), DIVISOR), inplace=True)
    b.output("RELU", early)
    # The halves interleave in memory, but share no byte.
    b.node("SUB", left, right, inplace=True)
    b.node("ADD", right, right, inplace=True)
    b.outputs += [early, parent]


def chain(b: Builder, last: str) -> None:
    """Exact f32 nodes with changes of layout between them, and then one inexact node."""
    x = b.operand("f32", b.shape())
    for op in b.shuffled((*BINARY, "CLAMP"))[: b.between(3, 5)]:
        ne = b.tensors[x].ne
        others = [b.operand("f32", divisor_shape(b, ne), DIVISOR)] if op in BINARY else []
        x = b.node(op, x, *others, **parameters(b, op))
        if b.pick((True, False)):
            x = b.node("PERMUTE", x, axes=b.shuffled(range(4)))
    b.outputs.append(x)
    if last == "MUL_MAT":
        b.output(last, b.operand("f32", (b.tensors[x].ne[0], 3)), x)
    else:
        b.output(last, x, **parameters(b, last))

"""Recipes for the operators that work on whole rows."""

from collections.abc import Sequence

from . import FLOATS, HALVES, Shape
from .builder import Builder
from .elementwise import PARTS
from .tensors import FORMATS
from .values import UNIT, Domain

LOGITS = Domain(-6, 6)
# Without the row's maximum taken off first, the exponential of these overflows.
LARGE_LOGITS = Domain(-100, 100)
LABELS = Domain(0, 0.25)
MASK = Domain(-2, 0, coarse=True, corners=(-1024.0,))
FEW_VALUES = Domain(-4, -1, whole=True)


def soft_max(b: Builder, kinds: Sequence[str]) -> None:
    for kind in kinds:
        domain = LOGITS.for_types(kind)
        b.output("SOFT_MAX", b.operand(kind, b.shape(), domain))
        b.output("SOFT_MAX", b.operand(kind, b.shape(), domain), scale=b.pick((0.125, 0.5, 2.0)))
    b.output("SOFT_MAX", b.operand("f32", b.shape(2), LARGE_LOGITS))
    view = b.operand("f32", b.shape(2), LOGITS, PARTS)
    b.output_parent(b.output("SOFT_MAX", view, inplace=True))


def masked_soft_max(b: Builder) -> None:
    """A mask may have spare rows, and repeats along the last two dimensions."""
    for kind, spare in (("f32", 0), ("f16", b.between(1, 3))):
        width, rows = b.between(7, 15 if b.small else 300), b.between(2, 3 if b.small else 9)
        planes = b.shuffled((1, 2))
        x = b.operand("f32", (width, rows, *(2 * n for n in planes)), LOGITS.for_types(kind))
        mask = b.operand(kind, (width, rows + spare, *planes), MASK)
        b.output("SOFT_MAX", x, mask, scale=b.pick((0.125, 0.5, 1.0)))


def argmax(b: Builder) -> None:
    for kind in FLOATS:
        for domain in (LOGITS.for_types(kind), FEW_VALUES):
            b.output("ARGMAX", b.operand(kind, b.shape(2), domain))
    b.output("ARGMAX", b.input("f32", (b.between(5, 40), 7), FEW_VALUES))


def count_equal(b: Builder) -> None:
    for ne in (b.shape(1), b.shape(4)):
        b.output("COUNT_EQUAL", *(b.operand("i32", ne, FEW_VALUES) for _ in range(2)))
    ne = (b.between(2, 5), b.between(30, 60 if b.small else 2000))
    b.output("COUNT_EQUAL", *(b.node("ARGMAX", b.operand("f32", ne)) for _ in range(2)))


def loss(b: Builder, kinds: Sequence[str]) -> None:
    for kind in kinds:
        for ne, domain in ((b.shape(2), LARGE_LOGITS), (b.shape(), LOGITS)):
            logits = b.operand(kind, ne, domain.for_types(kind))
            labels = b.operand(b.pick((kind, "f32")), ne, LABELS.for_types(kind))
            b.output("CROSS_ENTROPY_LOSS", logits, labels)


def long_rows(b: Builder) -> None:
    """Rows that no core's memory holds. Their values are coarse, so that the maximum is tied."""
    kind = "f32" if b.small else b.pick(("f32", *FLOATS))
    ne = (20_011, 1) if b.small else (b.between(33_000, 50_000), b.between(1, 3))
    layouts = ("dense",) if b.small else ("dense", "odd", "transposed")
    x = b.operand(kind, ne, Domain(-6, 6, coarse=True), layouts)
    b.output("SOFT_MAX", x)
    b.output("ARGMAX", x)
    b.output("CROSS_ENTROPY_LOSS", x, b.input(kind, ne, Domain(0, 1e-3, coarse=True)))


def rms_norm(b: Builder) -> None:
    """Each type in any layout, a result in place, and rows that no core's memory holds."""
    for kind in FLOATS:
        b.output("RMS_NORM", b.operand(kind, b.shape()), eps=b.pick((0.0, 1e-5, 0.5)))
    view = b.operand("f32", b.shape(2), layouts=PARTS)
    b.output_parent(b.output("RMS_NORM", view, eps=1e-6, inplace=True))
    ne = (20_011, 1) if b.small else (b.between(20_000, 50_000), b.between(1, 3))
    b.output("RMS_NORM", b.input("f16" if b.small else b.pick(FLOATS), ne), eps=1e-5)


def product_sizes(b: Builder, kind: str) -> Shape:
    """The length of a dot product, and the rows of each input."""
    block = FORMATS[kind].block_length
    depth, rows = (24, 9) if b.small else b.pick(((40, 20), (300, 70)))
    return (-(-b.between(8, depth) // block) * block, b.between(5, rows), b.between(4, rows))


def mul_mat(b: Builder, kind: str) -> None:
    """A plain product, a product with one vector, and one with inputs in any layout."""
    k, m, n = product_sizes(b, kind)
    k *= b.between(1, 3)
    weights = b.input(kind, (k, m + 12), UNIT)
    b.output("MUL_MAT", weights, b.input("f32", (k, n), UNIT))
    b.output("MUL_MAT", weights, b.input("f32", (k,), UNIT))
    k, m, n = product_sizes(b, kind)
    x = b.operand("f32", (k, n), UNIT, ("transposed",))
    b.output("MUL_MAT", b.operand(kind, (k, m), UNIT, PARTS), x)


def batched_mul_mat(b: Builder, kind: str) -> None:
    """The weights have as many planes as the other input, and then fewer."""
    for planes, repeats in (((2, b.between(1, 2)), (1, 1)), (b.shuffled((1, 2)), (2, 2))):
        k, m, n = product_sizes(b, kind)
        factors = [r if b.small or r == 1 else b.between(2, 3) for r in repeats]
        batch = (count * factor for count, factor in zip(planes, factors, strict=True))
        x = b.operand("f32", (k, 2 if b.small else n, *batch), UNIT)
        b.output("MUL_MAT", b.operand(kind, (k, m, *planes), UNIT), x)


def mixed_mul_mat(b: Builder) -> None:
    for first in FLOATS:
        k, m, n = product_sizes(b, first)
        weights = b.operand(first, (k, m), UNIT)
        for second in HALVES:
            x = b.operand(second, (k, n), UNIT)
            b.output("MUL_MAT", weights, x, **b.pick(({}, {"type": second})))
    b.output("MUL_MAT", weights, weights, type="bf16")


def long_mul_mat(b: Builder) -> None:
    """One of the three sizes is above 1023."""
    sizes = b.shuffled((b.between(1024, 1100 if b.small else 20_000), 4, 4 if b.small else 7))
    k, m, n = (max(sizes), 4, 4) if b.small else sizes
    kind = b.pick(HALVES if b.small else FLOATS)
    b.output("MUL_MAT", b.input(kind, (k, m), UNIT), b.input(kind, (k, n), UNIT))

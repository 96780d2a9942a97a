"""Recipes for the operators that join, pad, sort, sum and slide windows."""

from .builder import Builder
from .values import POSITIVE, UNIT


def joining(b: Builder) -> None:
    for dim, kind in enumerate(("f16", "f32", "i32", "bf16")):
        ne = [b.between(2, 5) for _ in range(4)]
        first = b.operand(kind, tuple(ne))
        ne[dim] = b.between(1, 4)
        b.output("CONCAT", first, b.operand(kind, tuple(ne)), dim=dim)
    for kind in ("f32", "f16"):
        b.output("REPEAT", b.operand(kind, (3, 1, 2, 2)), ne=[9, 4, 2, 4])
    for kind, is_circular in (("f32", False), ("f16", False), ("f32", True), ("f16", True)):
        before, after = ([b.between(0, 2) for _ in range(4)] for _ in range(2))
        x = b.operand(kind, (5, 3, 2, 2))
        b.output("PAD", x, before=before, after=after, circular=is_circular)


def rows(b: Builder) -> None:
    for op in ("SUM", "SUM_ROWS", "MEAN"):
        b.output(op, b.operand("f32", b.shape(), POSITIVE))
        b.output(op, b.operand("f32", (b.between(3, 9), 20), POSITIVE))
    for order in ("asc", "desc"):
        b.output(
            "ARGSORT",
            b.operand("f32", (b.between(20, 70), 3), UNIT, ("strided", "padded")),
            order=order,
        )
    for kind in ("f32", "f16"):
        b.output("DIAG_MASK_INF", b.operand(kind, (11, 7, 2)), n_past=b.between(0, 3))


def windows(b: Builder) -> None:
    width = b.between(8, 9 if b.small else 200)
    for kind, padding in (("f32", 1), ("f16", 0)):
        steps = {"s0": 2, "p0": padding, "d0": b.between(1, 2)}
        line = b.operand("f32", (width, 3, 2))
        b.output("IM2COL", b.input("f32", (3, 3)), line, **steps, is_2d=False, type=kind)
        image = b.operand("f32", (width, 5, 2, 2))
        steps |= {"s1": 1, "p1": 2 * padding, "d1": 2}
        b.output("IM2COL", b.input("f32", (3, 2, 2)), image, **steps, is_2d=True, type=kind)
        for pooling in ("max", "avg"):
            window = {"k0": 3, "k1": 2, "s0": 2, "s1": 1, "p0": padding, "p1": padding}
            b.output("POOL_2D", b.operand(kind, (width, 5, 2, 2)), pooling=pooling, **window)

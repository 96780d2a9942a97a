"""Recipes for the operators and block types of language models."""

import math
from collections.abc import Sequence

import numpy as np

from . import FLOATS, GATED, Shape, four
from .builder import Builder
from .elementwise import PARTS
from .reductions import LOGITS, MASK
from .tensors import FORMATS, Tensor
from .values import SIGNED, UNIT, Domain

# The rows of a table that SET_ROWS writes must be dense for GGML.
DENSE_ROWS = ("dense", "padded", "odd")
CAUSAL_MASK = Domain(-2, 0, corners=(-math.inf,))


def indices(b: Builder, ne: Shape, rows: int, kind: str = "i32") -> str:
    """No row of them names a row twice, if there are enough."""
    ne = four(ne)
    drawn = [b.rng.choice(rows, ne[0], replace=ne[0] > rows) for _ in range(math.prod(ne[1:]))]
    return b.given(Tensor(kind, ne, np.array(drawn, f"<i{FORMATS[kind].block_bytes}").tobytes()))


def row_length(b: Builder, kind: str) -> int:
    block = FORMATS[kind].block_length
    return (
        b.between(5, 19 if b.small else 700)
        if block == 1
        else block * b.between(1, 1 if b.small else 3)
    )


def block_conversions(b: Builder, kinds: Sequence[str]) -> None:
    """Groups of all sizes and signs, some constant, and bytes that no quantiser would write."""
    for kind in kinds:
        ne = four((256, 3 if b.small else 60))
        groups = b.rng.normal(size=(math.prod(ne) // 32, 32))
        groups += b.rng.choice((0, 0, 3, -3), (len(groups), 1))
        groups *= 10.0 ** b.rng.uniform(-3, 2, (len(groups), 1))
        # For zeros in iq4_nl, GGML leaves the levels as they were on its stack.
        groups[[0, 3, 5]] = [[1.0 if kind == "iq4_nl" else 0.0], [1.5], [-2.0]]
        # Just below a power of two, where the logarithm of mxfp4 rounds up.
        groups[7] = np.clip(groups[7], -1, 1)
        groups[7, 0] = np.nextafter(np.float32(16), np.float32(0))
        b.output("CAST", b.given(Tensor.of(groups.reshape(ne[1], -1))), type=kind)
        # With bit 6 clear in every odd byte, no scale is infinite or NaN.
        _, size, length = FORMATS[kind]
        drawn = b.rng.integers(0, 256, (512 // length, size), np.uint8)
        drawn[:, 0 if kind == "mxfp4" else slice(1, None, 2)] &= 0xBF
        b.output("CAST", b.given(Tensor(kind, four((512,)), drawn.tobytes())), type="f32")
        k = row_length(b, kind)
        b.output(
            "MUL_MAT",
            b.operand(kind, (k, b.between(9, 12)), UNIT, PARTS),
            b.input("f32", (k, 3), UNIT),
        )


def norms(b: Builder) -> None:
    for op in ("NORM", "L2_NORM"):
        for kind in FLOATS:
            b.output(op, b.operand(kind, b.shape()), eps=b.pick((0.0, 1e-5, 0.5)))
    b.output("NORM", b.input("f16", (7001, 1), Domain(98, 102)), eps=1e-5)
    for planes, groups in ((6, 3), (7, 3)):
        b.output("GROUP_NORM", b.operand("f32", (5, 3, planes, 2)), n_groups=groups, eps=1e-6)
    view = b.operand("f32", (4, 3, 6, 2), layouts=PARTS)
    b.output_parent(b.output("GROUP_NORM", view, n_groups=2, eps=1e-6, inplace=True))


def rope(b: Builder) -> None:
    yarn = {"ext_factor": 0.75, "freq_scale": 0.25, "attn_factor": 1.25, "n_ctx_orig": 512}
    for mode in ("normal", "neox", "mrope", "vision", "imrope"):
        length, tokens = 4 * b.between(6, 7 if b.small else 32), b.between(2, 3 if b.small else 40)
        n_dims = length // 2 if mode == "vision" else length - b.pick((0, 4))
        has_sections = mode not in ("normal", "neox")
        sources = [
            b.operand(b.pick(("f32", "f16")), (length, 2, tokens, b.between(1, 2))),
            indices(b, (tokens * (4 if has_sections else 1),), 500),
            *b.pick(((), (b.input("f32", (length // 2,), Domain(0.9, 1.1)),))),
        ]
        sections = {"sections": [3, 2, 2, 1]} if has_sections else {}
        b.output("ROPE", *sources, n_dims=n_dims, mode=mode, **sections, **b.pick(({}, yarn)))


def get_rows(b: Builder) -> None:
    for kind in ("f32", "f16", "i32", "q8_0", "q6_K"):
        planes = (1, 1) if kind == "q6_K" else b.shuffled((1, 2))
        table = b.operand(kind, (row_length(b, kind), 5, *planes))
        b.output("GET_ROWS", table, indices(b, (b.between(2, 7), *planes), 5))
    x = b.operand("f32", (11, 3, 4))
    b.output("ADD_ID", x, b.operand("f32", (11, 6)), indices(b, (3, 4), 6))
    scores = b.node("ARGSORT", b.input("f32", (6,), UNIT), order="desc")
    b.output("GET_ROWS", b.input("f16", (7, 6)), scores)


def set_rows(b: Builder) -> None:
    for kind, length in (
        ("f32", 0),
        ("f16", 0),
        ("f16", 1),
        ("bf16", 0),
        ("q4_0", 0),
        ("iq4_nl", 0),
    ):
        length = length or row_length(b, kind)
        table = b.operand(kind, (length, 7, 2), layouts=DENSE_ROWS)
        picked = indices(b, (3, b.between(1, 2)), 7, b.pick(("i32", "i64")))
        b.output_parent(b.node("SET_ROWS", b.operand("f32", (length, 3, 2)), picked, table))


def experts(b: Builder) -> None:
    for kind, rows in (("f32", 1), ("f16", 2), ("mxfp4", 4)):
        k = row_length(b, kind)
        weights = b.operand(kind, (k, b.between(5, 9 if b.small else 90), 5), UNIT)
        b.output("MUL_MAT_ID", weights, b.operand("f32", (k, rows, 3), UNIT), indices(b, (4, 3), 5))


def gated(b: Builder) -> None:
    for op in GATED:
        limits = {"alpha": 1.702, "limit": 2.0} if op == "SWIGLU_OAI" else {}
        ne = b.shape()
        b.output(op, b.operand("f32", ne), b.operand("f32", ne), **limits)
        swapped = {} if limits else {"swapped": b.pick((False, True))}
        b.output(op, b.operand("f32", (2 * ne[0], *ne[1:])), **limits, **swapped)
    b.output("SWIGLU", b.operand("f16", (14, 9)))
    for op in ("EXPM1", "SOFTPLUS"):
        b.output(op, b.operand("f32", b.shape()))
    b.output("LEAKY_RELU", b.operand("f32", b.shape(), SIGNED), negative_slope=0.125)


def soft_max_by_head(b: Builder) -> None:
    for length, mask_heads in ((9, 1), (7, 3), (8, 6), (2100, 1)):
        rows, heads = (1, 3) if length > 100 else (2, 6)
        x = b.operand("f32", (length, rows, heads), LOGITS)
        mask = b.operand("f16", (length, rows, mask_heads), MASK)
        sinks = b.operand("f32", (heads,), LOGITS)
        b.output("SOFT_MAX", x, mask, sinks, scale=0.5, max_bias=8.0, sinks=True)
    b.output("SOFT_MAX", b.input("f32", (9, 3, 4), LOGITS), b.input("f32", (4,)), sinks=True)


def attention(b: Builder, kinds: Sequence[str]) -> None:
    for kind in kinds:
        block = FORMATS[kind].block_length
        key_length, value_length = (-(-b.between(9, 20) // block) * block for _ in range(2))
        keys, tokens = b.between(5, 40 if b.small else 900), b.between(1, 3 if b.small else 40)
        groups, batches = b.between(1, 2), b.between(1, 2)
        heads = 3 * groups
        q = b.operand("f32", (key_length, tokens, heads, batches), UNIT)
        k, v = (
            b.operand(kind, (n, keys, groups, batches), UNIT) for n in (key_length, value_length)
        )
        b.output("FLASH_ATTN_EXT", q, k, v, scale=0.25)
        mask = b.input("f16", (keys, tokens + 1, b.pick((1, 3, heads))), CAUSAL_MASK)
        options = {"scale": 0.5, "max_bias": 8.0, "logit_softcap": 2.0, "sinks": True}
        b.output("FLASH_ATTN_EXT", q, k, v, mask, b.input("f32", (heads,)), **options)

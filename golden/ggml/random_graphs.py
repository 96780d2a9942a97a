"""Draws random graphs, and stores each with its inputs and the results of GGML's CPU backend."""

import argparse
import contextlib
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from ggml_oracle import (
    BINARY,
    BLOCKS,
    FLOATS,
    HALVES,
    K_BLOCKS,
    SHORT_BLOCKS,
    UNARY,
    arranging,
    elementwise,
    language,
    movement,
    reductions,
)
from ggml_oracle.builder import Builder, UnusableGraph
from ggml_oracle.coverage import REQUIRED, features
from ggml_oracle.limits import EXACT_IN_F32

MOST_DRAWS = 10
DEVICES = ("npu1", "npu2")
TYPE_GROUPS = (("f32", "i64"), HALVES, ("i8", "i16", "i32"), BLOCKS)
CASTS = (
    "f32>f16 f32>bf16 f16>f32 bf16>f32 f16>bf16 bf16>f16 f32>i32 i32>f32",
    "f32>q8_0 f32>q4_0 f16>q8_0 f16>q4_0 bf16>q8_0 bf16>q4_0",
    "q8_0>f32 q4_0>f32 q8_0>f16 q4_0>f16 q8_0>bf16 q4_0>bf16 q8_0>q4_0 q4_0>q8_0",
)
# One round of these covers everything that `REQUIRED` lists.
RECIPES: tuple[Callable[[Builder], None], ...] = (
    *(partial(elementwise.unary, ops=UNARY[i::5], kinds=("f32",)) for i in range(5)),
    *(partial(elementwise.unary, ops=UNARY[i::4], kinds=HALVES) for i in range(4)),
    *(partial(elementwise.binary, kind=kind) for kind in FLOATS),
    *(partial(elementwise.odd_size, kind=kind) for kind in ("f32", "bf16")),
    *(partial(elementwise.long_dimension, axis=axis) for axis in range(4)),
    partial(elementwise.broadcast, which="first", kind="f32"),
    partial(elementwise.broadcast, which="second", kind="f32"),
    partial(elementwise.broadcast, which="both", kind="bf16"),
    elementwise.row_broadcast,
    elementwise.three_layouts,
    elementwise.mixed_types,
    elementwise.output_type,
    partial(elementwise.in_place, kind="f32", ops=EXACT_IN_F32),
    *(partial(elementwise.in_place, kind=kind, ops=(*BINARY, *UNARY[::3])) for kind in HALVES),
    elementwise.write_order,
    *(partial(elementwise.chain, last=op) for op in ("TANH", "MUL_MAT")),
    *(partial(movement.gather, kinds=kinds) for kinds in TYPE_GROUPS),
    *(partial(movement.scatter, kinds=kinds) for kinds in TYPE_GROUPS),
    partial(movement.reshaping, kinds=("f32", "i32", "i64")),
    partial(movement.reshaping, kinds=(*HALVES, "i8", "i16", *BLOCKS)),
    movement.long_transpose,
    *(partial(movement.casts, pairs=pairs) for pairs in CASTS),
    partial(movement.converting_copies, pairs="f32>f16 bf16>f32 f32>q8_0 q4_0>f32"),
    partial(reductions.soft_max, kinds=FLOATS),
    reductions.masked_soft_max,
    reductions.argmax,
    reductions.count_equal,
    partial(reductions.loss, kinds=FLOATS),
    reductions.long_rows,
    *(partial(reductions.mul_mat, kind=kind) for kind in (*FLOATS, *BLOCKS)),
    *(partial(reductions.batched_mul_mat, kind=kind) for kind in (*FLOATS, *BLOCKS)),
    reductions.mixed_mul_mat,
    reductions.long_mul_mat,
    reductions.rms_norm,
    *(partial(language.block_conversions, kinds=kinds) for kinds in (SHORT_BLOCKS, K_BLOCKS)),
    language.norms,
    language.rope,
    language.get_rows,
    language.set_rows,
    language.experts,
    language.gated,
    language.soft_max_by_head,
    *(partial(language.attention, kinds=kinds) for kinds in (("f32", "f16"), ("bf16", "q8_0"))),
    arranging.joining,
    arranging.rows,
    arranging.windows,
)


def write_case(out: Path, case: int, seed: int, small: bool) -> set[str]:
    """Returns the features of the graph. An unusable one is drawn again."""
    turn, recipe = divmod(case, len(RECIPES))
    for draw in range(MOST_DRAWS):
        rng = np.random.default_rng([seed, case, draw])
        with contextlib.suppress(UnusableGraph), Builder(rng, small) as builder:
            RECIPES[recipe](builder)
            builder.save(out / f"case_{case:03}", DEVICES[(recipe + turn) % 2])
            return set(features(builder))
    sys.exit(f"each draw of case {case} is unusable")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--count", type=int, default=len(RECIPES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--small", action="store_true", help="keep the tensors small")
    args = parser.parse_args()

    covered: set[str] = set()
    for case in range(args.count):
        covered |= write_case(args.out, case, args.seed, args.small)
    if args.count >= len(RECIPES) and (missing := REQUIRED - covered):
        sys.exit(f"no case has: {', '.join(sorted(missing))}")
    print(f"wrote {args.count} cases to {args.out}")


if __name__ == "__main__":
    main()

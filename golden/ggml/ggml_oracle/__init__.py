"""Runs bitbeat's graph files on GGML's CPU backend, and draws random ones."""

from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]

# One entry of a graph file's "nodes".
Node = dict[str, Any]
Shape = tuple[int, ...]

HALVES = ("f16", "bf16")
FLOATS = ("f32", *HALVES)
BLOCKS = ("q8_0", "q4_0")
SHORT_BLOCKS = ("q4_1", "q5_0", "q5_1", "iq4_nl", "mxfp4")
K_BLOCKS = ("q2_K", "q3_K", "q4_K", "q5_K", "q6_K")
ALL_BLOCKS = (*BLOCKS, *SHORT_BLOCKS, *K_BLOCKS)
INTEGERS = ("i8", "i16", "i32", "i64")

VIEWS = ("VIEW", "RESHAPE", "TRANSPOSE", "PERMUTE")
COPIES = ("CONT", "DUP", "CPY", "CAST")
BINARY = ("ADD", "SUB", "MUL", "DIV")
UNARY = (
    *("SCALE", "CLAMP", "SQR", "SQRT", "LOG", "SIN", "COS", "ABS", "SGN", "NEG", "STEP"),
    *("FLOOR", "CEIL", "ROUND", "TRUNC", "RELU", "HARDSWISH", "HARDSIGMOID", "EXP", "TANH"),
    *("ELU", "SIGMOID", "SILU", "GELU", "GELU_QUICK", "GELU_ERF", "XIELU"),
)
REDUCTIONS = ("SOFT_MAX", "ARGMAX", "COUNT_EQUAL", "CROSS_ENTROPY_LOSS", "MUL_MAT", "RMS_NORM")
GATED = ("REGLU", "SWIGLU", "GEGLU", "GEGLU_ERF", "GEGLU_QUICK", "SWIGLU_OAI")
MOVES = ("GET_ROWS", "SET_ROWS", "CONCAT", "REPEAT", "PAD", "IM2COL", "DIAG_MASK_INF", "ARGSORT")
# `calls.py` has a function for each of these.
CALLED = (
    *GATED,
    *MOVES,
    *("NORM", "L2_NORM", "GROUP_NORM", "ROPE", "FLASH_ATTN_EXT", "MUL_MAT_ID", "ADD_ID"),
    *("SUM", "SUM_ROWS", "MEAN", "POOL_2D", "EXPM1", "SOFTPLUS", "LEAKY_RELU"),
)


def four(ne: Shape | list[int]) -> Shape:
    """The shape with ones added up to GGML's four dimensions."""
    return (*ne, 1, 1, 1)[:4]

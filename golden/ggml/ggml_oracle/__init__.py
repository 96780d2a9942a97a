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


def four(ne: Shape | list[int]) -> Shape:
    """The shape with ones added up to GGML's four dimensions."""
    return (*ne, 1, 1, 1)[:4]

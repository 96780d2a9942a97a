"""The call of GGML for each operator of language and image models."""

import ctypes
from typing import Protocol

from . import ALL_BLOCKS, GATED, INTEGERS, Node, Shape, four
from .library import ggml
from .tensors import FORMATS, Handle

ROPE_MODES = {"normal": 0, "neox": 2, "mrope": 8, "vision": 24, "imrope": 40}
ROPE_REALS = {
    "freq_base": 10_000.0,
    "freq_scale": 1.0,
    "ext_factor": 0.0,
    "attn_factor": 1.0,
    "beta_fast": 32.0,
    "beta_slow": 1.0,
}
GLU_NUMBERS = {"REGLU": 0, "GEGLU": 1, "SWIGLU": 2, "GEGLU_ERF": 4, "GEGLU_QUICK": 5}


class Graph(Protocol):
    def call(self, function: str, *arguments: object) -> Handle: ...
    def convert(self, x: Handle, kind: str) -> Handle: ...
    def dense(self, x: Handle) -> Handle: ...
    def empty(self, kind: str, ne: Shape) -> Handle: ...


def mask_and_sinks(node: Node, rest: list[Handle]) -> tuple[Handle | None, Handle | None]:
    sinks = rest.pop() if node.get("sinks") else None
    return (rest[0] if rest else None), sinks


def soft_max(g: Graph, node: Node, x: Handle, *rest: Handle) -> Handle:
    mask, sinks = mask_and_sinks(node, list(rest))
    result = g.call("soft_max_ext", x, mask, node.get("scale", 1.0), node.get("max_bias", 0.0))
    ggml().ggml_soft_max_add_sinks(result, sinks)
    return result


def attention(g: Graph, node: Node, q: Handle, k: Handle, v: Handle, *rest: Handle) -> Handle:
    mask, sinks = mask_and_sinks(node, [g.dense(x) for x in rest])
    reals = (node.get("scale", 1.0), node.get("max_bias", 0.0), node.get("logit_softcap", 0.0))
    result = g.call("flash_attn_ext", g.convert(q, "f32"), g.dense(k), g.dense(v), mask, *reals)
    ggml().ggml_flash_attn_ext_add_sinks(result, sinks)
    return result


def rope(
    g: Graph, node: Node, x: Handle, positions: Handle, factors: Handle | None = None
) -> Handle:
    sections = (ctypes.c_int * 4)(*node.get("sections", ()))
    mode = (ROPE_MODES[node.get("mode", "normal")], node.get("n_ctx_orig", 0))
    reals = (node.get(key, default) for key, default in ROPE_REALS.items())
    return g.call("rope_multi", x, positions, factors, node["n_dims"], sections, *mode, *reals)


def gated(g: Graph, node: Node, x: Handle, gate: Handle | None = None) -> Handle:
    if node["op"] == "SWIGLU_OAI":
        return g.call("swiglu_oai", x, gate, node["alpha"], node["limit"])
    if gate is None:
        return g.call("glu", x, GLU_NUMBERS[node["op"]], node.get("swapped", False))
    return g.call("glu_split", x, gate, GLU_NUMBERS[node["op"]])


def in_f32(g: Graph, node: Node, x: Handle, *rest: Handle) -> Handle:
    """All sources are dense, and of f32 or of integers."""
    match op := node["op"]:
        case "NORM" | "L2_NORM":
            return g.call(op.lower(), x, node["eps"])
        case "GROUP_NORM":
            return g.call("group_norm", x, node["n_groups"], node["eps"])
        case "ROPE":
            return rope(g, node, x, *rest)
        case "LEAKY_RELU":
            return g.call("leaky_relu", x, node["negative_slope"], False)
        case "CONCAT":
            return g.call("concat", x, *rest, node["dim"])
        case "REPEAT":
            return g.call("repeat", x, g.empty(x.type, four(node["ne"])))
        case "PAD":
            margins = (n for both in zip(node["before"], node["after"], strict=True) for n in both)
            return g.call("pad_ext_circular" if node.get("circular") else "pad_ext", x, *margins)
        case "ARGSORT":
            return g.call("argsort", x, int(node["order"] == "desc"))
        case "DIAG_MASK_INF":
            return g.call("diag_mask_inf", x, node["n_past"])
        case "IM2COL":
            steps = (node.get(key, 0) for key in ("s0", "s1", "p0", "p1", "d0", "d1"))
            return g.call("im2col", x, *rest, *steps, node["is_2d"], FORMATS["f32"].code)
        case "POOL_2D":
            steps = (node[key] for key in ("k0", "k1", "s0", "s1", "p0", "p1"))
            return g.call("pool_2d", x, int(node["pooling"] == "avg"), *steps)
    return gated(g, node, x, *rest) if op in GATED else g.call(op.lower(), x, *rest)


def call(g: Graph, node: Node, *sources: Handle) -> Handle:
    """The result in f32 or of integers, except that SET_ROWS gives its table."""

    def wide(x: Handle) -> Handle:
        return g.dense(x) if x.type in INTEGERS else g.convert(x, "f32")

    first, *rest = sources
    match node["op"]:
        case "FLASH_ATTN_EXT":
            return attention(g, node, *sources)
        case "SET_ROWS":
            return g.call("set_rows", rest[1], wide(first), wide(rest[0]))
        case "MUL_MAT_ID" | "GET_ROWS":
            return g.call(node["op"].lower(), g.dense(first), *map(wide, rest))
        case "CONCAT" if first.type in ALL_BLOCKS:
            raise ValueError("GGML cannot join blocks")
    return in_f32(g, node, *map(wide, sources))

"""Writes the graph that llama.cpp builds for Llama 3.2 1B, and a file with its tensors' shapes.

The tensors are zeros that take no room on disk, so they serve `bitbeat plan` and `bitbeat sweep`.
"""

import argparse
import json
import math
import struct
from pathlib import Path
from typing import Any

WIDTH, HIDDEN, VOCABULARY, LAYERS = 2048, 8192, 128_256, 16
HEAD, HEADS, KEY_HEADS = 64, 32, 8
# GGML's number for each type, and the values and the bytes of its blocks.
TYPES = {
    "f32": (0, 1, 4),
    "f16": (1, 1, 2),
    "q4_0": (2, 32, 18),
    "q8_0": (8, 32, 34),
    "q4_K": (12, 256, 144),
    "i32": (26, 1, 4),
    "i64": (27, 1, 8),
    "bf16": (30, 1, 2),
}
ALIGNMENT = 32


class Model:
    def __init__(self, weights: str, tokens: int, context: int) -> None:
        self.weights, self.tokens, self.context = weights, tokens, context
        self.tensors: dict[str, tuple[str, list[int]]] = {}
        self.nodes: list[dict[str, Any]] = []

    def tensor(self, name: str, kind: str, *sizes: int) -> str:
        self.tensors[name] = (kind, list(sizes))
        return name

    def node(self, name: str, op: str, *sources: str, **parameters: Any) -> str:
        self.nodes.append({"name": name, "op": op, "src": sources, **parameters})
        return name

    def product(self, name: str, x: str, inputs: int, outputs: int) -> str:
        weights = self.tensor(f"{name}.weight", self.weights, inputs, outputs)
        return self.node(name, "MUL_MAT", weights, x)

    def norm(self, name: str, x: str) -> str:
        unit = self.node(f"{name}.unit", "RMS_NORM", x, eps=1e-5)
        return self.node(name, "MUL", unit, self.tensor(f"{name}.weight", "f32", WIDTH))

    def rope(self, x: str, heads: int) -> str:
        split = self.node(f"{x}.heads", "RESHAPE", x, ne=[HEAD, heads, self.tokens])
        positions = self.tensor("positions", "i32", self.tokens)
        factors = self.tensor("rope_freqs.weight", "f32", HEAD // 2)
        return self.node(f"{x}.rope", "ROPE", split, positions, factors, freq_base=500_000)

    def cached(self, x: str) -> str:
        """Writes the tokens' rows into a cache, and gives all of it by heads."""
        rows = self.node(f"{x}.rows", "RESHAPE", x, ne=[HEAD * KEY_HEADS, self.tokens])
        cache = self.tensor(f"{x}.cache", "f16", HEAD * KEY_HEADS, self.context)
        slots = self.tensor("slots", "i64", self.tokens)
        written = self.node(f"{x}.set", "SET_ROWS", rows, slots, cache)
        split = self.node(f"{x}.all", "RESHAPE", written, ne=[HEAD, KEY_HEADS, self.context])
        return self.node(f"{x}.by_head", "PERMUTE", split, axes=[0, 2, 1, 3])

    def attention(self, name: str, x: str) -> str:
        queries = self.rope(self.product(f"{name}.q", x, WIDTH, WIDTH), HEADS)
        values = self.product(f"{name}.v", x, WIDTH, HEAD * KEY_HEADS)
        keys = self.rope(self.product(f"{name}.k", x, WIDTH, HEAD * KEY_HEADS), KEY_HEADS)
        by_head = self.node(f"{name}.q.by_head", "PERMUTE", queries, axes=[0, 2, 1, 3])
        mask = self.tensor("mask", "f16", self.context, self.tokens)
        sources = by_head, self.cached(keys), self.cached(values), mask
        heads = self.node(f"{name}.heads", "FLASH_ATTN_EXT", *sources, scale=HEAD**-0.5)
        joined = self.node(f"{name}.joined", "RESHAPE", heads, ne=[WIDTH, self.tokens])
        return self.product(f"{name}.out", joined, WIDTH, WIDTH)

    def layer(self, name: str, x: str) -> str:
        attended = self.attention(f"{name}.attn", self.norm(f"{name}.attn_norm", x))
        x = self.node(f"{name}.ffn_inp", "ADD", attended, x)
        normed = self.norm(f"{name}.ffn_norm", x)
        gate = self.product(f"{name}.ffn_gate", normed, WIDTH, HIDDEN)
        up = self.product(f"{name}.ffn_up", normed, WIDTH, HIDDEN)
        gated = self.node(f"{name}.ffn_swiglu", "SWIGLU", gate, up)
        down = self.product(f"{name}.ffn_down", gated, HIDDEN, WIDTH)
        return self.node(f"{name}.out", "ADD", down, x)

    def logits(self) -> str:
        """Those of the last token. llama.cpp looks up the embeddings on the CPU."""
        x = self.tensor("embeddings", "f32", WIDTH, self.tokens)
        for layer in range(LAYERS):
            x = self.layer(f"blk.{layer}", x)
        last = self.node("last", "VIEW", x, ne=[WIDTH], offset=4 * WIDTH * (self.tokens - 1))
        return self.product("logits", self.norm("output_norm", last), WIDTH, VOCABULARY)


def write_zeros(path: Path, tensors: dict[str, tuple[str, list[int]]]) -> None:
    header = b"GGUF" + struct.pack("<IQQ", 3, len(tensors), 0)
    offset = 0
    for name, (kind, sizes) in tensors.items():
        number, values, block_bytes = TYPES[kind]
        layout = f"<Q{len(name)}sI{len(sizes)}QIQ"
        header += struct.pack(layout, len(name), name.encode(), len(sizes), *sizes, number, offset)
        offset += math.prod(sizes) // values * block_bytes
        offset += -offset % ALIGNMENT
    with path.open("wb") as file:
        file.write(header)
        file.truncate(len(header) + -len(header) % ALIGNMENT + offset)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for graph.json and shapes.gguf")
    parser.add_argument("--weights", choices=["bf16", "q8_0", "q4_0", "q4_K"], default="bf16")
    parser.add_argument("--tokens", type=int, default=1, help="1 for decoding")
    parser.add_argument("--context", type=int, default=1024, help="the tokens in the cache")
    arguments = parser.parse_args()

    model = Model(arguments.weights, arguments.tokens, arguments.context)
    graph = {"device": "npu2", "outputs": [model.logits()], "nodes": model.nodes}
    arguments.out.mkdir(parents=True, exist_ok=True)
    (arguments.out / "graph.json").write_text(json.dumps(graph, indent=1))
    write_zeros(arguments.out / "shapes.gguf", model.tensors)


if __name__ == "__main__":
    main()

"""Builds one case: its inputs in chosen layouts, its nodes, and GGML's results."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from . import ALL_BLOCKS, Node, Shape, four
from .interpreter import Interpreter, clamps_in_place
from .limits import output_limits
from .tensors import FORMATS, Tensor, write_gguf
from .values import SIGNED, Domain

T = TypeVar("T")

WRITABLE = ("dense", "reshaped", "padded", "odd", "nested", "permuted", "strided", "transposed")
LAYOUTS = (*WRITABLE, "overlapping")


def graph_text(device: str, nodes: Sequence[Node], outputs: Sequence[str]) -> str:
    """A graph file, with one node on each line."""
    lines = ",\n".join(f"    {json.dumps(node)}" for node in nodes)
    return (
        f'{{\n  "device": "{device}",\n  "nodes": [\n{lines}\n  ],\n'
        f'  "outputs": {json.dumps(outputs)}\n}}\n'
    )


class UnusableGraph(ValueError):
    """A graph that GGML cannot run, or whose outputs cannot be judged."""


class Builder(Interpreter):
    def __init__(self, rng: np.random.Generator, small: bool = False) -> None:
        super().__init__({})
        self.rng, self.small = rng, small
        self.inputs: dict[str, Tensor] = {}
        self.nodes: list[Node] = []
        self.outputs: list[str] = []

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def between(self, low: int, high: int) -> int:
        return int(self.rng.integers(low, high + 1))

    def number(self, low: float, high: float) -> float:
        return round(float(self.rng.uniform(low, high)), 3)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return [items[i] for i in self.rng.permutation(len(items))]

    def shape(self, rank: int | None = None, block: int = 1) -> Shape:
        """A shape with enough elements that one of them does not decide the NMSE."""
        rank = rank or self.between(1, 4)
        least, most = (80, 300) if self.small else (80, 30_000)
        count = math.exp(self.rng.uniform(math.log(least), math.log(most)))
        shares = self.rng.dirichlet([3.0] * rank)
        ne = [max(2, round(count**share)) for share in shares]
        return four((-(-ne[0] // block) * block, *ne[1:]))

    def given(self, tensor: Tensor) -> str:
        name = f"x{len(self.inputs)}"
        self.inputs[name], self.tensors[name] = tensor, self.load(tensor)
        return name

    def input(self, kind: str, ne: Shape, domain: Domain = SIGNED) -> str:
        return self.given(domain.draw(self.rng, kind, ne))

    def node(self, op: str, *sources: str, **parameters: object) -> str:
        name = f"{op.lower()}{len(self.nodes)}"
        self.nodes.append({"name": name, "op": op, "src": sources, **parameters})
        first = self.tensors[sources[0]]
        if clamps_in_place(self.nodes[-1], first) and 0 in first.nb:
            raise UnusableGraph(f"{name} writes to a view that repeats its elements")
        self.add(self.nodes[-1])
        return name

    def output(self, op: str, *sources: str, **parameters: object) -> str:
        self.outputs.append(self.node(op, *sources, **parameters))
        return self.outputs[-1]

    def output_parent(self, view: str) -> None:
        """Makes an output of everything that `view` is a part of."""
        storage = self.tensors[view].storage
        name, parent = next(item for item in self.tensors.items() if item[1].storage == storage)
        self.output("RESHAPE", name, ne=parent.ne)

    def operand(
        self, kind: str, ne: Shape, domain: Domain = SIGNED, layouts: Sequence[str] = LAYOUTS
    ) -> str:
        """A new input of this shape, seen through one of the layouts."""
        ne = four(ne)
        if kind in ALL_BLOCKS:
            layouts = [name for name in layouts if name not in ("strided", "transposed")]
        match layout := self.pick(layouts):
            case "dense":
                return self.input(kind, ne, domain)
            case "reshaped":
                return self.node("RESHAPE", self.input(kind, (math.prod(ne),), domain), ne=ne)
            case "transposed":
                source = self.operand(kind, (ne[1], ne[0], *ne[2:]), domain, ("dense", "padded"))
                return self.node("TRANSPOSE", source)
            case "permuted":
                axes = [0, 1, 2, 3]
                while axes == sorted(axes) or (kind in ALL_BLOCKS and axes[0] != 0):
                    axes = self.shuffled(axes)
                shape = tuple(ne[axis] for axis in axes)
                source = self.operand(kind, shape, domain, ("dense", "padded"))
                return self.node("PERMUTE", source, axes=axes)
            case "nested":
                axis = ne.index(max(ne))
                step = FORMATS[kind].block_length if axis == 0 else 1
                wider = tuple(n + 2 * step * (i == axis) for i, n in enumerate(ne))
                outer = self.window(kind, wider, domain, "padded")
                nb = self.tensors[outer].nb
                return self.node("VIEW", outer, ne=ne, nb=nb, offset=nb[axis])
        return self.window(kind, ne, domain, layout)

    def window(self, kind: str, ne: Shape, domain: Domain, layout: str) -> str:
        """A VIEW at an offset into a new, flat input. Lengths here count blocks."""
        _, size, block = FORMATS[kind]
        counts = (ne[0] // block, *ne[1:])
        steps, offset = [self.between(2, 3) if layout == "strided" else 1], self.between(1, 7)
        for count in counts[:3]:
            steps.append(steps[-1] * count + self.between(0, 3))
        if layout == "odd":
            steps, offset = [1], offset | 1
            for count in counts[:3]:
                steps.append((steps[-1] * count + 1) | 1)
        if layout == "overlapping":
            steps[1] = (counts[0] + 1) // 2
            steps[self.between(2, 3)] = 0
        end = offset + 1 + sum((n - 1) * step for n, step in zip(counts, steps, strict=True))
        parent = self.input(kind, ((end + self.between(0, 3)) * block,), domain)
        nb = [step * size for step in steps]
        return self.node("VIEW", parent, ne=ne, nb=nb, offset=offset * size)

    def save(self, folder: Path, device: str) -> None:
        limits = output_limits(self.nodes, self.outputs, self.tensors)
        floats = [
            self.convert(self.tensors[name], "f32") for name in limits if limits[name] != "bits"
        ]
        expected = self.results(self.outputs)
        for values in (handle.read().values() for handle in floats):
            if not (np.isfinite(values).all() and values.any()):
                raise UnusableGraph(f"{folder.name} has an output with no NMSE")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "graph.json").write_text(graph_text(device, self.nodes, self.outputs))
        (folder / "limits.json").write_text(json.dumps(limits, indent=2) + "\n")
        write_gguf(folder / "input.gguf", self.inputs)
        write_gguf(folder / "expected.gguf", expected)

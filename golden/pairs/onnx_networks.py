"""Builds a recipe's network as an ONNX graph, shaped as PyTorch or tf2onnx would export it."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from oracle import Array
from oracle.formats import pick
from pairs.recipes import Recipe, parse_shape, parse_step


def save_network(rng: np.random.Generator, recipe: Recipe, folder: Path) -> list[Path]:
    model = Builder(rng, "torch" in recipe.flags).build(recipe)
    onnx.checker.check_model(model, full_check=True)
    onnx.save(model, folder / "model.onnx")
    return [folder / "model.onnx"]


class Builder:
    def __init__(self, rng: np.random.Generator, torch: bool) -> None:
        self.rng = rng
        self.torch = torch
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self.named: dict[str, tuple[str, int]] = {}
        self.scope = ""
        self.tensor = ""
        self.size = 0

    def build(self, recipe: Recipe) -> Any:
        first, *steps = recipe.steps.split()
        shape = parse_shape(parse_step(first)[1][0])
        self.tensor, self.size = "input.1" if self.torch else "input_1", int(np.prod(shape))
        batch: int | str = 1 if self.torch else "unk__6"
        source = helper.make_tensor_value_info(self.tensor, onnx.TensorProto.FLOAT, (batch, *shape))
        for number, step in enumerate(steps):
            kind, words, values = parse_step(step)
            self.scope = f"{kind.lower()}{number}"
            if step[0] == "=":
                self.named[step[1:]] = self.tensor, self.size
            else:
                self.add_step(kind, words, values)
        self.nodes[-1].output[0] = "output"
        sink = helper.make_tensor_value_info("output", onnx.TensorProto.FLOAT, (batch, self.size))
        name, producer = ("main_graph", "pytorch") if self.torch else ("tf2onnx", "tf2onnx")
        return helper.make_model(
            helper.make_graph(self.nodes, name, [source], [sink], self.constants),
            producer_name=producer,
            ir_version=8,
            opset_imports=[helper.make_opsetid("", pick(self.rng, (13, 15, 17)))],
        )

    def add_step(self, kind: str, words: list[str], values: dict[str, str]) -> None:
        rng = self.rng
        match kind:
            case "dense":
                like = self.named[values["like"]][1] if "like" in values else None
                self.add_dense(like or int(rng.integers(4, 9)), "nobias" not in words)
            case "norm":
                signs = rng.choice([1, 1, 1, -1], self.size)
                operands = (
                    self.constant("weight", rng.uniform(0.5, 1.6, self.size) * signs),
                    self.constant("bias", rng.normal(0, 0.3, self.size)),
                    self.constant("running_mean", rng.normal(0, 0.3, self.size)),
                    self.constant("running_var", rng.uniform(0.3, 2.0, self.size)),
                )
                epsilon = pick(rng, (1e-5, 1e-3, 0.05))
                self.node("BatchNormalization", *operands, epsilon=epsilon, momentum=0.9)
            case "flatten":
                self.node("Flatten", axis=1)
            case "add":
                self.node("Add", self.named[words[0]][0])
            case "concat":
                other, size = self.named[words[0]]
                self.node("Concat", other, axis=1)
                self.size += size
            case "LeakyRelu" | "Elu":
                self.node(
                    kind, alpha=pick(rng, (0.01, 0.3, 0.125) if kind != "Elu" else (1.0, 0.7))
                )
            case "PRelu":
                self.node(kind, self.constant("slope", rng.normal(0.2, 0.3, self.size)))
            case "Softmax":
                self.node(kind, axis=pick(rng, (1, -1)))
            case _:
                self.node(kind)

    def add_dense(self, size: int, biased: bool) -> None:
        kernel = self.rng.normal(0, 1.2 / np.sqrt(self.size), (self.size, size))
        bias = self.rng.normal(0.1, 0.3, size)
        self.size = size
        if self.torch and biased:
            operands = self.constant("weight", kernel.T), self.constant("bias", bias)
            self.node("Gemm", *operands, alpha=1.0, beta=1.0, transB=1)
            return
        self.node("MatMul", self.constant("weight", kernel))
        if biased:
            self.node("Add", self.constant("bias", bias))

    def constant(self, role: str, values: Array) -> str:
        name = f"{self.scope}.{role}" if self.torch else f"model/{self.scope}/{role}/Read:0"
        self.constants.append(numpy_helper.from_array(values.astype(np.float32), name))
        return name

    def node(self, operator: str, *operands: str, **attributes: Any) -> None:
        name = f"{'' if self.torch else 'model'}/{self.scope}/{operator}"
        output = f"{name}_output_0" if self.torch else f"{name}:0"
        inputs = [self.tensor, *operands]
        self.nodes.append(helper.make_node(operator, inputs, [output], name, **attributes))
        self.tensor = output

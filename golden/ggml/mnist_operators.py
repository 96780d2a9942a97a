"""Stores the eight f32 operators of the MNIST network at full size, with GGML's results.

The shapes and the inputs' distributions are those of ggml-hsa's test-backend-ops-mnist.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from ggml_oracle import Shape
from ggml_oracle.builder import Builder
from ggml_oracle.interpreter import Interpreter
from ggml_oracle.tensors import Tensor
from ggml_oracle.values import Domain


def uniform(b: Builder, op: str, shapes: tuple[Shape, ...], bound: float = 1) -> None:
    b.output(op, *(b.input("f32", ne, Domain(-bound, bound)) for ne in shapes))


def argmax(b: Builder) -> None:
    rows = b.rng.permuted(np.tile(np.arange(10), (500, 1)), axis=1)
    b.output("ARGMAX", b.given(Tensor.of(rows)))


def loss(b: Builder, ne: Shape) -> None:
    domain = Domain(-100, 100)
    node = {"name": "labels", "op": "SOFT_MAX", "src": ["x"]}
    with Interpreter({"x": domain.draw(b.rng, "f32", ne)}, [node]) as interpreter:
        labels = interpreter.results(["labels"])["labels"]
    b.output("CROSS_ENTROPY_LOSS", b.input("f32", ne, domain), b.given(labels))


CASES: tuple[Callable[[Builder], None], ...] = (
    partial(uniform, op="MUL_MAT", shapes=((784, 500), (784, 500))),
    partial(uniform, op="ADD", shapes=((500, 500), (500, 1))),
    partial(uniform, op="RELU", shapes=((500,),), bound=150),
    partial(uniform, op="MUL_MAT", shapes=((500, 10), (500, 500))),
    partial(uniform, op="ADD", shapes=((10, 500), (10, 1))),
    argmax,
    partial(loss, ne=(10, 500)),
    partial(loss, ne=(500, 1)),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for case, recipe in enumerate(CASES):
        with Builder(np.random.default_rng([args.seed, case])) as builder:
            recipe(builder)
            builder.save(args.out / f"case_{case:03}", "npu1")
    print(f"wrote {len(CASES)} cases to {args.out}")


if __name__ == "__main__":
    main()

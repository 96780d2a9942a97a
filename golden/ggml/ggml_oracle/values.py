"""Random input values, in ranges where an operator's result is finite and well conditioned."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from . import INTEGERS, Shape, four
from .tensors import FORMATS, Tensor

# Zeros, ties of ROUND, and the corners of HARDSWISH.
CORNERS = (0.0, -0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.5, -2.5, 3.0, -3.0)


@dataclass(frozen=True)
class Domain:
    low: float
    high: float
    # Whether each value also gets a random sign.
    mirrored: bool = False
    # Whether the values are whole numbers.
    whole: bool = False
    # Whether bf16 holds each value exactly.
    coarse: bool = False
    corners: tuple[float, ...] = ()

    def for_types(self, *kinds: str) -> Self:
        """The domain of an operator that would magnify the rounding of its input to bf16."""
        return replace(self, coarse="bf16" in kinds)

    def draw(self, rng: np.random.Generator, kind: str, ne: Shape) -> Tensor:
        count = math.prod(ne)
        if kind in INTEGERS and not self.whole:
            return Tensor(kind, four(ne), rng.bytes(count * FORMATS[kind].block_bytes))
        values = rng.uniform(self.low, self.high, count).astype(np.float32)
        if self.mirrored:
            values[rng.random(count) < 0.5] *= -1
        if self.corners:
            places = rng.choice(count, count // 8, replace=False)
            values[places] = rng.choice(self.corners, len(places))
        if self.whole:
            values = np.floor(values)
        if self.coarse:
            values = (values.view(np.uint32) & np.uint32(0xFFFF0000)).view(np.float32)
        if kind in INTEGERS:
            return Tensor(kind, four(ne), values.astype(f"<i{FORMATS[kind].block_bytes}").tobytes())
        return Tensor.of(values.reshape(ne[::-1]), kind)


SIGNED = Domain(-4, 4, corners=CORNERS)
UNIT = Domain(-1, 1)
POSITIVE = Domain(0.01, 20, corners=(1.0,))
DIVISOR = Domain(0.5, 4, mirrored=True)

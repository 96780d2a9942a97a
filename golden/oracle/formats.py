"""Fixed-point types: their C++ spelling, their limits, and how to draw one at random."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from oracle import Array

ROUNDINGS = (
    "AP_TRN",
    "AP_TRN_ZERO",
    "AP_RND",
    "AP_RND_ZERO",
    "AP_RND_MIN_INF",
    "AP_RND_INF",
    "AP_RND_CONV",
)
OVERFLOWS = ("AP_WRAP", "AP_SAT", "AP_SAT_ZERO", "AP_SAT_SYM", "AP_WRAP_SM")

T = TypeVar("T")


def pick(rng: np.random.Generator, options: Sequence[T]) -> T:
    """One of the options, as the Python object it is: `rng.choice` makes it a numpy scalar."""
    return options[int(rng.integers(len(options)))]


@dataclass(frozen=True)
class Format:
    """An `ap_fixed` or `ap_ufixed`, or with `whole` an `ap_int` or `ap_uint`."""

    width: int
    integer: int
    signed: bool = True
    rounding: str = "AP_TRN"
    overflow: str = "AP_WRAP"
    saturation_bits: int = 0
    whole: bool = False

    @classmethod
    def of_integers(cls, width: int, signed: bool = True) -> "Format":
        return cls(width, width, signed, whole=True)

    def __str__(self) -> str:
        prefix = "ap_" if self.signed else "ap_u"
        if self.whole:
            return f"{prefix}int<{self.width}>"
        modes = (self.rounding, self.overflow, self.saturation_bits)
        tail = () if modes == ("AP_TRN", "AP_WRAP", 0) else modes
        return f"{prefix}fixed<{','.join(map(str, (self.width, self.integer, *tail)))}>"

    @property
    def fraction(self) -> int:
        return self.width - self.integer

    @property
    def step(self) -> float:
        return math.ldexp(1.0, -self.fraction)

    @property
    def lowest(self) -> int:
        """The smallest raw integer."""
        return -(1 << (self.width - 1)) if self.signed else 0

    @property
    def highest(self) -> int:
        """The largest raw integer."""
        return (1 << (self.width - self.signed)) - 1

    def approximate(self, values: Array) -> Array:
        """Roughly what this type makes of the values. It steers draws and is never stored."""
        raw = np.floor(values / self.step + (0.5 if "RND" in self.rounding else 0.0))
        if "SAT" in self.overflow:
            raw = np.clip(raw, self.lowest, self.highest)
        else:
            raw = (raw - self.lowest) % 2.0**self.width + self.lowest
        return np.asarray(raw * self.step)


def draw_format(
    rng: np.random.Generator,
    values: Array,
    widths: tuple[int, int] = (5, 12),
    modes: tuple[str, str] | None = None,
) -> Format:
    """A type that holds most of the values, so that some overflow and many are rounded.

    Unless `modes` asks for it, the overflow mode is not AP_WRAP_SM, which hls4ml cannot write.
    """
    rounding, overflow = modes or (pick(rng, ROUNDINGS), pick(rng, OVERFLOWS[:-1]))
    unsigned_chance = 0.6 if values.min() >= 0 else 0.07
    signed = overflow == "AP_WRAP_SM" or rng.random() >= unsigned_chance
    peak = float(np.quantile(np.abs(values), 0.9)) or 1.0
    integer = math.ceil(math.log2(peak * 1.01)) + signed + pick(rng, (0, 0, 0, 1, 2))
    width = int(rng.integers(widths[0], widths[1] + 1))
    wraps = "WRAP" in overflow and modes != ("AP_TRN", "AP_WRAP")
    saturation_bits = pick(rng, (0, 0, 1, 2, 3)) if wraps else 0
    return Format(width, integer, signed, rounding, overflow, min(saturation_bits, width - 1))

"""Records conversions between fixed-point types, as hls4ml's ap_types headers compute them."""

import argparse
import math
import random
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from pathlib import Path

import hls4ml

from oracle.formats import OVERFLOWS, ROUNDINGS, Format

HERE = Path(__file__).resolve().parent
AP_TYPES = Path(hls4ml.__file__).parent / "templates/vivado/ap_types"
VALUES_PER_PAIR = 10
HEADING = """\
# Conversions computed by the ap_types headers of hls4ml 1.3.0. Made by conversions.py.
# Columns: source type, source raw integer (or double), target type, target raw integer.
"""


@dataclass(frozen=True)
class Pair:
    """Values to convert: raw integers of `source`, or doubles where it is None."""

    source: Format | None
    target: Format
    values: list[int] | list[float]

    def statement(self) -> str:
        if self.source is None:
            doubles = ", ".join(float(value).hex() for value in self.values)
            return f"from_double<{self.target}>({{{doubles}}});"
        width = self.source.width
        bits = ", ".join(f'"{int(value) % 2**width:0{width}b}"' for value in self.values)
        return f"from_fixed<{self.target}, {self.source}>({{{bits}}});"


def targets(rng: random.Random) -> Iterator[Format]:
    """Every combination of modes and sign, three times over, then whole-number types."""
    widths: list[int] = []

    def next_width() -> int:
        if not widths:
            widths.extend([*range(1, 65), *range(1, 13), *range(2, 13), 65, 72, 80, 96, 100])
            rng.shuffle(widths)
        return widths.pop()

    for turn, rounding, overflow, signed in product(range(3), ROUNDINGS, OVERFLOWS, (True, False)):
        if overflow == "AP_WRAP_SM" and not signed:
            continue
        # Saturation bits matter only to the wrapping modes.
        for bits in range(4) if "WRAP" in overflow else (0, turn + 1):
            width = max(next_width(), bits)
            inside = rng.randint(0, width)
            integer = rng.choice([inside, inside, -rng.randint(1, 6), width + rng.randint(1, 6)])
            yield Format(width, integer, signed, rounding, overflow, bits)
    for _ in range(50):
        yield Format.of_integers(next_width(), rng.random() < 0.5)


def draw_source(rng: random.Random, target: Format) -> Format | None:
    """A type near the target, most often with more bits at both ends; None is double."""
    kind, signed = rng.random(), rng.random() < 0.8
    if kind < 0.27:
        return None
    integer = target.integer + rng.choice([-2, 0, 1, 1, 2, 3, 5, 12])
    if kind < 0.37:
        return Format.of_integers(min(100, max(1, integer)), signed)
    fraction = target.fraction + rng.choice([-3, 0, 1, 1, 2, 2, 3, 5, 12])
    source = Format(min(100, max(1, integer + fraction)), integer, signed)
    return replace(source, rounding="AP_RND", overflow="AP_SAT") if kind > 0.96 else source


def corners(rng: random.Random, target: Format) -> list[Fraction]:
    """Real values at which the modes part ways: ties, limits, and overflows near and far."""
    low, high, half = target.lowest, target.highest, Fraction(1, 2)
    span = high - low + 1

    def anywhere(reach: int) -> Fraction:
        return Fraction(rng.randint(-reach * span * 64, reach * span * 64), 64)

    steps = [
        rng.randint(0, high) + half,
        rng.randint(low, 0) - half,
        rng.randint(low, high) + rng.choice([half, half / 2, 3 * half / 2]),
        high + half,
        low - rng.choice([half, half / 2]),
        low + rng.choice([Fraction(0), half]),
        Fraction(rng.choice([high, high + 1, low - 1, -high - 1, span])),
        rng.choice([-half, half, -half / 4, Fraction(0)]),
        anywhere(1),
        anywhere(2),
        anywhere(rng.choice([4, 1000])),
    ]
    return [step * Fraction(target.step) for step in rng.sample(steps, VALUES_PER_PAIR - 1)]


def draw_pair(rng: random.Random, target: Format) -> Pair:
    source, reals = draw_source(rng, target), corners(rng, target)
    if source is None:
        extreme = rng.choice([1, -1]) * rng.choice([1e300, 1e30, 2.0**63, 1e-30, 5e-324, 0.0, 0.1])
        return Pair(None, target, sorted({*map(float, reals), extreme}))
    raws = {math.floor(real / Fraction(source.step)) for real in reals}
    raws = {min(max(raw, source.lowest), source.highest) for raw in raws}
    return Pair(source, target, sorted({*raws, rng.randint(source.lowest, source.highest)}))


def run_headers(pairs: list[Pair]) -> list[str]:
    """The bits of each converted value, in order; empty where the headers assert."""
    body = "\n".join(pair.statement() for pair in pairs)
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch) / "conversions"
        compiler = ["g++", "-std=c++23", "-w", f"-I{AP_TYPES}", f"-I{HERE}", "-o", str(program)]
        source = f'#include "conversions.h"\nint main() {{\n{body}\n}}\n'
        subprocess.run([*compiler, "-xc++", "-"], input=source, text=True, check=True)
        done = subprocess.run([program], cwd=scratch, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=HERE / "conversions.txt")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    pairs = [draw_pair(rng, target) for target in targets(rng)]
    asked = [(pair, value) for pair in pairs for value in pair.values]
    lines = []
    for (pair, value), bits in zip(asked, run_headers(pairs), strict=True):
        if bits:
            raw = int(bits, 2) - (2 ** len(bits) if pair.target.signed and bits[0] == "1" else 0)
            lines.append(f"{pair.source or 'double'}\t{value!r}\t{pair.target}\t{raw}\n")
    args.out.write_text(HEADING + "".join(lines))
    print(f"{len(lines)} conversions; the headers assert on {len(asked) - len(lines)} more")


if __name__ == "__main__":
    main()

"""Shows how near versus_hls4ml.py comes to the processor's peak, and what else takes time.

The time of the products is what a run saves when only one weight of each output is not zero.
It runs each of AVX-512 and AVX2 that the processor has. Like the peak, each time is the best of
some runs.
"""

import argparse
import itertools
import shutil
from pathlib import Path
from statistics import fmean

import numpy as np

from versus_hls4ml import (
    CACHE,
    HEADLINE,
    HERE,
    RUNS,
    SIZES,
    Variant,
    cpu_name,
    input_file,
    prepare,
    project_of,
    run,
    take_turns,
    vector_levels,
)

SAMPLES = 1_000_000
PRODUCTS = sum(a * b for a, b in itertools.pairwise(SIZES))


def with_few_weights(folder: Path) -> Path:
    copy = CACHE / "few_weights"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder, copy)
    tables = sorted((copy / "firmware/weights").glob("w*.txt"), key=lambda path: int(path.stem[1:]))
    for path, (inputs, outputs) in zip(tables, itertools.pairwise(SIZES), strict=True):
        weights = np.zeros((inputs, outputs))
        weights[np.arange(outputs) % inputs, np.arange(outputs)] = 0.25
        path.write_text(", ".join(map(str, weights.ravel())))
    return copy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    bitbeat, x = prepare(parser.parse_args().bitbeat), input_file(SAMPLES)
    run("g++", "-O2", HERE / "peak.cpp", "-o", CACHE / "peak")
    levels = vector_levels()
    peaks = {simd: max(float(run(CACHE / "peak", simd)) for _ in range(RUNS)) for simd in levels}
    for (simd, peak), name in itertools.product(peaks.items(), HEADLINE):
        folder = project_of(name, bitbeat)
        variants = [Variant(own, simd=simd) for own in (folder, with_few_weights(folder))]
        (whole, *_), rests = take_turns(bitbeat, variants, x, "--weights-from=txt")
        rest = rests[0].seconds
        # The kernel's time is sampled, and too coarse in one run.
        files = rest * fmean(usage.system_seconds / usage.seconds for usage in rests)
        at_peak, products = SAMPLES * PRODUCTS / peak, whole.seconds - rest
        shares = (products, files, rest - files)
        print(
            f"{name}, {simd}: {at_peak / whole.seconds:.0%} of {peak / 1e9:.0f} G/s,",
            f"the products alone {at_peak / products:.0%}; products, files, all else:",
            *(f"{seconds / whole.seconds:.0%}" for seconds in shares),
        )
    print(cpu_name())


if __name__ == "__main__":
    main()

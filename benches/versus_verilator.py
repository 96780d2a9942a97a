"""Times both engines beside Verilator, on the same designs and the same samples.

Each side is a whole process on one thread. Verilator's build is not counted, and nor are the
writing of its stimulus and the comparing of its results. Needs Verilator and numpy.
"""

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np

from first_result import time_process
from versus_hls4ml import ROOT, cpu_name, run

DESIGNS = {
    "fused": ("digits_fused",),
    "resource": ("digits", "--strategy", "resource", "--reuse", "64"),
    "stream": ("digits_stream",),
    "latency": ("digits",),
}
RUNS = 3
# Verilator pays for each cycle and the engines do not, so faster designs fall below these.
HELD_TO_RATIOS = "fused"
LEAST_RATIOS = {"cycle": 10, "fast": 200}


def compare(name: str, x: Path, y: Path) -> tuple[int, dict[str, float]]:
    """The interval, and each side's seconds. `cosim` fails if any bit or cycle differs."""
    design = (f"models/{DESIGNS[name][0]}", *DESIGNS[name][1:])
    bitbeat = ROOT / "target/release/bitbeat"
    seconds: dict[str, list[float]] = {side: [] for side in ("verilator", *LEAST_RATIOS)}
    for _ in range(RUNS):
        report = json.loads(run(bitbeat, "cosim", *design, "--input", x, "--json"))
        seconds["verilator"].append(report["cosim"]["run_seconds"])
        for engine in LEAST_RATIOS:
            flags = ("--input", x, "--output", y, "--engine", engine, "--threads", "1")
            seconds[engine].append(time_process(bitbeat, "run", *design, *flags))
    return report["interval"], {side: statistics.median(own) for side, own in seconds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=300_000)
    parser.add_argument("--design", choices=DESIGNS, help="run only this design")
    args = parser.parse_args()
    run("cargo", "build", "--release")
    print(f"{cpu_name()}, {run('verilator', '--version').split(' 20')[0]}")
    print(f"{args.samples:,} samples, median of {RUNS} runs, in samples a second")
    holds = True
    with tempfile.TemporaryDirectory() as scratch:
        x, y = Path(scratch) / "x.npy", Path(scratch) / "y.npy"
        digits = np.load(ROOT / "golden/digits/input.npy")
        np.save(x, np.random.default_rng(1).choice(digits, args.samples))
        for name in [args.design] if args.design else DESIGNS:
            interval, seconds = compare(name, x, y)
            ratios = {side: seconds["verilator"] / own for side, own in seconds.items()}
            cells = (f"{s} {args.samples / seconds[s]:,.0f} ({ratios[s]:.1f}x)" for s in seconds)
            print(f"{name:<11}interval {interval:<4}", *cells, sep="  ", flush=True)
            if name == HELD_TO_RATIOS:
                holds = all(ratios[engine] >= least for engine, least in LEAST_RATIOS.items())
    if not holds:
        sys.exit(f"wanted on {HELD_TO_RATIOS}: {LEAST_RATIOS} times the rate of Verilator")


if __name__ == "__main__":
    main()

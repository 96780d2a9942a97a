"""Holds `plan` to the vendor's reports on the single Dense layers of golden/vendor/dense_grid.csv.

The models are `pregen_models` of Dendendelen/wa-hls4ml-search, at commit 8e70542.
"""

import argparse
import csv
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from versus_hls4ml import ROOT, prepare

RESOURCES = ("dsp", "bram_18k", "lut", "ff")
# As the layers were built.
TARGET = ("--set", "Backend=Vivado", "--set", "Part=xcu250-figd2104-2L-e")
LEAST_INTERVALS = 70
Layer = dict[str, str]


def layers() -> list[Layer]:
    with (ROOT / "golden/vendor/dense_grid.csv").open() as table:
        return list(csv.DictReader(table))


def plan(bitbeat: Path, *arguments: str | Path) -> Any:
    done = subprocess.run((bitbeat, "plan", *arguments, "--json"), capture_output=True, check=True)
    return json.loads(done.stdout)


def error(estimate: float, reported: float) -> float:
    """Against a report that has none of a resource, any amount is all wrong."""
    return abs(estimate - reported) / reported if reported else float(estimate >= 0.5)


def summary(errors: list[float]) -> str:
    median, most = np.quantile(errors, (0.5, 0.9), method="higher")
    return f"median {median:.1%}, nine in ten within {most:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, help="a copy of pregen_models")
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    args = parser.parse_args()
    bitbeat = prepare(args.bitbeat)

    def estimate(layer: Layer) -> tuple[Layer, Any]:
        model = args.models / "dense_{inputs}_{outputs}_{weight_bits}b.h5".format(**layer)
        build = ("--strategy", layer["strategy"], "--reuse", layer["reuse"])
        return layer, plan(bitbeat, model, *TARGET, *build)

    with ThreadPoolExecutor() as pool:
        results = list(pool.map(estimate, layers()))
    near = {}
    for strategy in ("latency", "resource"):
        pairs = [(layer, ours) for layer, ours in results if layer["strategy"] == strategy]
        print(f"{strategy}, {len(pairs)} layers")
        for figure in (*RESOURCES, "latency"):
            errors = [
                error({**ours, **ours["area"]}[figure], int(it[figure])) for it, ours in pairs
            ]
            print(f"  {figure:<9}{summary(errors)}")
        intervals = [(ours["interval"], int(layer["interval"])) for layer, ours in pairs]
        near[strategy] = sum(abs(ours - real) <= max(1, 0.02 * real) for ours, real in intervals)
        print(f"  {near[strategy]} intervals are within a cycle or 2%")
    if near["latency"] < LEAST_INTERVALS:
        sys.exit(f"wanted: at least {LEAST_INTERVALS} of the intervals under Latency")


if __name__ == "__main__":
    main()

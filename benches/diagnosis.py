"""Times a diagnosis of the jet tagger and a sweep of its builds, beside a plain check and plan.

The model is keras/KERAS_3layer.json of fastmachinelearning/example-models, under hls4ml's default
per-layer configuration. Each figure is a whole process on all cores.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from versus_hls4ml import ROOT, cpu_name, prepare, run

RUNS = 5


def measure(bitbeat: Path, *arguments: str | Path) -> tuple[float, Any]:
    """The median seconds, and the report. A check that fails has done its work too."""
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        command = (bitbeat, *arguments, "--json")
        done = subprocess.run(command, capture_output=True, check=False)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), json.loads(done.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    args = parser.parse_args()
    model, bitbeat = args.model.resolve(), prepare(args.bitbeat)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(sys.executable, ROOT / "golden/judge.py", "start", model, folder)
        design = (folder / "model.keras", "--config", folder / "default.yml")
        data = ("--input", folder / "input.npy", "--expect", folder / "keras.npy")
        claim = (*design, *data, "--min-agreement", "0.98")
        plain, _ = measure(bitbeat, "check", *claim, "--no-diagnosis")
        diagnosis, found = measure(bitbeat, "check", *claim)
        plan, _ = measure(bitbeat, "plan", *design)
        sweep, swept = measure(bitbeat, "sweep", *design, "--fit", "--max-latency", "1200")
        types, narrowed = measure(bitbeat, "sweep", *claim)
    samples, points = found["diagnosis"]["samples"], len(swept["points"])
    found_types = narrowed["precision"]
    print(cpu_name())
    print(f"diagnosis of {samples:,} samples: {diagnosis:.2f} s, {diagnosis / plain:.0f} checks")
    print(f"sweep of {points:,} points: {sweep:.2f} s, {sweep / plan:.0f} plans")
    areas = f"{found_types['lut_equivalents_before']:,} to {found_types['lut_equivalents']:,}"
    print(f"sweep of types, {areas} LUT equivalents: {types:.2f} s")
    if samples < 10_000 or swept["chosen"] is None or max(diagnosis, sweep) > 2:
        sys.exit("a diagnosis and a sweep of builds must each take under 2 s")


if __name__ == "__main__":
    main()

"""Times Python's `predict` beside the Rust library's, on a million samples and one thread.

It builds the wheel and imports that. Needs Linux, for the peak of memory.
"""

import importlib
import resource
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import numpy as np

from versus_hls4ml import ROOT, cpu_name, run

RUNS = 21
SAMPLES = 1_000_000


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def main() -> None:
    run("cargo", "build", "--release", "--example", "time_predict")
    with tempfile.TemporaryDirectory() as scratch:
        run("maturin", "build", "--release", "--out", scratch)
        zipfile.ZipFile(next(Path(scratch).glob("*.whl"))).extractall(scratch)
        sys.path.insert(0, scratch)
        design = importlib.import_module("bitbeat").load(ROOT / "models/digits")
    x = np.arange(SAMPLES * 64, dtype=np.float64).reshape(SAMPLES, 64)
    np.remainder(x, 17, out=x)
    x /= 16
    before, own, library = peak_bytes(), [], []
    for _ in range(RUNS):
        library.append(float(run(ROOT / "target/release/examples/time_predict")))
        start = time.perf_counter()
        output_bytes = design.predict(x, threads=1).nbytes
        own.append(time.perf_counter() - start)
    design.predict(x[::-1])
    # Other work on the machine only ever adds time.
    ratio = min(own) / min(library)
    beside = (peak_bytes() - before - output_bytes) / 1e6
    print(cpu_name())
    print(f"Rust {min(library):.3f} s, Python {min(own):.3f} s")
    print(f"ratio {ratio:.2f}; at most {beside:.0f} MB beside the input and the output")
    if ratio > 1.1 or beside > 100:
        sys.exit("Python must be within 10% of Rust, and need at most 100 MB")


if __name__ == "__main__":
    main()

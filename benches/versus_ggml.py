"""Times bitbeat beside GGML's CPU backend on the MNIST graph, and checks their predictions.

Both use one thread. bitbeat's time is the whole process, with its files; GGML's is the graph's
computation alone. Needs Linux, g++, numpy, and micromamba if GGML is not installed yet.
"""

import argparse
import json
import statistics
import sys
import time
from pathlib import Path

from versus_hls4ml import ROOT, RUNS, cpu_name, measure, prepare

sys.path.insert(0, str(ROOT / "golden" / "ggml"))
from ggml_oracle.interpreter import Interpreter
from ggml_oracle.tensors import Tensor, read_gguf

GRAPH = ROOT / "models/mnist/mnist.json"
WEIGHTS = GRAPH.with_name("weights.gguf")
DIGITS = GRAPH.with_name("digits.gguf")
OUTPUT = ROOT / "target/versus_ggml/y.gguf"
MOST_SECONDS = 0.5
MOST_MEGABYTES = 500


def time_ggml() -> tuple[float, Tensor]:
    """The median seconds after one run to warm up, and the predictions."""
    nodes = json.loads(GRAPH.read_text())["nodes"]
    with Interpreter(read_gguf(WEIGHTS) | read_gguf(DIGITS), nodes) as interpreter:
        predictions = interpreter.results(["predictions"])["predictions"]
        times = []
        for _ in range(RUNS):
            start = time.perf_counter()
            interpreter.compute()
            times.append(time.perf_counter() - start)
    return statistics.median(times), predictions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    args = parser.parse_args()
    bitbeat = prepare(args.bitbeat)
    OUTPUT.parent.mkdir(parents=True, exist_ok=True)

    peer_seconds, predictions = time_ggml()
    OUTPUT.unlink(missing_ok=True)
    files = ("--input", WEIGHTS, "--input", DIGITS, "--output", OUTPUT)
    runs = [measure(bitbeat, "run", GRAPH, *files, "--threads", "1") for _ in range(RUNS)]
    seconds = statistics.median(usage.seconds for usage in runs)
    megabytes = max(usage.megabytes for usage in runs)
    equal = read_gguf(OUTPUT).get("predictions") == predictions

    print(f"{cpu_name()}, one thread, {predictions.ne[0]} digits, medians of {RUNS} runs")
    print(f"GGML         {peer_seconds:.3f} s, computing the graph alone")
    print(f"bitbeat      {seconds:.3f} s, the whole process")
    print(f"ratio        {seconds / peer_seconds:.1f} times GGML's time")
    print(f"peak         {megabytes:.0f} MB")
    print(f"predictions  {'equal' if equal else 'DIFFER'}")
    if not (equal and seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES):
        sys.exit(f"wanted: equal predictions, at most {MOST_SECONDS} s and {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()

"""Times SmolLM2-135M in Q8_0 on the simulated NPU, beside llama.cpp on one thread of the CPU.

The peers are conda-forge's build, and the same with a GGML built for this machine. These are
tokens a second of the simulator, not of an NPU.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from versus_hls4ml import ROOT, cpu_name, prepare

sys.path.insert(0, str(ROOT / "golden" / "llama"))
from programs import conda, model, with_native_ggml

RUNS = 3
MOST_TIMES_NATIVE = 3
MOST_TIMES_MEMORY = 1.5


@dataclass
class Figures:
    prefill: float
    decoding: float
    megabytes: float


def measure(*command: str | Path) -> Figures:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet) as process:
        assert process.stdout
        prefill, decoding = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    return Figures(prefill["avg_ts"], decoding["avg_ts"], usage.ru_maxrss * 1024 / 1e6)


def median(runs: list[Figures]) -> Figures:
    columns = zip(*(vars(run).values() for run in runs), strict=True)
    return Figures(*map(statistics.median, columns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    bitbeat = prepare(parser.parse_args().bitbeat)
    work = ("-p", "128", "-n", "64", "-t", "1", "-r", "1", "-fa", "1", "-o", "json")
    bench = (conda("bin/llama-bench"), "-m", model("smollm2", "Q8_0"), *work)
    commands = {
        "conda-forge": bench,
        "native": (*with_native_ggml(), *bench),
        "bitbeat": (bitbeat, "ggml", "--", *bench, "-dev", "BITBEAT0"),
    }
    # They take turns, so that a busy minute slows all alike.
    turns = [[measure(*command) for command in commands.values()] for _ in range(RUNS)]
    portable, native, own = medians = [median(list(runs)) for runs in zip(*turns, strict=True)]

    print(f"{cpu_name()}, one thread, medians of {RUNS} runs")
    for name, it in zip(commands, medians, strict=True):
        rates = f"prefill {it.prefill:6.1f} tokens/s, decoding {it.decoding:5.1f} tokens/s"
        print(f"{name:<12} {rates}, {it.megabytes:4.0f} MB")
    times_decoding = native.decoding / own.decoding
    times_prefill = native.prefill / own.prefill
    times_memory = own.megabytes / min(portable.megabytes, native.megabytes)
    print(f"decoding     {own.decoding / portable.decoding:.2f} times conda-forge's rate")
    print(f"decoding     {times_decoding:.2f} times the native time")
    print(f"prefill      {times_prefill:.2f} times the native time")
    print(f"memory       {times_memory:.2f} times that of the smaller peer")
    is_fast = max(times_decoding, times_prefill) <= MOST_TIMES_NATIVE
    if not (is_fast and times_memory <= MOST_TIMES_MEMORY):
        limits = f"{MOST_TIMES_NATIVE} times the native time, {MOST_TIMES_MEMORY} times the memory"
        sys.exit(f"wanted: at most {limits}")


if __name__ == "__main__":
    main()

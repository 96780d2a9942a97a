"""Checks that time grows no faster than the work, and that memory stays within what a job needs.

Each figure is the processor time of a whole process on one thread. A busy machine only ever adds
to that, so the least of several runs counts, and a case that misses gets more runs.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import scaling_designs as designs
from scaling_designs import Arguments
from versus_hls4ml import Usage, cpu_name, measure, prepare

MOST_GROWTH = 12
MOST_GROWTH_OF_STREAMED_MEMORY = 1.2
RUN: Arguments = ["run", "--threads=1"]
ONE_OVERFLOW = (
    "--set=Model.Precision=fixed<22,6>",
    "--set=LayerName.MatMul_1.Precision.accum=fixed<12,1>",
)
Command = Callable[[Path, int], Arguments]


@dataclass(frozen=True)
class Case:
    size: int
    command: Command
    """Writes the files for a size into a folder, and returns bitbeat's arguments."""
    most_megabytes: float | None = None
    """At ten times the size. With none, the work is streamed and memory must not grow."""
    status: int = 0


def of_samples(name: str, *flags: str) -> Command:
    def command(folder: Path, count: int) -> Arguments:
        files: Arguments = ["--input", designs.samples(folder, count, name)]
        files += ["--output", folder / f"y_{name}"]
        return [*RUN, designs.dense_chain(folder, 4), *files, *flags]

    return command


def of_images(*flags: str) -> Command:
    def command(folder: Path, count: int) -> Arguments:
        files: Arguments = ["--input", designs.samples(folder, count), "--output", folder / "y.npy"]
        return [*RUN, *designs.streaming_chain(folder, 4), *files, *flags]

    return command


def of_model(model: Callable[[Path, int], Path], *flags: str) -> Command:
    return lambda folder, size: [*RUN, model(folder, size), "--samples", "10000", *flags]


def inferred(folder: Path, layers: int) -> Arguments:
    return [*of_model(designs.dense_chain)(folder, layers), *designs.open_types(folder, layers)]


def diagnosis(*flags: str) -> Command:
    """The samples are few enough for both sizes to use all of them."""

    def command(folder: Path, layers: int) -> Arguments:
        design: Arguments = [designs.steady_chain(folder, layers), *flags]
        return ["check", "--threads=1", *design, "--input", designs.samples(folder, 1000)]

    return command


def sweep_of_types(folder: Path, layers: int) -> Arguments:
    design: Arguments = [designs.steady_chain(folder, layers), "--nmse", "0.001", "--points", "3"]
    return ["sweep", "--threads=1", *design, "--input", designs.samples(folder, 1000)]


def sweep_of_builds(folder: Path, layers: int) -> Arguments:
    """Without --points, the small network would run out of builds, and so do less than a tenth."""
    limits = ["--fit", "--max-latency", str(12 * layers), "--points", "200"]
    return ["sweep", "--threads=1", designs.dense_chain(folder, layers), *limits]


def verilog(folder: Path, outputs: int) -> Arguments:
    model = designs.perceptron(folder, [256, outputs])
    return ["emit", model, "--to", "rtl", "--out", folder / "rtl"]


def test_bench(folder: Path, count: int) -> Arguments:
    model = designs.dense_chain(folder, 4)
    return ["emit", model, "--to", "hls", "--out", folder / "hls", "--samples", str(count)]


def waveform(folder: Path, count: int) -> Arguments:
    window: Arguments = ["--samples", str(count), "--window", str(count)]
    return [*RUN, designs.dense_chain(folder, 4), *window, "--vcd", folder / "run.vcd"]


def array_waveform(folder: Path, objects: int) -> Arguments:
    return ["run", designs.with_fifos(folder, objects), "--vcd", folder / "run.vcd"]


def page(folder: Path, objects: int) -> Arguments:
    return ["plan", designs.with_fifos(folder, objects), "--html", folder / "plan.html"]


CASES = {
    "npy": Case(400_000, of_samples("x.npy")),
    "text": Case(20_000, of_samples("x.csv")),
    "cycle-engine": Case(20_000, of_samples("x.npy", "--engine", "cycle")),
    "stream": Case(100_000, of_images()),
    "stream-cycle-engine": Case(1000, of_images("--engine", "cycle")),
    "dense": Case(50, of_model(designs.dense_chain), 50),
    "inferred": Case(50, inferred, 50),
    "fused": Case(50, of_model(designs.dense_chain, "--strategy", "fused", "--reuse", "16"), 50),
    "image-layers": Case(10, of_model(designs.image_chain), 40),
    "recurrent-layers": Case(4, of_model(designs.recurrent_chain), 40),
    "time-steps": Case(10, of_model(designs.lstm), 30),
    "conversion": Case(200, lambda folder, n: ["plan", *designs.normalised_chain(folder, n)], 90),
    "fifo-depths": Case(30, lambda folder, n: ["plan", *designs.streaming_chain(folder, n)], 50),
    "diagnosis": Case(4, diagnosis(*ONE_OVERFLOW), 60, status=1),
    "diagnosis-rounding": Case(10, diagnosis("--nmse", "1e-4"), 100, status=1),
    "sweep-types": Case(5, sweep_of_types, 50),
    "sweep-builds": Case(4, sweep_of_builds, 60),
    "verilog": Case(40, verilog, 160),
    "test-bench": Case(10_000, test_bench, 80),
    "waveform": Case(1400, waveform, 100),
    "graph-nodes": Case(100, lambda folder, n: [*RUN, *designs.additions(folder, n, 1024)], 40),
    "elements": Case(500_000, lambda folder, n: [*RUN, *designs.additions(folder, 2, n)], 100),
    "llm-blocks": Case(10, lambda folder, n: [*RUN, *designs.feed_forward(folder, n, 32)], 40),
    "llm-tokens": Case(256, lambda folder, n: [*RUN, *designs.feed_forward(folder, 1, n)], 40),
    "attention": Case(512, lambda folder, n: [*RUN, *designs.attention(folder, n)], 50),
    "locks": Case(10_000, lambda folder, n: ["run", designs.with_locks(folder, n)], 50),
    "array-waveform": Case(20_000, array_waveform, 90),
    "page": Case(20_000, page, 90),
}


def least_seconds(runs: list[Usage]) -> float:
    return min(usage.user_seconds + usage.system_seconds for usage in runs)


def holds(bitbeat: Path, name: str, case: Case, runs: int) -> bool:
    """Measures the two sizes in turn, and prints the figures."""
    small: list[Usage] = []
    large: list[Usage] = []
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        small_command = case.command(Path(first), case.size)
        large_command = case.command(Path(second), 10 * case.size)
        for count in range(1, 3 * runs + 1):
            small.append(measure(bitbeat, *small_command, status=case.status))
            large.append(measure(bitbeat, *large_command, status=case.status))
            growth = least_seconds(large) / least_seconds(small)
            if count >= runs and growth <= MOST_GROWTH:
                break
    before, after = (min(usage.megabytes for usage in usages) for usages in (small, large))
    most_megabytes = case.most_megabytes or MOST_GROWTH_OF_STREAMED_MEMORY * before
    is_within = growth <= MOST_GROWTH and after <= most_megabytes
    print(
        f"{name:<20}{case.size:>8,} in {least_seconds(small):.3f} s; ten times that takes"
        f" {growth:4.1f} times as long; {before:.0f} and {after:.0f} MB"
        + ("" if is_within else f"; wanted {MOST_GROWTH} times and {most_megabytes:.0f} MB"),
        flush=True,
    )
    return is_within


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"any of {', '.join(CASES)}")
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    parser.add_argument("--runs", type=int, default=5, help="the fewest runs of each size")
    args = parser.parse_args()
    if unknown := [name for name in args.cases if name not in CASES]:
        parser.error(f"no case is called {unknown[0]}; there are {', '.join(CASES)}")
    bitbeat = prepare(args.bitbeat)
    print(cpu_name())
    names = args.cases or list(CASES)
    missed = [name for name in names if not holds(bitbeat, name, CASES[name], max(args.runs, 1))]
    if missed:
        sys.exit(f"too slow or too large: {', '.join(missed)}")


if __name__ == "__main__":
    main()

"""Compiles a project that hls4ml wrote, and runs its C simulation."""

import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from oracle import Array
from oracle.project import Project

OUTPUT = "[output]"  # No layer can have this name.
CHECKED_FLAGS = "-std=c++23 -w -fPIC -fsanitize=bounds-strict -fno-sanitize-recover=all"
TRACE_CALL = re.compile(r'nnet::save_\w+_output<\w+>\(\w+, "(\w+)", ([\d*]+)\)')


class UnusableCase(Exception):
    """A design that does not compile, crashes, or tells too little to be worth keeping."""


@dataclass(frozen=True)
class Simulation:
    output: Array
    trace: dict[str, Array]

    def require_alive(self, least_outputs: int = 12, least_per_layer: int = 6) -> None:
        """Rejects a design whose samples nearly all give the same values somewhere."""
        for name, values in {**self.trace, OUTPUT: self.output}.items():
            least = least_outputs if name == OUTPUT else min(least_per_layer, least_outputs)
            if len(np.unique(values, axis=0)) < least:
                raise UnusableCase(f"{name} is nearly constant")

    def save(self, folder: Path) -> None:
        np.save(folder / "expected.npy", self.output)
        np.savez_compressed(folder / "trace.npz", allow_pickle=False, **self.trace)


def build(project: Project) -> None:
    """Builds `project.library` with hls4ml's own script, as `hls_model.compile()` does."""
    _run(["bash", "build_lib.sh"], project.folder)


def simulate(project: Project, samples: Array) -> Simulation:
    """The C simulation, through its double bridge."""
    build(project)
    return _call(project, project.library, samples)


def simulate_checked(
    project: Project,
    samples: Array,
    options: Sequence[str] = (),
    environment: Sequence[str] = (),
    seconds: float | None = None,
) -> Simulation:
    """The same sources, unoptimised and with array bounds checked. It also compiles faster.

    `options` go to the compiler, and `environment`, as NAME=VALUE, to the process that simulates.
    That process is given up after `seconds`.
    """
    library = project.folder / "checked.so"
    sources = ["-include", str(project.top), f"{project.name}_bridge.cpp"]
    paths = ["-Ifirmware/ap_types", '-DWEIGHTS_DIR="firmware/weights"', "-o", str(library)]
    _run(["g++", "-shared", *CHECKED_FLAGS.split(), *options, *paths, *sources], project.folder)
    return _call(project, library, samples, environment, seconds)


def confirm(project: Project, samples: Array, checked: Simulation) -> None:
    """Rejects a design whose two builds disagree: its result hangs on undefined behaviour."""
    if not np.array_equal(simulate(project, samples).output, checked.output):
        raise UnusableCase("the optimised and the checked build differ")


def _call(
    project: Project,
    library: Path,
    samples: Array,
    environment: Sequence[str] = (),
    seconds: float | None = None,
) -> Simulation:
    np.save(project.folder / "samples.npy", samples)
    widths = [(OUTPUT, project.outputs), *TRACE_CALL.findall(project.top.read_text())]
    bridge = [sys.executable, "-P", str(Path(__file__).with_name("bridge.py")), str(library)]
    if environment:
        bridge = ["env", *environment, *bridge]
    cuts = [np.cumsum(ports[:-1]).tolist() for ports in (project.input_ports, project.output_ports)]
    call = [f"{project.name}_double", str(cuts), "samples.npy", "results.npz"]
    _run([*bridge, *call, *(f"{name}={width}" for name, width in widths)], project.folder, seconds)
    with np.load(project.folder / "results.npz") as archive:
        results = dict(archive)
    return Simulation(results.pop(OUTPUT), results)


def _run(command: list[str], folder: Path, seconds: float | None = None) -> None:
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, check=False, timeout=seconds
        )
    except subprocess.TimeoutExpired as late:
        raise UnusableCase(f"the simulation took over {seconds} s") from late
    if done.returncode != 0:
        causes = re.findall(r"(?:error:|Assertion|SUMMARY:).*", done.stderr) or [done.stderr[-200:]]
        raise UnusableCase(f"{Path(command[0]).name} exited {done.returncode}: {causes[0][:200]}")

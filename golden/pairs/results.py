"""Simulates a converted model, and stores the results that every case has."""

import contextlib
import fcntl
import functools
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import hls4ml
import numpy as np

from oracle import Array, csim
from oracle.project import Project
from pairs.designs import Design

SAMPLES = 32
ORDINARY = 26
EXACT_BITS = 53
# Kernels index through pointers, where only the address sanitiser sees a stray access.
SANITISER = ["-fsanitize=address", "-ftrivial-auto-var-init=pattern"]
QUICK_HELP = "run only the sanitised build, and not hls4ml's own, in a third of the time"
COMMON_HEADERS = ("iostream", "fstream", "sstream", "algorithm", "map", "ap_fixed.h", "ap_int.h")


@contextlib.contextmanager
def refusals() -> Iterator[None]:
    """Turns whatever hls4ml or a framework raises into an unusable case, with the place."""
    try:
        yield
    except csim.UnusableCase:
        raise
    except Exception as error:
        frame = error.__traceback__
        while frame and frame.tb_next:
            frame = frame.tb_next
        place = f"{Path(frame.tb_frame.f_code.co_filename).name}:{frame.tb_lineno}" if frame else ""
        raise csim.UnusableCase(f"{type(error).__name__} at {place}: {error!s:.300}") from error


@contextlib.contextmanager
def time_limit(seconds: int, what: str) -> Iterator[None]:
    """hls4ml's passes never end on some networks. The time is that of the processor."""

    def give_up(*_: object) -> None:
        raise csim.UnusableCase(f"hls4ml does not finish {what}")

    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def draw_samples(rng: np.random.Generator, width: int) -> Array:
    """Ordinary samples, the last four on a coarse grid to make ties, then some that overflow."""
    samples = rng.normal(0, 1.1, (SAMPLES, width))
    for row, steps in enumerate((2, 32, 256, 2048), start=ORDINARY - 4):
        samples[row] = np.round(samples[row] * steps) / steps
    for row, scale in enumerate((4, 8, 16, 40, 300, 5000), start=ORDINARY):
        samples[row] *= np.where(rng.random(width) < 0.5, scale, 1)
    return samples.astype(np.float32).astype(np.float64)


def widest(variables: list[Any]) -> int:
    return max(int(variable.type.precision.width) for variable in variables)


def simulate_checked(model: Any, samples: Array) -> csim.Simulation:
    """A sanitised build that traces every layer whose values fit a float64."""
    if widest(model.get_output_variables()) > EXACT_BITS:
        raise csim.UnusableCase("the output does not fit a float64")
    asked = model.config.trace_output
    layers = {layer: layer.get_attr("trace") for layer in model.get_layers()}
    for layer in layers:
        layer.set_attr("trace", widest(list(layer.get_variables())) <= EXACT_BITS)
    with refusals():
        project = Project.write(model, traced=True)
    for layer, traced in layers.items():
        layer.set_attr("trace", traced)
    model.config.trace_output = asked
    options = [*SANITISER, "-include", str(_precompiled_header())]
    return csim.simulate_checked(project, samples, options, _sanitiser_environment())


def store_reference(design: Design, samples: Array, to: Path) -> None:
    np.save(to / "input.npy", samples.astype(np.float32))
    with refusals():
        np.save(to / "float.npy", design.predict(samples))


def store(model: Any, samples: Array, checked: csim.Simulation, to: Path, quick: bool) -> None:
    """Stores the project as configured. Unless `quick`, hls4ml's own build must first agree."""
    with refusals():
        project = Project.write(model, traced=model.config.trace_output)
    if not quick:
        csim.confirm(project, samples, checked)
    project.reduce(to / "project")
    np.save(to / "expected.npy", checked.output)


def store_trace(checked: csim.Simulation, folder: Path) -> None:
    trace: dict[str, Any] = checked.trace
    np.savez_compressed(folder / "trace.npz", **trace)


@functools.cache
def _sanitiser_environment() -> list[str]:
    # Python is not built with the sanitiser, whose library must come first.
    libraries = [
        subprocess.check_output(["g++", f"-print-file-name={name}"], text=True).strip()
        for name in ("libasan.so", "libstdc++.so")
    ]
    return [f"LD_PRELOAD={':'.join(libraries)}", "ASAN_OPTIONS=detect_leaks=0"]


@functools.cache
def _precompiled_header() -> Path:
    """The headers that every project shares, which take most of a small build's time to parse."""
    header = Path(tempfile.gettempdir()) / f"bitbeat-hls4ml-{hls4ml.__version__}" / "common.h"
    header.parent.mkdir(exist_ok=True)
    types = Path(hls4ml.__file__).parent / "templates/vivado/ap_types"
    with header.with_name("lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not header.with_suffix(".h.gch").exists():
            header.write_text("".join(f"#include <{name}>\n" for name in COMMON_HEADERS))
            flags = [*csim.CHECKED_FLAGS.split(), *SANITISER, f"-I{types}"]
            subprocess.run(["g++", *flags, str(header)], check=True)
    return header

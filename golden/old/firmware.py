"""Compiles and runs a project of any release."""

import functools
import os
import re
import subprocess
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from old import switches
from old.releases import CACHE, unpacked
from oracle import Array
from oracle.csim import UnusableCase

# Forced inlining doubles the time to compile, and decides no bit.
PLAIN = ("-std=c++14", "-w", "-fPIC", "-Dalways_inline=")
CHECKED = (*PLAIN, "-fsanitize=address", "-ftrivial-auto-var-init=pattern")


@dataclass(frozen=True)
class Firmware:
    folder: Path
    name: str
    input_sizes: list[int]
    output_size: int

    def build(self, flags: tuple[str, ...]) -> None:
        sources = [*sorted(self.folder.glob("firmware/*.cpp")), *self.folder.glob("*_bridge.cpp")]
        (self.folder / "all.cpp").write_text("".join(f'#include "{s}"\n' for s in sources))
        paths = ["-include", str(_prelude(flags)), f"-I{_ap_types()}", "all.cpp", "-o", "all.so"]
        _run(["g++", *flags, "-shared", *paths], self.folder)

    def simulate(self, samples: Array, switch: int = -1) -> Array:
        """The C simulation, through its double bridge."""
        sizes = map(str, [self.output_size, *self.input_sizes])
        command = [str(_driver()), str(self.folder / "all.so"), f"{self.name}_double", *sizes]
        settings = {"SWITCH": str(switch), "ASAN_OPTIONS": "detect_leaks=0:symbolize=0"}
        results = _run(command, self.folder / "firmware", samples.tobytes(), settings)
        return np.frombuffer(results).reshape(len(samples), self.output_size)


def _ap_types() -> Path:
    """These are the same in every release, so one precompiled header serves all."""
    return unpacked("1.3.0") / "hls4ml/templates/vivado/ap_types"


@functools.cache
def _prelude(flags: tuple[str, ...]) -> Path:
    header = CACHE / f"prelude-{zlib.crc32(repr((flags, switches.PRELUDE)).encode()):08x}.h"
    if not header.with_suffix(".h.gch").exists():
        header.write_text(switches.PRELUDE)
        _run(["g++", *flags, f"-I{_ap_types()}", "-x", "c++-header", header.name], CACHE)
    return header


@functools.cache
def _driver() -> Path:
    source = Path(__file__).with_name("driver.cpp")
    _run(["g++", "-fsanitize=address", str(source), "-o", "driver"], CACHE)
    return CACHE / "driver"


def _run(
    command: list[str], folder: Path, given: bytes = b"", settings: dict[str, str] | None = None
) -> bytes:
    environment = {**os.environ, **(settings or {})}
    done = subprocess.run(
        command, cwd=folder, input=given, env=environment, capture_output=True, check=False
    )
    if done.returncode != 0:
        errors = done.stderr.decode(errors="replace")
        causes = re.findall(r".*(?:error:|ERROR:|Assertion).*", errors) or [errors[-200:]]
        raise UnusableCase(f"{Path(command[0]).name} exited {done.returncode}: {causes[0][-300:]}")
    return done.stdout

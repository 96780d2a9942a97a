"""Times bitbeat beside a compiled C simulation, and checks that their bits are equal.

Both are a whole process on one thread, from one npy file to another. Other work on the machine can
only slow a run, so each side counts with its fastest. Needs Linux, g++ and the packages of
golden/requirements.txt.
"""

import argparse
import math
import os
import platform
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
CACHE = ROOT / "target" / "versus_hls4ml"
SIZES = (16, 64, 32, 32, 5)
IMAGE = (8, 8, 1)
SEED = 1
RUNS = 21
PEER_RUNS = 3
LEAST_GAIN = 1.7
# Start-up takes one thread, and would hide the gain of two on a shorter run.
LONG_RUN_SAMPLES = 5_000_000
MOST_MEGABYTES = 200


@dataclass(frozen=True)
class Setting:
    """The network is that of SIZES, with relu and softmax, unless it is `convolutional`."""

    precision: str = "ap_fixed<16,6>"
    strategy: str = "Latency"
    is_inferred: bool = False
    is_convolutional: bool = False
    has_softmax: bool = True
    least_ratio: int = 600
    samples: int = 1_000_000
    peer_samples: int = 10_000

    @property
    def inputs(self) -> int:
        return math.prod(IMAGE) if self.is_convolutional else SIZES[0]

    @property
    def flags(self) -> tuple[str, ...]:
        """No release of hls4ml writes a Fused project."""
        return ("--strategy", "fused", "--reuse", "64") if self.strategy == "Fused" else ()


def wide(precision: str, is_inferred: bool = False) -> Setting:
    """A softmax would read only the top bits of such a type."""
    setting = Setting(precision, is_inferred=is_inferred, has_softmax=False)
    return replace(setting, least_ratio=20, samples=50_000, peer_samples=1_000)


SATURATING = "ap_fixed<16,6,AP_RND,AP_SAT>"
SETTINGS = {
    "wrap": Setting(),
    "round_saturate": Setting(SATURATING),
    "inferred": Setting(is_inferred=True),
    "fused": Setting(SATURATING, "Fused"),
    "resource": Setting(SATURATING, "Resource"),
    "logits": Setting(is_inferred=True, has_softmax=False),
    "convolution": Setting(is_convolutional=True, least_ratio=150),
    "wide_inferred": wide("ap_fixed<48,16>", is_inferred=True),
    "wide_wrap": wide("ap_fixed<72,32>"),
    # hls4ml cannot convert a model whose input has more bits.
    "wide_saturate": wide("ap_fixed<100,40,AP_RND,AP_SAT>"),
}
HEADLINE = ("wrap", "round_saturate", "inferred")


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float
    system_seconds: float
    user_seconds: float


@dataclass(frozen=True)
class Variant:
    """One way to run bitbeat. With no `simd`, it takes the widest."""

    folder: Path
    threads: int = 1
    simd: str = ""


def run(*command: str | Path, simd: str = "", status: int = 0) -> str:
    env = os.environ | ({"BITBEAT_SIMD": simd} if simd else {})
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)
    if done.returncode != status:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


def prepare(bitbeat: Path | None) -> Path:
    """Builds the meter, and bitbeat unless one is given."""
    if bitbeat is None:
        run("cargo", "build", "--release")
    CACHE.mkdir(parents=True, exist_ok=True)
    run("g++", "-O2", HERE / "versus_hls4ml_meter.cpp", "-o", CACHE / "meter")
    return (bitbeat or ROOT / "target/release/bitbeat").resolve()


def network_of(setting: Setting) -> Any:
    import keras

    from oracle import keras_models

    network = keras_models.classifier(SIZES, SEED)
    if setting.is_convolutional:
        layers = [
            keras.layers.Conv2D(8, 3, activation="relu"),
            keras.layers.MaxPooling2D(),
            keras.layers.Flatten(),
            keras.layers.Dense(SIZES[-1], activation="softmax"),
        ]
        network = keras.Sequential([keras.Input(IMAGE), *layers])
    elif not setting.has_softmax:
        network.pop()
    rng = np.random.default_rng(SEED)
    # Keras starts every bias at zero, which no trained network has.
    network.set_weights(
        [rng.normal(0, 0.1, w.shape) if w.ndim == 1 else w for w in network.get_weights()]
    )
    return network


def hls_config(network: Any, setting: Setting) -> dict[str, Any]:
    from hls4ml.utils import config_from_keras_model

    config: dict[str, Any] = config_from_keras_model(
        network,
        granularity="name" if setting.is_inferred else "model",
        backend="Vitis",
        default_precision=setting.precision,
    )
    if setting.is_inferred:
        config["LayerName"][f"fc{len(SIZES) - 1}"]["Precision"]["result"] = setting.precision
    if setting.strategy == "Resource":
        config["Model"] |= {"Strategy": "Resource", "ReuseFactor": 16}
    return config


def project_of(name: str, bitbeat: Path) -> Path:
    """Writes the project, builds it with hls4ml's own script, and links the driver to that."""
    folder, setting = CACHE / name, SETTINGS[name]
    if (folder / "peer").exists():
        return folder
    # Imported here, so that a run on cached builds needs only numpy and starts at once.
    sys.path.insert(0, str(ROOT / "golden"))
    from oracle import csim, keras_models
    from oracle.project import Project

    print(f"building {name}", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    network = network_of(setting)
    project = Project.write(keras_models.convert(network, folder, hls_config(network, setting)))
    lengths = (f"-DINPUTS={setting.inputs}", f"-DOUTPUTS={SIZES[-1]}")
    driver = ("g++", "-O3", *lengths, HERE / "versus_hls4ml_peer.cpp", "-o", folder / "peer")
    if setting.flags:
        run(bitbeat, "emit", folder, *setting.flags, "--to", "hls", "--out", folder / "emitted")
        firmware = folder / "emitted/firmware"
        sources = (firmware / "myproject.cpp", HERE / "versus_hls4ml_bridge.cpp")
        top = (
            "-DTOP=myproject",
            f"-DOUTPUT_LENS={SIZES[-1]}",
            "-include",
            firmware / "myproject.h",
        )
        run(*driver, "-w", *top, f"-I{firmware}", f"-I{folder}/firmware/ap_types", *sources)
    else:
        csim.build(project)
        run(*driver, project.library)
    return folder


def input_file(samples: int, inputs: int = SIZES[0]) -> Path:
    path = CACHE / f"x_{samples}_{inputs}.npy"
    if not path.exists():
        np.save(path, np.random.default_rng(SEED).standard_normal((samples, inputs)))
    return path


def measure(*command: str | Path, simd: str = "", status: int = 0) -> Usage:
    figures = run(CACHE / "meter", *command, simd=simd, status=status).split()
    seconds, kilobytes, system_seconds, user_seconds = map(float, figures)
    return Usage(seconds, kilobytes * 1024 / 1e6, system_seconds, user_seconds)


def output_file(variant: Variant) -> Path:
    return variant.folder / f"y_{variant.threads}{variant.simd}.npy"


def take_turns(bitbeat: Path, variants: list[Variant], x: Path, *flags: str) -> list[list[Usage]]:
    """The runs of each, fastest first. They take turns, so that a busy minute slows all alike."""
    usages: dict[Variant, list[Usage]] = {variant: [] for variant in variants}
    for it in variants * RUNS:
        output_file(it).unlink(missing_ok=True)
        options = (f"--input={x}", f"--output={output_file(it)}", f"--threads={it.threads}", *flags)
        usages[it].append(measure(bitbeat, "run", it.folder, *options, simd=it.simd))
    return [sorted(own, key=lambda usage: usage.seconds) for own in usages.values()]


def measure_runs(bitbeat: Path, variants: list[Variant], x: Path, *flags: str) -> list[Usage]:
    """The fastest of each."""
    return [runs[0] for runs in take_turns(bitbeat, variants, x, *flags)]


def measure_peer(folder: Path, x: Path, samples: int) -> Usage:
    """Its fastest run on so many of the samples. Its outputs go to y_peer.npy."""
    command = (folder / "peer", x, folder / "y_peer.npy", str(samples))
    return min((measure(*command) for _ in range(PEER_RUNS)), key=lambda usage: usage.seconds)


def vector_levels() -> list[str]:
    """Those of x86 that this processor has, widest first."""
    flags = Path("/proc/cpuinfo").read_text().split()
    return [name for name, flag in (("avx512", "avx512bw"), ("avx2", "avx2")) if flag in flags]


def cpu_name() -> str:
    found = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return found[1] if found else platform.machine()


def compare(bitbeat: Path, name: str) -> bool:
    """Prints a row of the table, and tells whether the setting reaches its bounds."""
    setting = SETTINGS[name]
    folder = project_of(name, bitbeat)
    x = input_file(setting.samples, setting.inputs)
    peer_rate = setting.peer_samples / measure_peer(folder, x, setting.peer_samples).seconds
    variants = [Variant(folder, simd=level) for level in vector_levels() or [""]]
    usages = measure_runs(bitbeat, variants, x, *setting.flags)
    ours, *again = (np.load(output_file(variant)) for variant in variants)
    equal = len(ours) == setting.samples and all(np.array_equal(ours, other) for other in again)
    equal &= np.array_equal(ours[: setting.peer_samples], np.load(folder / "y_peer.npy"))
    rates = [setting.samples / usage.seconds for usage in usages]
    figures = (peer_rate, rates[0], *(rate / peer_rate for rate in rates), usages[0].megabytes)
    print_row(name, *(f"{figure:,.0f}" for figure in figures), "equal" if equal else "DIFFER")
    is_fast = rates[0] >= setting.least_ratio * peer_rate
    return equal and is_fast and usages[0].megabytes <= MOST_MEGABYTES


def gain_of_two_threads(bitbeat: Path, name: str) -> float:
    variants = [Variant(project_of(name, bitbeat), threads) for threads in (1, 2)]
    one, two = measure_runs(bitbeat, variants, input_file(LONG_RUN_SAMPLES))
    if not np.array_equal(*(np.load(output_file(variant)) for variant in variants)):
        sys.exit(f"{name}: two threads give other bits than one")
    return one.seconds / two.seconds


def print_row(name: str, *cells: str) -> None:
    print(f"{name:<16}", *(f"{cell:>11}" for cell in cells), sep="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setting", choices=SETTINGS, action="append", help="run only these")
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    args = parser.parse_args()
    bitbeat = prepare(args.bitbeat)
    names = args.setting or list(SETTINGS)

    print(f"{cpu_name()}, the fastest of {RUNS} runs of bitbeat and of {PEER_RUNS} of the peer")
    print_row("", "peer/s", "bitbeat/s", *(vector_levels() or ["ratio"]), "MB", "bits")
    missed = [name for name in names if not compare(bitbeat, name)]
    for name in (name for name in names if name in HEADLINE):
        gain = gain_of_two_threads(bitbeat, name)
        print(f"{name}: two threads gain {gain:.2f} on {LONG_RUN_SAMPLES:,} samples")
        missed += [f"{name} on two threads"] * (gain < LEAST_GAIN)
    if missed:
        sys.exit(f"short of its bounds: {', '.join(missed)}")


if __name__ == "__main__":
    main()

"""Times bitbeat beside a compiled C simulation, and checks that their bits are equal.

Both are a whole process on one thread, from one npy file to another. Needs Linux, g++ and the
packages of golden/requirements.txt.
"""

import argparse
import math
import os
import platform
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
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
LEAST_RATIO = 200
LEAST_GAIN = 1.7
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

    @property
    def inputs(self) -> int:
        return math.prod(IMAGE) if self.is_convolutional else SIZES[0]

    @property
    def flags(self) -> tuple[str, ...]:
        """No release of hls4ml writes a Fused project."""
        return ("--strategy", "fused", "--reuse", "64") if self.strategy == "Fused" else ()


SATURATING = "ap_fixed<16,6,AP_RND,AP_SAT>"
SETTINGS = {
    "wrap": Setting(),
    "round_saturate": Setting(SATURATING),
    "inferred": Setting(is_inferred=True),
    "fused": Setting(SATURATING, "Fused"),
    "resource": Setting(SATURATING, "Resource"),
    "logits": Setting(is_inferred=True, has_softmax=False),
    "convolution": Setting(is_convolutional=True, least_ratio=150),
    "wide_inferred": Setting("ap_fixed<48,16>", is_inferred=True, has_softmax=False, least_ratio=20),
    "wide_wrap": Setting("ap_fixed<72,32>", has_softmax=False, least_ratio=20),
    # hls4ml cannot convert a model whose input has more bits.
    "wide_saturate": Setting("ap_fixed<100,40,AP_RND,AP_SAT>", has_softmax=False, least_ratio=20),
}
HEADLINE = ("wrap", "round_saturate", "inferred")


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float
    system_seconds: float


@dataclass(frozen=True)
class Variant:
    """One way to run bitbeat. With no `simd`, it takes the widest."""

    folder: Path
    threads: int = 1
    simd: str = ""


def run(*command: str | Path, simd: str = "") -> str:
    env = os.environ | ({"BITBEAT_SIMD": simd} if simd else {})
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)
    if done.returncode != 0:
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


def measure(*command: str | Path, simd: str = "") -> Usage:
    seconds, kilobytes, system_seconds = run(CACHE / "meter", *command, simd=simd).split()
    return Usage(float(seconds), int(kilobytes) * 1024 / 1e6, float(system_seconds))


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
    """The median of each."""
    return [runs[RUNS // 2] for runs in take_turns(bitbeat, variants, x, *flags)]


def vector_levels() -> list[str]:
    """Those of x86 that this processor has, widest first."""
    flags = Path("/proc/cpuinfo").read_text().split()
    return [name for name, flag in (("avx512", "avx512bw"), ("avx2", "avx2")) if flag in flags]


def cpu_name() -> str:
    found = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return found[1] if found else platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1_000_000)
    parser.add_argument("--peer-samples", type=int, help="time the peer on this prefix only")
    parser.add_argument("--setting", choices=SETTINGS, action="append", help="run only these")
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    args = parser.parse_args()
    samples: int = args.samples
    peer_samples = samples if args.peer_samples is None else args.peer_samples
    if not 0 < peer_samples <= samples:
        parser.error("--peer-samples must lie between 1 and --samples")
    bitbeat = prepare(args.bitbeat)

    print(f"{cpu_name()}, {samples:,} samples, bitbeat's median of {RUNS} runs")
    if peer_samples < samples:
        print(f"the peer ran the first {peer_samples:,} only; its rate and the bits are from those")
    narrower = vector_levels()[1:]
    headings = ("peer/s", "bitbeat/s", "ratio", *narrower, "MB", "2 threads", "bits")
    row = "{:<16}" + "{:>11}" * len(headings)
    print(row.format("", *headings))
    holds = True
    for name in args.setting or SETTINGS:
        folder, x = project_of(name, bitbeat), input_file(samples, SETTINGS[name].inputs)
        peer = measure(folder / "peer", x, folder / "y_peer.npy", str(peer_samples))
        variants = [Variant(folder, 2), *(Variant(folder, simd=it) for it in ("", *narrower))]
        two, one, *others = measure_runs(bitbeat, variants, x, *SETTINGS[name].flags)
        ours, *again = (np.load(output_file(variant)) for variant in variants)
        equal = len(ours) == samples and all(np.array_equal(ours, other) for other in again)
        equal &= np.array_equal(ours[:peer_samples], np.load(folder / "y_peer.npy"))
        peer_rate, gain = peer_samples / peer.seconds, one.seconds / two.seconds
        ratios = [samples / usage.seconds / peer_rate for usage in (one, *others)]
        figures = (peer_rate, samples / one.seconds, *ratios, one.megabytes)
        cells = (*(f"{it:,.0f}" for it in figures), f"{gain:.2f}", "equal" if equal else "DIFFER")
        print(row.format(name, *cells), flush=True)
        is_fast = name not in HEADLINE or (min(ratios) >= LEAST_RATIO and gain >= LEAST_GAIN)
        holds &= equal and is_fast and one.megabytes <= MOST_MEGABYTES
    if not holds:
        sys.exit(
            f"wanted: equal bits, {LEAST_RATIO} times the rate, {LEAST_GAIN} times that from two"
            f" threads, at most {MOST_MEGABYTES} MB"
        )


if __name__ == "__main__":
    main()

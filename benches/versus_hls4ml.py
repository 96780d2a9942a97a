"""Times bitbeat beside a compiled C simulation, and checks that their bits are equal.

Both are a whole process on one thread, from one npy file to another. Needs Linux, g++ and the
packages of golden/requirements.txt.
"""

import argparse
import math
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
RUNS = 9
LEAST_RATIO = 200
MOST_MEGABYTES = 200


@dataclass(frozen=True)
class Setting:
    """The network is that of SIZES, with relu and softmax, unless it is `convolutional`."""

    precision: str = "ap_fixed<16,6>"
    strategy: str = "Latency"
    is_inferred: bool = False
    is_convolutional: bool = False
    has_softmax: bool = True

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
    "convolution": Setting(is_convolutional=True),
    "logits": Setting(is_inferred=True, has_softmax=False),
}
HEADLINE = ("wrap", "round_saturate", "inferred")


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float
    system_seconds: float


def run(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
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
        run(*driver, "-w", f"-I{firmware}", f"-I{folder}/firmware/ap_types", *sources)
    else:
        csim.build(project)
        run(*driver, project.library)
    return folder


def input_file(samples: int, inputs: int = SIZES[0]) -> Path:
    path = CACHE / f"x_{samples}_{inputs}.npy"
    if not path.exists():
        np.save(path, np.random.default_rng(SEED).standard_normal((samples, inputs)))
    return path


def measure(*command: str | Path) -> Usage:
    seconds, kilobytes, system_seconds = run(CACHE / "meter", *command).split()
    return Usage(float(seconds), int(kilobytes) * 1024 / 1e6, float(system_seconds))


def measure_run(bitbeat: Path, folder: Path, x: Path, *flags: str, threads: int = 1) -> Usage:
    """The median of some runs, each of which writes a new `y.npy`."""
    usages = []
    for _ in range(RUNS):
        (folder / "y.npy").unlink(missing_ok=True)
        files = ("--input", x, "--output", folder / "y.npy")
        usages.append(measure(bitbeat, "run", folder, *files, *flags, f"--threads={threads}"))
    return sorted(usages, key=lambda usage: usage.seconds)[RUNS // 2]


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
    row = "{:<16}{:>16}{:>19}{:>8}{:>9}{:>13}  {}"
    print(row.format("", "peer samples/s", "bitbeat samples/s", "ratio", "MB", "2 threads", "bits"))
    holds = True
    for name in args.setting or SETTINGS:
        folder, x = project_of(name, bitbeat), input_file(samples, SETTINGS[name].inputs)
        peer = measure(folder / "peer", x, folder / "y_peer.npy", str(peer_samples))
        one, two = (
            measure_run(bitbeat, folder, x, *SETTINGS[name].flags, threads=n) for n in (1, 2)
        )
        ours = np.load(folder / "y.npy")
        equal = len(ours) == samples and np.array_equal(
            ours[:peer_samples], np.load(folder / "y_peer.npy")
        )
        peer_rate, rate = peer_samples / peer.seconds, samples / one.seconds
        cells = (f"{figure:,.0f}" for figure in (peer_rate, rate, rate / peer_rate, one.megabytes))
        gain = f"{one.seconds / two.seconds:.2f}"
        print(row.format(name, *cells, gain, "equal" if equal else "DIFFER"), flush=True)
        is_fast = name not in HEADLINE or rate >= LEAST_RATIO * peer_rate
        holds &= equal and is_fast and one.megabytes <= MOST_MEGABYTES
    if not holds:
        sys.exit(f"wanted: equal bits, {LEAST_RATIO} times the rate, at most {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()

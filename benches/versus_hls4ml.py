"""Times bitbeat beside hls4ml's compiled C simulation, and checks that their bits are equal.

Both run a 16-64-32-32-5 network with relu and softmax as a whole process on one thread, from one
npy file to another. Needs Linux, g++ and the packages of golden/requirements.txt.
"""

import argparse
import platform
import re
import shutil
import statistics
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
SETTINGS = ("wrap", "round_saturate", "inferred")
SEED = 1
RUNS = 5
LEAST_RATIO = 100
MOST_MEGABYTES = 200


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Result:
    peer_rate: float
    rate: float
    megabytes: float
    equal: bool

    @property
    def ratio(self) -> float:
        return self.rate / self.peer_rate

    @property
    def holds(self) -> bool:
        return self.equal and self.ratio >= LEAST_RATIO and self.megabytes <= MOST_MEGABYTES


def run(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


def hls_config(network: Any, setting: str) -> dict[str, Any]:
    from hls4ml.utils import config_from_keras_model

    config: dict[str, Any] = config_from_keras_model(
        network,
        granularity="name" if setting == "inferred" else "model",
        backend="Vitis",
        default_precision="ap_fixed<16,6,AP_RND,AP_SAT>"
        if setting == "round_saturate"
        else "ap_fixed<16,6>",
    )
    if setting == "inferred":
        config["LayerName"][f"fc{len(SIZES) - 1}"]["Precision"]["result"] = "ap_fixed<16,6>"
    return config


def build_peer(setting: str) -> None:
    """Writes the project, builds it with hls4ml's own script, and links the driver to that."""
    # Imported here, so that a run on cached builds needs only numpy and starts at once.
    sys.path.insert(0, str(ROOT / "golden"))
    from oracle import csim, keras_models
    from oracle.project import Project

    print(f"building {setting} with hls4ml", file=sys.stderr)
    folder = CACHE / setting
    shutil.rmtree(folder, ignore_errors=True)
    network = keras_models.classifier(SIZES, SEED)
    rng = np.random.default_rng(SEED)
    # Keras starts every bias at zero, which no trained network has.
    network.set_weights(
        [rng.normal(0, 0.1, w.shape) if w.ndim == 1 else w for w in network.get_weights()]
    )
    project = Project.write(keras_models.convert(network, folder, hls_config(network, setting)))
    csim.build(project)
    lengths = (f"-DINPUTS={SIZES[0]}", f"-DOUTPUTS={SIZES[-1]}")
    driver = HERE / "versus_hls4ml_peer.cpp"
    run("g++", "-O3", *lengths, driver, project.library, "-o", folder / "peer")


def input_file(samples: int) -> Path:
    path, shape = CACHE / "x.npy", (samples, SIZES[0])
    if not path.exists() or np.load(path, mmap_mode="r").shape != shape:
        np.save(path, np.random.default_rng(SEED).standard_normal(shape))
    return path


def measure(*command: str | Path) -> Usage:
    seconds, kilobytes = run(CACHE / "meter", *command).split()
    return Usage(float(seconds), int(kilobytes) * 1024 / 1e6)


def compare(setting: str, bitbeat: Path, samples: int, peer_samples: int) -> Result:
    folder, x = CACHE / setting, input_file(samples)
    if not (folder / "peer").exists():
        build_peer(setting)
    theirs, ours = folder / "y_hls4ml.npy", folder / "y.npy"
    peer = measure(folder / "peer", x, theirs, str(peer_samples))
    ours.unlink(missing_ok=True)
    command = (bitbeat, "run", folder, "--input", x, "--output", ours, "--threads", "1")
    runs = [measure(*command) for _ in range(RUNS)]
    output = np.load(ours)
    return Result(
        peer_rate=peer_samples / peer.seconds,
        rate=samples / statistics.median(usage.seconds for usage in runs),
        megabytes=max(usage.megabytes for usage in runs),
        equal=len(output) == samples and np.array_equal(output[:peer_samples], np.load(theirs)),
    )


def cpu_name() -> str:
    found = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return found[1] if found else platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1_000_000)
    parser.add_argument("--peer-samples", type=int, help="time hls4ml on this prefix only")
    parser.add_argument("--setting", choices=SETTINGS, help="run only this setting")
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    args = parser.parse_args()
    peer_samples = args.samples if args.peer_samples is None else args.peer_samples
    if not 0 < peer_samples <= args.samples:
        parser.error("--peer-samples must lie between 1 and --samples")
    if args.bitbeat is None:
        run("cargo", "build", "--release")
    bitbeat = (args.bitbeat or ROOT / "target/release/bitbeat").resolve()
    CACHE.mkdir(parents=True, exist_ok=True)
    run("g++", "-O2", HERE / "versus_hls4ml_meter.cpp", "-o", CACHE / "meter")

    print(f"{cpu_name()}, one thread, {args.samples:,} samples, bitbeat's median of {RUNS} runs")
    if peer_samples < args.samples:
        print(f"hls4ml ran the first {peer_samples:,} only; its rate and the bits are from those")
    row = "{:<16}{:>18}{:>19}{:>8}{:>9}  {}"
    print(
        row.format("setting", "hls4ml samples/s", "bitbeat samples/s", "ratio", "peak MB", "bits")
    )
    holds = True
    for setting in [args.setting] if args.setting else SETTINGS:
        result = compare(setting, bitbeat, args.samples, peer_samples)
        figures = (result.peer_rate, result.rate, result.ratio, result.megabytes)
        cells = (f"{figure:,.0f}" for figure in figures)
        print(row.format(setting, *cells, "equal" if result.equal else "DIFFER"), flush=True)
        holds &= result.holds
    if not holds:
        sys.exit(f"wanted: equal bits, {LEAST_RATIO} times the rate, at most {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()

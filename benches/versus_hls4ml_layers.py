"""Times bitbeat beside the C simulation on an LSTM, on a transformer, and on any other projects.

The method is that of versus_hls4ml.py. A project must be `io_parallel` with one input, and need not
have a bridge or `ap_types`.
"""

import argparse
import importlib.resources
import json
import re
import shutil
import sys
from pathlib import Path

import numpy as np

from versus_hls4ml import (
    CACHE,
    HERE,
    ROOT,
    SEED,
    Variant,
    cpu_name,
    input_file,
    measure_peer,
    measure_runs,
    output_file,
    prepare,
    run,
)

LEAST_RATIO = 200
TEMPLATES = Path(str(importlib.resources.files("hls4ml"))) / "templates"


def write_lstm(folder: Path) -> None:
    """It has the sizes of a top tagger: 20 particles of 6 features."""
    sys.path.insert(0, str(ROOT / "golden"))
    # The oracle chooses Keras' backend, so it comes first.
    from oracle import keras_models
    from oracle.project import Project

    keras = importlib.import_module("keras")

    keras.utils.set_random_seed(SEED)
    layers = keras.layers
    stack = [layers.LSTM(20), layers.Dense(64, "relu"), layers.Dense(1, "sigmoid")]
    network = keras.Sequential([keras.Input((20, 6)), *stack])
    config = {"Model": {"Precision": "ap_fixed<16,6>", "ReuseFactor": 1}}
    Project.write(keras_models.convert(network, folder, config))


def write_transformer(folder: Path) -> None:
    """The stored project, with its headers put back."""
    for backend in ("vivado", "vitis"):
        headers = TEMPLATES / backend / "nnet_utils"
        shutil.copytree(headers, folder / "firmware/nnet_utils", dirs_exist_ok=True)
    shutil.copytree(ROOT / "golden/hgq2/transformer/project", folder, dirs_exist_ok=True)


def build_peer(folder: Path, bitbeat: Path) -> int:
    """With the flags of hls4ml's own script. Returns the length of a sample."""
    plan = json.loads(run(bitbeat, "plan", folder, "--json"))
    firmware = folder / "firmware" if (folder / "firmware").is_dir() else folder
    definition = re.compile(rf"void {plan['design']}\s*\([^;]*?\)\s*{{")
    (top,) = (it for it in firmware.glob("*.cpp") if definition.search(it.read_text()))
    spaces = re.findall(r"^namespace (\w+)\s*{", top.read_text(), re.M)
    (inputs,), outputs = ([port["values"] for port in plan[key]] for key in ("inputs", "outputs"))
    definitions = {
        "TOP": "::".join([*spaces[:1], plan["design"]]),
        "INPUTS": inputs,
        "OUTPUTS": sum(outputs),
        "OUTPUT_LENS": ",".join(map(str, outputs)),
        "WEIGHTS_DIR": json.dumps(str(firmware / "weights")),
    }
    flags = ("-O3", "-w", "-std=c++17", "-fpermissive", f"-I{TEMPLATES}/vivado/ap_types")
    defined = (f"-D{name}={value}" for name, value in definitions.items())
    sources = (HERE / "versus_hls4ml_bridge.cpp", "-include", top)
    run("g++", *flags, *defined, *sources, "-c", "-o", folder / "bridge.o")
    driver = (f"-DINPUTS={inputs}", f"-DOUTPUTS={sum(outputs)}", HERE / "versus_hls4ml_peer.cpp")
    run("g++", "-O3", *driver, folder / "bridge.o", "-o", folder / "peer")
    return int(inputs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", nargs="*", type=Path, help="more folders of firmware")
    parser.add_argument("--values", type=int, default=24_000_000, help="in each file of inputs")
    parser.add_argument("--peer-samples", type=int, default=2_000)
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    args = parser.parse_args()
    bitbeat = prepare(args.bitbeat)

    folders = {name: CACHE / name for name in ("lstm", "transformer")}
    folders |= {str(it): CACHE / f"given_{index}" for index, it in enumerate(args.projects)}
    writers = {"lstm": write_lstm, "transformer": write_transformer}
    print(f"{cpu_name()}; the peer runs the first {args.peer_samples:,} samples")
    row = "{:>11}{:>11}{:>11}{:>11}  {}"
    print(row.format("peer/s", "bitbeat/s", "ratio", "bits", ""))
    holds = True
    for name, folder in folders.items():
        shutil.rmtree(folder, ignore_errors=True)
        if name in writers:
            writers[name](folder)
        else:
            shutil.copytree(name, folder)
        inputs = build_peer(folder, bitbeat)
        samples = args.values // inputs
        x = input_file(samples, inputs)
        peer = measure_peer(folder, x, args.peer_samples)
        (ours,) = measure_runs(bitbeat, [Variant(folder)], x)
        theirs = np.load(folder / "y_peer.npy")
        equal = np.array_equal(np.load(output_file(Variant(folder)))[: len(theirs)], theirs)
        peer_rate, rate = len(theirs) / peer.seconds, samples / ours.seconds
        figures = (f"{it:,.0f}" for it in (peer_rate, rate, rate / peer_rate))
        print(row.format(*figures, "equal" if equal else "DIFFER", name), flush=True)
        holds &= equal and rate >= LEAST_RATIO * peer_rate
    if not holds:
        sys.exit(f"wanted: equal bits, and {LEAST_RATIO} times the rate")


if __name__ == "__main__":
    main()

"""Times the way from a model file to its first output, beside hls4ml's convert and compile.

The model is a Keras 2 NAME.json with NAME_weights.h5 beside it, such as the jet tagger
keras/KERAS_3layer.json of fastmachinelearning/example-models. Both sides use hls4ml's defaults.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from versus_hls4ml import ROOT, cpu_name, run

RUNS = 21
MOST_SECONDS = 0.1


def time_hls4ml(model: Path, folder: Path) -> tuple[float, float]:
    """Seconds to import hls4ml, and then to convert, compile and predict."""
    start = time.perf_counter()
    from hls4ml.converters import keras_v2_to_hls
    from hls4ml.utils.config import create_config

    imported = time.perf_counter()
    config = create_config(output_dir=str(folder / "project"), backend="Vitis")
    config["KerasJson"] = str(model)
    config["KerasH5"] = str(model.with_name(f"{model.stem}_weights.h5"))
    config["HLSConfig"] = {"Model": {"Precision": "fixed<16,6>", "ReuseFactor": 1}}
    converted = keras_v2_to_hls(config)
    converted.compile()
    output = converted.predict(np.load(folder / "x.npy"))
    done = time.perf_counter()
    np.save(folder / "y_hls4ml.npy", output)
    return imported - start, done - imported


def time_process(*command: str | Path) -> float:
    start = time.perf_counter()
    run(*command)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    model = parser.parse_args().model.resolve()
    run("cargo", "build", "--release")
    bitbeat = ROOT / "target/release/bitbeat"
    width = json.loads(run(bitbeat, "plan", model, "--json"))["layers"][0]["inputs"]

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        x, y = folder / "x.npy", folder / "y.npy"
        np.save(x, np.random.default_rng(1).standard_normal((1, width)))
        command = (bitbeat, "run", model, "--input", x, "--output", y)
        ours = statistics.median(time_process(*command) for _ in range(RUNS))
        importing, theirs = time_hls4ml(model, folder)
        equal = np.array_equal(np.load(y).ravel(), np.load(folder / "y_hls4ml.npy").ravel())

    print(f"{cpu_name()}, {model.name}, one sample")
    print(f"hls4ml   {theirs:.1f} s, after {importing:.1f} s of imports")
    print(f"bitbeat  {ours * 1000:.1f} ms, the whole process, median of {RUNS}")
    print(f"ratio    {theirs / ours:,.0f}; the bits {'are equal' if equal else 'DIFFER'}")
    if not equal or ours > MOST_SECONDS:
        sys.exit(f"wanted: equal bits within {MOST_SECONDS} s")


if __name__ == "__main__":
    main()

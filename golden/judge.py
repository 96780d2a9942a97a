"""Lets hls4ml judge a configuration that bitbeat proposed.

    judge.py start MODEL FOLDER           writes model.keras, default.yml, input.npy and keras.npy
    judge.py predict CONFIG FOLDER        writes hls4ml.npy, for that model and those inputs
    judge.py convert CONFIG FOLDER        writes the project that hls4ml makes of that file alone

MODEL is a Keras 3 file, or a Keras 2 NAME.json of Dense layers with NAME_weights.h5 beside it.
default.yml is hls4ml's default per-layer configuration, and the inputs are normally distributed.
"""

import argparse
import contextlib
import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from oracle.project import quietly
from pairs.configs import load_config, save_config
from pairs.designs import load_design

SAMPLES = 10_000


def rebuilt(architecture: Path) -> Any:
    """Keras 3 does not read the JSON of Keras 2."""
    import keras

    layers = json.loads(architecture.read_text())["config"]["layers"]
    first, *others = (layer["config"] for layer in layers)
    model = keras.Sequential([keras.Input(first["batch_input_shape"][1:], name=first["name"])])
    with h5py.File(architecture.with_name(f"{architecture.stem}_weights.h5")) as weights:
        for layer in others:
            name = layer["name"]
            model.add(keras.layers.Dense(layer["units"], layer["activation"], name=name))
            arrays = [weights[name][array][()] for array in weights[name].attrs["weight_names"]]
            model.layers[-1].set_weights(arrays)
    return model


def start(path: Path, folder: Path) -> None:
    if path.suffix == ".json":
        rebuilt(path).save(folder / "model.keras")
    else:
        shutil.copy(path, folder / "model.keras")
    design = load_design(folder / "model.keras")
    save_config(design.generate_config(granularity="name", backend="Vitis"), folder / "default.yml")
    samples = np.random.default_rng(1).standard_normal((SAMPLES, design.width))
    np.save(folder / "input.npy", samples)
    np.save(folder / "keras.npy", design.predict(samples))


def predict(config: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, quietly():
        design = load_design(folder / "model.keras")
        model = design.convert(load_config(config), config.parent, Path(scratch))
        model.compile()
        np.save(folder / "hls4ml.npy", model.predict(np.load(folder / "input.npy")))


def convert(config: Path, folder: Path) -> None:
    """The file's own `OutputDir` is taken from `folder`."""
    import hls4ml

    config = config.resolve()
    with contextlib.chdir(folder), quietly():
        hls4ml.converters.convert_from_config(str(config)).write()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = {"start": start, "predict": predict, "convert": convert}
    parser.add_argument("step", choices=steps)
    parser.add_argument("file", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    steps[args.step](args.file, args.folder)


if __name__ == "__main__":
    main()

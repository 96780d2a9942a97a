"""Writes particular/: models that the random ones never draw, with what hls4ml makes of each."""

import argparse
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from oracle.project import Project, quietly
from pairs import Config
from pairs.configs import save_config
from pairs.designs import load_design

SAMPLES = 64


def randomised(model: Any, rng: np.random.Generator) -> Any:
    """Keras starts many weights at 0 or 1, which would hide their arithmetic."""
    for weight in model.weights:
        low = 0.2 if weight.name == "moving_variance" else -1
        weight.assign(rng.uniform(low, 1, weight.shape))
    return model


def narrow(dtype: str) -> tuple[Any, Config]:
    """hls4ml merges the batch normalisation into the Dense layer, in the weights' own type."""
    import keras

    layers = [
        keras.Input((6,), name="x"),
        keras.layers.Dense(8, dtype=dtype, name="merged"),
        keras.layers.BatchNormalization(dtype=dtype, name="norm"),
        keras.layers.Dense(4, dtype=dtype, name="plain"),
    ]
    return keras.Sequential(layers), {
        "Model": {"Precision": "fixed<28,8>", "ReuseFactor": 1},
        "LayerName": {"merged": {"Precision": {"result": "auto"}}},
    }


def two_prelus() -> tuple[Any, Config]:
    """Both take their slopes' type from one section, and hls4ml infers another for each."""
    import keras

    layers = [
        keras.Input((6,), name="x"),
        keras.layers.PReLU(name="coarse"),
        keras.layers.Dense(8, name="widening"),
        keras.layers.PReLU(name="fine"),
    ]
    return keras.Sequential(layers), {
        "Model": {"Precision": "fixed<12,5,RND,SAT>", "ReuseFactor": 1},
        "LayerType": {
            "Dense": {"Precision": {"result": "auto", "accum": "auto"}},
            "PReLU": {"Precision": {"param": "auto", "result": "fixed<32,8>"}},
        },
    }


def other_axis() -> tuple[Any, Config]:
    """hls4ml normalises along the last axis, whichever the layer names."""
    import keras

    layers = [
        keras.Input((4, 4), name="x"),
        keras.layers.ReLU(name="relu"),
        keras.layers.BatchNormalization(axis=1, name="norm"),
    ]
    return keras.Sequential(layers), {"Model": {"Precision": "fixed<16,6>", "ReuseFactor": 1}}


def upsampling() -> tuple[Any, Config]:
    """One upsampling has an inferred type, and one a configured type that hls4ml ignores."""
    import keras

    layers = [
        keras.Input((3, 4, 2), name="x"),
        keras.layers.Conv2D(3, 2, name="inferred"),
        keras.layers.UpSampling2D((2, 3), name="wide"),
        keras.layers.Conv2D(2, 3, name="mixing"),
        keras.layers.UpSampling2D((3, 1), name="tall"),
    ]
    return keras.Sequential(layers), {
        "Model": {"Precision": "fixed<16,6>", "ReuseFactor": 1},
        "LayerName": {
            "inferred": {"Precision": {"result": "auto", "accum": "auto"}},
            "tall": {"Precision": {"result": "fixed<6,3>"}},
        },
    }


MODELS: dict[str, Callable[[], tuple[Any, Config]]] = {
    "float16": lambda: narrow("float16"),
    "bfloat16": lambda: narrow("bfloat16"),
    "two_prelus": two_prelus,
    "other_axis": other_axis,
    "upsampling": upsampling,
}
# These are also stored as projects, with what Keras gives.
WITH_PROJECTS = {"other_axis", "upsampling"}


def write(name: str, folder: Path, rng: np.random.Generator) -> None:
    model, config = MODELS[name]()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    randomised(model, rng).save(folder / "model.keras")
    save_config(config, folder / "config.yml")
    design = load_design(folder / "model.keras")
    samples = rng.uniform(-2, 2, (SAMPLES, design.width))
    np.save(folder / "input.npy", samples)
    with tempfile.TemporaryDirectory() as scratch, quietly():
        converted = design.convert(config, folder, Path(scratch))
        converted.compile()
        np.save(folder / "expected.npy", converted.predict(samples))
        if name in WITH_PROJECTS:
            np.save(folder / "keras.npy", design.predict(samples))
            Project.write(converted).reduce(folder / "project")
            shutil.copy(Path(scratch) / "keras_model.keras", folder / "project")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parent / "particular")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name in MODELS:
        write(name, args.out / name, np.random.default_rng(args.seed))


if __name__ == "__main__":
    main()

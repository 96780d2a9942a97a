"""The Keras classifiers that the digits models and the benchmark share."""

from pathlib import Path
from typing import Any

import hls4ml
import keras

from oracle.project import quietly


def classifier(sizes: tuple[int, ...], seed: int) -> Any:
    """Dense layers fc1, fc2, ... through the sizes, with relu between them and softmax last."""
    keras.utils.set_random_seed(seed)
    layers = [keras.Input((sizes[0],), name="features")]
    for number, size in enumerate(sizes[1:], start=1):
        layers.append(keras.layers.Dense(size, name=f"fc{number}"))
        if number < len(sizes) - 1:
            layers.append(keras.layers.Activation("relu", name=f"relu{number}"))
    layers.append(keras.layers.Activation("softmax", name="softmax"))
    return keras.Sequential(layers, name="classifier")


def convert(network: Any, folder: Path, config: dict[str, Any], **options: Any) -> Any:
    """The hls4ml model of a Keras network, for the Vitis backend."""
    with quietly():
        return hls4ml.converters.convert_from_keras_model(
            network, hls_config=config, output_dir=str(folder), backend="Vitis", **options
        )

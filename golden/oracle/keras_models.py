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


def residual_classifier(shape: tuple[int, ...], seed: int) -> Any:
    """Two convolutions with a skip around the second, then pooling, and ten classes."""
    keras.utils.set_random_seed(seed)
    layers = keras.layers
    image = keras.Input(shape, name="image")
    skip = layers.Conv2D(4, 3, name="conv1")(image)
    skip = layers.Activation("relu", name="relu1")(skip)
    x = layers.Conv2D(4, 3, padding="same", name="conv2")(skip)
    x = layers.Add(name="add")([x, skip])
    x = layers.Activation("relu", name="relu2")(x)
    x = layers.MaxPooling2D(name="pool")(x)
    x = layers.Flatten(name="flatten")(x)
    x = layers.Dense(10, name="fc")(x)
    return keras.Model(image, layers.Activation("softmax", name="softmax")(x), name="classifier")


def per_layer_config(network: Any) -> Any:
    """The configuration that hls4ml's tutorial starts from."""
    with quietly():
        return hls4ml.utils.config_from_keras_model(
            network, granularity="name", backend="Vitis", default_precision="ap_fixed<16,6>"
        )


def convert(network: Any, folder: Path, config: dict[str, Any], **options: Any) -> Any:
    """The hls4ml model of a Keras network, for the Vitis backend."""
    with quietly():
        return hls4ml.converters.convert_from_keras_model(
            network, hls_config=config, output_dir=str(folder), backend="Vitis", **options
        )

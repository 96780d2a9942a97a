"""Builds a recipe's network in Keras 2, Keras 3 or QKeras, with random weights, and saves it."""

import json
import re
import zipfile
from pathlib import Path
from typing import Any

import keras
import numpy as np

from oracle.formats import pick
from oracle.project import quietly
from pairs.quantizers import activation_quantizer, weight_quantizers
from pairs.recipes import Recipe, parse_shape, parse_step

KERAS3 = keras.__version__.startswith("3.")
ANY = ("relu", "tanh", "sigmoid", "elu", "selu", "softplus", "softsign", "hard_sigmoid", "linear")
ACTIVATIONS = (*ANY, "softmax", "leaky_relu")
# Classes by the kind of step. Braces stand for 1D or 2D.
MERGES = {
    "add": "Add",
    "sub": "Subtract",
    "mul": "Multiply",
    "avg": "Average",
    "max": "Maximum",
    "min": "Minimum",
    "concat": "Concatenate",
}
WEIGHTED = {
    "dense": "Dense",
    "conv": "Conv{}",
    "depthwise": "DepthwiseConv{}",
    "separable": "SeparableConv{}",
    "qdense": "QDense",
    "qconv": "QConv{}",
    "qconvnorm": "QConv2DBatchnorm",
}
CLASSES = {
    **MERGES,
    **WEIGHTED,
    "act": "Activation",
    "relu": "ReLU",
    "leaky": "LeakyReLU",
    "elu": "ELU",
    "prelu": "PReLU",
    "thresholded": "ThresholdedReLU",
    "softmax": "Softmax",
    "dropout": "Dropout",
    "norm": "BatchNormalization",
    "maxpool": "MaxPooling{}",
    "avgpool": "AveragePooling{}",
    "gmax": "GlobalMaxPooling{}",
    "gavg": "GlobalAveragePooling{}",
    "pad": "ZeroPadding{}",
    "crop": "Cropping{}",
    "upsample": "UpSampling{}",
    "permute": "Permute",
    "flatten": "Flatten",
    "reshape": "Reshape",
    "qact": "QActivation",
    "qnorm": "QBatchNormalization",
}


def save_network(rng: np.random.Generator, recipe: Recipe, folder: Path) -> list[Path]:
    """Returns the model's file, and that of its weights if they are apart."""
    keras.backend.clear_session()
    with quietly():
        model = Builder(rng).build(recipe)
        for layer in model.layers:
            layer.set_weights([_draw_weight(rng, weight) for weight in layer.weights])
        if KERAS3:
            model.save(folder / "model.keras")
            _repack(folder / "model.keras", compress="plain" not in recipe.flags)
            return [folder / "model.keras"]
        if "json" in recipe.flags:
            (folder / "model.json").write_text(model.to_json())
            model.save_weights(folder / "weights.h5")
            return [folder / "model.json", folder / "weights.h5"]
        model.save(folder / "model.h5", include_optimizer=False)
        return [folder / "model.h5"]


class Builder:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.named: dict[str, Any] = {}
        self.tensor: Any = None

    def build(self, recipe: Recipe) -> Any:
        inputs: list[Any] = []
        outputs: list[Any] = []
        layers: list[Any] = []
        for step in recipe.steps.split():
            kind, words, values = parse_step(step)
            if kind == "in":
                self.tensor = keras.Input(parse_shape(words[0]), name=f"in{len(inputs)}")
                inputs.append(self.tensor)
            elif step[0] == "=":
                self.named[step[1:]] = self.tensor
            elif step[0] == "@":
                self.tensor = self.named[step[1:]]
            elif kind == "out":
                outputs.append(self.tensor)
            else:
                name = f"{words[0] if kind == 'act' else kind}{len(layers) + 1}"
                layers.append(self.layer(kind)(name=name, **self.arguments(kind, words, values)))
                others = [self.named[word] for word in words] if kind in MERGES else []
                self.tensor = layers[-1]([self.tensor, *others] if others else self.tensor)
        if "sequential" in recipe.flags:
            copies = [type(layer).from_config(layer.get_config()) for layer in layers]
            return keras.Sequential([keras.Input(inputs[0].shape[1:], name="in0"), *copies])
        outputs.append(self.tensor)
        # The order of the ports need not be that of the layers.
        inputs, outputs = (
            [ports[i] for i in self.rng.permutation(len(ports))] if len(ports) > 1 else ports[0]
            for ports in (inputs, outputs)
        )
        return keras.Model(inputs, outputs)

    @property
    def dimensions(self) -> int:
        return len(self.tensor.shape) - 2

    def layer(self, kind: str) -> Any:
        name = CLASSES[kind].format(f"{self.dimensions}D")
        if not name.startswith("Q"):
            return getattr(keras.layers, name)
        import qkeras

        return getattr(qkeras, name)

    def arguments(self, kind: str, words: list[str], values: dict[str, str]) -> dict[str, Any]:
        rng = self.rng
        fraction = round(float(rng.uniform(0.1, 0.9)), 2)
        slope = {"negative_slope" if KERAS3 or kind == "relu" else "alpha": fraction}
        match kind:
            case _ if kind in WEIGHTED:
                return self.weighted(kind, words, values)
            case "maxpool" | "avgpool":
                return self.window("pool_size", words, values)
            case "norm":
                return {
                    "center": "nocenter" not in words,
                    "scale": "noscale" not in words,
                    "epsilon": pick(rng, (1e-3, 1e-3, 1e-5, 0.05)),
                }
            case "act":
                return {"activation": pick(rng, ANY) if words[0] == "any" else words[0]}
            case "qact":
                return {"activation": activation_quantizer(rng, words[0])}
            case "relu" if words:
                return slope if "slope" in words else {"threshold": fraction}
            case "leaky":
                return slope
            case "elu":
                return {"alpha": pick(rng, (1.0, fraction, 1 + fraction))}
            case "thresholded":
                return {"theta": fraction}
            case "dropout":
                return {"rate": fraction}
            case "pad" | "crop" if "ends" in values:
                ends = parse_shape(values["ends"])
                key = "padding" if kind == "pad" else "cropping"
                return {key: ends if len(ends) == 2 else (ends[:2], ends[2:])}
            case "upsample":
                factors = parse_shape(values["size"])
                return {"size": factors[0] if len(factors) == 1 else factors}
            case "permute":
                return {"dims": parse_shape(words[0])}
            case "pad":
                sides = [tuple(rng.integers(0, 3, 2).tolist()) for _ in range(self.dimensions)]
                return {"padding": sides[0] if len(sides) == 1 else tuple(sides)}
            case "reshape":
                return {"target_shape": parse_shape(words[0])}
            case "concat" | "softmax" if "axis" in values:
                return {"axis": int(values["axis"])}
        return {}

    def weighted(self, kind: str, words: list[str], values: dict[str, str]) -> dict[str, Any]:
        rng = self.rng
        arguments: dict[str, Any] = {"use_bias": "nobias" not in words}
        size = int(rng.integers(4, 9) if self.dimensions == 0 else rng.integers(2, 5))
        if "like" in values:
            size = self.named[values["like"]].shape[-1]
        if kind.endswith("dense"):
            arguments["units"] = int(values.get("units", size))
        else:
            arguments |= self.window("kernel_size", words, values)
        if kind in ("conv", "qconv", "qconvnorm", "separable"):
            arguments["filters"] = int(values.get("units", size))
        if kind in ("depthwise", "separable"):
            # Keras takes only equal strides here.
            arguments["strides"] = arguments["strides"][0]
        if KERAS3:
            # JAX compiles a random initialiser anew for every shape.
            stems = {"depthwise": ["depthwise"], "separable": ["depthwise", "pointwise"]}
            arguments |= {f"{stem}_initializer": "zeros" for stem in stems.get(kind, ["kernel"])}
        if kind.startswith("q"):
            kernel, bias = weight_quantizers(rng, words[0])
            arguments |= {"kernel_quantizer": kernel, "bias_quantizer": bias}
        if "floatbias" in words:
            arguments["bias_quantizer"] = None
        if "a" in values:
            arguments["activation"] = activation_quantizer(rng, values["a"])
        for word in words:
            if word in (*ACTIVATIONS, "any"):
                arguments["activation"] = pick(rng, ANY) if word == "any" else word
        return arguments

    def window(self, key: str, words: list[str], values: dict[str, str]) -> dict[str, Any]:
        padding = "same" if "same" in words else "valid"
        sizes = tuple(
            int(values.get("kernel", min(pick(self.rng, (2, 3)), extent)))
            for extent in self.tensor.shape[1:-1]
        )
        strides = tuple(pick(self.rng, (size, 1, 2)) if key == "pool_size" else 1 for size in sizes)
        if "strides" in values:
            strides = (int(values["strides"]),) * len(sizes)
        return {key: sizes, "strides": strides, "padding": padding}


def _draw_weight(rng: np.random.Generator, weight: Any) -> Any:
    """Values that keep the signal near 1."""
    shape, name = tuple(weight.shape), weight.name.rpartition("/")[2]
    if "kernel" in name:
        return rng.normal(0, 1.2 / np.sqrt(np.prod(shape[:-1])), shape)
    if "variance" in name:
        return rng.uniform(0.3, 2.0, shape)
    if "gamma" in name:
        return rng.uniform(0.5, 1.6, shape) * rng.choice([1, 1, 1, -1], shape)
    return rng.normal(0.1, 0.3, shape)


def _repack(path: Path, compress: bool) -> None:
    """Takes the date and the memory addresses out of an archive, so that it repeats."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    metadata = json.loads(members["metadata.json"]) | {"date_saved": "1980-01-01@00:00:00"}
    members["metadata.json"] = json.dumps(metadata).encode()
    numbers: dict[bytes, int] = {}
    members["config.json"] = re.sub(
        rb'(?<="shared_object_id": )\d+',
        lambda found: b"%d" % numbers.setdefault(found[0], len(numbers) + 1),
        members["config.json"],
    )
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)

"""Sets bitbeat's estimates of area beside rule4ml's, on the builds of golden/vendor/area.jsonl.

rule4ml gets a Keras model of each build's layers, with its reuse factors, its strategy, the width
of its weights, and the nearest of the boards that rule4ml knows. It installs into an environment
of its own, which needs `micromamba`.
"""

import json
import math
import os
import sys
from pathlib import Path
from statistics import median
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
ENVIRONMENT = ROOT / "target/rule4ml"
# Each has its name in rule4ml's results, and the share of it that logic synthesis leaves.
RESOURCES = {
    "dsp": ("DSP", 1.0),
    "bram_18k": ("BRAM", 1.0),
    "lut": ("LUT", 0.46),
    "ff": ("FF", 0.72),
}
ACTIVATIONS = ("relu", "sigmoid", "tanh", "softmax")
# These only convert values or pad them, and rule4ml has no such layers.
LEFT_OUT = ("linear", "quantizer", "zeropad2d", "zeropad1d")
Build = dict[str, Any]


def install() -> Path:
    sys.path.insert(0, str(ROOT / "golden"))
    from installing import cached, run

    requirements = HERE / "requirements-rule4ml.txt"

    def make(folder: Path) -> None:
        # PyPI's build of PyTorch brings gigabytes of CUDA.
        packages = ("python=3.11", "pip", "pytorch=2.8.0=cpu_generic*")
        run("micromamba", "create", "-qy", "-c", "conda-forge", "-p", folder, *packages)
        pip = (folder / "bin/python", "-m", "pip", "install", "--quiet", "--no-compile")
        run(*pip, "-r", requirements)
        run(*pip, "--no-deps", "rule4ml==0.2.0")

    return cached(ENVIRONMENT, make, requirements.read_text()) / "bin/python"


def keras_layer(layer: Build, name: str, is_padded: bool) -> Any:
    """None if rule4ml has no such layer."""
    import keras

    kind, before, after = layer["kind"], layer["input"], layer["output"]
    if kind == "dense":
        return keras.layers.Dense(after[-1], name=name)
    if kind == "normalize":
        return keras.layers.BatchNormalization(name=name)
    if kind in ACTIVATIONS:
        return keras.layers.Activation(kind, name=name)
    if kind == "pooling2d":
        pooling = keras.layers.MaxPooling2D([before[at] // after[at] for at in (0, 1)], name=name)
        # rule4ml reads a layer's input from here, which Keras 3 fills only if it has weights.
        pooling._build_shapes_dict = {"input_shape": (None, *before)}
        return pooling
    if kind == "conv_2d":
        size = math.isqrt(layer["weights"][0] // before[-1])
        stride = max(1, (before[0] - size) // max(1, after[0] - 1))
        padding = "same" if is_padded else "valid"
        return keras.layers.Conv2D(after[-1], size, stride, padding, name=name)
    return None


def keras_model(build: Build) -> Any:
    """None if rule4ml lacks one of its layers."""
    import keras

    first = next(it for it in build["layers"] if it["kind"] not in ("linear", "quantizer"))
    if first["kind"] == "conv_2d" and len(first["input"]) == 2:
        # A project's stream tells only its pixels and its channels.
        pixels, channels = first["input"]
        first["input"] = [math.isqrt(pixels), math.isqrt(pixels), channels]
    values = inputs = keras.Input(tuple(first["input"]))
    is_padded = False
    for at, layer in enumerate(build["layers"]):
        if layer["kind"] not in LEFT_OUT:
            if layer["kind"] == "dense" and len(values.shape) > 2:
                values = keras.layers.Flatten()(values)
            if (made := keras_layer(layer, f"layer{at}", is_padded)) is None:
                return None
            values = made(values)
        is_padded = layer["kind"].startswith("zeropad")
    model = keras.Model(inputs, values)
    model.build(inputs.shape)
    return model


def configuration(build: Build) -> Build:
    matrices = {f"layer{at}": it for at, it in enumerate(build["layers"]) if it["weights"]}
    largest = max(matrices.values(), key=lambda it: it["weights"][0] * it["output"][-1])
    bits = largest["weights"][1]
    boards = {"xc7": "pynq-z2", "xcz": "zcu102"}
    return {
        "board": boards.get(build["part"][:3], "alveo-u250"),
        "model": {
            "strategy": "resource" if largest["is_resource"] else "latency",
            "precision": f"ap_fixed<{bits}, {max(1, bits * 3 // 8)}>",
            "reuse_factor": largest["reuse"],
        },
        "layer_name": {name: {"reuse_factor": it["reuse"]} for name, it in matrices.items()},
    }


def predictions(builds: list[Build]) -> list[tuple[Build, Any]]:
    from rule4ml.models.wrappers import MultiModelWrapper

    predictor = MultiModelWrapper()
    predictor.load_default_models()
    versions = {"hls4ml_versions": "0.8.1", "vivado_versions": "2020.1"}
    return [
        (build, predictor.predict(model, hls_configs=configuration(build), **versions).iloc[0])
        for build in builds
        if (model := keras_model(build)) is not None
    ]


def errors(pairs: list[tuple[float, int]]) -> tuple[float, float]:
    """The median error and the SMAPE, for pairs of an estimate and a report's figure."""
    relative = [abs(ours - real) / real if real else float(ours >= 0.5) for ours, real in pairs]
    symmetric = [2 * abs(ours - real) / (abs(ours) + real + 1) for ours, real in pairs]
    return median(relative), sum(symmetric) / len(symmetric)


def compare(title: str, results: list[tuple[Build, Any]]) -> bool:
    """Whether bitbeat is nearer on every resource."""
    print(f"{title}, {len(results)} builds: the median error and the SMAPE")
    is_nearer = True
    for resource, (column, left) in RESOURCES.items():
        ours = errors([(it["estimate"][resource], it["report"][resource]) for it, _ in results])
        # rule4ml may mean the figure after logic synthesis, so it gets the better of both readings.
        readings = [
            errors([(max(0, row[column]) / share, it["report"][resource]) for it, row in results])
            for share in (1, left)
        ]
        theirs = [min(reading[at] for reading in readings) for at in (0, 1)]
        figures = "bitbeat {:4.0%} {:4.0%}    rule4ml {:4.0%} {:4.0%}".format(*ours, *theirs)
        print(f"  {resource:<10}{figures}")
        is_nearer &= ours[0] <= theirs[0] and ours[1] < theirs[1]
    return is_nearer


def main() -> None:
    if Path(sys.prefix) != ENVIRONMENT:
        python = install()
        os.execv(python, (python, __file__))
    os.environ["KERAS_BACKEND"] = "tensorflow"
    lines = (ROOT / "golden/vendor/area.jsonl").read_text().splitlines()
    results = predictions([json.loads(line) for line in lines])
    print(f"rule4ml has the layers of {len(results)} of the {len(lines)} builds")
    groups = {
        "all": results,
        "Dense networks": [it for it in results if not it[0]["kind"].startswith("cnn")],
        "builds that bitbeat's rules never saw": [
            it for it in results if it[0]["kind"] == "held_out"
        ],
    }
    verdicts = [compare(title, group) for title, group in groups.items()]
    if not all(verdicts):
        sys.exit("wanted: bitbeat is nearer on every resource")


if __name__ == "__main__":
    main()

"""Holds bitbeat's Python package to hls4ml's `predict`, on the models that hls4ml converts for it.

With no argument, it runs itself in each environment of suite/. There it also loads each file of
hls4ml's example models that this hls4ml converts.
"""

import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from oracle.project import quietly
from suite import environments

HERE = Path(__file__).resolve().parent
# Its name, bitbeat's design, hls4ml's model, and the shape of a sample.
Pair = tuple[str, Any, Any, tuple[int, ...]]


def load(*arguments: Any, **settings: Any) -> Any:
    import bitbeat

    return bitbeat.load(*arguments, **settings)


def io_of(path: Path) -> str:
    """hls4ml's tests stream these, whose images are too large for anything else."""
    return "io_stream" if "ch_last" in path.name else "io_parallel"


def from_onnx(path: Path, folder: str) -> Any:
    """As hls4ml's manual has it."""
    import hls4ml
    from qonnx.core.modelwrapper import ModelWrapper
    from qonnx.transformation.channels_last import ConvertToChannelsLastAndClean
    from qonnx.transformation.gemm_to_matmul import GemmToMatMul
    from qonnx.util.cleanup import cleanup_model

    model = ModelWrapper(str(path))
    if "ch_last" not in path.name:
        model = cleanup_model(model)
        if model.get_nodes_by_op_type("Conv"):
            model = model.transform(ConvertToChannelsLastAndClean(make_input_channels_last=True))
        model = cleanup_model(model.transform(GemmToMatMul()))
    config = hls4ml.utils.config_from_onnx_model(model, granularity="name", backend="Vitis")
    return hls4ml.converters.convert_from_onnx_model(
        model, folder, backend="Vitis", io_type=io_of(path), hls_config=config
    )


def of_hgq2(folder: str) -> Iterator[Pair]:
    import hgq  # noqa: F401
    import hls4ml
    import keras

    for name in ("mlp", "deep_sets", "transformer"):
        case = HERE / "hgq2" / name
        model = keras.models.load_model(case / "model.keras")
        config = yaml.safe_load((case / "config.yml").read_text())["HLSConfig"]
        design = load(model, config)
        theirs = hls4ml.converters.convert_from_keras_model(
            model, f"{folder}/{name}", backend="Vitis", hls_config=config
        )
        yield name, design, theirs, model.input_shape[1:]


def of_pytorch(folder: str) -> Iterator[Pair]:
    import hls4ml
    import torch
    from brevitas import nn as quantised
    from brevitas.export import export_qonnx
    from brevitas.quant import Int8ActPerTensorFixedPoint, Int8WeightPerTensorFixedPoint
    from torch import nn

    torch.manual_seed(1)
    stack = (nn.Conv2d(2, 4, 3), nn.BatchNorm2d(4), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten())
    cnn, shape = nn.Sequential(*stack, nn.Linear(36, 5)).eval(), (2, 8, 8)
    config = hls4ml.utils.config_from_pytorch_model(cnn, shape)
    theirs = hls4ml.converters.convert_from_pytorch_model(cnn, f"{folder}/cnn", hls_config=config)
    yield "PyTorch CNN", load(cnn, input_shape=shape), theirs, shape

    weights = {"weight_quant": Int8WeightPerTensorFixedPoint, "weight_bit_width": 4, "bias": True}
    mlp = nn.Sequential(
        quantised.QuantIdentity(Int8ActPerTensorFixedPoint),
        quantised.QuantLinear(8, 6, **weights),
        nn.ReLU(),
        quantised.QuantIdentity(Int8ActPerTensorFixedPoint, bit_width=5),
        quantised.QuantLinear(6, 3, **weights),
    )
    # The quantisers take their scales from the values that they see in training.
    mlp(torch.randn(256, 8))
    exported = Path(folder, "mlp.onnx")
    export_qonnx(mlp.eval(), torch.zeros(1, 8), str(exported))
    yield "Brevitas MLP", load(mlp, input_shape=(8,)), from_onnx(exported, f"{folder}/mlp"), (8,)


def is_equal(name: str, design: Any, theirs: Any, shape: tuple[int, ...]) -> bool:
    samples = 2 * np.random.default_rng(1).standard_normal((200, *shape))
    theirs.compile()
    expected = theirs.predict(samples)
    equal = np.array_equal(design.predict(samples), expected)
    distinct = len(np.unique(expected, axis=0))
    verdict = "equal" if equal else "DIFFERS"
    print(f"{name}: {verdict}, in {distinct} distinct outputs", file=sys.__stdout__, flush=True)
    return equal and distinct > 10


def hls4ml_converts(path: Path, folder: str) -> bool:
    import hls4ml

    config = hls4ml.utils.config.create_config(folder, backend="Vitis")
    config["HLSConfig"] = {"Model": {"Precision": "fixed<16,6>", "ReuseFactor": 1}}
    weights = path.with_name(f"{path.stem}_weights.h5")
    files = {"KerasJson": path, "KerasH5": weights} if weights.exists() else {"KerasH5": path}
    try:
        if path.suffix == ".onnx":
            from_onnx(path, folder)
        else:
            hls4ml.converters.keras_v2_to_hls(config | {k: str(v) for k, v in files.items()})
    except Exception:
        return False
    return True


def loads_each_example(folder: str) -> bool:
    import bitbeat

    root = environments.source() / "example-models"
    paths = [*root.glob("keras/*.json"), *root.glob("keras/hgq*.h5"), *root.glob("onnx/*.onnx")]
    holds = True
    for path in sorted(paths):
        converts = hls4ml_converts(path, folder)
        try:
            load(path, native="garnet" in path.name, IOType=io_of(path))
            verdict = "loads"
        except bitbeat.Error as error:
            verdict = f"refused: {error}" if converts else "refused, as by hls4ml"
            holds &= not converts
        print(f"{path.name}: {verdict}", file=sys.__stdout__, flush=True)
    return holds


def compare(environment: str) -> bool:
    with tempfile.TemporaryDirectory() as folder, quietly():
        warnings.simplefilter("ignore")
        if environment == "keras2":
            return loads_each_example(folder)
        pairs = of_hgq2(folder) if environment == "keras3" else of_pytorch(folder)
        verdicts = [is_equal(*pair) for pair in pairs]
        return all(verdicts)


def main() -> None:
    if len(sys.argv) > 1:
        sys.exit(not compare(sys.argv[1]))
    failures = 0
    for name in environments.NAMES:
        backend = {"KERAS_BACKEND": "tensorflow" if name == "keras2" else "jax"}
        command = (environments.python_of(name), __file__, name)
        failures += subprocess.run(command, env=os.environ | backend, check=False).returncode != 0
    sys.exit(failures)


if __name__ == "__main__":
    main()

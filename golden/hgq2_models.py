"""Writes hgq2/: networks of HGQ2 under distributed arithmetic, with hls4ml's `predict` for each.

It needs the packages of suite/requirements-keras3.txt, and hgq2 0.2.0.
"""

import argparse
import shutil
import tempfile
from pathlib import Path
from typing import Any

import hls4ml
import keras
import numpy as np
import yaml
from hgq import layers
from hgq.config import QuantizerConfigScope
from hgq.utils import trace_minmax

from oracle.project import Project, quietly

SAMPLES = 64
PARTICLES = 8
SETTINGS = {"Precision": "fixed<16,6>", "ReuseFactor": 1, "Strategy": "distributed_arithmetic"}


def mlp() -> Any:
    x = keras.Input((16,), name="x")
    y = layers.QDense(12, activation="relu")(x)
    y = layers.QDense(8, activation="relu")(y)
    return keras.Model(x, layers.QDense(5)(y))


def deep_sets() -> Any:
    x = keras.Input((PARTICLES, 3), name="x")
    shape = (PARTICLES, 6)
    y = layers.QEinsumDenseBatchnorm("bnc,cd->bnd", shape, bias_axes="d", activation="relu")(x)
    y = layers.QDense(6, activation="relu")(y)
    y = layers.QDense(3)(layers.QGlobalAveragePooling1D()(y))
    one_table = {"allow_heterogeneous_table": False, "allow_heterogeneous_input": False}
    return keras.Model(x, layers.QUnaryFunctionLUT(keras.activations.tanh, **one_table)(y))


def transformer() -> Any:
    """hls4ml 1.3.0 cannot convert this HGQ2's QMultiHeadAttention, so the heads are written out."""
    width, heads = 6, (PARTICLES, 2, 3)
    x = keras.Input((PARTICLES, 3), name="x")
    embedded = layers.QEinsumDense("bnc,cd->bnd", (PARTICLES, width), bias_axes="d")(x)
    query, key, value = (
        layers.QEinsumDense("bnc,chd->bnhd", heads, bias_axes="hd")(embedded) for _ in range(3)
    )
    attention = layers.QSoftmax(axis=-1)(layers.QEinsum("bnhd,bmhd->bhnm")([query, key]))
    y = layers.QEinsum("bhnm,bmhd->bnhd")([attention, value])
    y = layers.QEinsumDense("bnhd,hde->bne", (PARTICLES, width), bias_axes="e")(y)
    y = layers.QAdd()([embedded, y])
    y = layers.QEinsumDense("bnc,cd->bnd", (PARTICLES, width), "relu", bias_axes="d")(y)
    return keras.Model(x, layers.QDense(3)(layers.QGlobalAveragePooling1D()(y)))


def convolution() -> Any:
    x = keras.Input((4, 4, 2), name="x")
    y = keras.layers.Flatten()(layers.QConv2D(2, 2, activation="relu")(x))
    return keras.Model(x, layers.QDense(3)(y))


CASES = {
    "mlp": (mlp, "io_parallel"),
    "deep_sets": (deep_sets, "io_parallel"),
    "transformer": (transformer, "io_parallel"),
    "convolution": (convolution, "io_parallel"),
    "convolution_stream": (convolution, "io_stream"),
}


def write(name: str, folder: Path) -> None:
    network, io = CASES[name]
    keras.backend.clear_session()
    keras.utils.set_random_seed(1)
    # All values of a stream have one type.
    lanes = {"heterogeneous_axis": ()} if io == "io_stream" else {}
    with QuantizerConfigScope(f0=4, i0=2), QuantizerConfigScope(place="datalane", **lanes):
        model = network()
    shape = model.input_shape[1:]
    samples = np.random.default_rng(1).standard_normal((SAMPLES, *shape))
    trace_minmax(model, 2 * samples.astype(np.float32))
    # The last samples overflow the types that were traced.
    samples *= np.geomspace(0.5, 8, SAMPLES).reshape(-1, *[1] * len(shape))

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    model.save(folder / "model.keras")
    configuration = {"Backend": "Vitis", "IOType": io, "HLSConfig": {"Model": SETTINGS}}
    (folder / "config.yml").write_text(yaml.safe_dump(configuration))
    np.save(folder / "input.npy", samples.reshape(SAMPLES, -1))
    with tempfile.TemporaryDirectory() as scratch, quietly():
        converted = hls4ml.converters.convert_from_keras_model(
            model, scratch, backend="Vitis", io_type=io, hls_config={"Model": dict(SETTINGS)}
        )
        converted.compile()
        np.save(folder / "expected.npy", converted.predict(samples).reshape(SAMPLES, -1))
        Project.of(converted).reduce(folder / "project")
        Project.of(converted).keep_generated_code(folder / "project")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the cases to write (default: all)")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent / "hgq2")
    args = parser.parse_args()
    for name in args.names or CASES:
        write(name, args.out / name)


if __name__ == "__main__":
    main()

"""Writes layers/: a small model for each way in which hls4ml builds its rarer layers.

It writes the cases of the Keras that is installed, so it is run once with Keras 2 and once with 3.
"""

import argparse
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import hls4ml
import keras
import numpy as np
import yaml
from keras import layers

from oracle import csim
from oracle.project import Project, quietly
from pairs import Config

SAMPLES = 32
# A sum of this type depends on the order of its terms.
SATURATING = "fixed<12,3,RND_CONV,SAT>"


@dataclass(frozen=True)
class Case:
    model: Any
    # The section `Model`, beyond a precision and a reuse factor of 1.
    settings: Config = field(default_factory=dict)
    by_name: Config = field(default_factory=dict)
    io: str = "io_parallel"
    backend: str = "Vitis"
    suffix: str = ".keras"

    def configuration(self) -> Config:
        model = {"Precision": "fixed<16,6>", "ReuseFactor": 1, **self.settings}
        sections = {"Model": model, "LayerName": self.by_name}
        return {"Backend": self.backend, "IOType": self.io, "HLSConfig": sections}


def chain(shape: tuple[int, ...], *stack: Any) -> Any:
    x = y = keras.Input(shape, name="x")
    for layer in stack:
        y = layer(y)
    return keras.Model(x, y)


def resource(reuse: int, strategy: str = "Resource") -> Config:
    return {"Strategy": strategy, "ReuseFactor": reuse, "Precision": SATURATING}


def shared() -> Case:
    dense = layers.Dense(4, activation="relu", name="twice")
    return Case(chain((4,), dense, layers.Dense(4, name="between"), dense))


def unlike_directions(backward_class: Any, **options: Any) -> Any:
    backward = backward_class(2, go_backwards=True, **options)
    return layers.Bidirectional(layers.LSTM(3, **options), backward_layer=backward, name="both")


def of_keras_3() -> dict[str, Callable[[], Case]]:
    weight_types = {
        "weight": "fixed<8,2>",
        "recurrent_weight": "fixed<6,1,RND>",
        "bias": "fixed<7,2>",
        "recurrent_bias": "fixed<9,3>",
    }
    other_types = {"accum": "fixed<20,5,RND,SAT>", "result": "fixed<11,2,RND,SAT>"}
    table = {"TableSize": 256, "table_t": "fixed<12,2>"}
    return {
        "lstm": lambda: Case(
            chain((5, 3), layers.LSTM(4, name="cell"), layers.Dense(2)),
            by_name={"cell": {"Precision": weight_types, **table}},
        ),
        "lstm_stream": lambda: Case(
            chain((4, 6), layers.LSTM(3, return_sequences=True), layers.LSTM(2, use_bias=False)),
            resource(4),
            io="io_stream",
        ),
        "lstm_relu": lambda: Case(
            chain((3, 2), layers.LSTM(3, activation="relu", return_sequences=True)),
            {"ReuseFactor": 3},
            backend="Vivado",
        ),
        "gru": lambda: Case(
            chain((5, 6), layers.GRU(4, return_sequences=True, name="cell")),
            resource(3),
            by_name={"cell": {"Precision": weight_types | other_types, **table}},
        ),
        "gru_stream": lambda: Case(
            chain((6, 2), layers.GRU(3), layers.Dense(2)), io="io_stream", backend="Vivado"
        ),
        "gru_not_static": lambda: Case(
            chain((4, 2), layers.GRU(3, return_sequences=True, name="cell")),
            {"ReuseFactor": 2},
            by_name={"cell": {"static": False}},
        ),
        "gru_unrolled": lambda: Case(chain((3, 4), layers.GRU(4)), resource(8, "ResourceUnrolled")),
        "bidirectional": lambda: Case(
            chain((4, 2), unlike_directions(layers.LSTM, return_sequences=True)), resource(2)
        ),
        "bidirectional_not_static": lambda: Case(
            chain((3, 2), layers.Bidirectional(layers.LSTM(2), name="both")),
            by_name={"both": {"static": False}},
        ),
        "dense_unrolled": lambda: Case(
            chain((8,), layers.Dense(4), layers.Dense(6)), resource(4, "ResourceUnrolled")
        ),
        "convolution_unrolled": lambda: Case(
            chain((5, 2), layers.Conv1D(3, 2)),
            resource(2, "ResourceUnrolled"),
            io="io_stream",
            backend="Vivado",
        ),
        "einsum_dense": lambda: Case(
            chain(
                (3, 4),
                layers.EinsumDense("abc,cde->abde", (3, 2, 3), "relu", bias_axes="de"),
                layers.EinsumDense("abde,edf->afb", (2, 3), bias_axes="b"),
            ),
            {"Precision": SATURATING},
        ),
        "einsum_dense_in_batches": lambda: Case(
            chain(
                (2, 3, 4),
                layers.EinsumDense("abcd,cde->abce", (2, 3, 2)),
                layers.EinsumDense("...x,xy->...y", 3, bias_axes="y"),
            ),
            {"ReuseFactor": 2},
        ),
        "relu6": lambda: Case(chain((6,), layers.Dense(8, activation="relu6"))),
        "channels_first": lambda: Case(
            chain((2, 3, 2), layers.ZeroPadding2D(((1, 0), (2, 1)), data_format="channels_first"))
        ),
        "shared": shared,
    }


def pruned() -> Case:
    import tensorflow_model_optimization as tfmot

    wrap = tfmot.sparsity.keras.prune_low_magnitude
    stack = (wrap(layers.Conv1D(2, 2, name="first")), layers.Flatten(), wrap(layers.Dense(3)))
    return Case(chain((4, 2), *stack), suffix=".h5")


def nested(suffix: str) -> Case:
    inner = keras.Sequential([layers.Dense(3, activation="tanh"), layers.BatchNormalization()])
    outer = chain((4,), layers.Dense(5, activation="relu"), inner)
    x = keras.Input((6,), name="features")
    y = layers.Dense(2)(outer(layers.Dense(4)(x)))
    return Case(keras.Model(x, y), suffix=suffix)


def model_at_each_step() -> Case:
    inner = keras.Sequential([layers.Conv2D(2, 2, activation="relu"), layers.MaxPooling2D()])
    outer = keras.Sequential([layers.Input((2, 5, 5, 1)), layers.TimeDistributed(inner)])
    return Case(outer, suffix=".h5")


def of_keras_2() -> dict[str, Callable[[], Case]]:
    fine_table = {"table_t": "ufixed<34,6>", "TableRangePower2": 1, "TableSize": 512}
    return {
        "embedding": lambda: Case(chain((3,), layers.Embedding(7, 4), layers.GRU(2)), suffix=".h5"),
        "embedding_stream": lambda: Case(chain((4,), layers.Embedding(7, 3)), io="io_stream"),
        "layer_norm": lambda: Case(chain((3, 5), layers.LayerNormalization()), suffix=".h5"),
        "layer_norm_wide": lambda: Case(
            chain((2, 6), layers.LayerNormalization(epsilon=1e-2, name="norm")),
            {"Precision": "fixed<36,8>"},
            by_name={"norm": fine_table},
        ),
        "bidirectional_h5": lambda: Case(
            chain((3, 2), unlike_directions(layers.GRU)), suffix=".h5"
        ),
        "bidirectional_keras_2": lambda: Case(chain((3, 2), layers.Bidirectional(layers.GRU(2)))),
        "time_distributed": lambda: Case(
            chain((3, 4), layers.TimeDistributed(layers.Dense(2)), layers.GRU(2)), resource(2)
        ),
        "time_distributed_model": model_at_each_step,
        "nested": lambda: nested(".keras"),
        "nested_h5": lambda: nested(".h5"),
        "pruned": pruned,
    }


def randomise(model: Any, rng: np.random.Generator) -> None:
    """A third of the weights are zero, so that ResourceUnrolled has some to leave out."""
    for weight in model.weights:
        values = rng.uniform(-1, 1, weight.shape)
        if "mask" in weight.name:
            weight.assign(values > 0)
        elif "variance" in weight.name:
            weight.assign(0.2 + abs(values))
        elif len(weight.shape) > 0:
            weight.assign(values * (rng.uniform(size=weight.shape) > 1 / 3))


def stripped(model: Any) -> Any:
    """hls4ml takes a pruned model only without its wrappers."""
    if not any(hasattr(layer, "pruning_obj") for layer in model.layers):
        return model
    import tensorflow_model_optimization as tfmot

    # A call is what applies the masks.
    model(np.zeros((1, *model.input_shape[1:])))
    return tfmot.sparsity.keras.strip_pruning(model)


def samples_for(model: Any, rng: np.random.Generator) -> Any:
    shape = (SAMPLES, int(np.prod(model.input_shape[1:])))
    for layer in model.layers:
        if isinstance(layer, layers.Embedding):
            return rng.integers(0, layer.input_dim, shape).astype(float)
    return rng.standard_normal(shape) * np.geomspace(0.2, 8, SAMPLES)[:, np.newaxis]


def write(case: Case, folder: Path, rng: np.random.Generator) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    randomise(case.model, rng)
    samples = samples_for(case.model, rng)
    np.save(folder / "input.npy", samples)
    configuration = case.configuration()
    (folder / "config.yml").write_text(yaml.safe_dump(configuration))
    with tempfile.TemporaryDirectory() as scratch, quietly():
        case.model.save(folder / f"model{case.suffix}")
        model = stripped(case.model)
        in_float = model(samples.reshape(-1, *model.input_shape[1:]).astype(np.float32))
        np.save(folder / "keras.npy", np.reshape(in_float, (SAMPLES, -1)))
        converted = hls4ml.converters.convert_from_keras_model(
            model,
            output_dir=scratch,
            backend=case.backend,
            io_type=case.io,
            hls_config=configuration["HLSConfig"],
        )
        project = Project.write(converted)
        np.save(folder / "expected.npy", csim.simulate_checked(project, samples).output)
        project.reduce(folder / "project")
        if case.settings.get("Strategy") == "ResourceUnrolled":
            project.keep_generated_code(folder / "project")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the cases to write (default: all)")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent / "layers")
    args = parser.parse_args()
    cases = of_keras_2() if keras.__version__.startswith("2.") else of_keras_3()
    for name in args.names or cases:
        keras.backend.clear_session()
        write(cases[name](), args.out / name, np.random.default_rng(1))


if __name__ == "__main__":
    main()

"""Designs of any size, for the scaling benchmark. Each function writes its files into `folder`."""

import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper

from versus_hls4ml import ROOT

sys.path.insert(0, str(ROOT / "golden" / "ggml"))
from ggml_oracle.tensors import Tensor, write_gguf

WIDTH = 16
Arguments = list[str | Path]


def samples(folder: Path, count: int, name: str = "x.npy") -> Path:
    values = np.random.default_rng(0).random((count, WIDTH), np.float32)
    if name.endswith(".csv"):
        np.savetxt(folder / name, values, "%.4f", ",")
    else:
        np.save(folder / name, values)
    return folder / name


def save_onnx(
    folder: Path, nodes: list[NodeProto], weights: dict[str, Any], widths: Sequence[int]
) -> Path:
    ends = ((nodes[0].input[0], widths[0]), (nodes[-1].output[0], widths[-1]))
    first, last = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, width]) for name, width in ends
    )
    constants = [numpy_helper.from_array(np.asarray(weights[name], "f4"), name) for name in weights]
    model = helper.make_model(helper.make_graph(nodes, "chain", [first], [last], constants))
    (folder / "chain.onnx").write_bytes(model.SerializeToString())
    return folder / "chain.onnx"


def perceptron(folder: Path, widths: Sequence[int]) -> Path:
    rng = np.random.default_rng(0)
    nodes, weights = [], {}
    for at, shape in enumerate(pairwise(widths)):
        weights[f"w{at}"] = rng.normal(0, 1.2 / np.sqrt(shape[0]), shape)
        nodes.append(helper.make_node("MatMul", [f"x{at}", f"w{at}"], [f"y{at}"], f"fc{at}"))
        nodes.append(helper.make_node("Relu", [f"y{at}"], [f"x{at + 1}"], f"relu{at}"))
    return save_onnx(folder, nodes, weights, widths)


def dense_chain(folder: Path, layers: int) -> Path:
    return perceptron(folder, [WIDTH] * (layers + 1))


def steady_chain(folder: Path, layers: int) -> Path:
    """Its values keep their size at any depth, as those of a trained network do."""
    rng = np.random.default_rng(0)
    nodes, weights = [], {}
    for at in range(layers):
        rotation, _ = np.linalg.qr(rng.normal(size=(WIDTH, WIDTH)))
        weights[f"w{at}"] = rotation
        nodes.append(helper.make_node("MatMul", [f"x{at}", f"w{at}"], [f"y{at}"], f"fc{at}"))
        nodes.append(
            helper.make_node("LeakyRelu", [f"y{at}"], [f"x{at + 1}"], f"relu{at}", alpha=0.96875)
        )
    return save_onnx(folder, nodes, weights, [WIDTH])


def normalised_chain(folder: Path, layers: int) -> Arguments:
    """With open types, so that hls4ml's passes merge each batch normalisation and infer types."""
    rng = np.random.default_rng(0)
    nodes, weights = [], {}
    for at in range(layers):
        moments = [f"{part}{at}" for part in ("scale", "bias", "mean", "variance")]
        weights[f"w{at}"] = rng.normal(0, 0.3, (4, 4))
        weights |= {name: rng.uniform(0.5, 1, 4) for name in moments}
        nodes.append(helper.make_node("MatMul", [f"x{at}", f"w{at}"], [f"y{at}"]))
        nodes.append(helper.make_node("BatchNormalization", [f"y{at}", *moments], [f"z{at}"]))
        nodes.append(helper.make_node("Relu", [f"z{at}"], [f"x{at + 1}"]))
    model = save_onnx(folder, nodes, weights, [4])
    return [model, *open_types(folder, layers)]


def open_types(folder: Path, layers: int) -> Arguments:
    """As hls4ml's granularity='name' writes them, with the types of the products left open."""
    types = {"MatMul": {"result": "auto", "accum": "auto"}, "Relu": {"result": "fixed<16,6>"}}
    sections = {
        f"{kind}_{at}": {"Precision": precision}
        for kind, precision in types.items()
        for at in range(layers)
    }
    (folder / "config.json").write_text(json.dumps({"LayerName": sections}))
    return ["--config", folder / "config.json"]


def keras_chain(
    folder: Path, count: int, shape: tuple[int, ...], block: Callable[[Any, Any], Any]
) -> Path:
    """`block` takes `keras.layers` and a tensor, and is applied `count` times."""
    os.environ.setdefault("KERAS_BACKEND", "jax")
    import keras

    sys.setrecursionlimit(100_000)  # Keras walks a model by recursion.
    keras.utils.set_random_seed(0)
    first = last = keras.Input(shape)
    for _ in range(count):
        last = block(keras.layers, last)
    keras.Model(first, last).save(folder / "chain.keras")
    return folder / "chain.keras"


def streaming_chain(folder: Path, count: int) -> Arguments:
    """Convolutions in io_stream, on images of as many pixels as the Dense chain has inputs."""

    def block(layers: Any, x: Any) -> Any:
        return layers.Conv2D(1, 3, padding="same", activation="relu")(x)

    return [keras_chain(folder, count, (4, WIDTH // 4, 1), block), "--set", "IOType=io_stream"]


def image_chain(folder: Path, count: int) -> Path:
    def block(layers: Any, x: Any) -> Any:
        y = layers.DepthwiseConv2D(3)(layers.ZeroPadding2D()(x))
        y = layers.AveragePooling2D(2)(layers.UpSampling2D()(y))
        return layers.Add()([x, y])

    return keras_chain(folder, count, (4, 4, 2), block)


def recurrent_chain(folder: Path, count: int) -> Path:
    def block(layers: Any, x: Any) -> Any:
        y = layers.LSTM(4, return_sequences=True)(x)
        return layers.GRU(4, return_sequences=True)(y)

    return keras_chain(folder, count, (4, 4), block)


def lstm(folder: Path, time_steps: int) -> Path:
    return keras_chain(folder, 1, (time_steps, 4), lambda layers, x: layers.LSTM(8)(x))


def graph(folder: Path, nodes: list[dict[str, Any]], shapes: dict[str, list[int]]) -> Arguments:
    """`shapes` are those of its inputs, which are in f32."""
    rng = np.random.default_rng(0)
    tensors = {}
    for name, shape in shapes.items():
        ne = (*shape, 1, 1, 1)
        values = rng.random(int(np.prod(shape)), np.float32)
        tensors[name] = Tensor("f32", (ne[0], ne[1], ne[2], ne[3]), values.tobytes())
    write_gguf(folder / "x.gguf", tensors)
    text = json.dumps({"device": "npu2", "nodes": nodes, "outputs": [nodes[-1]["name"]]})
    (folder / "graph.json").write_text(text)
    return [folder / "graph.json", "--input", folder / "x.gguf", "--output", folder / "y.gguf"]


def additions(folder: Path, count: int, elements: int) -> Arguments:
    nodes = [{"name": f"n{at + 1}", "op": "ADD", "src": [f"n{at}", "n0"]} for at in range(count)]
    return graph(folder, nodes, {"n0": [elements]})


def feed_forward(folder: Path, blocks: int, tokens: int) -> Arguments:
    """The operators of a language model other than attention, with weights in Q8_0."""
    nodes: list[dict[str, Any]] = [{"name": "q", "op": "CAST", "src": ["w"], "type": "q8_0"}]
    for at in range(blocks):
        nodes += [
            {"name": f"n{at}", "op": "RMS_NORM", "src": [f"x{at}"], "eps": 1e-5},
            {"name": f"p{at}", "op": "MUL_MAT", "src": ["q", f"n{at}"]},
            {"name": f"g{at}", "op": "SWIGLU", "src": [f"p{at}"]},
            {"name": f"s{at}", "op": "SOFT_MAX", "src": [f"g{at}"]},
            {"name": f"x{at + 1}", "op": "ADD", "src": [f"s{at}", f"x{at}"]},
        ]
    return graph(folder, nodes, {"w": [128, 256], "x0": [128, tokens]})


def attention(folder: Path, keys: int) -> Arguments:
    nodes = [{"name": "y", "op": "FLASH_ATTN_EXT", "src": ["q", "k", "v"], "scale": 0.125}]
    return graph(folder, nodes, {"q": [64, 16, 4], "k": [64, keys, 4], "v": [64, keys, 4]})


def with_locks(folder: Path, transfers: int) -> Path:
    """The example with locks and DMA programs, for so many blocks of 8 values."""
    text = (ROOT / "models/aie/programmed/locks.mlir").read_text()
    (folder / "locks.mlir").write_text(re.sub(r"\b64(?=xi32|\])", str(8 * transfers), text))
    return folder / "locks.mlir"


def with_fifos(folder: Path, objects: int) -> Path:
    """A core copies so many objects of one value from one objectFIFO to another."""
    text = (ROOT / "benches/scaling_fifos.mlir").read_text()
    (folder / "fifos.mlir").write_text(text.replace("OBJECTS", str(objects)))
    return folder / "fifos.mlir"

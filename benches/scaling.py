"""Checks that time grows no faster than the work, and memory not at all with the samples.

Each figure is the median of some runs of the whole process on one thread, the two sizes in turn.
The best would favour the short runs, which more often fall in a quiet moment.
"""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from versus_hls4ml import ROOT, cpu_name, measure, prepare

sys.path.insert(0, str(ROOT / "golden" / "ggml"))
from ggml_oracle.tensors import Tensor, write_gguf

RUNS = 15
MOST_GROWTH = 12
# A deeper network also has more points on its front.
MOST_GROWTH_OF_A_SWEEP = 15
MOST_MEMORY_GROWTH = 1.2
WIDTH = 16
Call = list[str | Path]
RUN: Call = ["run", "--threads=1"]


def dense_chain(folder: Path, layers: int) -> Path:
    rng = np.random.default_rng(0)
    nodes, weights = [], []
    for at in range(layers):
        matrix = rng.normal(0, 0.3, (WIDTH, WIDTH)).astype(np.float32)
        weights.append(numpy_helper.from_array(matrix, f"w{at}"))
        nodes.append(helper.make_node("MatMul", [f"x{at}", f"w{at}"], [f"y{at}"], f"fc{at}"))
        nodes.append(helper.make_node("Relu", [f"y{at}"], [f"x{at + 1}"], f"relu{at}"))
    first, last = (
        helper.make_tensor_value_info(f"x{at}", TensorProto.FLOAT, [1, WIDTH]) for at in (0, layers)
    )
    model = helper.make_model(helper.make_graph(nodes, "chain", [first], [last], weights))
    (folder / "chain.onnx").write_bytes(model.SerializeToString())
    return folder / "chain.onnx"


def of_samples(name: str, *flags: str) -> Callable[[Path, int], Call]:
    def call(folder: Path, samples: int) -> Call:
        values = np.random.default_rng(0).random((samples, WIDTH), np.float32)
        if name.endswith(".csv"):
            np.savetxt(folder / name, values, "%.4f", ",")
        else:
            np.save(folder / name, values)
        files: Call = ["--input", folder / name, "--output", folder / f"y_{name}"]
        return [*RUN, dense_chain(folder, 4), *files, *flags]

    return call


def of_layers(*flags: str) -> Callable[[Path, int], Call]:
    return lambda folder, layers: [*RUN, dense_chain(folder, layers), "--samples", "10000", *flags]


def with_sections(folder: Path, layers: int) -> Call:
    """As hls4ml's granularity='name' writes them, with the types of the products left open."""
    types = {"MatMul": {"result": "auto", "accum": "auto"}, "Relu": {"result": "fixed<16,6>"}}
    sections = {
        f"{kind}_{at}": {"Precision": own} for kind, own in types.items() for at in range(layers)
    }
    (folder / "config.json").write_text(json.dumps({"LayerName": sections}))
    return of_layers("--config", str(folder / "config.json"))(folder, layers)


def streaming_chain(folder: Path, layers: int) -> Call:
    """Convolutions in io_stream, on images of as many pixels as the Dense chain has inputs."""
    os.environ.setdefault("KERAS_BACKEND", "jax")
    import keras

    keras.utils.set_random_seed(0)
    chain = [keras.layers.Conv2D(1, 3, padding="same", activation="relu") for _ in range(layers)]
    keras.Sequential([keras.Input((4, WIDTH // 4, 1)), *chain]).save(folder / "chain.keras")
    return [folder / "chain.keras", "--set", "IOType=io_stream"]


def of_images(*flags: str) -> Callable[[Path, int], Call]:
    def call(folder: Path, samples: int) -> Call:
        np.save(folder / "x.npy", np.random.default_rng(0).random((samples, WIDTH), np.float32))
        files: Call = ["--input", folder / "x.npy", "--output", folder / "y.npy"]
        return [*RUN, *streaming_chain(folder, 4), *files, *flags]

    return call


def swept(folder: Path, layers: int) -> Call:
    limits = ["--fit", "--max-latency", str(12 * layers)]
    return ["sweep", "--threads=1", dense_chain(folder, layers), *limits]


def graph(folder: Path, nodes: int, elements: int) -> Call:
    values = np.random.default_rng(0).random(elements, np.float32)
    write_gguf(folder / "x.gguf", {"n0": Tensor("f32", (elements, 1, 1, 1), values.tobytes())})
    steps = [{"name": f"n{at + 1}", "op": "ADD", "src": [f"n{at}", "n0"]} for at in range(nodes)]
    text = json.dumps({"device": "npu2", "nodes": steps, "outputs": [f"n{nodes}"]})
    (folder / "graph.json").write_text(text)
    files: Call = ["--input", folder / "x.gguf", "--output", folder / "y.gguf"]
    return [*RUN, folder / "graph.json", *files]


CASES: list[tuple[str, int, Callable[[Path, int], Call]]] = [
    ("samples, npy", 400_000, of_samples("x.npy")),
    ("samples, text", 20_000, of_samples("x.csv")),
    ("samples, cycle engine", 20_000, of_samples("x.npy", "--engine", "cycle")),
    ("layers", 50, of_layers()),
    ("layers, inferred", 50, with_sections),
    ("layers, fused", 50, of_layers("--strategy", "fused", "--reuse", "16")),
    ("samples, streaming", 100_000, of_images()),
    ("samples, streaming, cycle", 1000, of_images("--engine", "cycle")),
    ("layers, FIFO depths", 30, lambda folder, layers: ["plan", *streaming_chain(folder, layers)]),
    ("layers, sweep", 4, swept),
    ("graph nodes", 100, lambda folder, nodes: graph(folder, nodes, 1024)),
    ("tensor elements", 500_000, lambda folder, elements: graph(folder, 2, elements)),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    parser.add_argument("--only", default="", help="run the cases whose names have this text")
    args = parser.parse_args()
    bitbeat, holds = prepare(args.bitbeat), True
    print(cpu_name())
    for name, size, call in (case for case in CASES if args.only in case[0]):
        with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
            calls = (call(Path(small), size), call(Path(large), 10 * size))
            runs = [measure(bitbeat, *own) for own in calls * RUNS]
        seconds = [median(usage.seconds for usage in runs[at::2]) for at in (0, 1)]
        megabytes = [median(usage.megabytes for usage in runs[at::2]) for at in (0, 1)]
        growth = seconds[1] / seconds[0]
        print(
            f"{name:<26}{size:>9,} in {seconds[0]:.3f} s; ten times that takes {growth:4.1f} times"
            f" as long; {megabytes[0]:.0f} and {megabytes[1]:.0f} MB",
            flush=True,
        )
        holds &= growth <= (MOST_GROWTH_OF_A_SWEEP if "sweep" in name else MOST_GROWTH)
        holds &= "samples" not in name or megabytes[1] <= MOST_MEMORY_GROWTH * megabytes[0]
    if not holds:
        sys.exit(f"wanted: at most {MOST_GROWTH} times the time, and no more memory for samples")


if __name__ == "__main__":
    main()

"""Times the network of hls4ml's SVHN tutorial in `io_stream`, and holds it to the C simulation.

The weights are random, and half of them are zero, as after the tutorial's pruning. The float form
needs the packages of golden/requirements.txt, and the QKeras form those of requirements-keras2.txt.
"""

import argparse
import json
import math
import shutil
import statistics
import sys
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from versus_hls4ml import (
    CACHE,
    HERE,
    ROOT,
    RUNS,
    SEED,
    Variant,
    cpu_name,
    measure,
    measure_peer,
    measure_runs,
    output_file,
    prepare,
    run,
)

IMAGE = (32, 32, 3)
FILTERS = (16, 16, 24)
NEURONS = (42, 64)
CLASSES = 10
WEIGHTS = "quantized_bits(6,0,alpha=1)"
LEAST_RATIO = 500
VERILATOR_IMAGES = 1_000
LEAST_RATIO_TO_VERILATOR = 1_000
MOST_PLAN_SECONDS = 1.0


def hidden_layers(keras: Any, is_quantized: bool) -> list[Any]:
    plain, layers = keras.layers, []
    if is_quantized:
        import qkeras

        quantizers = {"kernel_quantizer": WEIGHTS, "bias_quantizer": WEIGHTS}
        for filters in FILTERS:
            layers += [qkeras.QConv2DBatchnorm(filters, (3, 3), **quantizers)]
            layers += [qkeras.QActivation("quantized_relu(6)"), plain.MaxPooling2D()]
        layers.append(plain.Flatten())
        for neurons in NEURONS:
            layers += [qkeras.QDense(neurons, kernel_quantizer=WEIGHTS, use_bias=False)]
            layers += [plain.BatchNormalization(), qkeras.QActivation("quantized_relu(6)")]
        return layers
    for filters in FILTERS:
        layers += [plain.Conv2D(filters, 3, use_bias=False), plain.BatchNormalization()]
        layers += [plain.Activation("relu"), plain.MaxPooling2D()]
    layers.append(plain.Flatten())
    for neurons in NEURONS:
        layers += [plain.Dense(neurons, use_bias=False), plain.BatchNormalization()]
        layers += [plain.Activation("relu")]
    return layers


def network_of(is_quantized: bool) -> Any:
    import keras

    head = [keras.layers.Dense(CLASSES, name="logits"), keras.layers.Activation("softmax")]
    network = keras.Sequential([keras.Input(IMAGE), *hidden_layers(keras, is_quantized), *head])
    rng = np.random.default_rng(SEED)

    def drawn(weights: Any) -> Any:
        if weights.ndim < 2:
            return weights + rng.normal(0, 0.1, weights.shape) if weights.ndim else weights
        deviation = 2 / math.sqrt(math.prod(weights.shape[:-1]))
        return rng.normal(0, deviation, weights.shape) * rng.integers(0, 2, weights.shape)

    network.set_weights([drawn(weights) for weights in network.get_weights()])
    return network


def write_design(folder: Path, is_quantized: bool) -> None:
    """Writes the model, its configuration and its project, and builds the peer."""
    sys.path.insert(0, str(ROOT / "golden"))
    from oracle import csim, keras_models
    from oracle.project import Project

    shutil.rmtree(folder, ignore_errors=True)
    network = network_of(is_quantized)
    config = keras_models.per_layer_config(network)
    # Under an inferred type, the softmax would give every class the same score.
    config["LayerName"]["logits"]["Precision"]["result"] = "ap_fixed<16,6>"
    project = Project.write(keras_models.convert(network, folder, config, io_type="io_stream"))
    model = "model.h5" if is_quantized else "model.keras"
    network.save(folder / model)
    whole = {"KerasModel": model, "IOType": "io_stream", "HLSConfig": config}
    (folder / "model.yml").write_text(yaml.safe_dump(whole))
    csim.build(project)
    lengths = (f"-DINPUTS={math.prod(IMAGE)}", f"-DOUTPUTS={CLASSES}")
    source = HERE / "versus_hls4ml_peer.cpp"
    run("g++", "-O3", *lengths, source, "-o", folder / "peer", project.library)


def is_exact(bitbeat: Path, folder: Path, x: Path, expected: Any) -> bool:
    """Whether both engines give the peer's bits, for the project and for the model."""
    first, y = folder / "first.npy", folder / "y.npy"
    np.save(first, np.load(x, mmap_mode="r")[: len(expected)])

    def outputs(design: Path, engine: str) -> Any:
        run(bitbeat, "run", design, "--input", first, "--output", y, "--engine", engine)
        return np.load(y)

    designs, engines = (folder, folder / "model.yml"), ("fast", "cycle")
    return all(
        np.array_equal(outputs(it, engine), expected) for it in designs for engine in engines
    )


def compare_with_verilator(bitbeat: Path, folder: Path, x: Path) -> None:
    """`cosim` fails if any bit or cycle differs. Verilator's build is not counted."""
    first = folder / "first.npy"
    np.save(first, np.load(x, mmap_mode="r")[:VERILATOR_IMAGES])
    report = json.loads(run(bitbeat, "cosim", folder, "--input", first, "--json"))
    theirs = report["cosim"]["run_seconds"]
    (ours,) = measure_runs(bitbeat, [Variant(folder)], first)
    ratio = theirs / ours.seconds
    print(f"cosim {theirs:.0f} s in Verilator, {ours.seconds:.3f} s in bitbeat, {ratio:,.0f} times")
    if ratio < LEAST_RATIO_TO_VERILATOR:
        sys.exit(f"wanted: {LEAST_RATIO_TO_VERILATOR} times the rate of Verilator")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--form", choices=("float", "qkeras"), default="float")
    parser.add_argument("--samples", type=int, default=10_000)
    parser.add_argument("--peer-samples", type=int, default=100)
    parser.add_argument("--verilator", action="store_true", help="also time the emitted Verilog")
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    args = parser.parse_args()
    if not 1 < args.peer_samples <= args.samples:
        parser.error("--peer-samples must lie between 2 and --samples")
    bitbeat = prepare(args.bitbeat)
    folder = CACHE / f"svhn_{args.form}"
    if not (folder / "peer").exists():
        write_design(folder, args.form == "qkeras")
    x = CACHE / f"images_{args.samples}.npy"
    np.save(x, np.random.default_rng(SEED).random((args.samples, math.prod(IMAGE))))

    peer = measure_peer(folder, x, args.peer_samples)
    expected = np.load(folder / "y_peer.npy")
    if len(np.unique(expected, axis=0)) < len(expected) / 2:
        sys.exit("the peer's outputs hardly depend on its inputs, so equal bits would show nothing")
    (ours,) = measure_runs(bitbeat, [Variant(folder)], x)
    equal = np.array_equal(np.load(output_file(Variant(folder)))[: len(expected)], expected)
    equal &= is_exact(bitbeat, folder, x, expected)
    plan_seconds = statistics.median(measure(bitbeat, "plan", folder).seconds for _ in range(RUNS))
    peer_rate, rate = len(expected) / peer.seconds, args.samples / ours.seconds

    print(f"{cpu_name()}, the {args.form} form, bitbeat's fastest of {RUNS} runs")
    print(f"bits  {'equal' if equal else 'DIFFER'} on {len(expected)} images")
    print(f"rate  {rate:,.0f} images a second, {rate / peer_rate:.0f} times {peer_rate:.1f}")
    print(f"plan  {plan_seconds:.2f} s with all depths")
    if not equal or rate < LEAST_RATIO * peer_rate or plan_seconds > MOST_PLAN_SECONDS:
        sys.exit(
            f"wanted: equal bits, {LEAST_RATIO} times the rate, a plan in {MOST_PLAN_SECONDS} s"
        )
    if args.verilator:
        compare_with_verilator(bitbeat, folder, x)


if __name__ == "__main__":
    main()

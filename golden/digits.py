"""Trains a classifier of handwritten digits, and stores it and three hls4ml projects made from it.

The data is the copy in scikit-learn of "Optical Recognition of Handwritten Digits", by
E. Alpaydin and C. Kaynak, from the UCI Machine Learning Repository.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

from oracle import Array, csim, keras_models
from oracle.fused_rewrite import fuse, write_fused
from oracle.project import Project

HERE = Path(__file__).resolve().parent
SIZES = (64, 32, 32, 32, 10)
BRIGHTEST_PIXEL = 16
TEST_BENCH_SAMPLES = 10
LEAST_AGREEMENT = 0.98


def split_digits(seed: int) -> Any:
    """The images to train on and those held out, and then the labels of each."""
    pixels, digits = load_digits(return_X_y=True)
    pixels = (pixels / BRIGHTEST_PIXEL).astype(np.float32)
    return train_test_split(pixels, digits, test_size=0.2, stratify=digits, random_state=seed)


def train(images: Any, labels: Any, seed: int) -> Any:
    network = keras_models.classifier(SIZES, seed)
    network.compile(optimizer="adam", loss="sparse_categorical_crossentropy")
    # Longer training gains little accuracy, and drives the logits out of ap_fixed<16,6>.
    network.fit(images, labels, epochs=30, batch_size=32, verbose=0)
    return network


def hls_config(strategy: str = "Latency", reuse: int = 1) -> dict[str, Any]:
    # The sum of ten exponentials stays below 16. With hls4ml's default of 8 integer bits, the
    # table of inverses would step by a quarter and the outputs would not sum to one. By default
    # a logit's distance from the largest wraps at 32, which turns the least likely class likely.
    softmax = {
        "inp_norm_t": "ap_ufixed<10,4,AP_RND,AP_SAT>",
        "exp_table_t": "ap_ufixed<16,1,AP_RND,AP_SAT>",
        "inv_inp_t": "ap_ufixed<14,4,AP_RND,AP_SAT>",
        "inv_table_t": "ap_ufixed<16,1,AP_RND,AP_SAT>",
    }
    return {
        "Model": {"Precision": "ap_fixed<16,6>", "ReuseFactor": reuse, "Strategy": strategy},
        "LayerName": {"softmax": softmax},
    }


def latency_project(network: Any, folder: Path) -> Project:
    return Project.write(keras_models.convert(network, folder, hls_config()))


def fused_project(network: Any, folder: Path) -> Project:
    config = hls_config()
    config["LayerType"] = {"Dense": {"Precision": {"accum": "ap_fixed<16,6,AP_RND,AP_SAT>"}}}
    model = keras_models.convert(network, folder, config)
    fuse(model, reuse=64)
    return write_fused(model)


def stream_project(network: Any, folder: Path) -> Project:
    config = hls_config("Resource", reuse=8)
    return Project.write(keras_models.convert(network, folder, config, io_type="io_stream"))


PROJECTS = {
    "digits": latency_project,
    "digits_fused": fused_project,
    "digits_stream": stream_project,
}


def write_test_bench(project: Path, images: Array, predictions: Array) -> None:
    """As in hls4ml's own projects, the predictions are those of Keras."""
    folder = project / "tb_data"
    folder.mkdir()
    np.savetxt(folder / "tb_input_features.dat", images[:TEST_BENCH_SAMPLES], fmt="%g")
    np.savetxt(folder / "tb_output_predictions.dat", predictions[:TEST_BENCH_SAMPLES], fmt="%g")


def write_model(network: Any, folder: Path) -> None:
    """The network without its optimiser, and a configuration that names it."""
    bare = keras_models.classifier(SIZES, 0)
    bare.set_weights(network.get_weights())
    folder.mkdir(parents=True, exist_ok=True)
    bare.save(folder / "digits.keras")
    config = {"KerasModel": "digits.keras", "Backend": "Vitis", "HLSConfig": hls_config()}
    (folder / "digits.yml").write_text(yaml.safe_dump(config, sort_keys=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=HERE / "digits", help="folder for the data")
    parser.add_argument("--models", type=Path, default=HERE.parent / "models")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    train_images, images, train_labels, labels = split_digits(args.seed)
    network = train(train_images, train_labels, args.seed)
    predictions = network.predict(images, verbose=0)
    print(f"Keras: {np.mean(predictions.argmax(axis=1) == labels):.1%} of {len(labels)} correct")
    args.out.mkdir(parents=True, exist_ok=True)
    for name, values in {"input": images, "labels": labels, "keras": predictions}.items():
        np.save(args.out / f"{name}.npy", values)

    write_model(network, args.models)
    for name, make in PROJECTS.items():
        with tempfile.TemporaryDirectory() as scratch:
            project = make(network, Path(scratch).resolve())
            output = csim.simulate(project, images).output
            project.reduce(args.models / name)
        write_test_bench(args.models / name, images, predictions)
        np.save(args.out / f"{name}_csim.npy", output)
        agreement = np.mean(output.argmax(axis=1) == predictions.argmax(axis=1))
        distance = np.abs(output - predictions).max()
        print(f"{name}: {agreement:.1%} agree with Keras, largest difference {distance:.3f}")
        if agreement < LEAST_AGREEMENT:
            sys.exit(f"{name} agrees with Keras on less than {LEAST_AGREEMENT:.0%}")


if __name__ == "__main__":
    main()

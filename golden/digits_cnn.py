"""Trains a CNN with a skip connection on the images of `digits.py`, and stores its project."""

import argparse
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from digits import HERE, LEAST_AGREEMENT, hls_config, split_digits, write_test_bench
from oracle import csim, keras_models
from oracle.project import Project

NAME = "digits_cnn"
IMAGE = (8, 8, 1)
SEED = 1


def trained_network(images: Any, labels: Any) -> Any:
    """The network is returned without its optimiser, which would double the file."""
    network = keras_models.residual_classifier(IMAGE, SEED)
    network.compile("adam", "sparse_categorical_crossentropy")
    network.fit(images.reshape(-1, *IMAGE), labels, epochs=40, batch_size=32, verbose=0)
    bare = keras_models.residual_classifier(IMAGE, SEED)
    bare.set_weights(network.get_weights())
    return bare


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=HERE / "digits", help="folder for the data")
    parser.add_argument("--models", type=Path, default=HERE.parent / "models")
    args = parser.parse_args()

    train_images, images, train_labels, labels = split_digits(SEED)
    network = trained_network(train_images, train_labels)
    predictions = network.predict(images.reshape(-1, *IMAGE), verbose=0)
    print(f"Keras: {np.mean(predictions.argmax(axis=1) == labels):.1%} of {len(labels)} correct")
    np.save(args.out / f"{NAME}_keras.npy", predictions)
    network.save(args.models / f"{NAME}.keras")
    config = hls_config("Resource", reuse=9)
    config["Model"]["Precision"] = "ap_fixed<18,7>"
    whole = {"KerasModel": f"{NAME}.keras", "Backend": "Vitis", "IOType": "io_stream"}
    text = yaml.safe_dump(whole | {"HLSConfig": config}, sort_keys=False)
    (args.models / f"{NAME}.yml").write_text(text)

    with tempfile.TemporaryDirectory() as scratch:
        model = keras_models.convert(network, Path(scratch).resolve(), config, io_type="io_stream")
        project = Project.write(model)
        output = csim.simulate(project, images).output
        project.reduce(args.models / NAME)
    write_test_bench(args.models / NAME, images, predictions)
    np.save(args.out / f"{NAME}_csim.npy", output)
    agreement = np.mean(output.argmax(axis=1) == predictions.argmax(axis=1))
    print(f"{NAME}: {agreement:.1%} agree with Keras")
    if agreement < LEAST_AGREEMENT:
        sys.exit(f"{NAME} agrees with Keras on less than {LEAST_AGREEMENT:.0%}")


if __name__ == "__main__":
    main()

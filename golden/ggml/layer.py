"""Writes the tensors of models/layer: the first layer of the digits network, and 64 images."""

import io
import zipfile
from pathlib import Path

import h5py
import numpy as np

from ggml_oracle.tensors import Tensor, write_gguf

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    weights = zipfile.ZipFile(ROOT / "models/digits.keras").read("model.weights.h5")
    with h5py.File(io.BytesIO(weights)) as file:
        kernel, bias = (file[f"layers/dense/vars/{number}"][()] for number in (0, 1))
    tensors = {
        "weight": Tensor.of(kernel.T, "bf16"),
        "bias": Tensor.of(bias, "bf16"),
        "images": Tensor.of(np.load(ROOT / "golden/digits/input.npy")[:64]),
    }
    write_gguf(ROOT / "models/layer/tensors.gguf", tensors)


if __name__ == "__main__":
    main()

"""Installs hls4ml's tests, and the three Python environments that they need between them."""

import re
import subprocess
import sys
import tarfile
from pathlib import Path

from installing import cached, run

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CACHE = ROOT / "target/hls4ml-suite"
VERSION = "1.3.0"
NAMES = ("keras2", "keras3", "torch")
# Their own requirements would replace TensorFlow, Keras or NumPy.
WITHOUT_DEPENDENCIES = {
    "keras2": ("qkeras==0.9.0", "hgq==0.2.6", "qonnx==1.0.0"),
    "keras3": ("hgq2==0.2.0",),
}
# hls4ml's own CI runs these with Keras 3.
OF_KERAS_3 = ("test_keras_v3_api.py", "test_hgq2_mha.py", "test_einsum_dense.py", "test_qeinsum.py")
# Nearly every kernel parses these, which takes longer than its own code.
COMMON_HEADERS = ("ap_fixed.h", "ap_int.h", "hls_stream.h", "fstream", "map", "vector")


def source() -> Path:
    """The unpacked source distribution."""

    def unpack(folder: Path) -> None:
        flags = ("--quiet", "--no-deps", "--no-binary", "hls4ml", "--dest", str(folder))
        run(sys.executable, "-m", "pip", "download", *flags, f"hls4ml=={VERSION}")
        with tarfile.open(folder / f"hls4ml-{VERSION}.tar.gz") as archive:
            archive.extractall(folder, filter="data")

    return cached(CACHE / "source", unpack, VERSION) / f"hls4ml-{VERSION}"


def precompiled_header(flags: str) -> Path:
    def compile_it(folder: Path) -> None:
        header = folder / "common.h"
        header.write_text("".join(f"#include <{name}>\n" for name in COMMON_HEADERS))
        types = source() / "hls4ml/templates/vivado/ap_types"
        run("g++", *flags.split(), "-I", types, "-x", "c++-header", header)

    compiler = subprocess.check_output(("g++", "--version"), text=True)
    return cached(CACHE / "header", compile_it, f"{VERSION} {flags} {compiler}") / "common.h"


def environment_of(test_file: Path) -> str:
    if test_file.name in OF_KERAS_3:
        return "keras3"
    return "torch" if re.search(r"^import torch", test_file.read_text(), re.M) else "keras2"


def python_of(name: str) -> Path:
    requirements = HERE / f"requirements-{name}.txt"
    alone = WITHOUT_DEPENDENCIES.get(name, ())

    def install(folder: Path) -> None:
        if name == "torch":
            # PyPI's build brings gigabytes of CUDA.
            packages = ("python=3.11", "pip", "pytorch=2.8.0=cpu_generic*")
            run("micromamba", "create", "-qy", "-c", "conda-forge", "-p", folder, *packages)
        else:
            run(sys.executable, "-m", "venv", folder)
        pip = (folder / "bin/python", "-m", "pip", "install", "--quiet", "--no-compile")
        run(*pip, "-r", requirements)
        if alone:
            run(*pip, "--no-deps", *alone)

    return cached(CACHE / name, install, requirements.read_text() + " ".join(alone)) / "bin/python"

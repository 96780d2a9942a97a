"""Installs conda-forge's GGML if it is needed, and binds GGML's C functions."""

import ctypes
import fcntl
import functools
import os
import shutil
import subprocess
import sys
from ctypes import POINTER, c_bool, c_char_p, c_float, c_int, c_int64, c_size_t, c_void_p
from typing import Any

from . import BINARY, ROOT, UNARY

PACKAGE = "llama.cpp=9222=cpu*"
PREFIX = ROOT / "target" / "ggml"
NO_MICROMAMBA = f"""GGML is not in {PREFIX}, and installing it needs micromamba.
Put micromamba on your PATH and run this again. It is a single program, conda-forge's package
`micromamba`; see "Micromamba Installation" in the Mamba manual."""


class RawTensor(ctypes.Structure):
    """`struct ggml_tensor`, as far as its name."""

    _fields_ = (
        ("type", c_int),
        ("buffer", c_void_p),
        ("ne", c_int64 * 4),
        ("nb", c_size_t * 4),
        ("op", c_int),
        ("op_params", c_int * 16),
        ("flags", c_int),
        ("src", c_void_p * 10),
        ("view_src", c_void_p),
        ("view_offs", c_size_t),
        ("data", c_void_p),
        ("name", ctypes.c_char * 64),
    )


class InitParams(ctypes.Structure):
    _fields_ = (("mem_size", c_size_t), ("mem_buffer", c_void_p), ("no_alloc", c_bool))


class GgufParams(ctypes.Structure):
    _fields_ = (("no_alloc", c_bool), ("ctx", POINTER(c_void_p)))


TENSOR = POINTER(RawTensor)
NE = (c_int64,) * 4
# Each of these takes a context first, and returns a tensor.
MAKERS: dict[str, tuple[Any, ...]] = {
    **{op.lower(): (TENSOR,) for op in (*UNARY, "CONT", "TRANSPOSE", "ARGMAX")},
    **{op.lower(): (TENSOR, TENSOR) for op in (*BINARY, "CPY", "REPEAT", "MUL_MAT")},
    "count_equal": (TENSOR, TENSOR),
    "cross_entropy_loss": (TENSOR, TENSOR),
    "new_tensor_4d": (c_int, *NE),
    "get_tensor": (c_char_p,),
    "view_1d": (TENSOR, c_int64, c_size_t),
    "reshape_4d": (TENSOR, *NE),
    "permute": (TENSOR, c_int, c_int, c_int, c_int),
    "cast": (TENSOR, c_int),
    "scale_bias": (TENSOR, c_float, c_float),
    "clamp": (TENSOR, c_float, c_float),
    "xielu": (TENSOR, c_float, c_float, c_float, c_float),
    "rms_norm": (TENSOR, c_float),
    "soft_max_ext": (TENSOR, TENSOR, c_float, c_float),
    **{name: (TENSOR,) for name in ("sum", "sum_rows", "mean", "expm1", "softplus")},
    **{name: (TENSOR, c_float) for name in ("norm", "l2_norm")},
    **{name: (TENSOR, c_int) for name in ("argsort", "diag_mask_inf")},
    **{name: (TENSOR,) * 3 for name in ("set_rows", "mul_mat_id", "add_id")},
    **{name: (TENSOR, *(c_int,) * 8) for name in ("pad_ext", "pad_ext_circular")},
    "get_rows": (TENSOR, TENSOR),
    "leaky_relu": (TENSOR, c_float, c_bool),
    "group_norm": (TENSOR, c_int, c_float),
    "concat": (TENSOR, TENSOR, c_int),
    "glu": (TENSOR, c_int, c_bool),
    "glu_split": (TENSOR, TENSOR, c_int),
    "swiglu_oai": (TENSOR, TENSOR, c_float, c_float),
    "rope_multi": (*(TENSOR,) * 3, c_int, c_int * 4, c_int, c_int, *(c_float,) * 6),
    "flash_attn_ext": (*(TENSOR,) * 4, c_float, c_float, c_float),
    "im2col": (TENSOR, TENSOR, *(c_int,) * 6, c_bool, c_int),
    "pool_2d": (TENSOR, *(c_int,) * 5, c_float, c_float),
}
# The result's type, then the arguments'.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    **{f"ggml_{name}": (TENSOR, c_void_p, *rest) for name, rest in MAKERS.items()},
    "ggml_soft_max_add_sinks": (None, TENSOR, TENSOR),
    "ggml_flash_attn_ext_add_sinks": (None, TENSOR, TENSOR),
    "ggml_init": (c_void_p, InitParams),
    "ggml_free": (None, c_void_p),
    "ggml_nbytes": (c_size_t, TENSOR),
    "ggml_set_name": (TENSOR, TENSOR, c_char_p),
    "ggml_quantize_chunk": (c_size_t, c_int, c_void_p, c_void_p, *NE[:3], c_void_p),
    "ggml_new_graph": (c_void_p, c_void_p),
    "ggml_build_forward_expand": (None, c_void_p, TENSOR),
    "ggml_graph_compute_with_ctx": (c_int, c_void_p, c_void_p, c_int),
    "gguf_init_empty": (c_void_p,),
    "gguf_init_from_file": (c_void_p, c_char_p, GgufParams),
    "gguf_free": (None, c_void_p),
    "gguf_get_n_tensors": (c_int64, c_void_p),
    "gguf_get_tensor_name": (c_char_p, c_void_p, c_int64),
    "gguf_add_tensor": (None, c_void_p, TENSOR),
    "gguf_write_to_file": (c_bool, c_void_p, c_char_p, c_bool),
}


def install() -> None:
    PREFIX.parent.mkdir(exist_ok=True)
    # Tests may start several scripts at once.
    with PREFIX.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (PREFIX / "lib/libggml-cpu.so").exists():
            return
        if shutil.which("micromamba") is None:
            sys.exit(NO_MICROMAMBA)
        print(f"installing {PACKAGE} into {PREFIX}", file=sys.stderr)
        shutil.rmtree(PREFIX, ignore_errors=True)
        command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(PREFIX)]
        command += ["--override-channels", "--channel", "conda-forge", PACKAGE]
        if subprocess.run(command, stdout=sys.stderr, check=False).returncode != 0:
            shutil.rmtree(PREFIX, ignore_errors=True)
            sys.exit(f"micromamba could not install {PACKAGE} from conda-forge")


@functools.cache
def ggml() -> ctypes.CDLL:
    """The library that the tests name, or else the pinned one that the stored data come from."""
    path = os.environ.get("BITBEAT_GGML_LIBRARY")
    if not path:
        install()
        # The functions of libggml-base are found through it too.
        path = str(PREFIX / "lib/libggml-cpu.so")
    library = ctypes.CDLL(path)
    for name, (result, *arguments) in SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    library.ggml_cpu_init()
    return library

"""Reads from stored projects which features they exercise."""

import re
from itertools import product
from pathlib import Path

from oracle.activations import SHAPES, SOFTMAXES
from oracle.formats import OVERFLOWS, ROUNDINGS

TARGETS = tuple(product(("Vitis", "Vivado"), ("io_parallel", "io_stream")))
KERNELS = ("latency", "rf_leq_nin", "rf_gt_nin_rem0", "rf_gt_nin")
PRODUCTS = (
    "mult",
    "both_binary",
    "weight_binary",
    "data_binary",
    "weight_ternary",
    "weight_exponential",
)
# The names that the firmware must use under every one of the targets.
LAYER_NAMES = (
    "DenseLatency",
    *(f"DenseResource_{kernel}" for kernel in KERNELS[1:]),
    "normalize",
    "normalize_binary_tanh",
    "normalize_ternary_tanh",
    *SHAPES,
    *(f"softmax_implementation::{name}" for name in SOFTMAXES),
    *(f"product::{name}" for name in PRODUCTS),
)
# What at least one project must show, as patterns over its files.
PATTERNS = {
    **{mode: rf"typedef .*,{mode}," for mode in ROUNDINGS + OVERFLOWS},
    **{f"{n} saturation bits": rf"typedef .*,AP_WRAP,{n}>" for n in (1, 2, 3)},
    "AP_WRAP_SM with saturation bits": r"AP_WRAP_SM,[1-3]>",
    "ap_int data": r"typedef .*ap_int<([3-9]|\d\d)>.* layer\d+_t;",
    "ap_uint data": r"typedef .*ap_uint<([2-9]|\d\d)>.* (layer\d+|input)_t;",
    "integer width below zero": r"typedef .*fixed<\d+,-\d",
    "inferred types": r"result: auto",
    "inferred accumulator over 64 bits": r"ap_fixed<(6[5-9]|[7-9]\d),\d+> \w+_accum_t",
    **{f"table of {size}": rf" table_size = {size};" for size in (64, 256, 1024)},
    "another project name": r"ProjectName: (?!myproject)",
    "namespace": r"(?m)^namespace \w+ \{",
    "weights in headers only": r"WriteWeightsTxt: false",
    "another clock period": r"set clock_period (?!5\n)",
    "trace calls": r"save_layer_output",
}


def project_text(folder: Path) -> str:
    """The settings and the firmware of a project, without its weights."""
    files = [folder / "hls4ml_config.yml", folder / "project.tcl", *folder.glob("firmware/*.*")]
    return "\n".join(file.read_text() for file in files)


def missing_features(folders: list[Path]) -> list[str]:
    texts = [project_text(folder) for folder in folders]
    missing = []
    for backend, io_type in TARGETS:
        matching = (t for t in texts if f"Backend: {backend}" in t and f"IOType: {io_type}" in t)
        used = set(re.findall(r"nnet::([\w:]+)", "".join(matching)))
        missing += [f"{name} in {backend} {io_type}" for name in LAYER_NAMES if name not in used]
    everything = "".join(texts)
    missing += [name for name, pattern in PATTERNS.items() if not re.search(pattern, everything)]
    shapes = re.findall(r"typedef .*fixed<(\d+),(\d+)", everything)
    if not any(int(integer) > int(width) for width, integer in shapes):
        missing.append("integer width above the total")
    if all("save_layer_output" in text for text in texts):
        missing.append("no trace calls")
    return missing

"""Reads from stored cases which features they exercise."""

import json
import re
import zipfile
from pathlib import Path

import h5py

from oracle.activations import SOFTMAXES
from oracle.formats import OVERFLOWS, ROUNDINGS
from pairs.configs import load_config


def _classes(names: str) -> dict[str, str]:
    return {name: rf'"class_name": "{name}"' for name in names.split()}


def _calls(names: str) -> dict[str, str]:
    return {name: rf"nnet::{name}\b" for name in names.split()}


def _layer(kind: str, setting: str) -> str:
    """Matches a layer of that class with that setting."""
    return rf'"class_name": "{kind}"(?:(?!"name": ).)*"name": (?:(?!"name": "(?!float)).)*{setting}'


# What at least one case must show, as patterns over `describe`.
EVERY_FRONT = {
    "a whole configuration": r'config .*"HLSConfig"',
    "only the HLSConfig part": r'config \{"Model"',
    "YAML": r"file config\.yml",
    "JSON": r"file config\.json",
    "settings by type": r'config .*"LayerType"',
    "settings by name": r'config .*"LayerName"',
    "settings for the model only": r'config (?!.*"Layer)',
    "inferred types": r'config .*"auto"',
    "Vitis": r"Backend: Vitis",
    "Vivado": r"Backend: Vivado",
    "Resource": r"strategy = nnet::resource",
    "weights in headers": r"file w\d+\.h",
    "weights in text": r"file w\d+\.txt",
}
KERAS3 = {
    **_classes(
        "Sequential Functional ReLU LeakyReLU ELU PReLU Softmax Dropout BatchNormalization Flatten"
        " Reshape Add Subtract Multiply Average Maximum Minimum Concatenate"
    ),
    **{
        name: pattern
        for rank in ("1D", "2D")
        for name, pattern in _classes(
            f"Conv{rank} DepthwiseConv{rank} MaxPooling{rank}"
            f" AveragePooling{rank} GlobalMaxPooling{rank} GlobalAveragePooling{rank}"
            f" ZeroPadding{rank}"
        ).items()
    },
    **_calls("hard_sigmoid linear normalize softmax_multidim concatenate1d concatenate2d"),
    **_calls("concatenate3d pointwise_conv_1d_cl pointwise_conv_2d_cl"),
    **{f"softmax {name}": rf"softmax_implementation::{name}" for name in SOFTMAXES},
    **{f"concatenation on axis {n}": rf" axis = {n};" for n in (1, 2, 3, -1)},
    **{mode: rf"typedef .*,{mode}," for mode in ROUNDINGS + OVERFLOWS[:-1]},
    **{
        f"the spelling {prefix}": rf'config .*"{prefix}<'
        for prefix in ("ap_fixed", "ap_ufixed", "fixed", "ufixed", "ac_fixed")
    },
    "an integer precision": r'config .*"(a[pc]_)?u?int<',
    "modes without a prefix": r"config .*<[\d, ]+, ?(RND|TRN)",
    "modes in lower case": r"config .*, ?(rnd|trn)",
    "saturation bits": r"typedef .*,AP_WRAP,[12]>",
    "a rounding accumulator": r"typedef .*AP_RND.* \w*accum_\w*t;",
    "a saturating accumulator": r"typedef .*AP_SAT.* \w*accum_\w*t;",
    "all three levels": r'config (?=.*"LayerType")(?=.*"LayerName")',
    "a layer's precision as a string": r'config .*"Layer.*"Precision": "',
    "the model's precision as a string": r'config .*"Model": \{"Precision": "',
    "auto for the model": r'config .*"Model": \{"Precision": \{[^}]*"auto"',
    "auto for a type": r'config .*"LayerType": (?:(?!"LayerName").)*"auto"',
    **{
        key: rf'config .*"{key}"'
        for key in (
            *("maximum", "TableSize", "table_size", "table_t", "exp_table_t", "inv_table_t"),
            *("inv_inp_t", "implementation", "XilinxPart"),
        )
    },
    "a skipped softmax": r'config .*"Skip": true',
    "ParallelizationFactor": r'config .*"ParallelizationFactor": [2-9]',
    "a reuse factor that hls4ml moved": r"moved reuse factor",
    "io_stream": r"IOType: io_stream",
    "no bias": r'"use_bias": false',
    "no centre": r'"center": false',
    "no scale": r'"scale": false',
    "a merged normalisation": r"merged normalisation",
    "several inputs": r"InputShapes:\n(?:  .*\n)*  \w+:\n(?:  - .*\n)+  \w+:",
    "several outputs": r"OutputShapes:\n(?:  .*\n)*  \w+:\n(?:  - .*\n)+  \w+:",
    **{
        f"{setting} in {kind}": _layer(kind, pattern)
        for kind in ("Conv1D", "Conv2D", r"\w+Pooling1D", r"\w+Pooling2D")
        for setting, pattern in (
            ("strides", r'"strides": \[(\d, )?[23]'),
            ("same padding", '"padding": "same"'),
            ("valid padding", '"padding": "valid"'),
        )
    },
}
KERAS2 = {
    **_classes("Sequential Functional BatchNormalization ThresholdedReLU Conv1D Conv2D Add"),
    **_classes("SeparableConv1D SeparableConv2D"),
    "a whole file": r"file model\.h5",
    "JSON with weights": r"file weights\.h5",
}
QKERAS = {
    **_classes("QDense QConv1D QConv2D QActivation QBatchNormalization quantized_po2"),
    **_calls("normalize_binary_tanh normalize_ternary_tanh leaky_relu hard_tanh hard_sigmoid"),
    **{
        f"alpha {name}": rf'"kernel_quantizer": \{{[^}}]*"alpha": {alpha}'
        for name, alpha in (("1", "1,"), ("auto", '"auto"'), ("auto_po2", '"auto_po2"'))
    },
    "another constant alpha": r'"alpha": (0\.\d+|1\.5|2\.0),',
    "alpha None": r'"bias_quantizer": \{[^}]*"alpha": null',
    "symmetric": r'"symmetric": 1, "alpha": 1,',
    "no negative weights": r'"keep_negative": false',
    "an activation inside a layer": _layer("QDense", r'"activation": \{'),
    "binary_tanh": r'"activation": "binary_tanh"',
    **_calls("product::both_binary product::weight_binary product::weight_exponential"),
    "ternary weights": r'"kernel_quantizer": \{[^}]*"class_name": "ternary"',
}
ONNX_OPERATORS = (
    "Gemm MatMul Add BatchNormalization Relu Sigmoid Tanh LeakyRelu Elu Selu Softplus Softsign"
    " Softmax Flatten Concat"
)
ONNX = {name: rf"operator {name}\n" for name in ONNX_OPERATORS.split()}
STREAM3 = {
    **_calls("conv_1d_cl conv_2d_cl pointwise_conv_2d_cl depthwise_conv_2d_cl clone_stream"),
    **_calls("pooling2d_cl global_pooling2d_cl zeropad2d_cl repack_stream transpose"),
}
STREAM2 = _classes("QConv2D SeparableConv2D")
STREAMING = {"stream3": STREAM3, "stream2": STREAM2}
FEATURES = {"keras3": KERAS3, "keras2": KERAS2, "qkeras": QKERAS, "onnx": ONNX}


def architecture(folder: Path) -> str:
    path = next(folder.glob("model.*"))
    if path.suffix == ".keras":
        with zipfile.ZipFile(path) as archive:
            return archive.read("config.json").decode()
    if path.suffix == ".h5":
        with h5py.File(path) as file:
            return str(file.attrs["model_config"])
    if path.suffix == ".onnx":
        import onnx

        return "".join(f"operator {node.op_type}\n" for node in onnx.load(path).graph.node)
    return path.read_text()


def describe(folder: Path) -> str:
    """A case's file names, configuration, architecture and firmware, and what hls4ml rewrote."""
    config = json.dumps(load_config(next(folder.glob("config.*"))))
    model = architecture(folder)
    sources = [folder / "project/hls4ml_config.yml", *folder.glob("project/firmware/*.*")]
    project = "\n".join(file.read_text() for file in sources)
    lines = [f"file {file.name}" for file in folder.rglob("*.*")]
    asked = {"1", *re.findall(r'"ReuseFactor": (\d+)', config)}
    if set(re.findall(r" reuse_factor = (\d+);", project)) - asked:
        lines.append("moved reuse factor")
    if model.count('"class_name": "BatchNormalization"') > project.count("nnet::normalize"):
        lines.append("merged normalisation")
    return "\n".join([*lines, f"config {config}", model, project])


def missing_features(front: str, folders: list[Path]) -> list[str]:
    text = "\n".join(describe(folder) for folder in folders)
    wanted = STREAMING.get(front) or EVERY_FRONT | FEATURES[front]
    return [name for name, pattern in wanted.items() if not re.search(pattern, text)]

"""Has the installed hls4ml convert a model, and write its project.

The argument is a request as JSON. With none, it prints the versions that a project depends on.
A failure ends with one line that names its cause.
"""

import importlib
import importlib.metadata
import importlib.util
import json
import os
import sys
import zipfile
from pathlib import Path
from typing import Any

PACKAGES = ("hls4ml", "keras", "hgq2", "hgq", "qkeras", "da4ml", "quantizers", "onnx", "qonnx")
# The modules that pip knows by another name.
PIP_NAMES = {"hgq": "hgq2", "yaml": "pyyaml"}


def print_versions() -> None:
    if importlib.util.find_spec("hls4ml") is None:
        raise ModuleNotFoundError(name="hls4ml")
    for name in PACKAGES:
        for found in importlib.metadata.distributions(name=name):
            print(name, found.version)


def load_keras(path: str, architecture: str) -> Any:
    """Keras knows a class only once its package is imported."""
    if importlib.util.find_spec("tensorflow") is None:
        for backend in filter(importlib.util.find_spec, ("jax", "torch")):
            os.environ.setdefault("KERAS_BACKEND", backend)
    keras = importlib.import_module("keras")
    classes: dict[str, Any] = {}
    for mark, module in (('"hgq.', "hgq"), ("hgq>", "hgq"), ("HGQ", "HGQ")):
        if mark in architecture:
            importlib.import_module(module)
    if "qkeras" in architecture:
        importlib.import_module("qkeras.utils")._add_supported_quantized_objects(classes)
    if "GarNet" in architecture:
        garnet = importlib.import_module("hls4ml.contrib.garnet")
        classes.update(GarNet=garnet.GarNet, GarNetStack=garnet.GarNetStack)
    return keras.models.load_model(path, custom_objects=classes, compile=False)


def load_onnx(path: str) -> Any:
    """The steps that hls4ml's manual prescribes."""
    from qonnx.core.modelwrapper import ModelWrapper
    from qonnx.transformation.channels_last import ConvertToChannelsLastAndClean
    from qonnx.transformation.gemm_to_matmul import GemmToMatMul
    from qonnx.util.cleanup import cleanup_model

    model = ModelWrapper(path)
    if any("channels_last" in node.domain for node in model.graph.node):
        return model
    model = cleanup_model(model)
    if model.get_nodes_by_op_type("Conv"):
        model = model.transform(ConvertToChannelsLastAndClean(make_input_channels_last=True))
    return cleanup_model(model.transform(GemmToMatMul()))


def inferring(model: Any, config: dict[str, Any]) -> dict[str, Any]:
    """`HLSConfig` with a section for each layer, in which hls4ml infers its types."""
    import hls4ml

    given = config["HLSConfig"]
    sections: dict[str, Any] = hls4ml.utils.config_from_onnx_model(
        model,
        granularity="name",
        backend=config["Backend"],
        default_precision=given["Model"]["Precision"]["default"],
        default_reuse_factor=given["Model"]["ReuseFactor"],
    )
    for name, settings in given.get("LayerName", {}).items():
        section = sections["LayerName"].setdefault(name, {})
        precision = section.get("Precision", {}) | settings.get("Precision", {})
        section.update(settings, Precision=precision)
    return {**given, "LayerName": sections["LayerName"]}


def convert(request: dict[str, Any]) -> None:
    import hls4ml

    given = {"Backend": "Vitis", **request["configuration"]}
    config = {**hls4ml.utils.config.create_config(backend=given["Backend"]), **given}
    if "OnnxModel" in config:
        config["OnnxModel"] = load_onnx(config["OnnxModel"])
        if request["infers_types"]:
            config["HLSConfig"] = inferring(config["OnnxModel"], config)
    elif "KerasModel" in config:
        path = config.pop("KerasModel")
        if zipfile.is_zipfile(path) or '"hgq.' in request["architecture"]:
            config["KerasModel"] = load_keras(path, request["architecture"])
        else:
            # hls4ml reads this format itself, whichever Keras is installed.
            config["KerasH5"] = path
    converters = hls4ml.converters
    has_files = "KerasH5" in config
    model = (converters.keras_v2_to_hls if has_files else converters.convert_from_config)(config)
    # It would save the model into the project again.
    for key in ("KerasModel", "OnnxModel"):
        model.config.config.pop(key, None)
    model.write()


def main() -> None:
    try:
        if len(sys.argv) == 1:
            print_versions()
        else:
            convert(json.loads(Path(sys.argv[1]).read_bytes()))
    except ModuleNotFoundError as error:
        module = (error.name or str(error)).partition(".")[0]
        package = PIP_NAMES.get(module, module)
        sys.exit(f"\n{sys.executable} lacks the package {package}; `pip install {package}` adds it")
    except Exception as error:
        cause = " ".join(str(error).split())[:500]
        sys.exit(f"\nit failed with {type(error).__name__}: {cause}")


if __name__ == "__main__":
    main()

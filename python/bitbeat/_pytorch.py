"""PyTorch modules. The installed hls4ml converts them, and Brevitas exports its own as QONNX."""

import contextlib
import importlib
import io
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from ._errors import InputError, ToolError
from ._sources import Folder


def is_module(design: Any) -> bool:
    """A Keras model is one too, under the backend `torch`."""
    torch, keras = sys.modules.get("torch"), sys.modules.get("keras")
    if torch is None or (keras is not None and isinstance(design, keras.Model)):
        return False
    return isinstance(design, torch.nn.Module)


def _missing(error: ModuleNotFoundError) -> ToolError:
    package = (error.name or str(error)).partition(".")[0]
    return ToolError(f"this module needs the package {package}; `pip install {package}` adds it")


def _exported(module: Any, shapes: list[tuple[int, ...]], folder: Folder) -> Path:
    torch = sys.modules["torch"]
    examples = tuple(torch.zeros(1, *shape) for shape in shapes)
    path = folder / "model.onnx"
    importlib.import_module("brevitas.export").export_qonnx(module, examples, str(path))
    return path


def _in_hls4ml(hls4ml: ModuleType, module: Any, config: Any, input_shape: Any, out: Path) -> Any:
    if config is not None and not isinstance(config, Mapping):
        config = importlib.import_module("yaml").safe_load(Path(config).read_bytes())
    given = dict(config or {})
    whole = given if "HLSConfig" in given else {"HLSConfig": given}
    sections = whole["HLSConfig"]
    shape = sections.get("InputShape", input_shape)
    if shape is None:
        raise InputError("a PyTorch module needs input_shape, the shape of one sample")
    usual = hls4ml.utils.config_from_pytorch_model(module, shape)
    model_section = usual["Model"] | sections.get("Model", {})
    settings = {
        **hls4ml.utils.config.create_config(backend=whole.get("Backend", "Vitis")),
        **whole,
        "OutputDir": str(out),
        "PytorchModel": module,
        "InputShape": shape,
        "HLSConfig": {**usual, **sections, "Model": model_section},
    }
    model = hls4ml.converters.convert_from_config(settings)
    # It would write the module into the project's configuration, as a pickle of Python objects.
    del model.config.config["PytorchModel"]
    model.config.config["HLSConfig"].pop("PytorchModel", None)
    return model


def converted(module: Any, config: Any, input_shape: Any, folder: Folder) -> tuple[Any, Any]:
    """A design that `load` takes, with the configuration that is still to be applied to it."""
    is_brevitas = any(type(part).__module__.startswith("brevitas.") for part in module.modules())
    if is_brevitas and input_shape is None:
        raise InputError("a Brevitas module needs input_shape, the shape of one sample")
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            if is_brevitas:
                shapes = [input_shape] if isinstance(input_shape[0], int) else input_shape
                return _exported(module, shapes, folder), config
            hls4ml = importlib.import_module("hls4ml")
            return _in_hls4ml(hls4ml, module, config, input_shape, folder / "project"), None
    except ModuleNotFoundError as error:
        raise _missing(error) from None

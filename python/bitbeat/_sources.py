"""Live objects as the files that bitbeat reads."""

import contextlib
import io
import json
import os
import shutil
import sys
import tempfile
import warnings
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ._errors import InputError


class Folder:
    """A temporary folder that is made only if a live object has to be saved."""

    def __init__(self) -> None:
        self._path: Path | None = None

    def __truediv__(self, name: str) -> Path:
        if self._path is None:
            self._path = Path(tempfile.mkdtemp(prefix="bitbeat-"))
            weakref.finalize(self, shutil.rmtree, self._path, ignore_errors=True)
        return self._path / name

    def hidden_in(self, text: str) -> str:
        """Its files stand for the caller's objects, so messages give only their own names."""
        return text if self._path is None else text.replace(f"{self._path}{os.sep}", "")


def _plain(value: Any) -> Any:
    """NumPy's numbers, and hls4ml's types, which print as it parses them."""
    return value.item() if hasattr(value, "item") else str(value)


def config_file(config: Any, folder: Folder) -> Path:
    if not isinstance(config, Mapping):
        return Path(config).absolute()
    path = folder / "config.json"
    path.write_text(json.dumps(dict(config), default=_plain, indent=1), encoding="utf-8")
    return path


def kernel_files(kernel: Any) -> list[Path]:
    """Each command reads them again, perhaps from another working folder."""
    files = kernel if isinstance(kernel, list | tuple) else [kernel]
    return [Path(file).absolute() for file in files]


def _write_project(model: Any, folder: Folder) -> Path:
    """The model's own folder, and what it has compiled there, stay as they are."""
    settings = model.config.config
    before = dict(settings)
    settings["OutputDir"] = str(folder / "project")
    settings["WriterConfig"] = {**before.get("WriterConfig", {}), "WriteTar": False}
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            model.write()
    finally:
        settings.clear()
        settings.update(before)
    return folder / "project"


def _save_keras(model: Any, folder: Folder) -> Path:
    keras = sys.modules.get("keras")
    is_keras_3 = keras and keras.__version__.startswith("3.") and isinstance(model, keras.Model)
    path = folder / ("model.keras" if is_keras_3 else "model.h5")
    with warnings.catch_warnings():
        # Keras 2 advises against its own format.
        warnings.simplefilter("ignore")
        model.save(str(path))
    return path


def design_file(design: Any, folder: Folder) -> Path:
    if isinstance(design, str | os.PathLike):
        return Path(design).absolute()
    if isinstance(design, Mapping) and "nodes" in design:
        (folder / "graph.json").write_text(json.dumps(dict(design), default=_plain, indent=1))
        return folder / "graph.json"
    if hasattr(design, "get_layers") and hasattr(design, "write"):
        return _write_project(design, folder)
    if hasattr(design, "layers") and hasattr(design, "save"):
        return _save_keras(design, folder)
    # qonnx wraps the message of an ONNX model.
    message = getattr(design, "model", design)
    if hasattr(message, "opset_import"):
        (folder / "model.onnx").write_bytes(message.SerializeToString())
        return folder / "model.onnx"
    raise TypeError(
        "a design is a path, a model of Keras, PyTorch, ONNX or hls4ml, or a graph's dictionary, "
        f"not {type(design).__name__}"
    )


def stream_variable(hls_model: Any, stream: Mapping[str, Any]) -> Any:
    """The variable of an hls4ml model that is one of a report's `streams`."""
    reader = hls_model.graph.get(stream["reader"])
    if reader is None or stream["operand"] >= len(reader.inputs):
        raise InputError(f"the hls4ml model has no layer `{stream['reader']}` like the design's")
    variable = reader.get_input_variable(reader.inputs[stream["operand"]])
    # A Flatten only gives a stream another name.
    while hasattr(variable, "input_var"):
        variable = variable.input_var
    if not isinstance(variable.pragma, tuple) or variable.pragma[0] != "stream":
        raise InputError(f"`{variable.name}` is no stream in the hls4ml model")
    return variable

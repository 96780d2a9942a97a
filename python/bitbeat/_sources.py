"""Live objects as the files that bitbeat reads."""

import contextlib
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import warnings
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ._errors import InputError


def _remove(folder: Path, owner: int) -> None:
    # A forked process inherits the finalizer, but the folder is still its parent's.
    if os.getpid() == owner:
        shutil.rmtree(folder, ignore_errors=True)


def _stop(janitor: "subprocess.Popen[bytes]", owner: int) -> None:
    if os.getpid() == owner:
        with janitor:
            janitor.kill()


class Folder:
    """A temporary folder that is made only if something has to be saved."""

    def __init__(self) -> None:
        self._path: Path | None = None

    @property
    def path(self) -> Path:
        if self._path is None:
            self._path = Path(tempfile.mkdtemp(prefix="bitbeat-")).resolve()
            weakref.finalize(self, _remove, self._path, os.getpid())
        return self._path

    def __truediv__(self, name: str) -> Path:
        return self.path / name

    def holds(self, path: Path) -> bool:
        return self._path is not None and path.is_relative_to(self._path)

    def remove_even_if_killed(self) -> None:
        """Pools and clusters end their workers by signals, after which no finalizer runs."""
        if os.name != "posix":
            return
        # The shell's input ends when this process does.
        command = ("/bin/sh", "-c", 'read -r nothing; rm -rf -- "$0"', self.path)
        quiet = subprocess.DEVNULL
        janitor = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, start_new_session=True
        )
        weakref.finalize(self, _stop, janitor, os.getpid())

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


def absolute_paths(paths: Any) -> list[Path]:
    """Each command reads them again, perhaps from another working folder."""
    files = paths if isinstance(paths, list | tuple) else [paths]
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

"""Live objects as the files that bitbeat reads."""

import contextlib
import io
import json
import os
import sys
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def _plain(value: Any) -> Any:
    """NumPy's numbers, and hls4ml's types, which print as it parses them."""
    return value.item() if hasattr(value, "item") else str(value)


def config_file(config: Any, folder: Path) -> Path:
    if not isinstance(config, Mapping):
        return Path(config).absolute()
    path = folder / "config.json"
    path.write_text(json.dumps(dict(config), default=_plain, indent=1), encoding="utf-8")
    return path


def _write_project(model: Any, folder: Path) -> Path:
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


def _save_keras(model: Any, folder: Path) -> Path:
    keras = sys.modules.get("keras")
    is_keras_3 = keras and keras.__version__.startswith("3.") and isinstance(model, keras.Model)
    path = folder / ("model.keras" if is_keras_3 else "model.h5")
    with warnings.catch_warnings():
        # Keras 2 advises against its own format.
        warnings.simplefilter("ignore")
        model.save(str(path))
    return path


def design_file(design: Any, folder: Path) -> Path:
    if isinstance(design, str | os.PathLike):
        return Path(design).absolute()
    if isinstance(design, Mapping) and "nodes" in design:
        (folder / "graph.json").write_text(json.dumps(dict(design), default=_plain, indent=1))
        return folder / "graph.json"
    if hasattr(design, "get_layers") and hasattr(design, "write"):
        return _write_project(design, folder)
    if hasattr(design, "layers") and hasattr(design, "save"):
        return _save_keras(design, folder)
    raise TypeError(
        "a design is a path, a Keras model, an hls4ml model or a graph's dictionary, "
        f"not {type(design).__name__}"
    )

"""Builds the package as maturin does, and puts the GGML backend beside the extension.

maturin builds one library. The backend is a second, since programs without Python load it.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import maturin

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"
ROOT = Path(__file__).parent.parent


def place_ggml_backend() -> None:
    if os.name != "posix":
        return
    build = ("cargo", "build", "--locked", "--release", "--package", "bitbeat-ggml")
    lines = subprocess.check_output((*build, "--message-format=json-render-diagnostics"), cwd=ROOT)
    messages = map(json.loads, lines.splitlines())
    built = (it for it in messages if it["reason"] == "compiler-artifact")
    (library,) = (it["filenames"][0] for it in built if it["target"]["name"] == "bitbeat_ggml")
    shutil.copy(library, ROOT / "python/bitbeat")


def build_wheel(*arguments: Any, **keywords: Any) -> str:
    place_ggml_backend()
    return str(maturin.build_wheel(*arguments, **keywords))


def build_editable(*arguments: Any, **keywords: Any) -> str:
    place_ggml_backend()
    return str(maturin.build_editable(*arguments, **keywords))


def __getattr__(hook: str) -> Any:
    return getattr(maturin, hook)

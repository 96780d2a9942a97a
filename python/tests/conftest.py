import os
import sys
from pathlib import Path

import numpy as np
import pytest

os.environ.setdefault("KERAS_BACKEND", "jax")
ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def in_the_repository(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture
def digits():
    return np.load(ROOT / "golden/digits/input.npy")


@pytest.fixture
def with_the_command(tmp_path_factory, monkeypatch):
    """Puts `bitbeat` on the PATH as pip would."""
    script = tmp_path_factory.mktemp("bin") / "bitbeat"
    script.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m bitbeat "$@"\n')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{script.parent}{os.pathsep}{os.environ['PATH']}")

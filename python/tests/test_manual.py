"""The README, the walk-throughs and the notebook do what they show."""

import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

pytestmark = pytest.mark.usefixtures("with_the_command")
ROOT = Path(__file__).resolve().parents[2]
PAGES = ["README.md", *(f"docs/start-{name}.md" for name in ("hls4ml", "cnn", "aie", "llama"))]
# These install or test, and scripts/test-install has a run of its own.
ELSEWHERE = ("pip ", "cargo ", "scripts/", "export ")


def run_commands(block, folder):
    """Returns what they print, and the folder that they end in. One that is to fail says so."""
    printed = ""
    for line in block.replace("\\\n", "").splitlines():
        line = line.replace("cargo run --release -- ", "bitbeat ")
        if line.startswith("cd "):
            folder /= line.split()[1]
        elif line and not line.startswith(ELSEWHERE):
            done = subprocess.run(line, shell=True, cwd=folder, capture_output=True, text=True)
            assert done.returncode == ("# fails" in line), (line, done.stdout, done.stderr)
            printed += done.stderr + done.stdout
    return printed, folder


@pytest.mark.parametrize("page", PAGES)
def test_each_block_runs_and_prints_what_follows_it(page, tmp_path, monkeypatch):
    if "llama" in page:
        install = (sys.executable, ROOT / "golden/llama/programs.py", "bin")
        programs = subprocess.check_output(install, text=True).strip()
        monkeypatch.setenv("PATH", f"{os.environ['PATH']}{os.pathsep}{programs}")
    for name in ("models", "golden"):
        (tmp_path / name).symlink_to(ROOT / name)
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)
    assert len(blocks) >= 4
    folder, printed = tmp_path, ""
    for language, block in blocks:
        if language == "sh":
            printed, folder = run_commands(block, folder)
        elif language == "python":
            printed = subprocess.check_output([sys.executable, "-c", block], cwd=folder, text=True)
        elif not language:
            # The pages wrap long lines, and leave things out at three dots.
            for part in re.split(r"\.\.\.|\n(?=\S)", block):
                assert " ".join(part.split()) in " ".join(printed.split())


def test_the_notebook_runs(tmp_path):
    notebook = nbformat.read(ROOT / "docs/tour.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("text/html" in output.get("data", {}) for output in outputs) >= 3

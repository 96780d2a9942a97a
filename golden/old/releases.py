"""The releases of hls4ml on PyPI, and their header libraries. It needs only pip."""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / "target" / "hls4ml"

# Oldest first.
RELEASES = (
    "0.5.0b0",
    "0.5.0",
    "0.6.0",
    "0.7.0rc1",
    "0.7.0",
    "0.7.1",
    "0.8.0rc1",
    "0.8.0",
    "0.8.1",
    "1.0.0",
    "1.1.0",
    "1.2.0",
    "1.3.0",
    "1.3.1",
)


def unpacked(release: str) -> Path:
    """The folder that holds this release's `hls4ml` package, downloaded on first use."""
    folder = CACHE / release
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        # The rename comes last, so that an interrupted download leaves no half of a release.
        with tempfile.TemporaryDirectory(dir=CACHE) as name:
            scratch = Path(name)
            download = ["pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
            wanted = ["--dest", name, f"hls4ml=={release}"]
            subprocess.run([sys.executable, "-m", *download, *wanted], check=True)
            with zipfile.ZipFile(next(scratch.glob("*.whl"))) as wheel:
                wheel.extractall(scratch / release)
            (scratch / release).rename(folder)
    return folder


def headers(release: str, vitis: bool) -> dict[str, Path]:
    """The files of a project's `nnet_utils`, where those of Vitis replace those of Vivado."""
    templates = unpacked(release) / "hls4ml" / "templates"
    backends = ("vivado", "vitis") if vitis else ("vivado",)
    return {
        path.name: path
        for backend in backends
        for path in sorted((templates / backend / "nnet_utils").glob("*.h"))
    }

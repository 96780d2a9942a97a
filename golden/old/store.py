"""Stores a project without hls4ml's own files, and puts its headers back. It needs only pip."""

import re
import shutil
from pathlib import Path

from old.releases import ROOT, headers

STORED = ROOT / "golden" / "releases"
SETTINGS = "hls4ml_config.yml"


def reduce(folder: Path, name: str, destination: Path) -> None:
    """Replaces `destination` with the files of the project that hls4ml generated."""
    shutil.rmtree(destination, ignore_errors=True)
    shutil.copytree(folder / "firmware/weights", destination / "firmware/weights")
    for path in [*folder.glob("firmware/*.h"), *folder.glob("firmware/*.cpp")]:
        shutil.copyfile(path, destination / "firmware" / path.name)

    generated = folder / "firmware/nnet_utils/nnet_code_gen.h"
    if generated.exists() and "fill_buffer_" in generated.read_text():
        (destination / "firmware/nnet_utils").mkdir()
        shutil.copyfile(generated, destination / generated.relative_to(folder))

    if (folder / "project.tcl").exists():
        shutil.copyfile(folder / "project.tcl", destination / "project.tcl")
    # Up to 0.6 the name and the clock are written into the build script.
    script = (folder / "build_prj.tcl").read_text()
    if f"set_top {name}" in script:
        lines = re.findall(r"(?m)^(?:set_top|add_files firmware|set_part|create_clock).*\n", script)
        (destination / "build_prj.tcl").write_text("".join(lines))

    # The stamp is random and the folder temporary; either would change on every run.
    settings = re.sub(r"(?m)^Stamp:.*\n", "", _settings(folder))
    if settings:
        (destination / SETTINGS).write_text(settings.replace(str(folder), destination.name))


def restore(destination: Path) -> None:
    """Copies each stored case to `destination`/RELEASE/, with the headers that it had."""
    for case in sorted(STORED.glob("*/case_*")):
        project = destination / case.relative_to(STORED)
        library = project / "firmware/nnet_utils"
        shutil.rmtree(project, ignore_errors=True)
        library.mkdir(parents=True)
        vitis = "Backend: Vitis" in _settings(case)
        for name, path in headers(case.parent.name, vitis).items():
            shutil.copyfile(path, library / name)
        # The case comes last, since its nnet_code_gen.h replaces the release's template.
        shutil.copytree(case, project, dirs_exist_ok=True)


def _settings(folder: Path) -> str:
    """0.5.0b0 writes none."""
    path = folder / SETTINGS
    return path.read_text() if path.exists() else ""

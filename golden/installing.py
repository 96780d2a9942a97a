"""What the scripts share that install outside tools under `target/`."""

import fcntl
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path


def run(*command: str | Path) -> None:
    subprocess.run(command, stdout=sys.stderr, check=True)


def cached(folder: Path, make: Callable[[Path], None], recipe: str = "") -> Path:
    """Has `make` fill the folder, unless it has done so before with the same `recipe`.

    Tests may ask at the same time, and a build that was cut short must not count.
    """
    folder.parent.mkdir(parents=True, exist_ok=True)
    stamp = folder / "done"
    with folder.with_name(f"{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stamp.exists() or stamp.read_text() != recipe:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            stamp.write_text(recipe)
    return folder

"""A project folder written by hls4ml, and its reduction to the files that bitbeat reads."""

import contextlib
import io
import re
import shutil
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """Hides hls4ml's running commentary."""
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


@dataclass(frozen=True)
class Project:
    folder: Path
    name: str
    outputs: int
    library: Path
    # The sizes of the top function's arrays, for a design with more than one of either.
    input_ports: tuple[int, ...] = ()
    output_ports: tuple[int, ...] = ()

    @classmethod
    def write(cls, model: Any, traced: bool = False) -> "Project":
        """Has hls4ml write the model, with or without the calls that trace each layer."""
        model.config.trace_output = traced
        with quietly():
            model.write()
        return cls.of(model)

    @classmethod
    def of(cls, model: Any) -> "Project":
        """The project of a model that has been written."""
        folder = Path(model.config.get_output_dir()).resolve()
        name = model.config.get_project_name()
        library = folder / "firmware" / f"{name}-{model.config.get_config_value('Stamp')}.so"
        inputs = tuple(int(port.size()) for port in model.get_input_variables())
        outputs = tuple(int(port.size()) for port in model.get_output_variables())
        return cls(folder, name, sum(outputs), library, inputs, outputs)

    @property
    def top(self) -> Path:
        return self.folder / "firmware" / f"{self.name}.cpp"

    def edit(self, file: str, pattern: str, replacement: str) -> None:
        """Replaces the first match in a file under firmware/."""
        path = self.folder / "firmware" / file
        text, count = re.subn(pattern, replacement, path.read_text(), count=1, flags=re.DOTALL)
        if count == 0:
            raise LookupError(f"{file} has no match for {pattern}")
        path.write_text(text)

    def reduce(self, destination: Path) -> None:
        """Replaces `destination` with the project, less hls4ml's headers and build scripts."""
        shutil.rmtree(destination, ignore_errors=True)
        shutil.copytree(self.folder / "firmware/weights", destination / "firmware/weights")
        for file in (f"{self.name}.cpp", f"{self.name}.h", "defines.h", "parameters.h"):
            shutil.copyfile(self.folder / "firmware" / file, destination / "firmware" / file)
        shutil.copyfile(self.folder / "project.tcl", destination / "project.tcl")
        # The stamp is random and the folder temporary; either would change on every run.
        settings = (self.folder / "hls4ml_config.yml").read_text()
        settings = re.sub(r"(?m)^Stamp:.*\n", "", settings)
        settings = settings.replace(str(self.folder), destination.name)
        (destination / "hls4ml_config.yml").write_text(settings)

    def keep_generated_code(self, destination: Path) -> None:
        """Adds the header with this project's own kernels to its reduction."""
        header = "firmware/nnet_utils/nnet_code_gen.h"
        (destination / header).parent.mkdir()
        shutil.copyfile(self.folder / header, destination / header)

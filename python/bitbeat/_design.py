"""A design, and all that can be asked of it."""

import math
import os
import shutil
import tempfile
import warnings
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from . import _arrays, _command, _native, _sources
from ._arrays import Array, Port, Reals
from ._errors import DesignError, DesignWarning, InputError
from ._report import Report


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="bitbeat-") as folder:
        yield Path(folder)


def _is_path(value: Any) -> bool:
    return isinstance(value, str | os.PathLike)


def load(path: Any, config: Any = None, **settings: Any) -> "Design":
    """Reads a design.

    `path` is whatever the command line takes, a Keras model, an hls4ml model, or a GGML graph as a
    dictionary. `config` is a model's hls4ml configuration, as a dictionary or a file. `settings`
    are the command line's flags, as in `strategy="fused", reuse=64` and `set={KEY: VALUE}`.
    """
    return Design(path, config, settings)


class Design:
    """What `load` gives.

    Data are arrays or paths for a network, with a list for several ports, and dictionaries of
    arrays or paths for a graph. `options` are the command's flags, as in `max_latency=200`.
    """

    def __init__(self, path: Any, config: Any, settings: Mapping[str, Any]) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="bitbeat-"))
        weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        self._path, self._settings = _sources.design_file(path, self._folder), dict(settings)
        if config is not None:
            self._settings["config"] = _sources.config_file(config, self._folder)
        try:
            self._network = _native.load([str(self._path), *_command.flags(self._settings)])
        except InputError as error:
            raise InputError(str(error).replace(f"{self._folder}{os.sep}", "")) from None
        for line in self._network.warnings if self._network else []:
            warnings.warn(line.replace(f"{self._folder}{os.sep}", ""), DesignWarning, stacklevel=3)

    def __repr__(self) -> str:
        return f"<bitbeat.Design {self._path.name}>"

    def predict(self, X: Any = None, *, threads: int | None = None) -> Any:
        """The outputs: as hls4ml's `predict` gives them, in float64, or a dictionary of arrays."""
        if self._network is None:
            return self._run_on_the_array(X)
        return self._shaped(self._compute(self._network, X, False, threads))

    def trace(self, X: Any, *, threads: int | None = None) -> tuple[Any, dict[str, Reals]]:
        """A network's outputs, and each layer's by its name."""
        if self._network is None:
            raise InputError("only a network has a trace; list more of a graph's nodes as outputs")
        values = self._compute(self._network, X, True, threads)
        layers = zip(self._network.stages, values, strict=True)
        trace = {name: own.reshape(len(own), *shape) for (name, shape), own in layers}
        return self._shaped([values[stage].copy() for stage in self._network.outputs]), trace

    def plan(self, X: Any = None, **options: Any) -> Report:
        """What is built, with its cycles. A graph needs its tensors for their shapes."""
        return self._run("plan", X, None, options)

    def check(self, X: Any = None, expect: Any = None, **options: Any) -> Report:
        """The verdict on a tolerance and on claimed cycles, with the causes of a failure."""
        return self._run("check", X, expect, options)

    def sweep(self, X: Any = None, expect: Any = None, **options: Any) -> Report:
        """The best builds, and with samples the narrowest types."""
        return self._run("sweep", X, expect, options)

    def emit(self, to: str, out: str | os.PathLike[str], X: Any = None, **options: Any) -> Report:
        """Writes it as `hls`, `rtl`, `mlir` or `iron` into the folder `out`."""
        return self._run("emit", X, None, {"to": to, "out": out, **options})

    def cosim(self, X: Any = None, **options: Any) -> Report:
        """Its Verilog in Verilator, against the simulation."""
        return self._run("cosim", X, None, options)

    @staticmethod
    def _compute(
        network: _native.Network, X: Any, every_stage: bool, threads: int | None
    ) -> list[Reals]:
        if threads is not None and not 1 <= threads <= 1024:
            raise InputError(f"threads is {threads}, and not from 1 to 1024")
        inputs, stages = _arrays.samples(X, network.inputs, "input"), network.stages
        kept = stages if every_stage else [stages[stage] for stage in network.outputs]
        outputs = [np.empty((len(inputs[0]), math.prod(shape))) for _, shape in kept]
        step = _arrays.block_len(inputs)
        watch = _native.InputWatch(network)
        for first in range(0, len(inputs[0]), step):
            block = [_arrays.as_reals(array[first : first + step]) for array in inputs]
            results = [array[first : first + step] for array in outputs]
            network.predict(block, results, every_stage, first, threads)
            watch.observe(block)
        for line in watch.warnings():
            warnings.warn(line, DesignWarning, stacklevel=3)
        return outputs

    @staticmethod
    def _shaped(outputs: list[Reals]) -> Any:
        """hls4ml drops the axis of a single sample, and the list of a single output."""
        each = [output[0] if len(output) == 1 else output for output in outputs]
        return each[0] if len(each) == 1 else each

    def _ports(self, role: str) -> list[Port] | None:
        if self._network is None or role == "input":
            return self._network and self._network.inputs
        return [self._network.stages[stage] for stage in self._network.outputs]

    def _files(self, data: Any, role: str, scratch: Path) -> list[Any]:
        ports, parts = self._ports(role), data if isinstance(data, list | tuple) else [data]
        if not parts:
            raise InputError(f"the {role} is an empty list")
        if data is None or all(map(_is_path, parts)):
            return [] if data is None else list(parts)
        if ports:
            parts = [_arrays.as_reals(array) for array in _arrays.samples(data, ports, role)]
        files = []
        for number, part in enumerate(parts):
            name = role if len(parts) == 1 else f"{role}{number}"
            files.append(part if _is_path(part) else scratch / name)
            if isinstance(part, Mapping):
                _arrays.write_tensors(part, files[-1])
            elif not _is_path(part):
                if self._network is None and self._path.suffix.lower() != ".mlir":
                    raise TypeError("a graph takes a dictionary of arrays, or GGUF files")
                files[-1] = scratch / f"{name}.npy"
                np.save(files[-1], _arrays.numbers(part, f"the {role}"))
        return files

    def _run(self, verb: str, X: Any, expect: Any, options: Mapping[str, Any]) -> Report:
        with _scratch() as scratch:
            data = {"input": self._files(X, "input", scratch)}
            data["expect"] = self._files(expect, "output", scratch)
            own = {**self._settings, **options}
            if "reuse" in options or "interval" in options:
                own = {**own, "reuse": None, "interval": None, **options}
            # Settings add to those of `load`, where other flags replace them.
            earlier = {key: self._settings.get(key) for key in ("set", "input") if key in options}
            page = own.pop("html", None)
            words = [word for part in (earlier, own, data) for word in _command.flags(part)]
            report = _command.run(verb, [str(self._path), *words], scratch, [scratch, self._folder])
        if page is not None:
            report.save_html(page)
        return report

    def _run_on_the_array(self, X: Any) -> dict[str, Array]:
        with _scratch() as scratch:
            output = scratch / ("y.npz" if self._path.suffix.lower() == ".mlir" else "y.gguf")
            report = self._run("run", X, None, {"output": output})
            said = [(it.severity, f"{it.where}: {it.message}") for it in report.findings]
            if not report:
                raise DesignError("\n".join(line for severity, line in said if severity == "error"))
            for line in (line for severity, line in said if severity == "warning"):
                warnings.warn(line, DesignWarning, stacklevel=3)
            if output.suffix == ".gguf":
                return _arrays.read_tensors(output)
            with np.load(output) as archive:
                return dict(archive)

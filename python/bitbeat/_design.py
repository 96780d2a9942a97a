"""A design, and all that can be asked of it."""

import copy
import hashlib
import json
import math
import os
import warnings
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np

from . import _arrays, _native, _pytorch, _sources
from ._arrays import Array, Port, Reals
from ._errors import DesignError, DesignWarning, InputError, printable
from ._flags import PATH_SETTINGS, flags
from ._loaded import Loaded, unpacked
from ._report import Report
from ._snapshot import Snapshot


def _is_path(value: Any) -> bool:
    return isinstance(value, str | os.PathLike)


def _labels(labels: Any) -> _native.Data | None:
    if labels is None:
        return None
    if _is_path(labels):
        return _native.Data.file(labels)
    return _arrays.as_data(_arrays.as_reals(_arrays.numbers(labels, "the labels")), "labels")


def load(path: Any, config: Any = None, **settings: Any) -> "Design":
    """Reads a design.

    `path` is whatever the command line takes, a model of Keras, ONNX or hls4ml, a PyTorch module,
    or a GGML graph as a dictionary. `config` is a model's hls4ml configuration, as a dictionary or
    a file. `settings` are the command line's flags, as in `strategy="fused", reuse=64` and
    `set={KEY: VALUE}`. A PyTorch module also needs `input_shape`, without the batch.
    """
    return Design(path, config, settings)


class Design:
    """What `load` gives.

    Data are arrays or paths for a network, with a list for several ports, and dictionaries of
    arrays or paths for a graph. `options` are the command's flags, as in `max_latency=200`.
    A pickle holds the design as it was loaded, and needs none of its files.
    """

    def __init__(self, path: Any, config: Any, settings: Mapping[str, Any]) -> None:
        folder = _sources.Folder()
        settings = dict(settings)
        if _pytorch.is_module(path):
            shape = settings.pop("input_shape", None)
            path, config = _pytorch.converted(path, config, shape, folder)
        path = _sources.design_file(path, folder)
        if config is not None:
            settings["config"] = _sources.config_file(config, folder)
        for name in PATH_SETTINGS:
            if settings.get(name):
                settings[name] = _sources.absolute_paths(settings[name])
        self._name: str = path.name
        self._loaded = Loaded(path, settings, folder, is_copy=False)
        self._snapshot: Snapshot | None = Snapshot(self._loaded.parts, settings)
        for line in self._network.warnings if self._network else []:
            warnings.warn(folder.hidden_in(line), DesignWarning, stacklevel=3)

    def __repr__(self) -> str:
        return f"<bitbeat.Design {printable(self._name)}>"

    def __getstate__(self) -> tuple[str, bytes]:
        return self._name, self._parcel

    def __setstate__(self, state: tuple[str, bytes]) -> None:
        self._name, self._parcel = state
        self._snapshot = None

    def __dask_tokenize__(self) -> tuple[str, str]:
        return "bitbeat.Design", hashlib.sha256(self._parcel).hexdigest()

    @cached_property
    def _parcel(self) -> bytes:
        assert self._snapshot, "a copy has its parcel from the start"
        return self._snapshot.parcel(self._loaded.folder)

    @cached_property
    def _loaded(self) -> Loaded:
        """A copy is loaded on first use, since a scheduler only passes it on."""
        return unpacked(self._parcel)

    @property
    def _network(self) -> _native.Network | None:
        return self._loaded.network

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
        layers = zip(self._network.layers, values, strict=True)
        trace = {name: rows.reshape(len(rows), *shape) for (name, shape), rows in layers}
        return self._shaped([values[layer].copy() for layer in self._network.outputs]), trace

    def plan(self, X: Any = None, **options: Any) -> Report:
        """What is built, with its cycles. A graph needs its tensors for their shapes."""
        return self._report("plan", X, None, options)

    def set_fifo_depths(self, hls_model: Any, depths: str = "suggested") -> dict[str, int]:
        """Gives the streams of an hls4ml model the depths that `plan` finds, and returns them.

        `depths` names a column of the report's `streams`. The model's next `write` has them.
        """
        columns = ("suggested", "fastest", "least", "deadlock_free", "default")
        if depths not in columns:
            raise InputError(f"depths is {depths!r}, and not one of {', '.join(columns)}")
        streams = json.loads(self._execute("plan", None, None, {}).json()).get("streams")
        if not streams:
            raise InputError("this design has no streams between its layers")
        variables = [_sources.stream_variable(hls_model, stream) for stream in streams]
        for variable, stream in zip(variables, streams, strict=True):
            variable.pragma = ("stream", stream[depths])
        return {variable.name: variable.pragma[1] for variable in variables}

    def check(self, X: Any = None, expect: Any = None, **options: Any) -> Report:
        """The verdict on a tolerance and on claimed cycles, with the causes of a failure."""
        return self._report("check", X, expect, options)

    def sweep(self, X: Any = None, expect: Any = None, **options: Any) -> Report:
        """The best builds, and with samples the narrowest types."""
        return self._report("sweep", X, expect, options)

    def emit(self, to: str, out: str | os.PathLike[str], X: Any = None, **options: Any) -> Report:
        """Writes it as `hls`, `rtl`, `mlir` or `iron` into the folder `out`."""
        return self._report("emit", X, None, {"to": to, "out": out, **options})

    def cosim(self, X: Any = None, **options: Any) -> Report:
        """Its Verilog in Verilator, against the simulation."""
        return self._report("cosim", X, None, options)

    @staticmethod
    def _compute(
        network: _native.Network, X: Any, every_layer: bool, threads: int | None
    ) -> list[Reals]:
        if threads is not None and not 1 <= threads <= 1024:
            raise InputError(f"threads is {threads}, and not from 1 to 1024")
        inputs = _arrays.samples(X, network.inputs, "input")
        layers = network.layers
        kept = layers if every_layer else [layers[layer] for layer in network.outputs]
        outputs = [np.empty((len(inputs[0]), math.prod(shape))) for _, shape in kept]
        step = _arrays.block_len(inputs)
        watch = _native.InputWatch(network)
        for first in range(0, len(inputs[0]), step):
            block = [_arrays.as_reals(array[first : first + step]) for array in inputs]
            results = [array[first : first + step] for array in outputs]
            network.predict(block, results, every_layer, first, threads)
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
        return [self._network.layers[layer] for layer in self._network.outputs]

    def _data(self, data: Any, role: str) -> list[_native.Data]:
        if data is None:
            return []
        parts = data if isinstance(data, list | tuple) else [data]
        if not parts:
            raise InputError(f"the {role} is an empty list")
        ports = self._ports(role)
        if ports and not all(map(_is_path, parts)):
            parts = [_arrays.as_reals(array) for array in _arrays.samples(data, ports, role)]
        converted = []
        for number, part in enumerate(parts):
            name = role if len(parts) == 1 else f"{role} {number}"
            if _is_path(part):
                converted.append(_native.Data.file(part))
            elif isinstance(part, Mapping):
                converted.append(_arrays.as_tensors(part, name))
            elif ports or self._loaded.path.suffix.lower() == ".mlir":
                converted.append(_arrays.as_data(_arrays.numbers(part, f"the {role}"), name))
            else:
                raise TypeError("a graph takes a dictionary of arrays, or GGUF files")
        return converted

    def _execute(
        self, command: str, X: Any, expect: Any, options: Mapping[str, Any]
    ) -> _native.Report:
        inputs = self._data(X, "input")
        expected = self._data(expect, "output")
        loaded = self._loaded
        merged = {**loaded.settings, **options}
        if "reuse" in options or "interval" in options:
            merged = {**merged, "reuse": None, "interval": None, **options}
        labels = _labels(merged.pop("labels", None))
        # Settings and inputs add to those of `load`, where other flags replace them.
        earlier = {key: loaded.settings.get(key) for key in ("set", "input") if key in options}
        words = [command, str(loaded.path), *flags(earlier), *flags(merged)]
        with loaded.plain_errors():
            return _native.execute(words, inputs, expected, labels, loaded.own_folder)

    def _report(self, command: str, X: Any, expect: Any, options: dict[str, Any]) -> Report:
        verbose = bool(options.pop("verbose", False))
        report = self._execute(command, X, expect, options)
        text = "".join(f"warning: {line}\n" for line in report.warnings()) + report.text(verbose)
        text = self._loaded.folder.hidden_in(text)
        return Report(json.loads(report.json()), text, report.html())

    def _as_loaded(self) -> "Design":
        """Each run on the array reads the files, and must give the bits that a pickle would."""
        changed = self._snapshot.changed_file() if self._snapshot else None
        if changed is None:
            return self
        message = f"{changed} has changed or is gone; predict runs the design as it was loaded"
        warnings.warn(message, DesignWarning, stacklevel=4)
        return copy.copy(self)

    def _run_on_the_array(self, X: Any) -> dict[str, Array]:
        report = self._as_loaded()._execute("run", X, None, {})
        findings = json.loads(report.json())["findings"]
        errors = [f"{f['where']}: {f['message']}" for f in findings if f["severity"] == "error"]
        if errors:
            raise DesignError("\n".join(errors))
        for line in report.warnings():
            warnings.warn(line, DesignWarning, stacklevel=3)
        return _arrays.outputs(report)

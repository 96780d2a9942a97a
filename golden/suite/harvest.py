"""A pytest plugin that keeps each project that hls4ml's tests compile, with its C simulation.

A case is a folder with `project/`, `input.npy` and `case.json`. It has `expected.npy` too, unless
`case.json` says why the C simulation is undefined. What a test asserts does not matter here.
"""

import dataclasses
import json
import random
import re
import shutil
import socket
import zlib
from collections import defaultdict
from collections.abc import Generator
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from hls4ml.model.graph import ModelGraph

from oracle import Array, csim
from oracle.project import Project

BACKENDS = ("Vivado", "Vitis")
OTHER_BACKENDS = re.compile("quartus|oneapi|catapult|libero|symbolic|accelerator", re.IGNORECASE)
# The samples that come from the test itself. As many more are wider, and overflow.
SAMPLES = 4
# Without optimisation, the largest model of the tests would simulate for over half an hour.
MOST_SECONDS = 120


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--cases", type=Path)
    parser.addoption("--header", help="a precompiled header for the C simulation")
    parser.addoption("--per-file", type=int)
    parser.addoption("--seed", type=int)


def folder_of(item: pytest.Item) -> Path:
    name = re.sub(r"[^\w.-]+", "_", item.name)[:100]
    cases: Path = item.config.getoption("--cases")
    return cases / item.path.stem / f"{name}{zlib.crc32(item.name.encode()):08x}"


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """Draws the tests of each file, and lists their folders. Those with one have run before."""
    by_file = defaultdict(list)
    for item in items:
        if not OTHER_BACKENDS.search(item.name):
            by_file[item.path.stem].append(item)
    items.clear()
    for stem, tests in by_file.items():
        random.Random(f"{config.getoption('--seed')} {stem}").shuffle(tests)
        drawn = tests[: config.getoption("--per-file")]
        listing = config.getoption("--cases") / stem / "drawn.txt"
        listing.parent.mkdir(parents=True, exist_ok=True)
        listing.write_text("".join(f"{folder_of(item).name}\n" for item in drawn))
        items += [item for item in drawn if not (folder_of(item) / "done").exists()]


def stimulus(model: Any, given: Any, generator: np.random.Generator) -> Array:
    """Rows with the values of all inputs, side by side."""
    sizes = [int(port.size()) for port in model.get_input_variables()]
    if given is None:
        ordinary = generator.uniform(-1, 1, (SAMPLES, sum(sizes)))
    else:
        arrays = given if len(sizes) > 1 else [given]
        ports = [np.reshape(it, (-1, size)) for it, size in zip(arrays, sizes, strict=True)]
        ordinary = np.hstack([port[:SAMPLES] for port in ports]).astype(np.float64)
    # An index past its table would be undefined.
    if any(layer.class_name == "Embedding" for layer in model.get_layers()):
        return ordinary if given is not None else np.zeros_like(ordinary)
    spreads = np.geomspace(1, 200, SAMPLES)[:, np.newaxis]
    return np.vstack([ordinary, spreads * generator.standard_normal((SAMPLES, sum(sizes)))])


class Harvest:
    """The cases of one test."""

    def __init__(self, item: pytest.Item) -> None:
        self.item = item
        self.folder = folder_of(item)
        self.count = 0
        # Each model that is compiled, with its copy, until it is first asked to predict.
        self.waiting: dict[int, tuple[Any, Project]] = {}

    def compile(self, model: Any) -> None:
        if model.config.backend.name not in BACKENDS:
            pytest.skip("another backend")
        copy = self.folder / str(self.count) / "project"
        self.count += 1
        shutil.copytree(model.config.get_output_dir(), copy)
        self.waiting[id(model)] = model, dataclasses.replace(Project.of(model), folder=copy)

    def predict(self, model: Any, given: Any) -> Any:
        if id(model) in self.waiting:
            self.simulate(*self.waiting.pop(id(model)), given)
        pytest.skip("only the project was wanted")

    def simulate(self, model: Any, project: Project, given: Any) -> None:
        case = project.folder.parent
        samples = stimulus(model, given, np.random.default_rng(0))
        np.save(case / "input.npy", samples)
        facts = {"test": self.item.name}
        try:
            options = ("-include", self.item.config.getoption("--header"))
            simulation = csim.simulate_checked(project, samples, options, seconds=MOST_SECONDS)
            np.save(case / "expected.npy", simulation.output)
        except csim.UnusableCase as cause:
            facts["undefined"] = str(cause)
        (project.folder / "checked.so").unlink(missing_ok=True)
        (case / "case.json").write_text(json.dumps(facts))


def refuse_network(*_: Any, **__: Any) -> None:
    pytest.skip("it downloads something")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, object, object]:
    harvest = Harvest(item)
    shutil.rmtree(harvest.folder, ignore_errors=True)
    harvest.folder.mkdir(parents=True)
    seed = zlib.crc32(item.name.encode())
    random.seed(seed)
    np.random.seed(seed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ModelGraph, "_compile", lambda model: harvest.compile(model))
        patch.setattr(ModelGraph, "_predict", lambda model, given: harvest.predict(model, given))
        patch.setattr(socket, "getaddrinfo", refuse_network)
        outcome = yield
    for model, project in harvest.waiting.values():
        harvest.simulate(model, project, None)
    (harvest.folder / "done").touch()
    return outcome

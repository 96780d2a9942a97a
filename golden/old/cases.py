"""Draws, compiles and stores the cases of one release."""

import contextlib
import io
import logging
import shutil
import tempfile
import warnings
from dataclasses import replace
from pathlib import Path

import keras
import numpy as np

from old import switches
from old.firmware import CHECKED, PLAIN, Firmware
from old.network import Network
from old.recipes import PLANS, RECIPES
from old.releases import RELEASES
from old.store import reduce
from oracle.csim import UnusableCase

ATTEMPTS = 40
NAMES = ("myproject", "tagger", "net_v2", "MyModel", "hls_top")
# io_stream lacks these behaviours, or has no switch on them.
PARALLEL_ONLY = {
    "parameter-in-result-type",
    "selu-scale-in-result-type",
    "softmax-one-table-size",
    "softmax-signed-difference",
}


def make_cases(release: str, out: Path, seed: int, count: int | None, only: list[int]) -> None:
    logging.getLogger("tensorflow").setLevel(logging.ERROR)
    plans = [plan.split() for plan in PLANS[release].split(",")]
    for index in only or range(count or len(plans)):
        destination = out / f"case_{index:02}"
        plan = plans[index % len(plans)]
        for attempt in range(ATTEMPTS):
            rng = np.random.default_rng([seed, RELEASES.index(release), index, attempt])
            name = NAMES[index % len(NAMES)]
            with tempfile.TemporaryDirectory() as scratch:
                try:
                    _make(Network(rng, release), plan, name, Path(scratch).resolve(), destination)
                except UnusableCase as cause:
                    print(f"{destination.name} {plan[0]}: drawing again, {cause}", flush=True)
                    continue
            print(f"{destination.name} {plan[0]}: done", flush=True)
            break
        else:
            raise RuntimeError(f"{destination.name}: no usable design in {ATTEMPTS} draws")


def _make(net: Network, plan: list[str], name: str, scratch: Path, destination: Path) -> None:
    recipe = RECIPES[plan[0]]
    stream = "stream" in plan
    backend = next((word for word in plan if word.startswith("Vi")), "Vivado")
    keras.backend.clear_session()
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        output = recipe.build(net)
        net.write(output, scratch / "own", name, backend, "io_stream" if stream else "io_parallel")
    shutil.copytree(scratch / "own", scratch / "switched")

    sizes = [samples.shape[1] for samples in net.samples]
    samples = np.concatenate(net.samples, axis=1)
    behaviours = switches.behaviours_of(net.release, scratch / "own/firmware/nnet_utils")
    switched = Firmware(scratch / "switched", name, sizes, output.signal[0].size)
    switches.install(switched.folder / "firmware", behaviours)
    switched.build(PLAIN)
    unswitched = switched.simulate(samples)
    if len(np.unique(unswitched, axis=0)) < 12:
        raise UnusableCase("the output is nearly constant")
    shown = [
        behaviour
        for switch, behaviour in enumerate(behaviours)
        if not np.array_equal(switched.simulate(samples, switch), unswitched)
    ]
    wanted = set(recipe.shows.split()) & set(behaviours) - (PARALLEL_ONLY if stream else set())
    if missing := wanted - set(shown):
        raise UnusableCase(f"the output does not depend on {', '.join(sorted(missing))}")

    own = replace(switched, folder=scratch / "own")
    own.build(CHECKED)
    expected = own.simulate(samples)
    if not np.array_equal(expected, unswitched):
        raise UnusableCase("the plain and the checked build differ")
    reduce(scratch / "own", name, destination)
    np.save(destination / "input.npy", samples)
    np.save(destination / "expected.npy", expected)
    (destination / "case.txt").write_text("\n".join([" ".join(plan), *shown, ""]))

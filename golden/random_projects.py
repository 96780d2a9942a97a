"""Builds random hls4ml projects, and stores each with the results of its C simulation."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from oracle import Array, activations, csim, layers
from oracle.cases import make_cases
from oracle.coverage import KERNELS, TARGETS, missing_features
from oracle.formats import OVERFLOWS, ROUNDINGS, Format, pick
from oracle.network import Network

EXACT_BITS = 53


@dataclass(frozen=True)
class Recipe:
    """Layers as `kind:option,option`. A Dense layer that names no kernel gets any."""

    steps: str
    widths: tuple[int, int] = (5, 12)
    input_spread: float = 1.5
    integer_input: bool = False


# Each recipe is built for each target, so `len(RECIPES) * len(TARGETS)` cases cover everything.
RECIPES = (
    Recipe("dense:latency relu dense:rf_leq_nin sigmoid dense softmax:stable"),
    Recipe("dense:rf_gt_nin_rem0 tanh norm selu dense softmax:latency"),
    Recipe("dense:rf_gt_nin softplus dense softsign dense softmax:legacy"),
    Recipe("norm elu dense leaky_relu dense softmax:argmax"),
    Recipe("dense norm_tanh:binary dense:binary norm dense:binary linear"),
    Recipe("dense norm_tanh:ternary dense:ternary thresholded_relu dense:rf_gt_nin"),
    Recipe("dense:power_of_two hard_sigmoid dense hard_tanh dense unit_elu"),
    Recipe("dense xnor dense prelu dense:ternary ternary_tanh"),
    Recipe("dense:rf_leq_nin binary_tanh dense xnor dense:binary", widths=(3, 6)),
    Recipe("dense:auto_accum any dense:auto_accum any", widths=(31, 40)),
    Recipe("dense:tiny linear dense:huge any dense:auto", input_spread=0.02),
    Recipe("dense:integers any dense:auto any norm:auto", (5, 8), 6.0, integer_input=True),
)
SPREADS = {"tiny": 0.01, "huge": 3000.0, "integers": 50.0}
SMOOTH = [name for name in activations.SHAPES if not name.endswith("ary_tanh")]


def add_dense(
    net: Network, options: set[str], sizes: tuple[int, int], modes: tuple[str, str] | None
) -> None:
    def option(names: tuple[str, ...], otherwise: str) -> str:
        return next((name for name in names if name in options), otherwise)

    layers.add_dense(
        net,
        int(net.rng.integers(*sizes)),
        weights=option(("binary", "ternary", "power_of_two"), "fixed"),
        spread=SPREADS.get(option(tuple(SPREADS), ""), pick(net.rng, (1.5, 2.5, 4.0))),
        modes=modes,
        types=option(("integers", "auto", "auto_accum"), "drawn"),
    )
    layers.choose_kernel(net, option(KERNELS, pick(net.rng, ("latency", *KERNELS[:3]))))


def draw_network(index: int, rng: np.random.Generator) -> tuple[Network, Array]:
    recipe = RECIPES[index % len(RECIPES)]
    ordinary = rng.normal(0, recipe.input_spread, (32, int(rng.integers(3, 11))))
    net = Network(rng, ordinary, recipe.widths)

    def modes(turn: int) -> tuple[str, str]:
        # 7 and 5 are coprime, so 35 cases in a row meet every pair.
        return ROUNDINGS[turn % len(ROUNDINGS)], OVERFLOWS[turn % len(OVERFLOWS)]

    integers = Format.of_integers(5, signed=index // len(RECIPES) % 2 == 0)
    input_type = integers if recipe.integer_input else net.draw(ordinary, modes(index + 17))
    samples = layers.add_input(net, input_type)
    # A layer of signs needs more elements to tell the samples apart.
    sizes = (8, 13) if "binary" in recipe.steps or "xnor" in recipe.steps else (4, 10)
    first_dense = True
    for step in recipe.steps.split():
        kind, _, option = step.partition(":")
        if kind == "dense":
            add_dense(net, set(option.split(",")), sizes, modes(index) if first_dense else None)
            first_dense = False
        elif kind == "norm":
            layers.add_normalization(net, auto=option == "auto")
        elif kind == "norm_tanh":
            layers.add_normalized_tanh(net, option)
        elif kind == "softmax":
            activations.add_softmax(net, option)
        else:
            # hls4ml would merge a linear activation into a layer whose result type is inferred.
            activations.add_activation(net, pick(rng, SMOOTH[1:]) if kind == "any" else kind)
    return net, samples


def project_options(index: int) -> dict[str, Any]:
    backend, io_type = TARGETS[(index + index // len(RECIPES)) % len(TARGETS)]
    return {
        "backend": backend,
        "io_type": io_type,
        "project_name": "jet_tagger" if index % 7 == 3 else "myproject",
        "namespace": "trigger" if index % 9 == 5 else None,
        "write_weights_txt": index % 5 != 1,
        "clock_period": (5, 5, 3.125, 5, 10)[index % 5],
    }


def make_case(index: int, rng: np.random.Generator, scratch: Path, destination: Path) -> None:
    net, samples = draw_network(index, rng)
    model = net.convert(scratch, **project_options(index))
    if any(x.get_output_variable().type.precision.width > EXACT_BITS for x in model.get_layers()):
        raise csim.UnusableCase("a layer's output does not fit a float64")
    checked = csim.simulate_checked(net.write(model, traced=True), samples)
    checked.require_alive(3 if net.settings[net.last].get("Implementation") == "argmax" else 12)
    project = net.write(model, traced=rng.random() < 0.35)
    csim.confirm(project, samples, checked)
    project.reduce(destination)
    np.save(destination / "input.npy", samples)
    checked.save(destination)


def main() -> None:
    full = len(RECIPES) * len(TARGETS)
    folders = make_cases(__doc__, make_case, Path(__file__).with_name("projects"), full)
    if len(folders) < full:
        print(f"coverage is checked from {full} cases on")
    elif missing := missing_features(folders):
        sys.exit("not covered: " + ", ".join(missing))


if __name__ == "__main__":
    main()

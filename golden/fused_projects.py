"""Builds random chains of Dense layers twice, as Latency and as Fused, and stores the results."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from oracle import Array, activations, csim, layers
from oracle.cases import make_cases
from oracle.coverage import project_text
from oracle.formats import OVERFLOWS, ROUNDINGS, pick
from oracle.fused_plan import shortest_interval
from oracle.fused_rewrite import FOLDED, fuse, write_fused
from oracle.network import Network


@dataclass(frozen=True)
class Recipe:
    """A step is a Dense layer, as `[weights+]activation`, or `softmax`."""

    steps: str
    # Truncating, wrapping accumulators, with which the order of additions cannot matter.
    wrapping: bool = False
    as_interval: bool = False
    # Some dot layer's multipliers must not divide its width.
    ragged: bool = False


RECIPES = (
    Recipe("relu none", ragged=True),
    Recipe("sigmoid tanh none softmax"),
    Recipe("selu softplus softsign relu", as_interval=True),
    Recipe("relu tanh none", wrapping=True, ragged=True),
    Recipe("leaky_relu thresholded_relu elu", ragged=True),
    Recipe("hard_sigmoid hard_tanh", as_interval=True),
    Recipe("binary_tanh ternary+relu ternary+none"),
    Recipe("xnor binary+xnor binary+xnor none"),
    Recipe("elu hard_tanh leaky_relu sigmoid", wrapping=True, as_interval=True),
    Recipe("none linear softsign selu tanh", ragged=True),
    Recipe("binary+hard_sigmoid binary+softplus", ragged=True),
    Recipe("relu relu relu relu none softmax", as_interval=True),
    Recipe("xnor binary+thresholded_relu ternary+none softmax", wrapping=True),
    Recipe("power_of_two+tanh power_of_two+elu"),
    Recipe("thresholded_relu selu binary_tanh hard_sigmoid softplus none", ragged=True),
    Recipe("linear leaky_relu softsign", as_interval=True),
)


def draw_network(recipe: Recipe, index: int, rng: np.random.Generator) -> tuple[Network, Array]:
    ordinary = rng.normal(0, 1.5, (32, int(rng.integers(5, 13))))
    net = Network(rng, ordinary)
    samples = layers.add_input(net, net.draw(ordinary, (pick(rng, ROUNDINGS), "AP_SAT")))
    smallest = 8 if "binary" in recipe.steps or "xnor" in recipe.steps else 4
    for turn, step in enumerate(recipe.steps.split(), start=index):
        if step == "softmax":
            activations.add_softmax(net, "stable")
            continue
        weights, _, activation = step.rpartition("+")
        # Saturation is the usual choice, so it comes up twice as often as the other modes.
        overflow = ("AP_SAT", *OVERFLOWS[:-1])[turn % len(OVERFLOWS)]
        modes = ("AP_TRN", "AP_WRAP") if recipe.wrapping else (ROUNDINGS[turn % 7], overflow)
        layers.add_dense(
            net, int(rng.integers(smallest, 13)), weights=weights or "fixed", modes=modes
        )
        if activation != "none":
            activations.add_activation(net, activation)
    return net, samples


def draw_reuse(recipe: Recipe, net: Network) -> int:
    dense = [layer for layer in net.layers if layer["class_name"] == "Dense"]
    sizes = [dense[0]["n_in"], *(layer["n_out"] for layer in dense)]
    if recipe.as_interval:
        return shortest_interval(sizes) + int(net.rng.integers(0, 50))
    return int(net.rng.integers(4, 32))


def make_case(index: int, rng: np.random.Generator, scratch: Path, destination: Path) -> None:
    recipe = RECIPES[index % len(RECIPES)]
    net, samples = draw_network(recipe, index, rng)
    reuse = draw_reuse(recipe, net)
    model = net.convert(scratch / "fused", backend="Vitis")
    plan = fuse(model, reuse, recipe.as_interval)
    if recipe.ragged and not any(s.form == "dot" and s.n_in % s.multipliers for s in plan.values()):
        raise csim.UnusableCase("the multipliers divide every width")
    oracle = csim.simulate_checked(write_fused(model, traced=True), samples)
    oracle.require_alive()

    latency = net.write(net.convert(scratch / "latency", backend="Vitis"), traced=False)
    unfused = csim.simulate(latency, samples).output
    same = np.array_equal(unfused, oracle.output)
    if recipe.wrapping and not same:
        raise RuntimeError(f"{destination.name}: Fused differs from Latency though the sums wrap")
    if same and not recipe.wrapping:
        raise csim.UnusableCase("the order of additions does not show in the output")

    latency.reduce(destination / "latency")
    write_fused(model).reduce(destination / "fused")
    np.save(destination / "input.npy", samples)
    np.save(destination / "latency.npy", unfused)
    oracle.save(destination)
    flag = "--interval" if recipe.as_interval else "--reuse"
    planned = [
        {"name": name, "form": s.form, "multipliers": s.multipliers, "wait_cycles": s.wait_cycles}
        for name, s in plan.items()
    ]
    case = {"args": ["--strategy", "fused", flag, str(reuse)], "layers": planned}
    (destination / "case.json").write_text(json.dumps(case, indent=2) + "\n")


def main() -> None:
    folders = make_cases(__doc__, make_case, Path(__file__).with_name("fused"), len(RECIPES))
    text = "".join(project_text(folder / "fused") for folder in folders)
    wanted = [f"FUSED_{name.upper()};" for name in FOLDED]
    wanted += ["dense_fused<", "both_binary", "weight_binary", "weight_ternary", "softmax<"]
    if len(folders) >= len(RECIPES) and (missing := [name for name in wanted if name not in text]):
        sys.exit("not covered: " + ", ".join(missing))


if __name__ == "__main__":
    main()

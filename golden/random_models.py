"""Makes random pairs of model file and configuration, each with hls4ml's C simulation of it."""

import argparse
import shutil
import sys
from functools import partial
from pathlib import Path

import numpy as np

from oracle import csim
from oracle.cases import case_parser, run_cases
from pairs import results, streaming
from pairs.configs import draw_config, load_config, save_config
from pairs.coverage import missing_features
from pairs.designs import load_design
from pairs.recipes import RECIPES, STREAMING, Recipe, choose_recipe


def save_network(front: str, rng: np.random.Generator, recipe: Recipe, folder: Path) -> list[Path]:
    # No environment has both Keras 2 and ONNX.
    if front == "onnx":
        from pairs import onnx_networks

        return onnx_networks.save_network(rng, recipe, folder)
    from pairs import keras_networks

    if (front in ("keras3", "stream3")) != keras_networks.KERAS3:
        sys.exit(f"{front} needs the other environment; see golden/models/README.md")
    return keras_networks.save_network(rng, recipe, folder)


def make_case(
    args: argparse.Namespace, index: int, rng: np.random.Generator, scratch: Path, destination: Path
) -> None:
    recipe = choose_recipe(args.front, index, rng)
    case = scratch / "case"
    case.mkdir()
    files = save_network(args.front, rng, recipe, case)
    config = case / ("config.json" if index % 3 == 2 else "config.yml")
    with results.refusals(), results.time_limit(10, recipe.steps):
        design = load_design(*files)
        save_config(draw_config(rng, design, recipe), config)
        model = design.convert(load_config(config), case, scratch / "project")
    samples = results.draw_samples(rng, design.width)
    if "cnn" in recipe.flags:
        streaming.require_sound(model, args.front == "stream2")
    checked = results.simulate_checked(model, samples)
    # Overflows alone must not make a design look alive.
    ordinary = {name: values[: results.ORDINARY] for name, values in checked.trace.items()}
    least = 3 if recipe.softmax == "argmax" else 14
    csim.Simulation(checked.output[: results.ORDINARY], ordinary).require_alive(least)
    results.store_reference(design, samples, case)
    results.store(model, samples, checked, case, args.quick)
    if args.trace:
        results.store_trace(checked, case)
    # Either form holds all the weights.
    for file in (case / "project/firmware/weights").glob("*.h" if index % 2 else "*.txt"):
        file.unlink()
    shutil.rmtree(destination, ignore_errors=True)
    shutil.copytree(case, destination)


def main() -> None:
    parser = case_parser(__doc__, Path(__file__).with_name("models"), None)
    parser.add_argument("--front", choices=[*RECIPES, *STREAMING], required=True)
    parser.add_argument("--trace", action="store_true", help="also store each layer's output")
    parser.add_argument("--quick", action="store_true", help=results.QUICK_HELP)
    args = parser.parse_args()
    full = STREAMING.get(args.front) or len(RECIPES[args.front])
    args.count = args.count or full
    folders = run_cases(args, partial(make_case, args), args.front)
    folders = [folder for folder in folders if folder.exists()]
    if len(folders) < full:
        print(f"coverage is checked from {full} cases on")
    elif missing := missing_features(args.front, folders):
        sys.exit("not covered: " + ", ".join(missing))


if __name__ == "__main__":
    main()

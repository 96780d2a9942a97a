"""Converts each public model with its own configuration and with hls4ml's defaults, and runs it.

Run it in both environments with the same `--out`. Each takes the models that it can load, and
leaves the cases that the other has finished.
"""

import argparse
import importlib.metadata
import importlib.util
import json
import shutil
import tempfile
from pathlib import Path

import numpy as np

from oracle.csim import UnusableCase
from pairs import results
from pairs.configs import load_config, save_config
from pairs.designs import load_design

GRANULARITIES = ("model", "name")


def loadable_models(folder: Path) -> list[Path]:
    keras3 = importlib.metadata.version("keras").startswith("3.")
    patterns = ["*.keras" if keras3 else "*.json"]
    if importlib.util.find_spec("qonnx"):
        patterns.append("*.onnx")
    return sorted(path for pattern in patterns for path in folder.rglob(pattern))


def own_config(model: Path, folder: Path) -> Path | None:
    for path in sorted(folder.glob("*.yml")):
        if folder / load_config(path).get("KerasJson", "") == model:
            return path
    return None


def make_case(path: Path, choice: Path | str, args: argparse.Namespace, case: Path) -> None:
    """`choice` is the model's own configuration, or the granularity at which to generate one."""
    shutil.rmtree(case, ignore_errors=True)
    case.mkdir(parents=True)
    config = choice if isinstance(choice, Path) else case / "config.yml"
    weights = path.with_name(f"{path.stem}_weights.h5") if path.suffix == ".json" else None
    with tempfile.TemporaryDirectory() as scratch:
        try:
            with results.refusals():
                design = load_design(path, weights)
                samples = results.draw_samples(np.random.default_rng(args.seed), design.width)
                # A model that hls4ml refuses still has a floating-point result.
                results.store_reference(design, samples, case)
                if isinstance(choice, str):
                    save_config(design.generate_config(granularity=choice, backend="Vitis"), config)
                model = design.convert(load_config(config), config.parent, Path(scratch))
            checked = results.simulate_checked(model, samples)
            results.store(model, samples, checked, case, args.quick)
            results.store_trace(checked, case)
            print(f"{case.name}: done", flush=True)
        except UnusableCase as cause:
            (case / "refused.txt").write_text(f"{cause}\n")
            print(f"{case.name}: refused, {cause}", flush=True)
    files = {"design": str(path), "config": str(config) if config.exists() else None}
    (case / "case.json").write_text(json.dumps(files) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=Path, required=True, help="folder of the public models")
    parser.add_argument("--out", type=Path, required=True, help="folder for the cases")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--quick", action="store_true", help=results.QUICK_HELP)
    args = parser.parse_args()
    models = args.models.resolve()
    for path in loadable_models(models):
        choices: dict[str, Path | str] = {name: name for name in GRANULARITIES}
        if config := own_config(path, models):
            choices["yml"] = config
        for label, choice in choices.items():
            case = args.out.resolve() / f"{path.stem}-{label}"
            if not all((case / file).exists() for file in ("case.json", "expected.npy")):
                make_case(path, choice, args, case)


if __name__ == "__main__":
    main()

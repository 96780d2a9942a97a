"""The command line and the draw-until-usable loop of the scripts that make numbered cases."""

import argparse
import multiprocessing
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from oracle.csim import UnusableCase

ATTEMPTS = 200

# Makes the case of that number with the generator, in a scratch folder, and stores it.
Maker = Callable[[int, np.random.Generator, Path, Path], None]


def make_cases(description: str | None, maker: Maker, out: Path, count: int) -> list[Path]:
    """Makes the cases that the command line asks for, and returns the folders of all of them."""
    return run_cases(case_parser(description, out, count).parse_args(), maker)


def case_parser(description: str | None, out: Path, count: int | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--out", type=Path, default=out, help="folder for the cases")
    parser.add_argument("--count", type=int, default=count, help="number of cases")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="cases to build at a time")
    parser.add_argument("--only", type=int, nargs="*", help="remake these cases, keep the rest")
    return parser


def run_cases(args: argparse.Namespace, maker: Maker, prefix: str = "case") -> list[Path]:
    folders = [args.out / f"{prefix}_{index:02}" for index in range(args.count)]
    indices = range(args.count) if args.only is None else args.only
    # JAX, which hls4ml loads, does not survive a fork.
    with ProcessPoolExecutor(args.jobs, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(partial(_make_case, maker, args.seed, folders), indices))
    return folders


def _make_case(maker: Maker, seed: int, folders: list[Path], index: int) -> None:
    for attempt in range(ATTEMPTS):
        rng = np.random.default_rng([seed, index, attempt])
        with tempfile.TemporaryDirectory() as scratch:
            try:
                maker(index, rng, Path(scratch).resolve(), folders[index])
            except UnusableCase as cause:
                print(f"{folders[index].name}: drawing again, {cause}", flush=True)
                continue
        print(f"{folders[index].name}: done", flush=True)
        return
    raise RuntimeError(f"{folders[index].name}: no usable design in {ATTEMPTS} draws")

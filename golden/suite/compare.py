"""Holds bitbeat to the C simulation of the projects that hls4ml's own tests build.

Each is run as a project, with `--native` if that is refused, and as a model if it came from Keras.
It fails if any is wrong.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from oracle.csim import CHECKED_FLAGS
from suite import environments
from suite.environments import CACHE, ROOT

CASES = CACHE / "cases"
JOBS = 2
VERDICTS = ("exact", "refused", "wrong")
FORMS = {"project": "as a project", "native": "the rest with --native", "model": "as a model"}


def harvest(files: list[Path], per_file: int, seed: int) -> None:
    """Has the tests write the cases that are not there yet."""
    header = environments.precompiled_header(CHECKED_FLAGS)
    options = (f"--cases={CASES}", f"--header={header}", f"--per-file={per_file}", f"--seed={seed}")
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "golden")}

    def run(name: str, python: Path, share: list[Path], log: Path) -> None:
        pytest = (str(python), "-m", "pytest", "-p", "suite.harvest", "-q", "--tb=line")
        command = (*pytest, "--continue-on-collection-errors", *options, *map(str, share))
        backend = {"KERAS_BACKEND": "tensorflow" if name == "keras2" else "jax"}
        with log.open("w") as file:
            subprocess.run(
                command,
                cwd=share[0].parent,
                env=variables | backend,
                stdout=file,
                stderr=file,
                check=False,
            )

    for name in environments.NAMES:
        own = [file for file in files if environments.environment_of(file) == name]
        shares = [own[job::JOBS] for job in range(min(JOBS, len(own)))]
        with ThreadPoolExecutor(JOBS) as pool:
            for job, share in enumerate(shares):
                pool.submit(
                    run, name, environments.python_of(name), share, CACHE / f"{name}-{job}.log"
                )
    # The tests write their projects beside themselves.
    for folder in filter(Path.is_dir, files[0].parent.glob("test_*")):
        if (folder / "hls4ml_config.yml").exists():
            shutil.rmtree(folder)


def cases_of(file: Path) -> list[Path]:
    listing = CASES / file.stem / "drawn.txt"
    tests = (
        [listing.parent / name for name in listing.read_text().split()] if listing.exists() else []
    )
    return [found.parent for test in tests for found in sorted(test.glob("*/case.json"))]


@dataclass(frozen=True)
class Outcome:
    case: Path
    # One of FORMS.
    form: str
    verdict: str
    message: str


def judge(bitbeat: Path, python: Path, case: Path) -> list[Outcome]:
    facts = json.loads((case / "case.json").read_text())
    if "undefined" in facts:
        return [Outcome(case, "project", "undefined", facts["undefined"])]
    project = case / "project"
    # Some models are left to the hls4ml of their test.
    variables = {**os.environ, "BITBEAT_PYTHON": str(python)}
    designs: dict[str, tuple[str | Path, ...]] = {
        "project": (project,),
        "native": (project, "--native"),
    }
    for model in project.glob("keras_model.*"):
        designs["model"] = (model, "--config", project / "hls4ml_config.yml")

    def outcome(form: str) -> Outcome:
        # The C simulation gives doubles, so of a wider type only the top 53 bits can be compared.
        data = ("--input", case / "input.npy", "--expect", case / "expected.npy", "--atol", "0")
        command = (
            bitbeat,
            "check",
            *designs[form],
            *data,
            "--no-diagnosis",
            "--threads",
            "1",
            "--json",
        )
        done = subprocess.run(command, capture_output=True, text=True, env=variables, check=False)
        findings = json.loads(done.stdout)["findings"] if done.stdout else []
        errors = [it["message"] for it in findings if it["severity"] == "error"]
        # A crash is as bad as a wrong result.
        verdict = {0: "exact", 2: "refused", 3: "refused"}.get(done.returncode, "wrong")
        return Outcome(case, form, verdict, errors[0] if errors else done.stderr)

    as_project = outcome("project")
    skipped = ("project",) if as_project.verdict == "refused" else ("project", "native")
    return [as_project, *(outcome(form) for form in designs if form not in skipped)]


def row(name: str, outcomes: list[Outcome]) -> str:
    counts = Counter((it.form, it.verdict) for it in outcomes)
    keys = [(form, verdict) for form in FORMS for verdict in VERDICTS]
    return f"{name:<32}" + "".join(f"{counts[key]:>9}" for key in [*keys, ("project", "undefined")])


def print_causes(outcomes: list[Outcome]) -> None:
    causes: dict[tuple[str, str, str], list[Path]] = {}
    for it in outcomes:
        if it.verdict != "exact":
            general = re.sub(r"\d+", "N", it.message.strip())[:150]
            causes.setdefault((it.verdict, it.form, general), []).append(it.case)
    for (verdict, form, message), cases in sorted(causes.items()):
        print(f"{len(cases):>4} {verdict}, {FORMS[form]}: {message}")
        print(f"       {cases[0].relative_to(CASES)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="test files, as in test_rnn (default: all)")
    parser.add_argument("--per-file", type=int, default=45, help="the most tests of each file")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bitbeat", type=Path, default=ROOT / "target/release/bitbeat")
    parser.add_argument("--no-harvest", action="store_true", help="judge the last run's cases")
    parser.add_argument("--only-harvest", action="store_true", help="write the cases, and stop")
    parser.add_argument("--causes", action="store_true", help="say why cases are not exact")
    args = parser.parse_args()

    tests = sorted((environments.source() / "test/pytest").glob("test_*.py"))
    files = [
        it
        for it in tests
        if "compile()" in it.read_text() and (it.stem in args.files or not args.files)
    ]
    if unknown := set(args.files) - {file.stem for file in files}:
        sys.exit(f"no test file that compiles a model is called {min(unknown)}")
    if not args.no_harvest:
        harvest(files, args.per_file, args.seed)
    if args.only_harvest:
        return

    print(f"{'':<32}" + "".join(f"{heading:>27}" for heading in FORMS.values()))
    print(
        f"{'':<32}" + "".join(f"{heading:>9}" for heading in [*VERDICTS * len(FORMS), " undefined"])
    )
    everything = []
    with ThreadPoolExecutor(JOBS) as pool:
        for file in files:
            python = environments.python_of(environments.environment_of(file))
            judged = pool.map(partial(judge, args.bitbeat, python), cases_of(file))
            outcomes = [outcome for outcomes in judged for outcome in outcomes]
            print(row(file.stem, outcomes), flush=True)
            everything += outcomes
    print(row("all", everything))
    print_causes([it for it in everything if args.causes or it.verdict == "wrong"])
    verdicts = {it.verdict for it in everything}
    if "wrong" in verdicts or "exact" not in verdicts:
        sys.exit(f"wanted: some exact, and none wrong; pytest's logs are in {CACHE}")


if __name__ == "__main__":
    main()

"""Plans every design for npu1 or npu2 in a checkout of mlir-aie, and compares it with its test.

A test states that mlir-aie refuses a design if it expects an error, and otherwise that mlir-aie
accepts it.
"""

import argparse
import collections
import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

FOLDERS = ["test", "programming_examples", "programming_guide"]
# Some tests of the device have a placeholder.
FOR_AN_NPU = re.compile(r"^[^/\n]*aie\.device\s*\(\s*(npu|NPUDEVICE)", re.MULTILINE)
EXPECTS_AN_ERROR = re.compile(r"expected-error|//\s*CHECK[^:]*:.*\berror\b")
# Where the tool must fail, each part that checks its output checks an error.
MUST_FAIL = re.compile(r"RUN: not aie-opt")
SEVERAL = re.compile(r"(?:devices|sequences) (.*); choose one")


def designs(checkout: Path) -> Iterator[tuple[str, str, bool]]:
    """The name and the text of each, and whether its test expects an error.

    A file may hold several, as `--split-input-file` reads them.
    """
    for path in sorted(path for folder in FOLDERS for path in (checkout / folder).rglob("*.mlir")):
        whole = path.read_text()
        for number, text in enumerate(re.split(r"^// -----.*$", whole, flags=re.MULTILINE), 1):
            if FOR_AN_NPU.search(text):
                fails = EXPECTS_AN_ERROR.search(text) or (
                    MUST_FAIL.search(whole) and "// CHECK:" in text
                )
                yield f"{path.relative_to(checkout)}#{number}", text, bool(fails)


def outcome(bitbeat: str, design: Path, *flags: str) -> tuple[str, str]:
    """Whether bitbeat accepts it, refuses it as the compiler would, or cannot read it, and why."""
    ran = subprocess.run(
        [bitbeat, "plan", str(design), "--json", "--mlir-aie", "1.3.1", *flags],
        capture_output=True,
        check=False,
    )
    report = json.loads(ran.stdout)
    errors = [finding for finding in report["findings"] if finding["severity"] == "error"]
    for finding in errors:
        if several := SEVERAL.search(finding["message"]):
            # The worst counts.
            return max(
                outcome(bitbeat, design, "--device", name) for name in several[1].split(", ")
            )
        if finding["code"] == "bad_input" and re.search(
            "not supported|--set|expected", finding["message"]
        ):
            return "unread", finding["message"]
        if finding["code"] in ("bad_input", "device_limit"):
            return "refused", finding["message"]
    return "accepted", "; ".join(finding["message"] for finding in errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--bitbeat", default="target/release/bitbeat")
    parser.add_argument("--all", action="store_true", help="also list the designs that agree")
    arguments = parser.parse_args()
    counts: collections.Counter[tuple[str, str]] = collections.Counter()
    with tempfile.TemporaryDirectory() as folder:
        design = Path(folder) / "design.mlir"
        for name, text, fails in designs(arguments.checkout):
            design.write_text(text)
            stated = "refused" if fails else "accepted"
            found, reason = outcome(arguments.bitbeat, design)
            reason = reason.replace(folder, "")
            counts[stated, found] += 1
            if found != stated or arguments.all:
                print(f"{name}: {stated} by its test, {found} by bitbeat. {reason}")
    for (stated, found), count in sorted(counts.items()):
        print(f"{count} are {stated} by their tests and {found} by bitbeat")


if __name__ == "__main__":
    main()

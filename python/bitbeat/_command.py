"""Running a command of bitbeat.

It has a process of its own, so Ctrl-C stops it wherever it is.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ._errors import InputError, ToolError
from ._report import Report

# The same copy of the package, wherever it was imported from.
_START = "import sys; sys.path[0] = sys.argv.pop(1); from bitbeat.__main__ import main; main()"
_TOOL_FAILS = 3


def flags(options: Mapping[str, Any]) -> list[str]:
    """`max_latency=9` is `--max-latency=9`. A list repeats a flag, and a capital means `--set`."""
    words = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if name[:1].isupper():
            words.append(f"--set={name}={value}")
        elif isinstance(value, Mapping):
            words += [f"{flag}={key}={own}" for key, own in value.items()]
        elif isinstance(value, list | tuple):
            words += [f"{flag}={own}" for own in value]
        elif value is True:
            words.append(flag)
        elif value is not None and value is not False:
            words.append(f"{flag}={value}")
    return words


def _finished(call: list[str]) -> "subprocess.CompletedProcess[str]":
    pipe = subprocess.PIPE
    with subprocess.Popen(
        call, stdout=pipe, stderr=pipe, encoding="utf-8", errors="replace"
    ) as process:
        try:
            output, errors = process.communicate()
        except BaseException:
            # Unlike a kill, this lets it remove its files and stop Verilator.
            process.terminate()
            process.wait()
            raise
    return subprocess.CompletedProcess(call, process.returncode, output, errors)


def run(verb: str, arguments: list[str], scratch: Path, folders: list[Path]) -> Report:
    """Files in `folders` stand for the caller's objects, so messages name only their last part."""
    page, package = scratch / "report.html", Path(__file__).parent.parent
    call = [sys.executable, "-c", _START, str(package), verb, f"--html={page}", *arguments]
    done = _finished(call)
    text, errors = done.stdout.replace(f"wrote     {page}\n", ""), done.stderr
    for folder in folders:
        text, errors = (own.replace(f"{folder}{os.sep}", "") for own in (text, errors))
    if not page.exists():
        cause = errors.partition("error: ")[2].partition("\n\nUsage:")[0].strip()
        if done.returncode == 2:
            raise InputError(cause)
        raise ToolError(cause if done.returncode == _TOOL_FAILS else f"bitbeat stopped: {errors}")
    html = page.read_text(encoding="utf-8")
    (data,) = re.findall(r'<script type="application/json" id="data">([^<]*)</script>', html)
    warnings = "".join(line for line in errors.splitlines(True) if line.startswith("warning: "))
    return Report(json.loads(data)["report"], warnings + text, html)

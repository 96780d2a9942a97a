"""Keyword arguments as the command line's flags, which they stand for."""

from collections.abc import Mapping
from typing import Any

import numpy as np

# The settings of `load` that name files to read.
PATH_SETTINGS = frozenset(("config", "weights", "kernel", "input"))


def _macro(name: str, value: Any) -> str:
    """The preprocessor would take the word `True` for 0."""
    if value is None:
        return name
    return f"{name}={int(value) if isinstance(value, bool | np.bool_) else value}"


def flags(options: Mapping[str, Any]) -> list[str]:
    """`max_latency=9` is `--max-latency=9`. A list repeats a flag, and a capital means `--set`."""
    words = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if name[:1].isupper():
            words.append(f"--set={name}={value}")
        elif name == "define" and isinstance(value, Mapping):
            words += [f"{flag}={_macro(key, entry)}" for key, entry in value.items()]
        elif isinstance(value, Mapping):
            words += [f"{flag}={key}={entry}" for key, entry in value.items()]
        elif isinstance(value, list | tuple):
            words += [f"{flag}={entry}" for entry in value]
        elif value is True:
            words.append(flag)
        elif value is not None and value is not False:
            words.append(f"{flag}={value}")
    return words


def as_text(options: Mapping[str, Any]) -> dict[str, Any]:
    """Options that give the same flags, and that JSON can hold."""
    plain: dict[str, Any] = {}
    for name, value in options.items():
        words = flags({name: value})
        if name[:1].isupper():
            plain[name] = f"{value}"
        elif value is True:
            plain[name] = True
        elif words:
            plain[name] = [word.partition("=")[2] for word in words]
    return plain

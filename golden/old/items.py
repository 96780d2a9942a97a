"""Splits a C++ header into named items, and fingerprints them as `src/hls/project` does."""

import re
import zlib
from collections.abc import Iterator

COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
TOKEN = re.compile(r"[A-Za-z0-9_]+|\S")
IDENTIFIER = re.compile(r"[A-Za-z_]\w*")


def tokens_by_name(source: str) -> dict[str, list[str]]:
    """The tokens of every definition, with overloads and specialisations run together."""
    named: dict[str, list[str]] = {}
    for item in _items(_tokens(source)):
        name = _name(item)
        if name and "{" in item:
            named.setdefault(name, []).extend(item)
    return named


def fingerprint(tokens: list[str]) -> str:
    return f"{zlib.crc32(''.join(f'{token} ' for token in tokens).encode()):08x}"


def _tokens(source: str) -> list[str]:
    lines = COMMENT.sub(" ", source).replace("\\\n", "").split("\n")
    return TOKEN.findall("\n".join(line for line in lines if not line.lstrip().startswith("#")))


def _items(tokens: list[str]) -> Iterator[list[str]]:
    item: list[str] = []
    depth = 0
    for token in tokens:
        if depth == 0 and token == "{" and item[-2:-1] == ["namespace"]:
            del item[-2:]
            continue
        if depth == 0 and token == "}":  # It closes a namespace.
            continue
        item.append(token)
        depth += (token == "{") - (token == "}")
        if depth == 0 and token in (";", "}"):
            yield item
            item = []


def _name(item: list[str]) -> str | None:
    rest = item
    while rest[:2] == ["template", "<"]:
        depth = 0
        for end, token in enumerate(rest[1:], 2):
            depth += (token == "<") - (token == ">")
            if depth == 0:
                rest = rest[end:]
                break
        else:
            return None
    if rest[:2] == ["enum", "class"]:
        return rest[2]
    if rest[0] in ("struct", "class", "enum"):
        return rest[1]
    before = rest[: rest.index("(")] if "(" in rest else []
    return before[-1] if before and IDENTIFIER.fullmatch(before[-1]) else None

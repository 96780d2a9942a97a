"""Results, with the fields of the command line's JSON."""

import copy
import html
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any


def _wrapped(value: Any) -> Any:
    if isinstance(value, dict):
        return Fields(value)
    return [_wrapped(item) for item in value] if isinstance(value, list) else value


class Fields:
    """A JSON object. As attributes, its fields are such objects too; as items, they are plain."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(f"there is no field {name!r}")
        return _wrapped(self._fields[name])

    def __getitem__(self, name: str) -> Any:
        return self._fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __dir__(self) -> list[str]:
        return [*self._fields, *super().__dir__()]

    def __eq__(self, other: object) -> bool:
        return bool(self._fields == (other._fields if isinstance(other, Fields) else other))

    def __repr__(self) -> str:
        return repr(self._fields)

    def keys(self) -> list[str]:
        return list(self._fields)

    def to_dict(self) -> dict[str, Any]:
        return copy.deepcopy(self._fields)


class Report(Fields):
    """What a command found. It is true if the design passed, and prints as the command does."""

    def __init__(self, fields: dict[str, Any], text: str, page: str) -> None:
        super().__init__(fields)
        self._text, self._page = text, page

    def __bool__(self) -> bool:
        return bool(self._fields["ok"])

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        frame = 'sandbox="allow-scripts" style="width: 100%; height: 720px; border: 0"'
        return f'<iframe {frame} srcdoc="{html.escape(self._page)}"></iframe>'

    def save_html(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self._page, encoding="utf-8")

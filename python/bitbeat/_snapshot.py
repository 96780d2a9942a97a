"""A design's files as `load` found them, from which its pickle is made."""

import os
import re
import stat
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from . import _native, _parcel
from ._errors import InputError
from ._flags import PATH_SETTINGS, as_text
from ._sources import Folder

# Most designs are never pickled, so larger files stay on disk until then.
MOST_BYTES_KEPT = 64 << 20
# That of a project. Its contents may be of any kind that bitbeat reads.
_TEST_BENCH = "tb_data/tb_input_features.dat"
_SOURCE_SUFFIXES = (".h", ".hh", ".hpp", ".c", ".cc", ".cpp", ".cxx", ".inc")
_ABSOLUTE_INCLUDE = re.compile(rb'#\s*include\s*["<](/[^">\n]+)')


def _refusal(cause: str) -> InputError:
    return InputError(f"the design cannot be copied, since {cause}")


def _stamp(path: Path) -> tuple[int, int] | None:
    """The size and the time of the last change, if this is a regular file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_size, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else None


def _normal(path: Path) -> Path:
    return Path(os.path.normpath(path))


def _common_folder(paths: Iterable[Path]) -> Path:
    """An `#include` may climb with `..` above the folder that it ends in."""
    folders = []
    for path in paths:
        folders.append(_normal(path).parent)
        folders += [_normal(folder) for folder in path.parents if folder.name == ".."]
    return Path(os.path.commonpath(folders))


class Snapshot:
    def __init__(self, parts: _native.DesignFiles, settings: Mapping[str, Any]) -> None:
        self._design = parts.design.absolute()
        self._test_bench = parts.test_bench.absolute() if parts.test_bench else None
        self._is_converted = parts.is_converted
        given = as_text(settings)
        assignments = [name for name in given if name == "set" or name[:1].isupper()]
        # Only the order of the assignments matters. A conversion has followed them already.
        names = sorted(given.keys() - assignments) + ([] if parts.is_converted else assignments)
        self._settings = {name: given[name] for name in names}
        for name, path in (("config", parts.config), ("weights", parts.weights)):
            self._settings.pop(name, None)
            if path:
                self._settings[name] = [str(path.absolute())]

        self._files = [path.absolute() for path in parts.files]
        everything = [*self._files, self._test_bench] if self._test_bench else self._files
        self._stamps = {path: _stamp(path) for path in everything}
        self._kept: dict[Path, bytes] = {}
        room = MOST_BYTES_KEPT
        for size, path in sorted((stamp[0], path) for path, stamp in self._stamps.items() if stamp):
            room -= size
            if room >= 0 and os.access(path, os.R_OK):
                self._kept[path] = path.read_bytes()

    def changed_file(self) -> Path | None:
        return next((path for path, stamp in self._stamps.items() if _stamp(path) != stamp), None)

    def parcel(self, objects: Folder) -> bytes:
        """`objects` holds the files that were made of the caller's live objects."""
        if flag := _parcel.output_flag(self._settings):
            raise _refusal(
                f"`load` was given {flag}, which each copy would write; give it to `plan`"
            )
        given = [path for path in (self._design, *self._files) if not objects.holds(path)]
        top = _common_folder(given) if given else Path()

        def name_of(path: Path) -> str:
            if objects.holds(path):
                return f"objects/{objects.hidden_in(str(_normal(path)))}"
            return f"files/{_normal(path).relative_to(top).as_posix()}"

        settings = dict(self._settings)
        for key in PATH_SETTINGS & settings.keys():
            settings[key] = [name_of(Path(path)) for path in settings[key]]
        named = [(name_of(path), path) for path in self._files]
        if self._test_bench and self._is_converted:
            named.append((f"{name_of(self._design)}/{_TEST_BENCH}", self._test_bench))
        elif self._test_bench:
            beside = Path(settings["config"][0]).with_name(self._test_bench.name)
            named.append((beside.as_posix(), self._test_bench))

        files: dict[str, bytes] = {}
        for name, path in named:
            contents = self._contents(path)
            if files.setdefault(name, contents) != contents:
                raise _refusal(f"{path} would take the place of another of its files")
        # A synthesis report counts only if it is newer than the sources. No other time matters.
        has_report = any("_csynth." in name for name in files)
        times = {name: self._time(path) for name, path in named} if has_report else {}
        return _parcel.pack(name_of(self._design), settings, files, times)

    def _time(self, path: Path) -> int:
        _, time = self._stamps[path] or (0, 0)
        return time

    def _contents(self, path: Path) -> bytes:
        contents = self._kept[path] if path in self._kept else self._read_again(path)
        if path.suffix in _SOURCE_SUFFIXES:
            for header in map(os.fsdecode, _ABSOLUTE_INCLUDE.findall(contents)):
                if Path(header) in self._stamps:
                    raise _refusal(f"{path} includes {header} by an absolute path")
        return contents

    def _read_again(self, path: Path) -> bytes:
        if self._stamps[path] is None:
            raise _refusal(f"{path} was no regular file when the design was loaded")
        if _stamp(path) != self._stamps[path]:
            raise _refusal(f"{path} has changed or is gone, and was too large to keep in memory")
        return path.read_bytes()

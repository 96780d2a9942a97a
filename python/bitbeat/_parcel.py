"""What a pickled design holds: a zip archive of its files and settings.

The same design always gives the same bytes, so they also serve as its identity.
"""

import io
import json
import os
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import _native
from ._errors import InputError
from ._flags import PATH_SETTINGS, flags

_MANIFEST = "manifest.json"
# Larger files are weights, which take long to compress and hardly shrink.
_MOST_BYTES_COMPRESSED = 16 << 20


def output_flag(settings: Mapping[str, Any]) -> str | None:
    """A flag among `settings` that names a file to write."""
    given = (word.partition("=")[0] for word in flags(settings))
    return next((flag for flag in given if flag in ("--html", "--save-depths")), None)


def pack(
    design: str, settings: Mapping[str, Any], files: Mapping[str, bytes], times: Mapping[str, int]
) -> bytes:
    """All paths are relative. `times` are those of the last change, in nanoseconds."""
    manifest = {
        "version": _native.VERSION,
        "design": design,
        "settings": settings,
        "times": dict(sorted(times.items())),
    }
    parcel = io.BytesIO()
    with zipfile.ZipFile(parcel, "w") as archive:
        for name, contents in [(_MANIFEST, json.dumps(manifest).encode()), *sorted(files.items())]:
            is_small = len(contents) <= _MOST_BYTES_COMPRESSED
            method = zipfile.ZIP_DEFLATED if is_small else zipfile.ZIP_STORED
            # A ZipInfo has a fixed date, where a bare name would get today's.
            archive.writestr(zipfile.ZipInfo(name), contents, method, compresslevel=1)
    return parcel.getvalue()


def _within(folder: Path, name: str) -> Path:
    path = (folder / name).resolve()
    if not path.is_relative_to(folder):
        raise InputError(f"the pickled design names {name}, which is outside its own folder")
    return path


def unpack(parcel: bytes, folder: Path) -> tuple[Path, dict[str, Any]]:
    """Writes the files into an empty `folder`, and returns the design's path and settings."""
    with zipfile.ZipFile(io.BytesIO(parcel)) as archive:
        manifest = json.loads(archive.read(_MANIFEST))
        if manifest["version"] != _native.VERSION:
            raise InputError(
                f"the design was pickled by bitbeat {manifest['version']}, "
                f"and this is {_native.VERSION}; install the same version everywhere"
            )
        for name in archive.namelist():
            path = _within(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.read(name))
    for name, time in manifest["times"].items():
        os.utime(_within(folder, name), ns=(time, time))
    settings = manifest["settings"]
    if flag := output_flag(settings):
        raise InputError(f"the pickled design has {flag}, which would write outside its own folder")
    for key in PATH_SETTINGS & settings.keys():
        settings[key] = [_within(folder, name) for name in settings[key]]
    return _within(folder, manifest["design"]), settings

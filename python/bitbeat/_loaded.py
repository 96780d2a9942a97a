"""A design in this process, which came either from the caller or from a pickle."""

import functools
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from . import _native, _parcel
from ._errors import Error, InputError
from ._flags import flags
from ._sources import Folder

# Each of a worker's tasks unpickles the design and drops it, so the last few are kept.
DESIGNS_KEPT = 8
_unpacking = threading.Lock()


class Loaded:
    def __init__(
        self, path: Path, settings: Mapping[str, Any], folder: Folder, *, is_copy: bool
    ) -> None:
        self.path = path
        self.settings = settings
        self.folder = folder
        self.own_folder = folder.path if is_copy else None
        with self.plain_errors():
            self.network, self.parts = _native.load([str(path), *flags(settings)], self.own_folder)

    @contextmanager
    def plain_errors(self) -> Iterator[None]:
        try:
            yield
        except Error as error:
            raise type(error)(self.folder.hidden_in(str(error))) from None


@functools.lru_cache(maxsize=DESIGNS_KEPT)
def _unpack(parcel: bytes) -> Loaded:
    folder = Folder()
    folder.remove_even_if_killed()
    path, settings = _parcel.unpack(parcel, folder.path)
    loaded = Loaded(path, settings, folder, is_copy=True)
    for file in loaded.parts.files:
        if not folder.holds(file.resolve()):
            raise InputError(f"the pickled design reads {file}, which is outside its own folder")
    return loaded


if hasattr(os, "register_at_fork"):
    # The folders of those designs are the parent's, which may remove them at any time.
    os.register_at_fork(after_in_child=_unpack.cache_clear)


def unpacked(parcel: bytes) -> Loaded:
    """The threads of a worker all ask at once, and only the first loads it."""
    with _unpacking:
        return _unpack(parcel)

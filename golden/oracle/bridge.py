"""Calls a compiled hls4ml bridge: `bridge.py LIBRARY FUNCTION IN.npy OUT.npz NAME=WIDTH...`.

The first NAME is the output, the others are traced layers. This runs as a process of its own
because a failed assertion in the library aborts whoever called it.
"""

import ctypes
import sys
from typing import Any

import numpy as np

DOUBLES = ctypes.POINTER(ctypes.c_double)


class TraceEntry(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("data", DOUBLES))


def main() -> None:
    library_path, function, source, destination, *columns = sys.argv[1:]
    library = ctypes.CDLL(library_path)
    samples = np.ascontiguousarray(np.load(source), dtype=np.float64)
    results: dict[str, Any] = {
        name: np.zeros((len(samples), int(width)))
        for name, width in (column.split("=") for column in columns)
    }
    output = next(iter(results.values()))
    entries = (TraceEntry * (len(results) - 1))()
    library.allocate_trace_storage(ctypes.c_size_t(ctypes.sizeof(ctypes.c_double)))
    for row, sample in enumerate(samples):
        library[function](sample.ctypes.data_as(DOUBLES), output[row].ctypes.data_as(DOUBLES))
        library.collect_trace_output(entries)
        for entry in entries:
            layer = results[entry.name.decode()]
            layer[row] = entry.data[: layer.shape[1]]
    np.savez(destination, **results)


if __name__ == "__main__":
    main()

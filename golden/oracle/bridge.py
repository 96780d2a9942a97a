"""Calls a compiled hls4ml bridge: `bridge.py LIBRARY FUNCTION CUTS IN.npy OUT.npz NAME=WIDTH...`.

CUTS, such as `[[4],[]]`, says where a row of input and a row of output divide between ports. The
first NAME is the output, the others are traced layers. This runs as a process of its own because a
failed assertion in the library aborts whoever called it.
"""

import ctypes
import json
import math
import sys
from typing import Any

import numpy as np

DOUBLES = ctypes.POINTER(ctypes.c_double)


class TraceEntry(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("data", DOUBLES))


def main() -> None:
    library_path, function, cuts, source, destination, *columns = sys.argv[1:]
    input_cuts, output_cuts = json.loads(cuts)
    library = ctypes.CDLL(library_path)
    samples = np.ascontiguousarray(np.load(source), dtype=np.float64)
    results: dict[str, Any] = {
        name: np.zeros((len(samples), math.prod(map(int, width.split("*")))))
        for name, width in (column.split("=") for column in columns)
    }
    output = next(iter(results.values()))
    entries = (TraceEntry * (len(results) - 1))()
    library.allocate_trace_storage(ctypes.c_size_t(ctypes.sizeof(ctypes.c_double)))
    for row, sample in enumerate(samples):
        ports = np.split(sample, input_cuts) + np.split(output[row], output_cuts)
        library[function](*(port.ctypes.data_as(DOUBLES) for port in ports))
        library.collect_trace_output(entries)
        for entry in entries:
            layer = results[entry.name.decode()]
            layer[row] = entry.data[: layer.shape[1]]
    np.savez(destination, **results)


if __name__ == "__main__":
    main()

"""Times da4ml's interpreter beside bitbeat, and checks that their bits are equal.

da4ml computes exact sums only, so the network is the `logits` setting of versus_hls4ml.py. Its time
is `predict` alone, and bitbeat's the whole process. Each has one thread.
"""

import argparse
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
from da4ml.trace import FixedVariableArrayInput, comb_trace

from versus_hls4ml import (
    Variant,
    cpu_name,
    input_file,
    measure_runs,
    output_file,
    prepare,
    project_of,
)

SAMPLES = 1_000_000
PEER_SAMPLES = 20_000
# ap_fixed<16,6>, as a sign, whole bits and fraction bits.
TYPE = (1, 5, 10)


def adder_graph(folder: Path) -> Any:
    """Of the weights as the project holds them."""
    tables = folder / "firmware/weights"
    numbers = sorted(int(path.stem[1:]) for path in tables.glob("w*.txt"))
    weights, biases = (
        [
            np.floor(np.loadtxt(tables / f"{kind}{at}.txt", delimiter=",") * 1024) / 1024
            for at in numbers
        ]
        for kind in "wb"
    )
    inputs = FixedVariableArrayInput(len(weights[0]) // len(biases[0]))
    values = inputs.quantize(*TYPE)
    for weight, bias in zip(weights, biases, strict=True):
        values = values @ weight.reshape(-1, len(bias)) + bias
        values = (values if bias is biases[-1] else values.relu()).quantize(*TYPE)
    return comb_trace(inputs, values)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    bitbeat = prepare(parser.parse_args().bitbeat)
    folder, x = project_of("logits", bitbeat), input_file(SAMPLES)
    graph, prefix = adder_graph(folder), np.load(x)[:PEER_SAMPLES]
    start = time.perf_counter()
    theirs = graph.predict(prefix, n_threads=1)
    peer_rate = PEER_SAMPLES / (time.perf_counter() - start)
    rate = SAMPLES / measure_runs(bitbeat, [Variant(folder)], x)[0].seconds
    print(cpu_name())
    print(f"da4ml {peer_rate:,.0f} samples/s, bitbeat {rate:,.0f}: {rate / peer_rate:.0f} times")
    if not np.array_equal(theirs, np.load(output_file(Variant(folder)))[:PEER_SAMPLES]):
        sys.exit("the bits differ")


if __name__ == "__main__":
    main()

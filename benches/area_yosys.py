"""Sets the estimated area of Fused chains beside what Yosys makes of the emitted Verilog.

No vendor's report on a Fused chain is public. So the same is done for Resource layers whose report
is, which shows how far Yosys on our Verilog is from the vendor on its own.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from area_grid import RESOURCES, layers, plan
from versus_hls4ml import prepare

Area = dict[str, int]
# The inputs, the outputs and the reuse factor of layers of the grid, with weights of 14 bits.
REPORTED = ((32, 32, 512), (32, 96, 1024), (96, 96, 1152))
CHAINS = (((16, 16, 16), 16), ((64, 32, 16), 64), ((32, 64, 32), 128), ((16, 64, 32, 32, 5), 64))
# Of the estimate over Yosys, around what the vendor's reports are over Yosys for Resource.
MOST_FACTOR = 2


@dataclass(frozen=True)
class Design:
    widths: tuple[int, ...]
    strategy: str
    reuse: int
    report: Area | None = None


def write_model(path: Path, widths: tuple[int, ...]) -> None:
    """Its weights use all of 14 bits."""
    rng = np.random.default_rng(0)
    nodes, weights, last = [], [], "x"
    for at, shape in enumerate(pairwise(widths)):
        if at > 0:
            nodes.append(helper.make_node("Relu", [last], [f"r{at}"], f"relu{at}"))
            last = f"r{at}"
        weights.append(numpy_helper.from_array(rng.uniform(-8, 8, shape).astype("f4"), f"w{at}"))
        nodes.append(helper.make_node("MatMul", [last, f"w{at}"], [f"y{at}"], f"fc{at}"))
        last = f"y{at}"
    ports = (("x", widths[0]), (last, widths[-1]))
    first, final = (helper.make_tensor_value_info(it, TensorProto.FLOAT, [1, n]) for it, n in ports)
    model = helper.make_model(helper.make_graph(nodes, "chain", [first], [final], weights))
    path.write_bytes(model.SerializeToString())


def synthesise(folder: Path) -> Area:
    sources = " ".join(path.name for path in folder.glob("*.v"))
    script = (
        f"read_verilog -sv {sources}; synth_xilinx -family xcup -flatten -noiopad -top model; "
        "tee -o cells.json stat -json"
    )
    subprocess.run(("yosys", "-qq", "-p", script), cwd=folder, check=True)
    cells = json.loads((folder / "cells.json").read_text())["design"]["num_cells_by_type"]

    def count(*starts: str) -> int:
        return sum(amount for cell, amount in cells.items() if cell.startswith(starts))

    brams = count("RAMB18") + 2 * count("RAMB36")
    return {"dsp": count("DSP"), "bram_18k": brams, "lut": count("LUT", "SRL"), "ff": count("FD")}


def measure(bitbeat: Path, design: Design) -> tuple[Area, Area]:
    """The estimate, and Yosys."""
    with tempfile.TemporaryDirectory() as scratch:
        model, verilog = Path(scratch) / "model.onnx", Path(scratch) / "rtl"
        write_model(model, design.widths)
        flags = ["--strategy", design.strategy, "--reuse", str(design.reuse)]
        flags += ["--set", "LayerType.Dense.Precision.weight=fixed<14,4>"]
        flags += ["--set", "Backend=" + ("Vivado" if design.report else "Vitis")]
        emit: tuple[str | Path, ...] = (bitbeat, "emit", model, "--to", "rtl", "--out", verilog)
        subprocess.run((*emit, *flags), capture_output=True, check=True)
        return plan(bitbeat, model, *flags)["area"], synthesise(verilog)


def designs() -> list[Design]:
    found = [Design(widths, "fused", reuse) for widths, reuse in CHAINS]
    for layer in layers():
        inputs, outputs, reuse = (int(layer[key]) for key in ("inputs", "outputs", "reuse"))
        is_listed = (inputs, outputs, reuse) in REPORTED and layer["weight_bits"] == "14"
        if is_listed and layer["strategy"] == "resource":
            report = {resource: int(layer[resource]) for resource in RESOURCES}
            found.append(Design((inputs, outputs), "resource", reuse, report))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bitbeat", type=Path, help="use this binary and do not build one")
    bitbeat = prepare(parser.parse_args().bitbeat)
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda design: (design, *measure(bitbeat, design)), designs()))
    print(f"{'':<46}" + "".join(f"{resource:>10}" for resource in RESOURCES))
    for design, estimate, yosys in results:
        name = f"{design.strategy} {'-'.join(map(str, design.widths))}, reuse {design.reuse}"
        for source, area in (("report", design.report), ("estimate", estimate), ("Yosys", yosys)):
            if area:
                print(f"{name:<36}{source:<10}" + "".join(f"{area[it]:>10,}" for it in RESOURCES))

    holds = all(estimate["dsp"] == yosys["dsp"] for _, estimate, yosys in results)
    # In a longer chain, Vitis gives each element of an array a FIFO. Our Verilog has registers.
    pairs = [(ours, yosys) for design, ours, yosys in results if len(design.widths) == 3]
    for resource in ("lut", "ff"):
        known = [it.report[resource] / yosys[resource] for it, _, yosys in results if it.report]
        fused = [ours[resource] / yosys[resource] for ours, yosys in pairs]
        print(
            f"{resource}: Resource's reports are {min(known):.2f} to {max(known):.2f} times Yosys, "
            f"and the estimates of fused pairs {min(fused):.2f} to {max(fused):.2f} times"
        )
        holds &= min(known) / MOST_FACTOR <= min(fused) and max(fused) <= max(known) * MOST_FACTOR
    if not holds:
        sys.exit(f"wanted: equal DSPs, and ratios within a factor of {MOST_FACTOR} of Resource's")


if __name__ == "__main__":
    main()

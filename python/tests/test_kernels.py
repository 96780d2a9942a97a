"""Users' own C++ kernels, in a graph and in an MLIR design."""

from pathlib import Path

import numpy as np
import pytest

import bitbeat

BLEND = """
extern "C" void blend(const float *a, const int8_t *mask, const int32_t *shift, float *y, int n) {
    assert(shift[0] >= 0);
#if IS_ON && defined(BARE)
    for (int i = 0; i < n; i++) y[i] = (mask[i] ? GAIN * a[i] : 0) + shift[i];
#endif
}
"""
GRAPH = {
    "device": "npu1",
    "nodes": [{"name": "y", "op": "CUSTOM", "kernel": "blend", "src": ["a", "mask", "shift"]}],
    "outputs": ["y"],
}


@pytest.mark.filterwarnings("ignore:.*mostly scalar")
def test_a_node_of_a_graph_calls_a_kernel(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "blend.cc").write_text(BLEND)
    monkeypatch.chdir(tmp_path)
    design = bitbeat.load(GRAPH, kernel="blend.cc", define={"GAIN": 3, "IS_ON": True, "BARE": None})
    monkeypatch.chdir(tmp_path.parent)
    a = np.arange(7 * 90, dtype=np.float32).reshape(7, 90)
    mask = (np.arange(90) % 3).astype(np.int8)
    shift = np.arange(7, dtype=np.int32).reshape(7, 1)
    tensors = {"a": a, "mask": mask, "shift": shift}
    expected = (np.where(mask, 3 * a, 0) + shift).astype(np.float32)

    np.testing.assert_array_equal(design.predict(tensors)["y"], expected, strict=True)
    assert design.check(tensors, {"y": expected}, engine="cycle")
    assert not design.check(tensors, {"y": expected + 1})
    with pytest.raises(bitbeat.DesignError, match="y: the kernel `blend` crashed"):
        design.predict({**tensors, "shift": -1 - shift})
    with pytest.raises(bitbeat.InputError, match="does not fit the node's types"):
        design.predict({**tensors, "mask": mask.astype(np.int16)})
    with pytest.raises(bitbeat.InputError, match="no --kernel defines `blend`"):
        bitbeat.load(GRAPH).predict(tensors)


def test_an_mlir_design_takes_a_kernel_and_its_macros() -> None:
    kernels = Path("models/aie/kernels")
    design = bitbeat.load(
        kernels / "axpy.mlir", kernel=[kernels / "axpy.cc"], define="ROUND_TO_EVEN"
    )
    # 303 lies halfway between two bf16.
    z = design.predict([np.full(4096, 100.0), np.full(4096, 3.0)])["z"]
    np.testing.assert_array_equal(z, np.full(4096, 304.0))

"""Models that the installed hls4ml converts."""

import numpy as np
import pytest
from onnx import TensorProto, helper, numpy_helper
from qonnx.core.modelwrapper import ModelWrapper
from qonnx.core.onnx_exec import execute_onnx
from qonnx.util.cleanup import cleanup_model

import bitbeat


def quantised_dense():
    """Its types hold every value, so the hardware must equal QONNX's own interpreter."""
    constants = {
        "w": np.random.default_rng(1).normal(size=(4, 3)),
        "scale": 0.125,
        "zero": 0,
        "bits": 5,
    }
    options = {"signed": 1, "narrow": 0, "rounding_mode": "ROUND"}

    def quant(name):
        inputs = [name, "scale", "zero", "bits"]
        domain = "qonnx.custom_op.general"
        return helper.make_node("Quant", inputs, [f"{name}q"], domain=domain, **options)

    x, y = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, width])
        for name, width in (("x", 4), ("y", 3))
    )
    nodes = [quant("x"), quant("w"), helper.make_node("MatMul", ["xq", "wq"], ["y"])]
    tensors = [numpy_helper.from_array(np.array(v, np.float32), k) for k, v in constants.items()]
    graph = helper.make_graph(nodes, "dense", [x], [y], tensors)
    opsets = [helper.make_opsetid("", 13)]
    return ModelWrapper(helper.make_model(graph, opset_imports=opsets, ir_version=8))


def test_a_qonnx_model_takes_one_call_and_gives_the_values_of_qonnx():
    model = cleanup_model(quantised_dense())
    samples = np.random.default_rng(2).integers(-200, 200, (12, 1, 4)).astype(np.float32) / 64
    expected = [execute_onnx(model, {"global_in": x})["global_out"][0] for x in samples]
    np.testing.assert_array_equal(bitbeat.load(quantised_dense()).predict(samples), expected)


def test_a_missing_package_is_named():
    with pytest.raises(bitbeat.ToolError, match="pip install hgq2"):
        bitbeat.load("golden/hgq2/mlp/model.keras")

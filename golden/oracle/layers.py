"""Adds the input, Dense and BatchNormalization layers to a network, with random weights."""

from typing import Any

import numpy as np
from hls4ml.model.quantizers import BinaryQuantizer, TernaryQuantizer
from hls4ml.model.types import ExponentPrecisionType

from oracle import Array
from oracle.formats import Format, draw_format, pick
from oracle.network import Network
from oracle.stimulus import draw_inputs


class PowerOfTwoQuantizer:
    """Stands in for QKeras' `quantized_po2`, which does not run on Keras 3."""

    bits = 4

    def __init__(self) -> None:
        self.hls_type = ExponentPrecisionType(width=self.bits, signed=True)

    def __call__(self, weights: Array) -> Array:
        exponents = np.clip(np.round(np.log2(np.abs(weights))), -8, 7)
        return np.asarray(np.sign(weights) * 2.0**exponents)


def add_input(net: Network, chosen: Format) -> Array:
    """Adds the input layer, and returns samples for it."""
    samples = draw_inputs(net.rng, net.signal, chosen)
    net.add("x", "InputLayer", input_shape=[net.size])
    net.set_result(net.signal, chosen)
    return samples


def add_dense(
    net: Network,
    n_out: int,
    *,
    weights: str = "fixed",
    spread: float = 2.0,
    modes: tuple[str, str] | None = None,
    types: str = "drawn",
) -> None:
    """Adds a Dense layer whose outputs have about the given spread.

    `weights` is fixed, binary, ternary or power_of_two, and `modes` are the accumulator's.
    `types` is drawn, integers, auto_accum, or auto for both the accumulator and the result.
    """
    rng, n_in = net.rng, net.size
    gain = spread / (float(np.sqrt(np.mean(net.signal**2) * n_in)) or 1.0)
    matrix = rng.normal(0, gain, (n_in, n_out)) * (rng.random((n_in, n_out)) > 0.05)
    quantizer: Any = None
    if weights == "fixed":
        weight_type = Format.of_integers(6) if types == "integers" else net.draw(matrix)
        effective = weight_type.approximate(matrix)
    else:
        matrix = rng.normal(0, gain if weights == "power_of_two" else 1.0, matrix.shape)
        # After `normalize_binary_tanh` hls4ml quantises again, and would take each 0 for a 1.
        requantized = net.layers[-2:][0]["class_name"] == "BatchNormalization"
        requantized &= net.layers[-1].get("activation") == "binary_tanh"
        quantizer = {
            "binary": BinaryQuantizer(bits=2 if requantized else 1),
            "ternary": TernaryQuantizer(),
            "power_of_two": PowerOfTwoQuantizer(),
        }[weights]
        effective = np.sign(matrix) if weights == "binary" else quantizer(matrix)
    sums = net.signal @ effective
    bias = rng.normal(0, 0.3 * sums.std() + 1e-9, n_out) - 0.7 * sums.mean(axis=0)
    sums += bias
    arrays = {"weight_data": matrix, "bias_data": bias if rng.random() > 0.1 else None}
    net.add("fc", "Dense", n_in=n_in, n_out=n_out, weight_quantizer=quantizer, **arrays)
    if quantizer is None:
        net.set_type("weight", weight_type)

    if types == "integers":
        net.set_type("bias", Format.of_integers(5))
        net.set_type("accum", Format.of_integers(pick(rng, (7, 8, 10))))
        net.set_result(sums, Format.of_integers(pick(rng, (6, 7, 9)), rng.random() < 0.6))
        return
    net.set_type("bias", net.draw(bias))
    accumulator = draw_format(rng, sums, (net.widths[0] + 2, net.widths[1] + 4), modes)
    net.set_type("accum", accumulator if types == "drawn" else "auto")
    if types == "auto":
        net.set_type("result", "auto")
        net.signal = sums
    else:
        sums = accumulator.approximate(sums) if types == "drawn" else sums
        sign_magnitude = modes is not None and modes[1] == "AP_WRAP_SM"
        net.set_result(sums, net.draw(sums, modes) if sign_magnitude else None)


def choose_kernel(net: Network, kernel: str) -> None:
    """Gives the last Dense layer the strategy and reuse factor that lead to `kernel`."""
    n_in, n_out = net.layers[-1]["n_in"], net.layers[-1]["n_out"]
    factors = {
        "latency": [1, 1, 2, 3],
        "rf_leq_nin": [n for n in range(1, n_in + 1) if n_in % n == 0 and (n > 1 or n_in < 6)],
        "rf_gt_nin_rem0": [n_in * n for n in range(2, n_out + 1) if n_out % n == 0],
        "rf_gt_nin": [n for n in range(n_in + 1, min(3, n_out) * n_in) if n % n_in],
    }[kernel]
    reuse = pick(net.rng, factors)
    net.configure(Strategy="Latency" if kernel == "latency" else "Resource", ReuseFactor=reuse)
    if kernel == "rf_gt_nin":
        net.irregular_reuse[net.last] = reuse


def add_normalization(net: Network, auto: bool = False) -> None:
    rng = net.rng
    scale = rng.uniform(0.8, 2.5, net.size) * rng.choice([-1, 1, 1], net.size)
    scale /= net.signal.std() or 1.0
    bias = rng.normal(0, 0.5, net.size) - scale * net.signal.mean(axis=0)
    net.add("bn", "BatchNormalization", n_in=net.size, n_filt=-1, scale_data=scale, bias_data=bias)
    net.set_type("scale", net.draw(scale))
    net.set_type("bias", net.draw(bias))
    net.set_result(net.signal * scale + bias)
    if auto:
        net.set_type("result", "auto")


def add_normalized_tanh(net: Network, levels: str) -> None:
    """Adds the two layers that hls4ml merges into `normalize_<levels>_tanh`."""
    # The thresholds must have the very type of the data, and an edit would reach only the data.
    net.sign_magnitude.pop((net.last, "result"), None)
    add_normalization(net)
    net.add("sign", "Activation", activation=f"{levels}_tanh")
    net.signal = np.sign(net.signal) * (np.abs(net.signal) > (0.5 if levels == "ternary" else 0))

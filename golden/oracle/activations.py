"""Adds activations and softmax to a network, with random parameters, tables and types."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from hls4ml.model.types import FixedPrecisionType, XnorPrecisionType

from oracle import Array
from oracle.formats import ROUNDINGS, Format, draw_format, pick
from oracle.network import Network

# Only close enough to size the types that follow.
SHAPES: dict[str, Callable[[Array], Array]] = {
    "linear": lambda x: x,
    "relu": lambda x: np.maximum(x, 0),
    "sigmoid": lambda x: 0.5 + np.tanh(x / 2) / 2,
    "tanh": np.tanh,
    "selu": lambda x: np.maximum(x, 1.76 * np.tanh(x)),
    "softplus": lambda x: np.logaddexp(0, np.minimum(x, 8)),
    "softsign": lambda x: x / (1 + np.abs(x)),
    "elu": lambda x: np.maximum(x, np.tanh(x)),
    "leaky_relu": lambda x: np.maximum(x, x / 2),
    "thresholded_relu": lambda x: x * (x > 0.5),
    "hard_sigmoid": lambda x: np.clip(x / 4 + 0.5, 0, 1),
    "hard_tanh": lambda x: np.clip(x / 2, -1, 1),
    "binary_tanh": np.sign,
    "ternary_tanh": lambda x: np.sign(x) * (np.abs(x) > 0.5),
    "prelu": lambda x: np.maximum(x, x / 2),
}
TABLED = ("sigmoid", "tanh", "selu", "softplus", "softsign", "elu")
TABLE_SIZES = (32, 64, 100, 128, 256, 512, 1024, 2048)
KERAS_CLASSES = {"elu": "ELU", "leaky_relu": "LeakyReLU", "thresholded_relu": "ThresholdedReLU"}
SOFTMAXES = ("stable", "latency", "legacy", "argmax")


def add_activation(net: Network, function: str) -> None:
    """Adds one of `SHAPES`; or `unit_elu`, which has no parameter; or `xnor`, a one-bit sign."""
    rng = net.rng
    if function == "xnor":
        net.add("sign", "Activation", activation="binary_tanh")
        net.layers[-1]["quantizer_precision"] = XnorPrecisionType()
        net.signal = np.sign(net.signal)
        return
    if function in KERAS_CLASSES:
        parameter = round(float(rng.uniform(0.1, 1.3)), 3)
        kind = KERAS_CLASSES[function]
        # The spelling names the configuration struct, and hls4ml's readers use both.
        net.add("act", kind, activation=pick(rng, (kind, function)), activ_param=parameter)
        net.set_type("param", net.draw(np.array([parameter])))
    elif function == "prelu":
        slopes = rng.normal(0.2, 0.4, net.size)
        net.add("act", "PReLU", activation="PReLU", param_data=slopes)
        net.set_type("param", net.draw(slopes))
    elif function.startswith("hard_"):
        slope, shift = pick(rng, ((0.2, 0.5), (1 / 6, 0.5), (0.5, 0.5), (0.3, 0.25)))
        net.add("act", "HardActivation", activation=function, slope=slope, shift=shift)
        if rng.random() < 0.5:
            net.layers[-1]["slope_prec"] = FixedPrecisionType(7, 0, signed=False)
    else:
        function = function.removeprefix("unit_")
        net.add("act", "Activation", activation=function)

    values = SHAPES[function](net.signal)
    if function in TABLED:
        table = draw_format(rng, SHAPES[function](np.linspace(-4, 4, 9)), (8, 18))
        net.configure(TableSize=pick(rng, TABLE_SIZES), table_t=str(table))
    signs = function in ("binary_tanh", "ternary_tanh") and rng.random() < 0.5
    net.set_result(values, Format.of_integers(2) if signs else None)


def add_softmax(net: Network, implementation: str) -> None:
    rng = net.rng

    def unit(integer: int, overflow: str = "AP_SAT") -> Format:
        width = integer + int(rng.integers(6, 12))
        signed = rng.random() < 0.5
        return Format(width + signed, integer + signed, signed, pick(rng, ROUNDINGS), overflow)

    # Without the subtraction of the maximum, exponentials and their sum need more room.
    room = 5 if implementation == "latency" else 1
    net.add("softmax", "Softmax", activation="softmax", axis=-1)
    net.configure(Implementation=implementation, TableSize=pick(rng, (64, 128, 256, 512)))
    if rng.random() < 0.75:
        net.configure(
            exp_table_t=str(unit(room)), inv_table_t=str(unit(2)), inv_inp_t=str(unit(room + 2))
        )
        net.set_type("accum", unit(room + pick(rng, (1, 2)), pick(rng, ("AP_SAT", "AP_WRAP"))))
    powers = np.exp(net.signal - net.signal.max(axis=1, keepdims=True))
    result = replace(unit(1), overflow=pick(rng, ("AP_SAT", "AP_WRAP", "AP_SAT_SYM")))
    net.set_result(powers / powers.sum(axis=1, keepdims=True), result)

"""Adds the layers that have weights or tables to a network, drawn at random."""

from dataclasses import replace
from typing import Any

import numpy as np
import qkeras
from keras import layers

from old.network import Network, Node
from oracle import Array
from oracle.formats import ROUNDINGS, Format, pick


def dense(net: Network, x: Node, units: int, resource: bool = False, **options: Any) -> Node:
    size = x.signal.shape[-1]
    y = _weighted(net, layers.Dense, x, (size, units), units=units, **options)
    if resource:
        factors = [n for n in range(2, size * units + 1) if size * units % n == 0]
        valid = [n for n in factors if size % n == 0 or n % size == 0]
        # With a multiple of the input size, the order of additions is that of Latency.
        reordering = [n for n in valid if n < size]
        reuse = pick(net.rng, reordering if reordering and net.rng.random() < 0.7 else valid)
        net.configure(y, Strategy="Resource", ReuseFactor=reuse)
    return y


def quantized_dense(net: Network, x: Node, units: int, levels: str) -> Node:
    """`levels` is binary or ternary."""
    shape = (x.signal.shape[-1], units)
    weights = [net.rng.normal(0, 1, shape), net.rng.normal(0, 0.5, units)]
    quantizers = {
        "kernel_quantizer": getattr(qkeras, levels)(alpha=1),
        "bias_quantizer": qkeras.quantized_bits(5, 1, alpha=1),
    }
    y = net.add(qkeras.QDense, x, weights=weights, units=units, **quantizers)
    net.set_types(y, accum=net.draw(y.signal, (10, 14)))
    return y


def power_of_two_dense(net: Network, x: Node, units: int) -> Node:
    """Its exponents reach beyond the type of the data, and of the accumulator in some products."""
    shape = (x.signal.shape[-1], units)
    # 1.3.0's arithmetic, which 0.8 has, is simulated only where no bit is shifted out.
    low, high = (-3, 4) if net.since("0.8.0") else (-11, 11)
    kernel = net.rng.choice([-1, 1], shape) * 2.0 ** net.rng.integers(low, high, shape)
    quantizers = {
        "kernel_quantizer": qkeras.quantized_po2(6),
        "bias_quantizer": qkeras.quantized_bits(5, 1, alpha=1),
    }
    wide = Format(24, 12, True, pick(net.rng, ROUNDINGS), "AP_SAT")
    weights = [kernel, net.rng.normal(0, 0.5, units)]
    y = net.add(qkeras.QDense, x, weights=weights, result=wide, units=units, **quantizers)
    net.set_types(y, accum=replace(wide, integer=10))
    return y


def convolution(
    net: Network,
    x: Node,
    filters: int,
    size: tuple[int, ...],
    reuse: int | None = None,
    **options: Any,
) -> Node:
    """A reuse factor selects Resource."""
    kind = layers.Conv1D if len(size) == 1 else layers.Conv2D
    shape = (*size, x.signal.shape[-1], filters)
    y = _weighted(net, kind, x, shape, filters=filters, kernel_size=size, **options)
    if reuse:
        net.configure(y, Strategy="Resource", ReuseFactor=reuse)
    return y


def separable(net: Network, x: Node, filters: int) -> Node:
    channels = x.signal.shape[-1]
    shapes = [(2, 2, channels, 1), (1, 1, channels, filters), (filters,)]
    weights = [net.rng.normal(0, 0.6, shape) for shape in shapes]
    return net.add(layers.SeparableConv2D, x, weights=weights, filters=filters, kernel_size=2)


def normalization(net: Network, x: Node) -> Node:
    size = x.signal.shape[-1]
    gamma, beta = net.rng.uniform(0.8, 2.5, size), net.rng.normal(0, 0.5, size)
    weights: list[Any] = [gamma, beta, x.signal.mean(axis=0), x.signal.var(axis=0) + 0.05]
    y = net.add(layers.BatchNormalization, x, weights=weights)
    net.set_types(y, scale=net.draw(gamma / np.sqrt(weights[3])), bias=Format(12, 4))
    return y


def activation(net: Network, x: Node, name: str) -> Node:
    y = net.add(layers.Activation, x, activation=name)
    table = Format(int(net.rng.integers(10, 17)), 4, True, pick(net.rng, ROUNDINGS), "AP_SAT")
    net.configure(y, table_size=pick(net.rng, (128, 512, 1024)), table_t=str(table))
    return y


def softmax(net: Network, x: Node, implementation: str) -> Node:
    result = Format(16, 3, True, pick(net.rng, ROUNDINGS), "AP_SAT")
    if net.since("1.2.0"):  # It misspells the configuration of a Softmax layer.
        y = net.add(layers.Activation, x, result=result, activation="softmax")
    else:
        y = net.add(layers.Softmax, x, result=result)
    exp = Format(16, pick(net.rng, (5, 6, 7)), True, "AP_RND", "AP_SAT")
    inverse = Format(14, 4, True, "AP_RND", "AP_SAT")
    net.configure(y, exp_table_t=str(exp), inv_table_t=str(inverse))
    net.configure(y, table_size=pick(net.rng, (128, 256)))
    if net.since("0.7.0"):
        net.configure(y, implementation=implementation)
    else:
        net.configure(y, Strategy=implementation.capitalize())
    return y


def _weighted(net: Network, kind: Any, x: Node, shape: tuple[int, ...], **options: Any) -> Node:
    gain = 1.5 / float(np.sqrt(np.mean(x.signal**2) * np.prod(shape[:-1])) or 1.0)
    kernel: Array = net.rng.normal(0, gain, shape)
    bias = net.rng.normal(0, 0.4, shape[-1])
    y = net.add(kind, x, weights=[kernel, bias], **options)
    # Partial sums must saturate now and then, or the order of additions would not show.
    accumulator = Format(int(net.rng.integers(10, 15)), 2, True, pick(net.rng, ROUNDINGS), "AP_SAT")
    net.set_types(y, weight=net.draw(kernel), bias=net.draw(bias), accum=accumulator)
    return y

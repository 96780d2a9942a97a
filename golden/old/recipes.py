"""The tiny networks, and which of them each release writes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import qkeras
from keras import layers

from old import layers as add
from old.network import Network, Node
from oracle.formats import Format, pick


def rectifiers(net: Network) -> Node:
    """Types too coarse for the parameters, and unlike on the two sides of each activation."""
    x = add.dense(net, net.input(6), 6, resource=True, result=Format(7, 3, True, "AP_RND"))
    x = net.add(layers.LeakyReLU, x, alpha=0.35, result=Format(12, 3))
    x = net.add(layers.ELU, x, alpha=1.7, result=Format(8, 3, True, "AP_RND", "AP_SAT"))
    return net.add(layers.ThresholdedReLU, add.dense(net, x, 4), theta=0.12)


def tables(net: Network) -> Node:
    x = add.activation(net, net.input(4), "selu")
    x = add.normalization(net, x)
    x = net.add(layers.Activation, x, activation="hard_sigmoid", result=Format(13, 2))
    name = pick(net.rng, ("tanh", "sigmoid", "softplus", "softsign", "elu"))
    return add.activation(net, add.dense(net, x, 4, True, result=Format(12, 3)), name)


def classifier(implementation: str, net: Network) -> Node:
    x = net.input(4)
    if implementation == "legacy":
        shared = Format(10, 3)  # Up to 0.8 the slopes must have the very type of the data.
        x = add.dense(net, x, 4, result=shared)
        x = net.add(layers.PReLU, x, weights=[net.rng.uniform(0.1, 0.9, 4)])
        net.set_types(x, alpha=shared)
    # Only symmetric saturation moves the stable softmax's difference in its second conversion.
    logits = Format(11, 3, True, "AP_RND", pick(net.rng, ("AP_SAT", "AP_SAT_SYM", "AP_WRAP")))
    return add.softmax(net, add.dense(net, x, 5, result=logits), implementation)


def binary(net: Network) -> Node:
    """Coarse values, so that some are the most negative and some equal a threshold."""
    # 0.5 forgets to include nnet_batchnorm.h unless some normalization stays unmerged.
    x = add.normalization(net, net.input(5))
    net.set_types(x, result=Format(4, 2, True, "AP_RND", "AP_SAT"))
    x = add.quantized_dense(net, x, 7, "binary")
    net.set_types(x, result=Format(6, 5))
    x = net.add(qkeras.QActivation, add.normalization(net, x), activation="binary_tanh")
    return add.quantized_dense(net, x, 5, "binary")


def ternary(net: Network) -> Node:
    x = net.input(5, chosen=Format(4, 2, True, "AP_RND", "AP_SAT"))
    x = add.quantized_dense(net, x, 6, "ternary")
    net.set_types(x, result=Format(6, 5))
    x = net.add(qkeras.QActivation, x, activation="binary_tanh", result=Format(4, 2))
    return add.dense(net, x, 4)


def binary_data(net: Network) -> Node:
    """One-bit data meet ordinary weights, of which some are the most negative."""
    x = net.add(layers.LeakyReLU, add.normalization(net, net.input(7)), alpha=0.5)
    x = add.normalization(net, x)
    x = add.dense(net, net.add(qkeras.QActivation, x, activation="binary_tanh"), 4)
    net.set_types(x, weight=Format(4, 0, True, "AP_RND", "AP_SAT"))
    return x


def unsigned_logits(net: Network) -> Node:
    """The stable softmax converts a negative difference back to this type."""
    x = net.input(5, chosen=Format(10, 2, False, "AP_RND", "AP_WRAP"))
    return add.softmax(net, x, "stable")


def power_of_two(net: Network) -> Node:
    return add.power_of_two_dense(net, net.input(4, chosen=Format(5, 2)), 6)


def image(net: Network) -> Node:
    """The pooling pads on the bottom and right, where every release is defined."""
    data = Format(10, 4, True, "AP_RND", "AP_SAT") if net.since("0.7.0") else Format(10, 4)
    x = add.convolution(net, net.input(4, 4, 2), 2, (2, 2), result=data)
    x = net.add(layers.AveragePooling2D, x, pool_size=2, padding="same")
    return add.dense(net, net.add(layers.Flatten, x), 4)


def image_resource(net: Network) -> Node:
    reuse = 16 if net.release == "0.6.0" else 4  # Later kernels take no more than the 8 inputs.
    x = net.add(layers.ZeroPadding2D, net.input(2, 4, 2), padding=((1, 0), (0, 1)))
    x = add.convolution(net, x, 2, (2, 2), reuse)
    x = net.add(layers.MaxPooling2D, x, pool_size=(1, 2))
    if net.since("0.6.0"):  # 0.5 writes a pointwise call that does not compile.
        x = add.convolution(net, x, 3, (1, 1))
    return net.add(layers.GlobalAveragePooling2D, x) if net.since("0.7.0") else x


def signal(net: Network) -> Node:
    narrow = Format(9, 3, True, "AP_RND", "AP_SAT")
    x = add.convolution(net, net.input(8, 2), 2, (3,), padding="same", result=narrow)
    return net.add(layers.AveragePooling1D, x, pool_size=3, padding="same")


def signal_resource(net: Network) -> Node:
    x = add.convolution(net, net.input(7, 2), 3, (3,), reuse=3, strides=2)
    if not net.since("0.6.0"):
        return x
    return net.add(layers.GlobalAveragePooling1D, add.convolution(net, x, 3, (1,), reuse=3))


def signal_binary(net: Network) -> Node:
    quantizers = {
        "kernel_quantizer": qkeras.binary(alpha=1),
        "bias_quantizer": qkeras.quantized_bits(5, 1, alpha=1),
    }
    weights = [net.rng.normal(0, 1, (2, 2, 2)), net.rng.normal(0, 0.5, 2)]
    x = net.input(5, 2)
    x = net.add(qkeras.QConv1D, x, weights=weights, filters=2, kernel_size=2, **quantizers)
    return net.add(layers.MaxPooling1D, x, pool_size=2)


def counted_padding(net: Network) -> Node:
    """PyTorch's kind of average. From 1.0 windows may overlap."""
    width, stride = (6, 2) if net.since("1.0.0") else (7, 3)
    x = net.input(width, 2, chosen=Format(11, 4))
    x = net.add(layers.AveragePooling1D, x, pool_size=3, strides=stride, padding="same")
    net.configure(x, count_pad=True)
    return x


def split_pointwise(net: Network) -> Node:
    """The stride leaves the input uneven, so that the second slice starts within a pixel."""
    x = add.convolution(net, net.input(7, 2), 2, (1,), strides=2)
    net.configure(x, ReuseFactor=2)
    return x


def separable(net: Network) -> Node:
    return add.separable(net, net.input(3, 3, 2), 2)


def residual(net: Network) -> Node:
    """For streams, which clone the skip, and pad in a layer of their own."""
    skip = add.convolution(net, net.input(5, 5, 2), 2, (2, 2))
    # Up to 0.6, hls4ml loses a layer with two readers when it removes its linear activation.
    padded = None if net.since("0.6.0") else Format(16, 6)  # 0.5 pads only in the default type.
    skip = net.add(layers.Activation, skip, activation="relu", result=padded)
    x = add.convolution(net, skip, 2, (3, 3), reuse=6, padding="same")
    x = net.add(layers.Add, x, skip, result=Format(10, 4))
    x = net.add(layers.AveragePooling2D, x, pool_size=2, result=Format(10, 4))
    return add.dense(net, net.add(layers.Flatten, x), 4)


def strided(net: Network) -> Node:
    """For streams: a stride, a repacking, and a separable convolution."""
    x = add.convolution(net, net.input(19, 2), 2, (3,), strides=2, result=Format(10, 4))
    x = net.add(layers.Reshape, x, target_shape=(3, 3, 2), result=Format(10, 4))
    x = add.separable(net, x, 3)
    return net.add(layers.MaxPooling2D, x, pool_size=2)


def merges(net: Network) -> Node:
    shared = Format(9, 3)  # Up to 1.1, maximum and minimum compile only for one type.
    a, b = net.input(4, chosen=shared), net.input(4, chosen=shared)
    mean = net.add(layers.Average, a, b, result=Format(12, 4))
    extreme = net.add(pick(net.rng, (layers.Maximum, layers.Minimum)), a, b)
    other = net.add(pick(net.rng, (layers.Add, layers.Subtract, layers.Multiply)), extreme, a)
    return net.add(layers.Concatenate, mean, other, result=Format(13, 5))


def concatenation(shape: tuple[int, ...], axis: int, net: Network) -> Node:
    return net.add(layers.Concatenate, net.input(*shape), net.input(*shape), axis=axis)


@dataclass(frozen=True)
class Recipe:
    build: Callable[[Network], Node]
    # The behaviours that its outputs must depend on, in a release that has them.
    shows: str = ""


RECIPES = {
    "rectifiers": Recipe(rectifiers, "parameter-in-data-type parameter-in-result-type"),
    "tables": Recipe(
        tables, "selu-scale-in-result-type product-in-result-type hard-sigmoid-in-data-type"
    ),
    "latency": Recipe(
        partial(classifier, "latency"), "softmax-sum-in-exp-type softmax-one-table-size"
    ),
    "stable": Recipe(
        partial(classifier, "stable"), "softmax-sum-in-exp-type softmax-signed-difference"
    ),
    "legacy": Recipe(partial(classifier, "legacy")),
    "binary": Recipe(binary, "negation-in-operand-type threshold-strict xnor-halved-count"),
    "ternary": Recipe(ternary, "negation-in-operand-type binary-tanh-strict"),
    "binary_data": Recipe(binary_data, "negation-in-operand-type"),
    "unsigned_logits": Recipe(unsigned_logits),
    "power_of_two": Recipe(
        power_of_two, "shift-in-result-type shift-in-data-type shift-in-wide-type"
    ),
    "image": Recipe(image, "conv-channel-major pool-rescale-integer pool-rescale-fixed"),
    "image_resource": Recipe(image_resource),
    "signal": Recipe(signal, "conv-channel-major pool-in-data-type"),
    "signal_resource": Recipe(signal_resource),
    "signal_binary": Recipe(signal_binary, "conv-plain-product"),
    "counted_padding": Recipe(counted_padding, "pool-ignores-count-pad pool-count-by-stride"),
    "split_pointwise": Recipe(split_pointwise, "pointwise-split-by-reuse"),
    "separable": Recipe(separable),
    "residual": Recipe(residual),
    "strided": Recipe(strided),
    "merges": Recipe(merges, "average-of-product average-divides"),
    "concat_rows": Recipe(partial(concatenation, (2, 2), 1), "concat-axis-from-zero"),
    "concat_depth": Recipe(partial(concatenation, (2, 2, 2), -1), "concat-stray-write"),
}

# The cases of each release, in order: a recipe, then `stream`, `Vitis` or `VivadoAccelerator`.
PLANS = {
    "0.5.0b0": "signal_binary",
    "0.5.0": """rectifiers, tables, tables stream, latency, stable stream, binary, ternary,
        power_of_two, image, image_resource, signal, signal_resource, merges, concat_rows,
        concat_depth, residual stream, strided stream""",
    "0.6.0": """rectifiers stream, tables VivadoAccelerator, latency stream VivadoAccelerator,
        legacy, binary stream, power_of_two, image, image_resource, signal_resource,
        signal_binary, merges, binary_data, unsigned_logits, residual stream, strided stream""",
    "0.7.1": """rectifiers Vitis, legacy stream VivadoAccelerator, stable Vitis,
        ternary stream Vitis, binary, power_of_two, image Vitis, signal, signal_resource Vitis,
        residual stream, strided stream Vitis""",
    "0.8.1": """rectifiers stream Vitis, latency VivadoAccelerator, power_of_two, image_resource,
        counted_padding, counted_padding Vitis, residual stream Vitis, strided stream""",
    "1.0.0": """rectifiers stream, tables Vitis, binary, counted_padding, split_pointwise, merges,
        residual stream, strided stream Vitis""",
    "1.1.0": """stable VivadoAccelerator, ternary, image, separable Vitis, concat_depth,
        residual stream Vitis""",
    "1.2.0": "stable stream Vitis, binary, counted_padding, merges Vitis, strided stream",
}

"""Draws the steps of a streaming CNN, in the notation of `recipes.py`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from oracle.csim import UnusableCase
from oracle.formats import pick

MERGES = ("add", "add", "sub", "mul", "avg", "max", "min")
# Larger images only make the C simulation slower to build.
MOST_PIXELS = 100


class Steps:
    """The steps so far, and the shape that they end in."""

    def __init__(self, rng: np.random.Generator, quantized: bool, broadcasts: bool) -> None:
        self.rng = rng
        self.quantized = quantized
        self.broadcasts = broadcasts
        self.axes = [self.number(5, 8) for _ in range(pick(rng, (1, 2, 2)))]
        if len(self.axes) == 1:
            self.axes[0] *= 2
        self.channels = self.number(1, 3)
        self.steps = [f"in:{'x'.join(map(str, [*self.axes, self.channels]))}"]

    def number(self, least: int, most: int) -> int:
        return int(self.rng.integers(least, most + 1))

    def chance(self, probability: float) -> bool:
        return bool(self.rng.random() < probability)

    def add_convolution(self, keeps_shape: bool = False) -> None:
        kinds = ("qconv", "qconv", "separable") if self.quantized else ("conv", "conv", "depthwise")
        kind = pick(self.rng, kinds)
        kernel = min(pick(self.rng, (1, 2, 3, 3)), *self.axes)
        stride = 1 if keeps_shape else pick(self.rng, (1, 1, 1, 2, 3))
        padding = "same" if keeps_shape or self.chance(0.4) else "valid"
        if kind != "depthwise" and not keeps_shape:
            self.channels = self.number(2, 4)
        options = [padding, f"kernel={kernel}", f"strides={stride}", f"units={self.channels}"]
        if kind == "qconv":
            options.insert(0, pick(self.rng, ("bits_1", "bits_1", "bits_po2", "ternary")))
        elif self.chance(0.4):
            options.append(pick(self.rng, ("relu", "tanh", "nobias")))
        self.steps.append(f"{kind}:{','.join(options)}")
        lost = 1 if padding == "same" else kernel
        self.axes = [(axis - lost) // stride + 1 for axis in self.axes]

    def add_pooling(self) -> None:
        size = min(pick(self.rng, (2, 2, 3)), *self.axes)
        # hls4ml's line buffer for two axes asserts that the stride is the size.
        stride = size if len(self.axes) == 2 or self.chance(0.7) else self.number(1, 3)
        kind = pick(self.rng, ("maxpool", "avgpool"))
        self.steps.append(f"{kind}:valid,kernel={size},strides={stride}")
        self.axes = [(axis - size) // stride + 1 for axis in self.axes]

    def add_elementwise(self) -> None:
        kinds = ("qact:relu", "norm") if self.quantized else ("norm", "relu", "leaky", "act:any")
        self.steps.append(pick(self.rng, kinds))

    def add_border(self) -> None:
        crops = min(self.axes) > 3 and self.chance(0.5)
        ends = [self.number(0, 1 if crops else 2) for _ in range(2 * len(self.axes))]
        self.steps.append(f"{'crop' if crops else 'pad'}:ends={'x'.join(map(str, ends))}")
        sign = -1 if crops else 1
        self.axes = [axis + sign * sum(ends[2 * at :][:2]) for at, axis in enumerate(self.axes)]

    def add_upsampling(self) -> None:
        factors = [self.number(1, 2) for _ in self.axes[1:]] + [self.number(2, 3)]
        self.steps.append(f"upsample:size={'x'.join(map(str, factors))}")
        self.axes = [axis * factor for axis, factor in zip(self.axes, factors, strict=True)]

    def add_transpose(self) -> None:
        shape = [*self.axes, self.channels]
        # With two axes, hls4ml's streams are transposed whatever the order is.
        order = [1, 0] if len(shape) == 2 else [int(axis) for axis in self.rng.permutation(3)]
        self.steps.append(f"permute:{'x'.join(str(axis + 1) for axis in order)}")
        *self.axes, self.channels = (shape[axis] for axis in order)

    def add_repacking(self) -> None:
        if self.axes[-1] % 2 == 0:
            self.axes[-1] //= 2
            self.channels *= 2
        elif self.channels % 2 == 0:
            self.axes[-1] *= 2
            self.channels //= 2
        else:
            self.axes.reverse()
        self.steps.append(f"reshape:{'x'.join(map(str, [*self.axes, self.channels]))}")

    def add_branch(self) -> None:
        skip = f"skip{len(self.steps)}"
        self.steps.append(f"={skip}")
        if self.broadcasts and len(self.axes) == 2 and self.chance(0.5):
            gate = pick(self.rng, (f"gavg reshape:1x1x{self.channels}", "conv:kernel=1,units=1"))
            self.steps += [gate, f"{pick(self.rng, MERGES)}:{skip}"]
            return
        self.add_convolution(keeps_shape=True)
        if self.chance(0.4):
            self.add_elementwise()
        if self.chance(0.6):
            self.steps.append(f"{pick(self.rng, MERGES)}:{skip}")
            return
        axis = self.number(0, len(self.axes))
        self.steps.append(f"concat:{skip},axis={axis + 1}")
        if axis == len(self.axes):
            self.channels *= 2
        else:
            self.axes[axis] *= 2

    def add_any(self) -> None:
        choices: list[Callable[[], None]] = [self.add_convolution, self.add_pooling]
        if np.prod(self.axes) * 2 <= MOST_PIXELS and self.channels <= 8:
            choices += [self.add_branch, self.add_branch, self.add_elementwise, self.add_border]
            choices += [self.add_transpose, self.add_repacking]
        if np.prod(self.axes) * 4 <= MOST_PIXELS:
            choices.append(self.add_upsampling)
        choices[self.number(0, len(choices) - 1)]()


def draw_steps(rng: np.random.Generator, quantized: bool, broadcasts: bool) -> str:
    """Only the Vivado backend has `broadcasts`."""
    network = Steps(rng, quantized, broadcasts)
    network.add_convolution()
    for _ in range(network.number(2, 4)):
        network.add_any()
    heads = ("", "gavg", "gmax", "gavg dense", "flatten dense", "flatten dense:softmax")
    return " ".join([*network.steps, pick(rng, heads)])


def require_sound(model: Any, is_keras_2: bool) -> None:
    """Leaves out what hls4ml builds wrongly in `io_stream`, and bitbeat therefore refuses."""
    for layer in model.get_layers():
        is_one_row = layer.get_attr("filt_height") == 1 and layer.get_attr("stride_height") > 1
        if is_one_row and layer.class_name != "PointwiseConv2D":
            raise UnusableCase("hls4ml ignores the stride of a kernel of one row")
        if "Pointwise" in layer.class_name and layer.get_attr("strategy") == "resource":
            products = layer.get_attr("n_chan") * layer.get_attr("n_filt")
            if products % min(layer.get_attr("reuse_factor"), products):
                raise UnusableCase("hls4ml keeps a reuse factor that it holds to be invalid")
        is_merge = layer.class_name == "Merge"
        if is_keras_2 and is_merge and layer.get_input_node().class_name == "Broadcast":
            raise UnusableCase("hls4ml gives a merge of Keras 2 the shape of its first input")
        is_global_maximum = "Global" in layer.class_name and layer.get_attr("pool_op") == "Max"
        if is_global_maximum and layer.get_attr("accum_t").precision.saturation_bits:
            raise UnusableCase("hls4ml has no least value for a type with saturation bits")

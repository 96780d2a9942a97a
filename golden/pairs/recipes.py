"""The networks and the kinds of configuration that the cases of each front are drawn from.

A network is a list of steps. `KIND:OPTION,...` adds a layer after the current tensor, and whatever
its options leave open is drawn; `in:4x3` starts at a new input; `=a` names the current tensor; `@a`
goes back to it; `out` makes it an output, as the last tensor always is. A merge names its other
operand, as in `add:a`, and `dense:like=a` is as wide as `a`.
"""

from dataclasses import dataclass, replace

import numpy as np

from oracle.formats import pick
from pairs.streaming import draw_steps


@dataclass(frozen=True)
class Recipe:
    """`style` is a granularity, or `written` for a configuration that hls4ml did not generate.

    The flags in `options` are:
    - `sequential`, `json` (with weights apart), `plain` (an archive that is not compressed);
    - `torch` or `tf2onnx`, the exporter that an ONNX graph resembles;
    - `whole`, `vivado`, `stream`, `cnn`, `resource`, `old` (key names), `capped` (a maximum
      precision), `auto` (at the model's level), `encoded` (convolutions) and `unedited`, for the
      configuration.
    """

    style: str
    options: str
    steps: str
    softmax: str = ""

    @property
    def flags(self) -> set[str]:
        return set(self.options.split())


KERAS3 = (
    Recipe("name", "sequential unedited plain", "in:7 dense:relu dense norm relu dense:softmax"),
    Recipe(
        "model",
        "sequential resource",
        "in:6 norm dense:tanh dropout dense:nobias norm act:hard_sigmoid dense softmax",
    ),
    Recipe(
        "type",
        "sequential stream",
        "in:5 dense leaky dense:sigmoid norm dense act:linear act:softmax",
        "latency",
    ),
    Recipe(
        "written",
        "old vivado",
        "in:6 dense elu =a dense:like=a,selu add:a dense prelu dense softmax",
        "legacy",
    ),
    Recipe(
        "name",
        "capped",
        "in:5 dense =a out in:4 dense:like=a,softsign sub:a =b out @a act:softplus mul:b dense",
    ),
    Recipe(
        "name",
        "sequential whole",
        "in:8x2 conv:same,strides=2 norm relu maxpool:valid flatten dense:softmax",
        "stable",
    ),
    Recipe(
        "written",
        "auto resource",
        "in:5x4x2 conv:valid,relu avgpool:same,strides=2 conv:kernel=1 gmax dense",
    ),
    Recipe("name", "", "in:7x2 pad depthwise:valid avgpool:valid conv:kernel=1,tanh gavg"),
    Recipe(
        "type",
        "capped",
        "in:4x4x2 pad depthwise:strides=2 norm act:elu maxpool:same flatten dense",
    ),
    Recipe(
        "name",
        "resource",
        "in:3x4 dense:relu =a dense:like=a concat:a,axis=1 =b act:tanh concat:b,axis=-1 softmax",
    ),
    Recipe(
        "written",
        "whole",
        "in:2x2x2 =a dense:like=a concat:a,axis=1 =b act:relu concat:b,axis=2 =c norm"
        " concat:c,axis=3 gavg",
    ),
    Recipe(
        "name",
        "unedited",
        "in:6 dense:nobias norm:nocenter norm:noscale act:sigmoid =a dense:like=a,linear avg:a"
        " =b dense:like=a max:b =c dense:like=a,hard_sigmoid min:c",
    ),
    Recipe("name", "vivado", "in:4x5x2 conv:valid,relu conv:same,strides=2 norm gavg dense"),
    Recipe(
        "model",
        "sequential",
        "in:12 dense:units=12 reshape:6x2 conv:kernel=1 avgpool:same maxpool:same gmax dense",
    ),
    Recipe(
        "name",
        "stream resource whole",
        "in:6 dense:elu =a dense:like=a,leaky_relu add:a norm dense softmax",
        "argmax",
    ),
    Recipe(
        "written",
        "auto capped",
        "in:4 =a in:3 dense:any concat:a,axis=-1 =b dense:relu concat:b,axis=1 dense norm dropout"
        " dense:any",
    ),
    Recipe(
        "type",
        "resource old",
        "in:8x3 conv:valid,nobias norm leaky depthwise:same,strides=2 gavg dense softmax",
        "stable",
    ),
    Recipe(
        "name",
        "capped",
        "in:5x5x1 conv:same,kernel=3 =a out maxpool:valid,strides=1 avgpool:valid flatten dense"
        " act:linear",
    ),
    Recipe(
        "written",
        "sequential stream vivado",
        "in:5 dense relu:slope dense relu:threshold dense:any dense softmax",
        "skip",
    ),
    Recipe(
        "name",
        "",
        "in:4x3x2 depthwise:same conv:kernel=1,strides=2,valid prelu dense act:softmax",
        "latency",
    ),
    Recipe("type", "", "in:2x3x2 dense:tanh softmax:axis=2", "stable"),
    Recipe("name", "stream", "in:5 dense:relu =a out in:3 dense concat:a,axis=1 norm dense:any"),
)

KERAS2 = (
    Recipe(
        "written",
        "sequential json old vivado",
        "in:6 dense:relu dense norm act:tanh dropout dense:softmax",
        "latency",
    ),
    Recipe("name", "sequential unedited", "in:7 dense norm relu dense leaky dense act:softmax"),
    Recipe("name", "json", "in:8x2 conv:same,strides=2,relu maxpool:valid flatten dense:sigmoid"),
    Recipe(
        "type",
        "resource",
        "in:5 dense:elu =a out in:3 dense:like=a,nobias prelu add:a =b concat:a,axis=-1 dense",
    ),
    Recipe(
        "name",
        "capped",
        "in:4x4x2 pad conv:valid norm separable:same avgpool:same gmax dense:hard_sigmoid",
    ),
    Recipe("model", "sequential stream", "in:5 norm dense thresholded dense elu dense:softplus"),
    Recipe(
        "written",
        "auto",
        "in:6x2 depthwise:same =a separable:same,like=a mul:a gavg dense",
    ),
    Recipe("name", "json resource", "in:3x4 dense norm:noscale act:selu dense:softmax", "stable"),
)

QKERAS = (
    Recipe(
        "name",
        "sequential unedited",
        "in:7 qdense:bits_1 qact:relu qdense:bits_1 qact:relu qdense:bits_1 act:softmax",
    ),
    Recipe("name", "sequential json", "in:6 qdense:bits_none,a=relu qdense:bits_po2,a=bits"),
    Recipe("name", "", "in:6 qdense:bits_auto qact:leaky qdense:bits_constant qact:tanh"),
    Recipe("name", "unedited", "in:8 qdense:binary norm qact:binary qdense:binary norm"),
    Recipe("name", "unedited", "in:7 qdense:ternary norm qact:ternary qdense:ternary_auto"),
    Recipe("name", "resource", "in:6 qdense:po2 qact:sigmoid qdense:bits_unsigned,nobias"),
    Recipe("name", "sequential", "in:6 qdense:bits_po2 qnorm qact:relu qdense:bits_symmetric"),
    Recipe("name", "capped", "in:7x2 qconv:bits_po2,same qact:relu flatten qdense:bits_1"),
    Recipe("name", "vivado", "in:4x4x2 qconv:bits_1,valid,a=relu norm gmax qdense:bits_auto"),
    Recipe("model", "sequential", "in:6 qdense:bits_po2,a=tanh qdense:ternary qact:bits"),
    Recipe("type", "stream", "in:6 qdense:bits_1 norm qact:relu qdense:binary_auto,a=sigmoid"),
    Recipe("name", "json", "in:8 dense norm qact:binary_tanh qdense:bits_1 qact:ternary_cut dense"),
    Recipe(
        "written", "auto", "in:5 qact:bits =a qdense:bits_constant,like=a,relu add:a qdense:po2"
    ),
    Recipe("name", "", "in:4x3x2 qconv:ternary_auto,same qact:real_tanh qconv:bits_auto,kernel=1"),
    Recipe("name", "unedited", "in:3x3x2 qconvnorm:bits_1,valid qact:relu"),
    Recipe("name", "unedited", "in:3x3x2 qconvnorm:bits_1,valid,floatbias"),
    Recipe("model", "", "in:3x3x2 qconvnorm:bits_1,valid,nobias"),
)

ONNX = (
    Recipe("name", "torch unedited", "in:7 dense Relu dense norm Relu dense Softmax"),
    Recipe("model", "tf2onnx", "in:6 dense Tanh dense:nobias LeakyRelu dense Sigmoid"),
    Recipe("name", "torch resource", "in:3x2 flatten dense Elu =a dense:like=a add:a Selu dense"),
    Recipe("name", "tf2onnx whole", "in:5 dense Softplus =a dense Softsign concat:a dense norm"),
    Recipe(
        "written", "torch", "in:6 norm dense Sigmoid dense:nobias Relu dense Softmax", "latency"
    ),
    Recipe("type", "torch vivado", "in:5 dense norm LeakyRelu dense Tanh dense"),
)

RECIPES = {"keras3": KERAS3, "keras2": KERAS2, "qkeras": QKERAS, "onnx": ONNX}
# The networks of these fronts are drawn too. Each has so many stored cases.
STREAMING = {"stream3": 19, "stream2": 7}


def streaming_recipe(front: str, rng: np.random.Generator) -> Recipe:
    chances = {"vivado": 0.5, "resource": 0.5, "encoded": 0.3, "auto": 0.2, "capped": 0.5}
    flags = [flag for flag, chance in chances.items() if rng.random() < chance]
    quantized = front == "stream2"
    style = "name" if quantized else pick(rng, ("name", "name", "written", "written", "type"))
    steps = draw_steps(rng, quantized, "vivado" in flags)
    return Recipe(style, " ".join(["stream", "cnn", *flags]), steps)


def choose_recipe(front: str, index: int, rng: np.random.Generator) -> Recipe:
    """Each recipe as it stands, then each again under other kinds of configuration."""
    if front in STREAMING:
        return streaming_recipe(front, rng)
    turn, position = divmod(index, len(RECIPES[front]))
    recipe = RECIPES[front][position]
    if turn == 0:
        return recipe
    kept = recipe.flags & {"sequential", "json", "stream", "torch", "tf2onnx"}
    extra = ("whole", "vivado", "resource", "old", "capped", "auto", "unedited")
    return replace(
        recipe,
        style=pick(rng, ("name", "name", "name", "written", "written", "type", "model")),
        options=" ".join([*sorted(kept), *(flag for flag in extra if rng.random() < 0.2)]),
        softmax=pick(rng, ("", "stable", "latency", "legacy")),
    )


def parse_step(step: str) -> tuple[str, list[str], dict[str, str]]:
    """The kind, the bare options and the options with values."""
    kind, _, rest = step.partition(":")
    options = [option.partition("=") for option in rest.split(",") if option]
    return kind, [k for k, _, v in options if not v], {k: v for k, _, v in options if v}


def parse_shape(text: str) -> tuple[int, ...]:
    return tuple(int(size) for size in text.split("x"))

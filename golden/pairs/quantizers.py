"""Draws QKeras quantisers, as the strings that its layers take."""

import numpy as np

from oracle.formats import pick


def weight_quantizers(rng: np.random.Generator, kind: str) -> tuple[str, str | None]:
    """The quantisers of a kernel and of its bias."""
    size = f"{rng.integers(4, 9)},{pick(rng, (0, 0, 1, 2))}"
    kernels = {
        "bits_1": f"quantized_bits({size},alpha=1)",
        # A layer replaces None with auto_po2 in its kernel's quantiser.
        "bits_none": f"quantized_bits({size})",
        "bits_po2": f"quantized_bits({size},alpha='auto_po2')",
        "bits_auto": f"quantized_bits({size},alpha='auto')",
        "bits_constant": f"quantized_bits({size},alpha={pick(rng, (0.5, 2.0, 0.75, 1.5))})",
        "bits_symmetric": f"quantized_bits({size},symmetric=1,alpha=1)",
        "bits_unsigned": f"quantized_bits({size},keep_negative=False,alpha=1)",
        "binary": "binary(alpha=1)",
        "binary_auto": pick(rng, ("binary()", "binary(alpha='auto')")),
        "ternary": pick(rng, ("ternary(alpha=1)", "ternary(alpha=1,threshold=0.5)")),
        "ternary_auto": pick(rng, ("ternary()", "ternary(alpha='auto')")),
        "po2": f"quantized_po2({rng.integers(3, 6)}{pick(rng, ('', ',max_value=2'))})",
    }
    size = f"{rng.integers(4, 9)},{pick(rng, (0, 1, 2))}"
    biases = [f"quantized_bits({size})", f"quantized_bits({size},alpha=1)", None]
    if kind in ("binary", "ternary"):
        biases.append(kernels[kind])
    return kernels[kind], pick(rng, biases)


def activation_quantizer(rng: np.random.Generator, kind: str) -> str:
    bits, integer = rng.integers(4, 9), rng.integers(0, 3)
    return {
        "relu": f"quantized_relu({bits},{integer})",
        "leaky": f"quantized_relu({bits},{integer},negative_slope={pick(rng, (0.25, 0.125))})",
        "bits": f"quantized_bits({bits},{integer}{pick(rng, ('', ',alpha=1', ',symmetric=1'))})",
        "tanh": f"quantized_tanh({bits}{pick(rng, ('', ',symmetric=True'))})",
        "real_tanh": f"quantized_tanh({bits},use_real_tanh=True)",
        "sigmoid": f"quantized_sigmoid({bits}{pick(rng, ('', '', ',use_real_sigmoid=True'))})",
        "binary": pick(rng, ("binary()", "binary(alpha=1)")),
        "binary_tanh": "binary_tanh",
        "ternary": pick(rng, ("ternary()", "ternary(alpha=1)")),
        "ternary_cut": f"ternary(alpha=1,threshold={pick(rng, (0.5, 0.25, 0.7))})",
    }[kind]

"""Inputs that reach the corners of a fixed-point type."""

import numpy as np

from oracle import Array
from oracle.formats import Format


def draw_inputs(rng: np.random.Generator, ordinary: Array, target: Format) -> Array:
    """The ordinary samples, then eight each of ties, limits, near and far overflows."""
    shape = (8, ordinary.shape[1])
    signs = rng.choice([-1.0, 1.0], shape)
    ties = (np.floor(ordinary[:8] / target.step) + 0.5) * target.step
    ends = rng.choice([target.lowest, target.highest, 0], shape)
    limits = (ends + rng.choice([-1, -0.5, -0.25, 0, 0, 0.25, 0.5, 1], shape)) * target.step
    near = signs * rng.uniform(0.5, 6.0, shape) * 2.0**target.integer
    far = signs * 10.0 ** rng.choice([-30, 3, 4, 6, 9, 12, 15, 18, 30], shape)
    far *= rng.uniform(1.0, 10.0, shape)
    # A whole row of huge values wraps or saturates to the same few patterns.
    far = np.where(rng.random(shape) < 0.5, far, ordinary[:8])
    return np.concatenate([ordinary, ties, limits, near, far])

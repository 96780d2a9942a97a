"""Code shared by the scripts that make golden data with hls4ml."""

import os

import numpy as np
import numpy.typing as npt

# hls4ml imports Keras whenever it writes a project, and Keras would look for TensorFlow.
os.environ.setdefault("KERAS_BACKEND", "jax")

Array = npt.NDArray[np.float64]

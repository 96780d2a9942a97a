"""Code shared by the scripts that pair a model file with a configuration for hls4ml."""

import os
from typing import Any

os.environ.setdefault("KERAS_BACKEND", "jax")
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")

Config = dict[str, Any]

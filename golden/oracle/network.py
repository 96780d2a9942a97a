"""A sequential network under construction, and its conversion by hls4ml."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from hls4ml.converters import create_config
from hls4ml.model import ModelGraph

from oracle import Array
from oracle.csim import UnusableCase
from oracle.formats import Format, draw_format
from oracle.project import Project, quietly

# hls4ml 1.3.0 writes power-of-two weights with a function that numpy 2 removed.
vars(np).setdefault("product", np.prod)

# hls4ml has this kernel, but not the class through which a configuration would name it.
GENERAL_KERNEL = """
template <class In, class Out, class Config> struct DenseResource_rf_gt_nin {
    template <class... Arrays> static void dense(Arrays... arrays) {
        dense_resource_rf_gt_nin<In, Out, Config>(arrays...);
    }
};
"""


@dataclass
class Network:
    """Layers and settings for `ModelGraph.from_layer_list`.

    `signal` estimates the last layer's output on ordinary inputs. Weights and types are drawn to
    suit it, so that few designs come out dead.
    """

    rng: np.random.Generator
    signal: Array
    widths: tuple[int, int] = (5, 12)
    layers: list[dict[str, Any]] = field(default_factory=list)
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    # What hls4ml cannot write, by layer: types with AP_WRAP_SM, and irregular reuse factors.
    sign_magnitude: dict[tuple[str, str], Format] = field(default_factory=dict)
    irregular_reuse: dict[str, int] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return int(self.signal.shape[1])

    @property
    def last(self) -> str:
        return str(self.layers[-1]["name"])

    def add(self, stem: str, class_name: str, **attributes: Any) -> None:
        name = f"{stem}{len(self.layers)}"
        self.layers.append({"name": name, "class_name": class_name, **attributes})
        self.settings[name] = {"Trace": True, "Precision": {}}

    def configure(self, **settings: Any) -> None:
        self.settings[self.last].update(settings)

    def draw(self, values: Array, modes: tuple[str, str] | None = None) -> Format:
        return draw_format(self.rng, values, self.widths, modes)

    def set_type(self, role: str, chosen: Format | str) -> None:
        """Sets the last layer's type for `role`, such as `accum` or `weight`."""
        self.sign_magnitude.pop((self.last, role), None)
        if isinstance(chosen, Format) and chosen.overflow == "AP_WRAP_SM":
            self.sign_magnitude[self.last, role] = chosen
            chosen = replace(chosen, overflow="AP_WRAP")
        self.settings[self.last]["Precision"][role] = str(chosen)

    def set_result(self, values: Array, chosen: Format | None = None) -> None:
        chosen = chosen or self.draw(values)
        self.set_type("result", chosen)
        self.signal = chosen.approximate(values)
        # Far cheaper than finding it out from the compiled design.
        if len(np.unique(self.signal, axis=0)) < 6 or self.signal.std() < values.std() / 4:
            raise UnusableCase(f"{self.last} would be nearly constant")

    def convert(self, folder: Path, **options: Any) -> Any:
        """The hls4ml model. `options` are those of `hls4ml.converters.create_config`."""
        config = create_config(output_dir=str(folder), **options)
        config["HLSConfig"] = {
            "Model": {"Precision": "ap_fixed<16,6>", "ReuseFactor": 1, "Strategy": "Latency"},
            "LayerName": self.settings,
        }
        with quietly():
            return ModelGraph.from_layer_list(config, self.layers)

    def write(self, model: Any, traced: bool) -> Project:
        """Writes the project, then edits into it what hls4ml cannot write."""
        project = Project.write(model, traced)
        for (name, role), chosen in self.sign_magnitude.items():
            layer = model.graph[name]
            named = layer.get_output_variable().type if role == "result" else layer.types["accum_t"]
            pattern = rf"ap_fixed<[^<>]*>([^;\n]* {named.name};)"
            project.edit("defines.h", pattern, rf"{chosen}\1")
        for name, reuse in self.irregular_reuse.items():
            struct = rf"(struct config{model.graph[name].index} .*?"
            project.edit("parameters.h", struct + r"reuse_factor = )\d+", rf"\g<1>{reuse}")
            project.edit("parameters.h", struct + r"DenseResource_)\w+", r"\1rf_gt_nin")
        if self.irregular_reuse:
            project.edit("nnet_utils/nnet_dense.h", r"(?=\} // namespace nnet)", GENERAL_KERNEL)
        return project

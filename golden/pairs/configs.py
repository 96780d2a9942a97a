"""Draws a configuration: one that hls4ml generates, then edited, or one written from nothing."""

import json
import re
from pathlib import Path

import numpy as np
import yaml
from hls4ml.model.layers import layer_map

from oracle.formats import pick
from pairs import Config
from pairs.designs import Design
from pairs.precisions import draw_precision
from pairs.recipes import Recipe

# Few of these are valid for any one layer.
REUSE_FACTORS = (1, 2, 3, 4, 5, 7, 8, 11, 16, 23, 50)
TABLE_SIZES = (64, 128, 256, 512, 2048)
SOFTMAX_TYPES = ("exp_table", "inv_table", "inv_inp")
NEVER_NEGATIVE = ("relu", "sigmoid", "softmax", "softplus")


def draw_config(rng: np.random.Generator, design: Design, recipe: Recipe) -> Config:
    """A whole configuration, or only its HLSConfig part."""
    backend = "Vivado" if "vivado" in recipe.flags else "Vitis"
    editor = Editor(rng, design, recipe, backend)
    part = editor.written() if recipe.style == "written" else editor.generated()
    editor.edit_model(part["Model"])
    editor.choose_softmax(part)
    if "cnn" not in recipe.flags:
        editor.spare_depthwise(part)
    if not recipe.flags & {"whole", "vivado", "stream", "json"}:
        return part
    whole: Config = {}
    if "json" in recipe.flags:
        whole = {"KerasJson": "model.json", "KerasH5": "weights.h5"}
    return whole | {
        "OutputDir": "project",
        "ProjectName": pick(rng, ("myproject", "myproject", "tagger")),
        "XilinxPart" if "old" in recipe.flags else "Part": "xcku115-flvb2104-2-i",
        "Backend": backend,
        "ClockPeriod": pick(rng, (5, 4, 3.125, 10)),
        "IOType": "io_stream" if "stream" in recipe.flags else "io_parallel",
        "HLSConfig": part,
    }


def save_config(config: Config, path: Path) -> None:
    as_json = path.suffix == ".json"
    text = json.dumps(config, indent=1) + "\n" if as_json else yaml.dump(config, sort_keys=False)
    path.write_text(text)


def load_config(path: Path) -> Config:
    """A model that the file names stays a path."""
    text = path.read_text().replace("!keras_model ", "")
    return dict((json.loads if path.suffix == ".json" else yaml.safe_load)(text))


class Editor:
    def __init__(
        self, rng: np.random.Generator, design: Design, recipe: Recipe, backend: str
    ) -> None:
        self.rng = rng
        self.design = design
        self.recipe = recipe
        self.backend = backend
        self.classes = design.classes()
        # The keys that each layer takes.
        self.known = design.generate_config(granularity="name", backend=backend)["LayerName"]

    def chance(self, probability: float) -> bool:
        return bool(self.rng.random() < probability)

    def generated(self) -> Config:
        rng, style = self.rng, self.recipe.style
        capped = "capped" in self.recipe.flags or self.chance(0.25)
        part = self.design.generate_config(
            granularity=style,
            backend=self.backend if self.chance(0.8) else None,
            default_precision=draw_precision(rng, "default") if self.chance(0.8) else "fixed<16,6>",
            default_reuse_factor=pick(rng, REUSE_FACTORS) if self.chance(0.6) else 1,
            max_precision=draw_precision(rng, "maximum") if capped else None,
        )
        if "unedited" in self.recipe.flags:
            return part
        for name, kind in self.classes.items():
            if style == "name" and self.chance(0.5):
                self.edit_layer(part["LayerName"][name], name, 0.3)
            elif style == "type" and self.chance(0.4):
                self.edit_layer(part["LayerType"][kind], name, 0.3)
        if style == "type" or self.chance(0.3):
            self.add_sections(part, 0.15, 0.15 * (style != "name"))
        return part

    def written(self) -> Config:
        precision: str | Config = draw_precision(self.rng, "default")
        if "auto" in self.recipe.flags or self.chance(0.4):
            precision = {"default": precision}
            for variable in ("weight", "bias", "accum", "result"):
                if "auto" in self.recipe.flags and variable in ("accum", "result"):
                    precision[variable] = "auto"
                elif self.chance(0.5):
                    precision[variable] = draw_precision(self.rng, variable)
            if "capped" in self.recipe.flags:
                precision["maximum"] = draw_precision(self.rng, "maximum")
        part = {"Model": {"Precision": precision, "ReuseFactor": pick(self.rng, REUSE_FACTORS)}}
        self.add_sections(part, 0.4, 0.4)
        return part

    def add_sections(self, part: Config, by_type: float, by_name: float) -> None:
        for name, kind in self.classes.items():
            if self.chance(by_type):
                # hls4ml generates the reader's class names, but looks up those of its own layers.
                key = layer_map[kind].__name__ if self.chance(0.8) else kind
                self.edit_layer(part.setdefault("LayerType", {}).setdefault(key, {}), name, 0.5)
            if self.chance(by_name):
                self.edit_layer(part.setdefault("LayerName", {}).setdefault(name, {}), name, 0.5)

    def edit_model(self, section: Config) -> None:
        if "resource" in self.recipe.flags:
            section["Strategy"] = pick(self.rng, ("Resource", "Resource", "resource"))
        if "encoded" in self.recipe.flags:
            section["ConvImplementation"] = "Encoded"
        if not self.recipe.flags & {"unedited", "cnn"} and self.chance(0.15):
            section["PipelineStyle"] = pick(self.rng, ("pipeline", "dataflow", "auto"))

    def edit_layer(self, section: Config, name: str, rate: float) -> None:
        """Edits the section with keys that suit that layer."""
        rng, known, kind = self.rng, self.known[name], self.classes[name]
        self.edit_precision(section, name, rate)
        if "ReuseFactor" in known and self.chance(rate):
            section["ReuseFactor"] = pick(rng, REUSE_FACTORS)
        if ("Dense" in kind or "Conv" in kind or kind == "MatMul") and self.chance(0.5):
            section["Strategy"] = pick(rng, ("Resource", "Resource", "Latency"))
        if "Conv" in kind and self.chance(0.7):
            section["ParallelizationFactor"] = pick(rng, (2, 3, 4, 5))
        if "TableSize" in known and self.chance(0.6):
            section[self.key(section, "TableSize", "table_size")] = pick(rng, TABLE_SIZES)
        if "TableSize" in known and kind != "Softmax" and self.chance(0.4):
            section["table_t"] = draw_precision(rng, "table")
        if self.chance(0.15):
            section["Trace"] = True

    def edit_precision(self, section: Config, name: str, rate: float) -> None:
        variables = self.known[name]["Precision"]
        # A type on a quantised variable overrides the quantiser's, which is seldom wanted.
        quantised = [v for v, t in variables.items() if t != "auto" and "table" not in v]
        if not quantised and self.chance(0.2):
            section["Precision"] = (
                "auto" if self.chance(0.3) else draw_precision(self.rng, "default")
            )
            return
        for variable in variables:
            if not self.chance(rate / 3 if variable in quantised else rate):
                continue
            if isinstance(section.get("Precision"), str):
                section["Precision"] = {"default": section["Precision"]}
            types = section.setdefault("Precision", {})
            if (
                variable not in (*quantised, *types)
                and "table" not in variable
                and self.chance(0.3)
            ):
                types[variable] = "auto"
            else:
                unsigned = variable == "result" and any(x in name.lower() for x in NEVER_NEGATIVE)
                types[variable] = draw_precision(self.rng, variable, unsigned)

    def spare_depthwise(self, part: Config) -> None:
        """Keeps Resource from depthwise layers, where the C simulation asserts on it."""
        if re.search("[Rr]esource", str(part)):
            for name, kind in self.classes.items():
                if kind.startswith(("Depthwise", "Separable")):
                    part.setdefault("LayerName", {}).setdefault(name, {})["Strategy"] = "Latency"

    def choose_softmax(self, part: Config) -> None:
        implementation = self.recipe.softmax
        for name in (name for name, kind in self.classes.items() if kind == "Softmax"):
            if not implementation:
                return
            level, key = ("Type", "Softmax") if self.recipe.style == "type" else ("Name", name)
            section = part.setdefault(f"Layer{level}", {}).setdefault(key, {})
            if implementation == "skip":
                section["Skip"] = True
                continue
            section[self.key(section, "Implementation", "implementation")] = implementation
            if self.chance(0.6):
                section[self.key(section, "TableSize", "table_size")] = pick(self.rng, TABLE_SIZES)
            if "old" in self.recipe.flags:
                # Before `Implementation`, this chose the softmax.
                section["Strategy"] = "Stable"
            for variable in SOFTMAX_TYPES:
                if "old" in self.recipe.flags or self.chance(0.5):
                    section[f"{variable}_t"] = draw_precision(self.rng, variable, unsigned=True)

    def key(self, section: Config, present: str, old: str) -> str:
        if "old" not in self.recipe.flags:
            return present
        section.pop(present, None)
        return old

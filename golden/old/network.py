"""A Keras 2 network under construction, with the hls4ml settings of each layer."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import keras
import numpy as np

from old.releases import RELEASES
from oracle import Array
from oracle.csim import UnusableCase
from oracle.formats import Format, draw_format

SAMPLES = 32
OVERFLOWING = 6


@dataclass(frozen=True)
class Node:
    """A layer's output: the Keras tensor, and roughly its values on the ordinary samples."""

    tensor: Any
    signal: Array
    name: str


@dataclass
class Network:
    rng: np.random.Generator
    release: str
    inputs: list[Node] = field(default_factory=list)
    samples: list[Array] = field(default_factory=list)
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)

    def since(self, release: str) -> bool:
        return RELEASES.index(self.release) >= RELEASES.index(release)

    def draw(self, values: Array, widths: tuple[int, int] = (7, 12)) -> Format:
        drawn = draw_format(self.rng, values, widths)
        # 0.5 takes every type for signed.
        if not drawn.signed and not self.since("0.6.0"):
            return replace(drawn, signed=True, integer=drawn.integer + 1)
        return drawn

    def spell(self, chosen: Format) -> str:
        """The type as this release's configuration takes it: 0.5 reads the overflow mode first."""
        if self.since("0.6.0") or "AP_" not in str(chosen):
            return str(chosen)
        return str(replace(chosen, rounding=chosen.overflow, overflow=chosen.rounding))

    def input(self, *shape: int, chosen: Format | None = None) -> Node:
        name = f"in{len(self.inputs)}"
        signal = self.rng.normal(0, 1.2, (SAMPLES, *shape))
        chosen = chosen or self.draw(signal)
        samples = signal.reshape(SAMPLES, -1).copy()
        far = self.rng.choice([1, 1, 4, 20, 1e6], samples[-OVERFLOWING:].shape)
        samples[-OVERFLOWING:] *= far
        # Ties, missed by less than a float can tell: an accelerator's wrapper makes them exact.
        samples[:2] = np.round(samples[:2] / chosen.step * 2) * chosen.step / 2 * (1 - 2.0**-30)
        self.samples.append(samples)
        self.settings[name] = {"Precision": {"result": self.spell(chosen)}}
        self.inputs.append(Node(keras.Input(shape, name=name), chosen.approximate(signal), name))
        return self.inputs[-1]

    def add(
        self,
        kind: Any,
        *sources: Node,
        weights: list[Array] | None = None,
        result: Format | None = None,
        **options: Any,
    ) -> Node:
        """Adds a layer of that Keras class, with a result type that suits its values."""
        name = f"{kind.__name__.lower()[:7]}_{len(self.settings)}"
        layer = kind(name=name, **options)
        tensors = [source.tensor for source in sources]
        signals = [source.signal.astype(np.float32) for source in sources]
        tensor = layer(tensors if len(sources) > 1 else tensors[0])
        if weights:
            layer.set_weights(weights)
        values = np.asarray(layer(signals if len(sources) > 1 else signals[0]), dtype=np.float64)
        result = result or self.draw(values)
        signal = result.approximate(values)
        if signal.std() < values.std() / 3:
            raise UnusableCase(f"{name} would be nearly constant")
        self.settings[name] = {"Precision": {"result": self.spell(result)}}
        return Node(tensor, signal, name)

    def configure(self, node: Node, **settings: Any) -> None:
        self.settings[node.name].update(settings)

    def set_types(self, node: Node, **types: Format) -> None:
        spelled = {role: self.spell(chosen) for role, chosen in types.items()}
        self.settings[node.name]["Precision"].update(spelled)

    def write(self, output: Node, folder: Path, name: str, backend: str, io_type: str) -> None:
        """Has the release that is first on the path write the project."""
        import hls4ml

        resource = any(layer.get("Strategy") == "Resource" for layer in self.settings.values())
        strategy = "Resource" if resource and self.rng.random() < 0.5 else "Latency"
        for stem, layer in list(self.settings.items()):
            layer.setdefault("Strategy", "Latency")
            # hls4ml removes the linear activation after a layer only if it keeps the type.
            if "accum" in layer["Precision"]:
                result = {"result": layer["Precision"]["result"]}
                self.settings[f"{stem}_linear"] = {"Precision": result}
        options: dict[str, Any] = {"backend": backend} if self.since("0.6.0") else {}
        if backend == "VivadoAccelerator":
            options |= {"board": "pynq-z2", **self._ports(io_type)}
        hls4ml.converters.convert_from_keras_model(
            keras.Model([node.tensor for node in self.inputs], output.tensor),
            output_dir=str(folder),
            project_name=name,
            io_type=io_type,
            clock_period=int(self.rng.choice([4, 5, 10])),
            hls_config={
                "Model": {"Precision": "ap_fixed<16,6>", "ReuseFactor": 1, "Strategy": strategy},
                "LayerName": self.settings,
            },
            **options,
        ).write()

    def _ports(self, io_type: str) -> dict[str, str]:
        """Mostly floats, the default. After 0.6 an ap type here gives no project that compiles."""
        if self.release == "0.6.0" and io_type == "io_stream":
            return {"input_type": "ap_fixed<8,3>", "output_type": "ap_fixed<8,2>"}
        return {"input_type": "double", "output_type": "double"} if self.since("1.1.0") else {}

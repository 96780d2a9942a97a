"""A model loaded from its file, and what hls4ml and the model's own framework make of it."""

import copy
import json
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import hls4ml
import numpy as np
import numpy.typing as npt

from oracle import Array
from oracle.project import quietly
from pairs import Config

Floats = npt.NDArray[np.float32]
Shape = tuple[int, ...]


class Design(ABC):
    """Each framework is imported where it is used, because no environment has them all."""

    model: Any
    input_shapes: list[Shape]
    # The key under which a whole configuration holds the model.
    key: str

    @abstractmethod
    def _parse(self) -> list[dict[str, Any]]: ...

    @abstractmethod
    def _generate(self, **options: Any) -> Any: ...

    @abstractmethod
    def _convert_part(self, **options: Any) -> Any: ...

    @abstractmethod
    def _predict(self, inputs: list[Floats]) -> list[Floats]: ...

    @property
    def width(self) -> int:
        return sum(int(np.prod(shape)) for shape in self.input_shapes)

    def classes(self) -> dict[str, str]:
        """The class that hls4ml's reader gives each layer, by the layer's name."""
        with quietly():
            return {layer["name"]: layer["class_name"] for layer in self._parse()}

    def generate_config(self, **options: Any) -> Config:
        """The HLSConfig part, from `config_from_keras_model` or `config_from_onnx_model`."""
        with quietly():
            return dict(self._generate(**options))

    def convert(self, config: Config, base: Path, folder: Path) -> Any:
        """hls4ml's model. Files that the configuration names are relative to `base`."""
        config = copy.deepcopy(config)
        with quietly():
            if "HLSConfig" not in config:
                return self._convert_part(
                    hls_config=config,
                    output_dir=str(folder),
                    backend="Vitis",
                    io_type="io_parallel",
                    clock_period=5,
                )
            config["OutputDir"] = str(folder)
            if "KerasJson" not in config:
                return hls4ml.converters.convert_from_config({**config, self.key: self.model})
            # `convert_from_config` returns None for these, so call the reader that it used to.
            files = {key: str(base / config[key]) for key in ("KerasJson", "KerasH5")}
            model = hls4ml.converters.keras_v2_to_hls({**config, **files})
            model.config.config.update({key: config[key] for key in files})
            return model

    def predict(self, samples: Array) -> Floats:
        """The floating-point result, with a row for each sample as in the C simulation."""
        cuts = np.cumsum([np.prod(shape) for shape in self.input_shapes])[:-1]
        columns = np.split(samples.astype(np.float32), cuts, axis=1)
        inputs = [x.reshape(-1, *to) for x, to in zip(columns, self.input_shapes, strict=True)]
        with quietly():
            outputs = self._predict(inputs)
        return np.hstack([np.asarray(output).reshape(len(samples), -1) for output in outputs])


class KerasDesign(Design):
    key = "KerasModel"

    def __init__(self, path: Path, weights: Path | None = None) -> None:
        import keras

        self.keras3 = keras.__version__.startswith("3.")
        with quietly():
            if self.keras3:
                self.model = keras.models.load_model(path, compile=False)
            else:
                from qkeras import utils

                if weights:
                    self.model = utils.quantized_model_from_json(path.read_text())
                    self.model.load_weights(weights)
                else:
                    self.model = utils.load_qmodel(path, compile=False)
        self.input_shapes = [tuple(tensor.shape[1:]) for tensor in self.model.inputs]

    def _parse(self) -> list[dict[str, Any]]:
        readers = hls4ml.converters
        if self.keras3:
            return list(readers.parse_keras_v3_model(self.model)[0])
        architecture = json.loads(self.model.to_json())
        return list(
            readers.parse_keras_model(architecture, readers.KerasModelReader(self.model))[0]
        )

    def _generate(self, **options: Any) -> Any:
        return hls4ml.utils.config_from_keras_model(self.model, **options)

    def _convert_part(self, **options: Any) -> Any:
        return hls4ml.converters.convert_from_keras_model(self.model, **options)

    def _predict(self, inputs: list[Floats]) -> list[Floats]:
        given = inputs if len(inputs) > 1 else inputs[0]
        outputs = self.model.predict(given, batch_size=len(inputs[0]), verbose=0)
        return outputs if isinstance(outputs, list) else [outputs]


class OnnxDesign(Design):
    key = "OnnxModel"

    def __init__(self, path: Path) -> None:
        import onnxruntime
        from qonnx.core.modelwrapper import ModelWrapper
        from qonnx.transformation.gemm_to_matmul import GemmToMatMul
        from qonnx.util.cleanup import cleanup_model

        onnxruntime.set_default_logger_severity(3)
        self.path = path
        with quietly():
            model = ModelWrapper(str(path))
            constants = {tensor.name for tensor in model.graph.initializer}
            inputs = [port for port in model.graph.input if port.name not in constants]
            self.input_names = [port.name for port in inputs]
            shapes = [[d.dim_value for d in port.type.tensor_type.shape.dim] for port in inputs]
            self.input_shapes = [tuple(shape[1:]) for shape in shapes]
            # qonnx needs a number where the file leaves the batch size open.
            model = cleanup_model(model, override_inpsize=None if shapes[0][0] else 1)
            self.model = cleanup_model(model.transform(GemmToMatMul()))

    def _parse(self) -> list[dict[str, Any]]:
        return list(hls4ml.converters.parse_onnx_model(self.model)[0])

    def _generate(self, **options: Any) -> Any:
        return hls4ml.utils.config.config_from_onnx_model(self.model, **options)

    def _convert_part(self, **options: Any) -> Any:
        return hls4ml.converters.convert_from_onnx_model(self.model, **options)

    def _predict(self, inputs: list[Floats]) -> list[Floats]:
        import onnx.reference
        import onnxruntime

        # ONNX Runtime lacks operators from before opset 7.
        old = onnx.load(self.path).opset_import[0].version < 7
        runner = onnx.reference.ReferenceEvaluator if old else onnxruntime.InferenceSession
        session = runner(str(self.path))
        rows = [
            session.run(None, {n: x[[row]] for n, x in zip(self.input_names, inputs, strict=True)})
            for row in range(len(inputs[0]))
        ]
        return [np.concatenate(column) for column in zip(*rows, strict=True)]


def load_design(path: Path, weights: Path | None = None) -> Design:
    return OnnxDesign(path) if path.suffix == ".onnx" else KerasDesign(path, weights)

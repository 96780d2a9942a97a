from os import PathLike
from pathlib import Path
from typing import final

import numpy as np
import numpy.typing as npt

VERSION: str

_Bytes = npt.NDArray[np.uint8]

@final
class Network:
    @property
    def inputs(self) -> list[tuple[str, list[int]]]: ...
    @property
    def layers(self) -> list[tuple[str, list[int]]]: ...
    @property
    def outputs(self) -> list[int]: ...
    @property
    def warnings(self) -> list[str]: ...
    def predict(
        self,
        inputs: list[npt.NDArray[np.float64]],
        results: list[npt.NDArray[np.float64]],
        every_layer: bool,
        first: int,
        threads: int | None,
    ) -> None: ...

@final
class InputWatch:
    def __new__(cls, network: Network) -> InputWatch: ...
    def observe(self, inputs: list[npt.NDArray[np.float64]]) -> None: ...
    def warnings(self) -> list[str]: ...

@final
class Data:
    @staticmethod
    def file(path: str | PathLike[str]) -> Data: ...
    @staticmethod
    def array(name: str, element: str, shape: list[int], bytes: _Bytes) -> Data: ...
    @staticmethod
    def tensors(name: str, tensors: list[tuple[str, str, list[int], _Bytes]]) -> Data: ...

@final
class Report:
    def json(self) -> str: ...
    def html(self) -> str: ...
    def text(self, verbose: bool) -> str: ...
    def warnings(self) -> list[str]: ...
    def outputs(self) -> list[tuple[str, str, list[int], bytes]]: ...

@final
class DesignFiles:
    design: Path
    config: Path | None
    weights: Path | None
    test_bench: Path | None
    is_converted: bool
    files: list[Path]

def load(flags: list[str], own_folder: Path | None) -> tuple[Network | None, DesignFiles]: ...
def execute(
    words: list[str],
    input: list[Data],
    expect: list[Data],
    labels: Data | None,
    own_folder: Path | None,
) -> Report: ...
def printable_lines(text: str) -> str: ...
def main(arguments: list[str]) -> int: ...

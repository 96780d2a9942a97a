from os import PathLike
from typing import final

import numpy as np
import numpy.typing as npt

VERSION: str

_Tensor = tuple[str, str, list[int], bytes]

@final
class Network:
    @property
    def inputs(self) -> list[tuple[str, list[int]]]: ...
    @property
    def stages(self) -> list[tuple[str, list[int]]]: ...
    @property
    def outputs(self) -> list[int]: ...
    @property
    def warnings(self) -> list[str]: ...
    def predict(
        self,
        inputs: list[npt.NDArray[np.float64]],
        outputs: list[npt.NDArray[np.float64]],
        every_stage: bool,
        first: int,
        threads: int | None,
    ) -> None: ...

def load(arguments: list[str]) -> Network | None: ...
def main(arguments: list[str]) -> int: ...
def write_gguf(path: PathLike[str], tensors: list[_Tensor]) -> None: ...
def read_gguf(path: PathLike[str]) -> list[_Tensor]: ...

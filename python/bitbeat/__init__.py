"""Which bits a hardware design puts out, on which cycle, and why it is wrong or slow.

design = bitbeat.load("my_project")
y = design.predict(X)
design.check(X, y_keras, min_agreement=0.98)
"""

from typing import TYPE_CHECKING, Any

from ._errors import DesignError, DesignWarning, Error, InputError, ToolError
from ._native import VERSION as __version__
from ._report import Report

if TYPE_CHECKING:
    from ._design import Design, load

__all__ = [
    "Design",
    "DesignError",
    "DesignWarning",
    "Error",
    "InputError",
    "Report",
    "ToolError",
    "__version__",
    "load",
]

if not TYPE_CHECKING:
    # The command starts several times sooner without NumPy.
    def __getattr__(name: str) -> Any:
        if name not in ("Design", "load"):
            raise AttributeError(f"module 'bitbeat' has no attribute {name!r}")
        from . import _design

        return getattr(_design, name)

    def __dir__() -> list[str]:
        return __all__

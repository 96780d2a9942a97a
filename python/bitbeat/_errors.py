"""Their messages are those of the command line."""

from . import _native


def printable(text: str) -> str:
    """A name may hold characters that would steer a terminal, and a path may not be Unicode."""
    return _native.printable_lines(text.encode(errors="backslashreplace").decode())


class _Printable(Exception):
    def __str__(self) -> str:
        return printable(super().__str__())


class Error(_Printable):
    """What all of bitbeat's exceptions derive from."""


class DesignError(Error):
    """A design that gives no outputs, since it hangs or breaks a limit."""


class InputError(Error, ValueError):
    """The design, the data or the call cannot be used."""


class ToolError(Error, RuntimeError):
    """An outside program is missing or failed."""


class DesignWarning(_Printable, UserWarning):
    """What the command line would warn of."""

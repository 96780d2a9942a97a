"""Their messages are those of the command line."""


class Error(Exception):
    """What all of bitbeat's exceptions derive from."""


class DesignError(Error):
    """A design that gives no outputs, since it hangs or breaks a limit."""


class InputError(Error, ValueError):
    """The design, the data or the call cannot be used."""


class ToolError(Error, RuntimeError):
    """An outside program is missing or failed."""


class DesignWarning(UserWarning):
    """What the command line would warn of."""

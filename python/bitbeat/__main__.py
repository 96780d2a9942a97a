"""The `bitbeat` command."""

import os
import signal
import sys
from pathlib import Path

from . import _native


def main() -> None:
    for backend in Path(__file__).parent.glob("libbitbeat_ggml.*"):
        os.environ.setdefault("BITBEAT_GGML_BACKEND", str(backend))
    # Python would act on Ctrl-C only once the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.main(sys.argv[1:]))


if __name__ == "__main__":
    main()

"""Makes random projects with an older release of hls4ml, or restores the stored ones."""

import argparse
import os
import sys
from pathlib import Path

from old.releases import RELEASES, unpacked
from old.store import STORED, restore


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--release", choices=RELEASES, help="make cases with this release")
    mode.add_argument("--restore", type=Path, metavar="DIR", help="put whole projects there")
    parser.add_argument("--out", type=Path, help="folder for the cases")
    parser.add_argument("--count", type=int, help="number of cases (default: one of each plan)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", type=int, nargs="+", default=[], help="remake these cases")
    args = parser.parse_args()
    if args.restore:
        restore(args.restore)
        return

    sys.path.insert(0, str(unpacked(args.release)))
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    # Imported late, because restoring must work without TensorFlow.
    from old.cases import make_cases
    from old.recipes import PLANS

    if args.release not in PLANS:
        parser.error(f"there are plans only for {', '.join(PLANS)}")
    make_cases(args.release, args.out or STORED / args.release, args.seed, args.count, args.only)


if __name__ == "__main__":
    main()

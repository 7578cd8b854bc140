"""The `hanoi` command, which is also `python -m tower_of_hanoi`."""

import signal
import sys

from . import _native


def main() -> None:
    # Python's own handler would hold Ctrl-C back until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run_command(["hanoi", *sys.argv[1:]]))


if __name__ == "__main__":
    main()

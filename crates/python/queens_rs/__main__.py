"""The `queens` command, which is also `python -m queens_rs`."""

import os
import signal
import sys
from typing import NoReturn

from . import _native


def main() -> NoReturn:
    """Run the command in a process that is as the plain binary's would be."""
    # The command's handler calls the one before it, and Python's would raise KeyboardInterrupt.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A closed standard stream leaves its number to the next file, which might be a journal.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    sys.exit(_native.run_command_line(["queens", *sys.argv[1:]]))


if __name__ == "__main__":
    main()

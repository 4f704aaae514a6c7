"""The `chalkproof` command: a subcommand, or else the window."""

import os
import sys

from chalkproof.cli.arguments import parse_arguments
from chalkproof.system.logs import start_logging


def main() -> int:
    arguments = parse_arguments(sys.argv[1:])
    start_logging()
    # Our matrices are so small that BLAS threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Each side is imported only when it runs: the window has to come up fast, and the commands need no Qt.
    if arguments.command is None:
        from chalkproof.gui.application import run

        return run(arguments.files)
    from chalkproof.cli.commands import run_command

    return run_command(arguments)


if __name__ == "__main__":
    sys.exit(main())

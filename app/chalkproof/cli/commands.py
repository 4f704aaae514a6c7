"""Running a subcommand, and the ways that any of them can end."""

import io
import os
import sys
from argparse import Namespace
from contextlib import closing

from chalkproof.cli.exit_status import ExitStatus, complain
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.garbage import collect_seldom


def run_command(arguments: Namespace) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Sheets and errors hold maths signs and Chinese whatever the locale's encoding is.
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    collect_seldom()
    try:
        return _dispatch(arguments)
    except ChalkproofError as error:
        return complain(error)
    except KeyboardInterrupt:
        return ExitStatus.INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Without this Python complains again while it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return ExitStatus.NOT_SOLVED


def _dispatch(arguments: Namespace) -> ExitStatus:
    # The doctor has to run on a machine where the others cannot even be imported.
    if arguments.command == "doctor":
        from chalkproof.cli.doctor import examine

        return examine()
    if arguments.command == "op":
        from chalkproof.cli.op import serve

        return serve()
    return _solve(arguments)


def _solve(arguments: Namespace) -> ExitStatus:
    from chalkproof.maths.worker import Worker
    from chalkproof.pipeline.jobs import warm_up

    with closing(Worker(warm_up)) as worker:
        worker.start()  # It loads its libraries while this process loads the rest.
        from chalkproof.cli.solve import solve

        return solve(arguments, worker)

"""Jobs for the worker's tests. They live in a module of their own because the worker imports them by name."""

import logging
import os
from pathlib import Path

from chalkproof.system.errors import InputError
from chalkproof.system.language import Words


def nothing():
    pass


def noisy():
    print("noise", flush=True)
    return 42


def hold_the_interpreter(marker=None):
    if marker:
        Path(marker).write_text(str(os.getpid()))
    nine = 9
    return nine**nine**nine


def refuse():
    raise InputError("refused", Words("No.", "不行。"))


def slip():
    return 1 / 0


def get_over(job):
    try:
        job()
    except ValueError:
        logging.getLogger("chalkproof.jobs").exception("It broke down.")


def crash():
    os._exit(3)


def hoard():
    return len(bytearray(8 * 1024**3))

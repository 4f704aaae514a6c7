"""Recognises a problem that was brought in before."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from chalkproof.gui.capture.sources import Arrival
from chalkproof.gui.library.shelf import Shelf
from chalkproof.system.errors import ChalkproofError

if TYPE_CHECKING:
    from chalkproof.library.database import Library
    from chalkproof.library.problems import Stored
    from chalkproof.spec import Work

    Repeat = tuple[Library, Stored]


def repeat_of(arrival: Arrival, shelf: Shelf) -> Repeat | None:
    """Slow. A problem file opens as itself, and a library that cannot be read holds up nothing."""
    if not arrival.path:
        with suppress(ChalkproofError):
            return shelf.wait_for(partial(_look_up, arrival.work))
    return None


def _look_up(work: Work, library: Library) -> Repeat | None:
    from chalkproof.library.problems import find_repeat, load_problem

    problem_id = find_repeat(library, work)
    return (library, load_problem(library, problem_id)) if problem_id else None

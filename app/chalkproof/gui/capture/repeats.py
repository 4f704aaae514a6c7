"""Recognises a problem that was brought in before."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from chalkproof.gui.capture.sources import Arrival, Source
from chalkproof.gui.library.shelf import Shelf
from chalkproof.system.errors import ChalkproofError

if TYPE_CHECKING:
    from chalkproof.library.database import Library
    from chalkproof.library.problems import Stored
    from chalkproof.spec import Work

    Repeat = tuple[Library, Stored]


def with_repeat(source: Source, shelf: Shelf) -> tuple[Arrival, Repeat | None]:
    """Slow. A problem file opens as itself, and a library that cannot be read holds up nothing."""
    arrival = source()
    if not arrival.path:
        with suppress(ChalkproofError):
            return arrival, shelf.wait_for(partial(_repeat_of, arrival.work))
    return arrival, None


def _repeat_of(work: Work, library: Library) -> Repeat | None:
    from chalkproof.library.problems import find_repeat, load_problem

    problem_id = find_repeat(library, work)
    return (library, load_problem(library, problem_id)) if problem_id else None

"""Tells a paper from a single problem, and puts it in the library. All of this is slow."""

from contextlib import suppress
from functools import partial

from chalkproof.gui.capture.sources import Arrival
from chalkproof.gui.library.shelf import Shelf
from chalkproof.gui.words import say
from chalkproof.library.database import Library
from chalkproof.library.papers.queue import PaperQueue
from chalkproof.library.papers.store import add_paper, add_typed_paper, is_known
from chalkproof.providers.profiles import load_settings
from chalkproof.reading.formats.pdf import is_pdf
from chalkproof.reading.papers import ReadPage, opening_of_a_paper
from chalkproof.reading.read import SEVERAL_PROBLEMS, pages_of
from chalkproof.reading.statements.paper import split_problems
from chalkproof.spec import Preferences, Work
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_PASTED = Words("Pasted problems", "粘贴的题目")


def paper_in(arrival: Arrival, preferences: Preferences, shelf: Shelf, cancel: Cancel) -> int | None:
    """The id of the paper that has arrived, if it holds more than one problem."""
    work = arrival.work.but(preferences=preferences)
    if arrival.path:
        return None
    if not work.pictures:
        return _typed_paper(arrival, preferences, shelf)
    read: list[ReadPage] | None = None
    # Whatever is wrong with the library or the settings is told when they are needed.
    with suppress(ChalkproofError):
        if shelf.wait_for(partial(is_known, files=work.pictures)):
            read = []
        elif _is_worth_a_look(work):
            read = opening_of_a_paper([page for file in work.pictures for page in pages_of(file)], cancel)
    return None if read is None else shelf.wait_for(partial(keep_as_paper, work, read))


def holds_several(work: Work) -> bool:
    return bool(work.problem and any(each.code == SEVERAL_PROBLEMS for each in work.problem.uncertainties))


def keep_as_paper(work: Work, read: list[ReadPage], library: Library) -> int:
    paper_id = add_paper(library, work.pictures, work.preferences)
    PaperQueue(library, paper_id).keep_pages(read)
    return paper_id


def _is_worth_a_look(work: Work) -> bool:
    """One picture is mostly one problem. The built-in engine reads it as such, and says so if it finds more."""
    first, *others = work.pictures
    return bool(others) or is_pdf(first.data) or len(pages_of(first)) > 1 or load_settings().engine != BUILTIN


def _typed_paper(arrival: Arrival, preferences: Preferences, shelf: Shelf) -> int | None:
    statements = split_problems(arrival.work.statement)
    if len(statements) < 2:
        return None
    name = arrival.files[0].name if arrival.files else say(_PASTED)
    original = arrival.original or arrival.work.statement.encode(errors="replace")
    return shelf.wait_for(lambda library: add_typed_paper(library, name, original, statements, preferences))

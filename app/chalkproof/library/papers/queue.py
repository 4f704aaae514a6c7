"""Works through a paper: reads its pages, cuts them into problems, and solves each.

The queue is the database itself. Each step ends in one transaction, so a run that is cancelled or killed loses
only the step in hand, and the next run takes up whatever is left.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter

from chalkproof.library.database import Library
from chalkproof.library.papers.arrangement import arrange
from chalkproof.library.papers.store import PageSource, preferences_of
from chalkproof.library.problems import add_problem
from chalkproof.pipeline.engine import Engine
from chalkproof.pipeline.excerpts import engine_for, work_of
from chalkproof.pipeline.run import Pipeline
from chalkproof.reading.last_page import PageReader
from chalkproof.reading.papers import ReadPage, read_upright
from chalkproof.reading.problems import excerpts_in
from chalkproof.reading.regions import WHOLE
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec import Setback, Stage, Uncertainty, Work
from chalkproof.spec.excerpt import Excerpt
from chalkproof.spec.prose import literal
from chalkproof.system.cancelling import Cancel, CancelledError
from chalkproof.system.errors import ChalkproofError, own_fault
from chalkproof.system.language import Language, Words

# What has been in hand at this many crashes is taken for their cause, and passed over.
MOST_TRIES = 3
_KEEPS_CRASHING = Words("Chalkproof stopped each time that it worked on this.", "Chalkproof 每次处理到这里都意外中止。")
_TRANSCRIPT = TypeAdapter(Transcript)

_log = logging.getLogger(__name__)


class Step(NamedTuple):
    """What is about to be worked on: a page by its place, or a problem by the id of its excerpt."""

    kind: Literal["page", "problem"]
    which: int


class PaperQueue:
    def __init__(self, library: Library, paper_id: int, language: Language = "en") -> None:
        """`language` is that of the messages about pages that cannot be read."""
        self._library, self._paper_id, self._language = library, paper_id, language
        self._page = PageSource(library, paper_id)

    def keep_pages(self, read: Sequence[ReadPage]) -> None:
        """Take the first pages as they have been read already."""
        for position, page in enumerate(read):
            self._keep_page(position, page)

    def run(self, pipeline: Pipeline, engine: Engine, cancel: Cancel) -> Iterator[Step]:
        """To the end of the queue, with whatever joins it meanwhile. Only a cancel or a failing library stops it."""
        while page := self._next("SELECT position, rowid, tries FROM paper_pages", "transcript IS NULL"):
            position, row, tries = page
            yield Step("page", position)
            with self._trying("paper_pages", row):
                self._read_page(position, tries, pipeline.last_page.take_or_read, cancel)
        self._split()
        queued = "problem_id IS NULL AND position IS NOT NULL"
        while problem := self._next("SELECT id, excerpt, tries FROM excerpts", queued):
            excerpt_id, stored, tries = problem
            yield Step("problem", excerpt_id)
            excerpt = Excerpt.model_validate_json(stored)
            work = work_of(excerpt, self._page).but(preferences=preferences_of(self._library, self._paper_id))
            with self._trying("excerpts", excerpt_id):
                steps = pipeline.run(work, engine_for(excerpt, engine, pipeline.worker), cancel)
                self._keep_problem(excerpt_id, list(steps)[-1].work if tries < MOST_TRIES else self._passed_over(work))

    def _next(self, selection: str, condition: str) -> Any:
        with self._library.reading() as connection:
            finding = f"{selection} WHERE paper_id = ? AND {condition} ORDER BY position LIMIT 1"
            return connection.execute(finding, (self._paper_id,)).fetchone()

    @contextmanager
    def _trying(self, table: Literal["paper_pages", "excerpts"], row: int) -> Iterator[None]:
        """A try stays counted only if the program dies in it."""
        with self._library.writing() as connection:
            connection.execute(f"UPDATE {table} SET tries = tries + 1 WHERE rowid = ?", (row,))
        try:
            yield
        except (CancelledError, ChalkproofError):
            with self._library.writing() as connection:
                connection.execute(f"UPDATE {table} SET tries = tries - 1 WHERE rowid = ?", (row,))
            raise

    def _read_page(self, position: int, tries: int, read: PageReader, cancel: Cancel) -> None:
        if tries >= MOST_TRIES:
            self._give_up_page(position, _KEEPS_CRASHING)
            return
        picture = self._page(position)
        try:
            page = read_upright(picture, cancel, read)
        except CancelledError:
            raise
        except ChalkproofError as error:
            self._give_up_page(position, error.words)
        except Exception as error:
            _log.exception("A page could not be read")
            self._give_up_page(position, own_fault(error).words)
        else:
            self._keep_page(position, page)

    def _give_up_page(self, position: int, cause: Words) -> None:
        """The page stands as one unread line, which puts in doubt the problems that may run on to it."""
        number = position + 1
        words = Words(f"Page {number} could not be read. {cause.en}", f"未能读取第 {number} 页。{cause.zh}")
        failure = words.say(self._language)
        doubt = Uncertainty(kind="unread", message=literal(failure), code="page_unread")
        self._keep_page(position, ReadPage(0, Transcript((TextLine("", WHOLE, (doubt,)),))), failure)

    def _keep_page(self, position: int, page: ReadPage, failure: str | None = None) -> None:
        with self._library.writing() as connection:
            connection.execute(
                "UPDATE paper_pages SET quarter_turns = ?, transcript = ?, failure = ?"
                " WHERE paper_id = ? AND position = ? AND transcript IS NULL",
                (
                    page.quarter_turns,
                    _TRANSCRIPT.dump_json(page.transcript).decode(),
                    failure,
                    self._paper_id,
                    position,
                ),
            )

    def _split(self) -> None:
        unsplit = "paper_pages JOIN papers ON id = paper_id WHERE id = ? AND NOT is_split ORDER BY position"
        with self._library.reading() as connection:
            rows = connection.execute(f"SELECT transcript FROM {unsplit}", (self._paper_id,)).fetchall()
        excerpts = excerpts_in(_TRANSCRIPT.validate_json(text) for (text,) in rows)
        with self._library.writing() as connection:
            claiming = "UPDATE papers SET is_split = 1 WHERE id = ? AND NOT is_split"
            if connection.execute(claiming, (self._paper_id,)).rowcount:
                arrange(self._library, self._paper_id, excerpts)

    def _passed_over(self, work: Work) -> Work:
        setback = Setback(stage=Stage.RECOGNISE, code="keeps_crashing", message=_KEEPS_CRASHING.say(self._language))
        return work.but(stale_from=None, setbacks=(setback,))

    def _keep_problem(self, excerpt_id: int, work: Work) -> None:
        """Unless an edit has replaced the excerpt, or another window has solved it, in the meantime."""
        with self._library.writing() as connection:
            claiming = "UPDATE excerpts SET tries = 0 WHERE id = ? RETURNING problem_id IS NULL AND position NOTNULL"
            if connection.execute(claiming, (excerpt_id,)).fetchall() == [(1,)]:
                problem_id = add_problem(self._library, work).id
                connection.execute("UPDATE excerpts SET problem_id = ? WHERE id = ?", (problem_id, excerpt_id))

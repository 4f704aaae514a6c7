"""Saving and loading a Work by its id."""

import json
import sqlite3
import time
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from chalkproof.library import failures
from chalkproof.library.database import Library
from chalkproof.library.files import file_hash, hash_of, keep_file, load_file
from chalkproof.library.indexing import index_problem, index_tags
from chalkproof.library.topics import topic_of
from chalkproof.spec import Stage, Work
from chalkproof.spec.prose import literal

_UNCHECKED = dict.fromkeys(("report", "exam", "stale_from"))


class Saved(NamedTuple):
    """A problem in the library, as it was when last read or written."""

    id: int
    revision: str


class Stored(NamedTuple):
    saved: Saved
    as_saved: Work
    """With the verdict of that time, which a list may show but nothing may rely on."""

    @property
    def work(self) -> Work:
        """Stale at least from validation: anyone can write "verified" into a file."""
        return self.as_saved.edited(Stage.VALIDATE)


def add_problem(library: Library, work: Work) -> Saved:
    with library.writing() as connection:
        adding = "INSERT INTO problems (topic, verdict, added_at) VALUES ('', '', ?) RETURNING id"
        [(problem_id,)] = connection.execute(adding, (time.time(),))
        return _write(library, problem_id, work)


def add_unless_there(library: Library, work: Work) -> Saved:
    """Like `add_problem`, but a problem that differs in no more than its checks counts as this one."""
    with library.writing():
        for problem_id in _repeats(library, work):
            with suppress(failures.LibraryError):
                stored = load_problem(library, problem_id)
                if stored.as_saved.but(**_UNCHECKED) == work.but(**_UNCHECKED):
                    return stored.saved
        return add_problem(library, work)


def save_problem(library: Library, work: Work, over: Saved) -> Saved:
    """Replace `over`. If someone else has changed it since, theirs stays, and the result has a new id."""
    with library.writing() as connection:
        current = connection.execute("SELECT revision FROM works WHERE problem_id = ?", (over.id,)).fetchone()
        if current == (revision := _revision_of(work),):
            return Saved(over.id, revision)
        if current == (over.revision,):
            return _write(library, over.id, work)
        copy = add_problem(library, work)
        connection.execute("INSERT INTO tags SELECT ?, tag FROM tags WHERE problem_id = ?", (copy.id, over.id))
        index_tags(connection, copy.id)
        return copy


def load_problem(library: Library, problem_id: int) -> Stored:
    with library.reading() as connection:
        row = connection.execute("SELECT revision, work FROM works WHERE problem_id = ?", (problem_id,)).fetchone()
        if not row:
            raise failures.missing_problem()
        pictures = [load_file(library, digest) for digest in _picture_hashes(connection, problem_id)]
    revision, text = row
    try:
        fields = json.loads(text)
        for picture, data in zip(fields["pictures"], pictures, strict=True):
            picture["data"] = data
        return Stored(Saved(problem_id, revision), Work.model_validate(fields))
    except (KeyError, TypeError, ValueError) as error:
        raise failures.damaged_problem() from error


def find_repeat(library: Library, work: Work) -> int | None:
    """The newest problem that comes from the same part of the same pictures or, with none, from the same words."""
    return max(_repeats(library, work), default=None)


def _repeats(library: Library, work: Work) -> list[int]:
    finding = "SELECT id FROM works JOIN problems ON id = problem_id WHERE fingerprint = ? AND deleted_at IS NULL"
    with library.reading() as connection:
        return [problem_id for (problem_id,) in connection.execute(finding, (_fingerprint_of(work),))]


def _write(library: Library, problem_id: int, work: Work) -> Saved:
    source, page = (work.pictures[0].name, work.pictures[0].page) if work.pictures else ("", 0)
    statement = work.problem.text if work.problem else literal(work.statement)
    revision, topic = _revision_of(work), topic_of(work.problem)
    with library.writing() as connection:
        # An edit brings a deleted problem back: it would otherwise be saved where no one looks.
        updating = "UPDATE problems SET topic = ?, verdict = ?, deleted_at = NULL WHERE id = ?"
        connection.execute(updating, (topic, work.verdict, problem_id))
        index_problem(connection, problem_id, work, topic)
        connection.execute(
            "INSERT OR REPLACE INTO works VALUES (?, ?, ?, ?, ?, ?, ?)",
            (problem_id, revision, _fingerprint_of(work), statement, source, page, _json_of(work)),
        )
        connection.execute("DELETE FROM pictures WHERE problem_id = ?", (problem_id,))
        for position, picture in enumerate(work.pictures):
            digest = keep_file(library, picture.data)
            connection.execute("INSERT INTO pictures VALUES (?, ?, ?)", (problem_id, position, digest))
    return Saved(problem_id, revision)


def _picture_hashes(connection: sqlite3.Connection, problem_id: int) -> list[str]:
    rows = connection.execute("SELECT file FROM pictures WHERE problem_id = ? ORDER BY position", (problem_id,))
    return [digest for (digest,) in rows]


def _json_of(work: Work) -> str:
    return work.model_dump_json(exclude={"pictures": {"__all__": {"data"}}})


def _revision_of(work: Work) -> str:
    return hash_of("".join([_json_of(work), *(file_hash(picture.data) for picture in work.pictures)]).encode())


def _fingerprint_of(work: Work) -> str:
    views = [file_hash(picture.data) + picture.model_dump_json(include={"page", "crop"}) for picture in work.pictures]
    words = work.statement or (work.problem.text if work.problem else "")
    return hash_of("".join(views or unicodedata.normalize("NFC", words).split()).encode())

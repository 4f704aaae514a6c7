"""Adding, finding and removing papers, and getting at their pages."""

import time
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from chalkproof.library import failures
from chalkproof.library.database import Library
from chalkproof.library.files import drop_unused_files, file_hash, hash_of, keep_file, load_file
from chalkproof.library.papers.arrangement import arrange
from chalkproof.reading.read import pages_of
from chalkproof.spec import Picture, Preferences
from chalkproof.spec.excerpt import Excerpt


class Paper(NamedTuple):
    id: int
    name: str
    is_finished: bool


def add_paper(library: Library, files: Sequence[Picture], preferences: Preferences) -> int:
    """The id of the paper that these files are, in this order. One that is known already is left as it stands."""
    with library.writing() as connection:
        digests = [keep_file(library, file.data) for file in files]
        paper_id, is_new = _find_or_add(library, files[0].name, digests, preferences)
        pages = [(digest, page) for digest, file in zip(digests, files, strict=True) for page in pages_of(file)]
        rows = [(paper_id, position, digest, page.name, page.page) for position, (digest, page) in enumerate(pages)]
        if is_new:
            adding = "INSERT INTO paper_pages (paper_id, position, file, name, page) VALUES (?, ?, ?, ?, ?)"
            connection.executemany(adding, rows)
    # The queue works from the library's copy, so the one that came in need not be held.
    file_hash.cache_clear()
    return paper_id


def add_typed_paper(
    library: Library, name: str, original: bytes, statements: Sequence[str], preferences: Preferences
) -> int:
    with library.writing() as connection:
        digest = keep_file(library, original)
        paper_id, is_new = _find_or_add(library, name, [digest], preferences)
        if is_new:
            connection.execute("UPDATE papers SET typed = ?, is_split = 1 WHERE id = ?", (digest, paper_id))
            arrange(library, paper_id, [Excerpt(statement=statement) for statement in statements])
    return paper_id


def is_known(library: Library, files: Sequence[Picture]) -> bool:
    with library.reading() as connection:
        fingerprint = _fingerprint([file_hash(file.data) for file in files])
        return bool(connection.execute("SELECT 1 FROM papers WHERE fingerprint = ?", (fingerprint,)).fetchone())


def all_papers(library: Library) -> list[Paper]:
    """The one last opened comes first."""
    queued = "SELECT 1 FROM excerpts WHERE paper_id = papers.id AND problem_id IS NULL AND position IS NOT NULL"
    listing = f"SELECT id, name, is_split AND NOT EXISTS ({queued}) FROM papers ORDER BY opened_at DESC, id DESC"
    with library.reading() as connection:
        return [Paper(paper_id, name, bool(done)) for paper_id, name, done in connection.execute(listing)]


def preferences_of(library: Library, paper_id: int) -> Preferences:
    with library.reading() as connection:
        row = connection.execute("SELECT preferences FROM papers WHERE id = ?", (paper_id,)).fetchone()
    if not row:
        raise failures.missing_problem()
    return Preferences.model_validate_json(row[0])


def remove_paper(library: Library, paper_id: int) -> None:
    """Its problems stay in the library, with their pictures."""
    with library.writing() as connection:
        connection.execute("DELETE FROM papers WHERE id = ?", (paper_id,))
        drop_unused_files(library)


class PageSource:
    """A paper's pages by their places. Only the files last used are held, however many photos there are."""

    def __init__(self, library: Library, paper_id: int) -> None:
        self._library, self._paper_id = library, paper_id
        self._file = lru_cache(maxsize=2)(partial(load_file, library))

    def __call__(self, position: int) -> Picture:
        finding = "SELECT file, name, page, quarter_turns FROM paper_pages WHERE paper_id = ? AND position = ?"
        with self._library.reading() as connection:
            row = connection.execute(finding, (self._paper_id, position)).fetchone()
        if not row:
            raise failures.missing_problem()
        digest, name, page, quarter_turns = row
        return Picture(name=name, data=self._file(digest), page=page, quarter_turns=quarter_turns)


def _find_or_add(library: Library, name: str, digests: Sequence[str], preferences: Preferences) -> tuple[int, bool]:
    """The paper's id, and whether it is new."""
    fingerprint, now = _fingerprint(digests), time.time()
    with library.writing() as connection:
        reopening = "UPDATE papers SET opened_at = ? WHERE fingerprint = ? RETURNING id"
        if known := connection.execute(reopening, (now, fingerprint)).fetchall():
            return known[0][0], False
        adding = "INSERT INTO papers (name, fingerprint, preferences, opened_at) VALUES (?, ?, ?, ?) RETURNING id"
        [(paper_id,)] = connection.execute(adding, (name, fingerprint, preferences.model_dump_json(), now))
    return paper_id, True


def _fingerprint(digests: Sequence[str]) -> str:
    return hash_of("".join(digests).encode())

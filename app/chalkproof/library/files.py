"""Files kept by their content, so that a paper with forty problems is stored once."""

import hashlib
import sqlite3
from contextlib import suppress
from functools import lru_cache

from chalkproof.library import failures
from chalkproof.library.database import Library


def hash_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@lru_cache(maxsize=2)
def file_hash(data: bytes) -> str:
    """Remembered, since each problem of a paper brings the same large file."""
    return hash_of(data)


def keep_file(library: Library, data: bytes) -> str:
    """Its hash. Refer to that with `REFERENCES files` in the same transaction, or the file counts as unused."""
    digest = file_hash(data)
    with library.writing() as connection:
        if not connection.execute("SELECT 1 FROM files WHERE hash = ?", (digest,)).fetchone():
            # As a value of a statement, SQLite would make two more copies of it in memory.
            connection.execute("INSERT INTO files VALUES (?, zeroblob(?))", (digest, len(data)))
            [(row,)] = connection.execute("SELECT last_insert_rowid()")
            with connection.blobopen("files", "data", row) as blob:
                blob.write(data)
    return digest


def load_file(library: Library, digest: str) -> bytes:
    with library.reading() as connection:
        finding = "SELECT rowid FROM files WHERE hash = ? AND typeof(data) = 'blob'"
        if row := connection.execute(finding, (digest,)).fetchone():
            with connection.blobopen("files", "data", row[0], readonly=True) as blob:
                if hash_of(data := blob.read()) == digest:
                    return data
    raise failures.damaged_problem()


def drop_unused_files(library: Library) -> None:
    with library.writing() as connection:
        unshown = connection.execute("SELECT hash FROM files WHERE hash NOT IN (SELECT file FROM pictures)").fetchall()
        for row in unshown:
            # The foreign keys know of every other table that uses a file.
            with suppress(sqlite3.IntegrityError):
                connection.execute("DELETE FROM files WHERE hash = ?", row)

"""One SQLite file, reached only through transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Self

from chalkproof.library import failures
from chalkproof.library.failures import LibraryError

_PATIENCE_SECONDS = 10.0


class Library:
    """An open library. Threads may share it, and other processes may have the same file open.

    It keeps SQLite's rollback journal: a write-ahead log would not work in a workspace on a network drive, and
    could not be read in a read-only folder.
    """

    def __init__(self, path: Path, *, patience: float = _PATIENCE_SECONDS) -> None:
        """Use `opening.open_library`, which also checks the file and brings its schema up to date."""
        self.path = path
        self.version: int | None = None
        """Once set, a transaction is refused if another program has moved the file on to a later schema."""
        self._lock = threading.RLock()
        self._is_damaged = False
        with self._explaining():
            self._connection = sqlite3.connect(path, patience, isolation_level=None, check_same_thread=False)
        try:
            with self.outside_transactions() as connection:
                connection.execute("PRAGMA foreign_keys = ON")
                connection.execute("PRAGMA synchronous = EXTRA")
        except LibraryError:
            self.close()
            raise

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """All that is read inside belongs to one moment."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """All that is written inside is on the disk at the end, or none of it. One inside another joins it."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def outside_transactions(self) -> Iterator[sqlite3.Connection]:
        """For the few things that SQLite does not allow in one, such as copying the whole file."""
        with self._lock, self._explaining():
            yield self._connection

    def stamp(self) -> tuple[int, int]:
        """Differs after any write, by this program or another."""
        with self.outside_transactions() as connection:
            return connection.execute("PRAGMA data_version").fetchone()[0], connection.total_changes

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self.outside_transactions() as connection:
            if connection.in_transaction:
                yield connection
                return
            connection.execute(begin)
            try:
                if self.version is not None and (found := version_of(connection)) > self.version:
                    raise failures.newer(self.path, found, self.version)
                yield connection
                connection.commit()
            finally:
                connection.rollback()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        if self._is_damaged:
            raise failures.damaged(self.path)
        try:
            yield
        except sqlite3.Error as error:
            if not (failure := failures.explain(error, self.path)):
                raise
            # Writing on into a damaged file could destroy what can still be saved from it.
            self._is_damaged = failure.code == failures.DAMAGED
            raise failure from error


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])

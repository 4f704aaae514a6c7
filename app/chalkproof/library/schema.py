"""The schema, as the ordered migrations that lead to it. A library's version is how many of them it has had."""

import sqlite3
from collections.abc import Callable, Iterator
from functools import partial

from chalkproof.system.folders import resource

APPLICATION_ID = int.from_bytes(b"Chlk")

Migration = Callable[[sqlite3.Connection], object]


def _run_scripts(folder: str, connection: sqlite3.Connection) -> None:
    for script in sorted(resource("library", folder).glob("*.sql")):
        # `executescript` would commit, and a migration must happen wholly or not at all.
        for statement in _statements(script.read_text(encoding="utf-8")):
            connection.execute(statement)


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement


MIGRATIONS: tuple[Migration, ...] = (partial(_run_scripts, "1"),)

"""Problems and libraries for the tests of whatever is stored."""

import sqlite3
from contextlib import closing

from chalkproof.spec import Picture, ProblemSpec, ValidationReport, Work


def read(text, verdict="verified", **reading):
    """A problem as the pipeline leaves it, made without running the pipeline."""
    return Work(statement=text, problem=ProblemSpec(text=text, **reading), report=ValidationReport(verdict=verdict))


def pictured(data=b"scan", name="paper.pdf", **view):
    return Work(pictures=[Picture(name=name, data=data, **view)])


def count(library, table):
    with library.reading() as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def _run(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(statement)


def _scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


def _of_another_program(path):
    path.unlink()
    _run(path, "CREATE TABLE recipes (name)")


HARMS = {
    "newer": lambda path: _run(path, "PRAGMA user_version = 999"),
    "not a database": lambda path: path.write_bytes(b"Dear diary. " * 1000),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "scribbled on": _scribble,
    "another program's": _of_another_program,
}

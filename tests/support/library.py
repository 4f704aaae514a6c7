"""Problems and libraries for the tests of whatever is stored."""

from chalkproof.spec import Picture, ProblemSpec, ValidationReport, Work


def read(text, verdict="verified", **reading):
    """A problem as the pipeline leaves it, made without running the pipeline."""
    return Work(statement=text, problem=ProblemSpec(text=text, **reading), report=ValidationReport(verdict=verdict))


def pictured(data=b"scan", name="paper.pdf", **view):
    return Work(pictures=[Picture(name=name, data=data, **view)])


def count(library, table):
    with library.reading() as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

"""A statement in algebra, geometry or physics."""

from benchmark.cases import statements
from benchmark.fuzz.material import as_text, sample, strings_in, words_in
from benchmark.fuzz.mutation import mutate_text
from benchmark.fuzz.target import Target
from chalkproof.reading.statements.read import read_statement

_SHORTEST = 25


def _statements() -> list[str]:
    written = [text for text in strings_in("reading/statements/**/*.py") if len(text) >= _SHORTEST]
    return [*written, *statements()]


TARGET = Target(
    lambda data: read_statement(as_text(data)),
    lambda: sample(_statements(), 400),
    lambda: words_in(_statements()),
    mutate_text,
)

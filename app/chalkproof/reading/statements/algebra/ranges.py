"""“The range of m” is the solution for m, unless other letters vary with it."""

from collections.abc import Sequence
from dataclasses import replace

from chalkproof.maths.topics.registry import OPERATOR_NAMES
from chalkproof.maths.tree import Node, Symbol, apply, children, contains, is_a, symbols
from chalkproof.reading.statements.algebra.lexicon.functions import FUNCTION_NAMES
from chalkproof.reading.statements.algebra.meanings import Clause, Term

_MARK = Symbol("@range")
_NOT_NUMBERS = (*OPERATOR_NAMES, "set", "set_builder", "index", "vector", "subset_equal", "union", "intersection")


def range_of(letter: Node) -> Term | None:
    return None if letter in FUNCTION_NAMES else Term(letter, (apply("in", letter, _MARK),))


def without_range_marks(clause: Clause) -> tuple[Clause, tuple[Node, ...]]:
    """The clause, and the letters whose range it asks for."""
    marks = [given for given in clause.givens if is_a(given, "in") and given.arguments[1] == _MARK]
    givens = tuple(given for given in clause.givens if given not in marks)
    return replace(clause, givens=givens), tuple(children(mark)[0] for mark in marks)


def as_ranges(targets: tuple[Node, ...], givens: Sequence[Node], ranged: Sequence[Node]) -> tuple[Node, ...]:
    if len(symbols(*givens)) < 2 or any(contains(given, *_NOT_NUMBERS) for given in givens):
        return targets
    return tuple(apply("range", target) if target in ranged else target for target in targets)

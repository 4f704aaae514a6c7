"""Tests each implication on every stretch of the number line."""

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.search.line import solve_on_line
from chalkproof.maths.topics.logic import as_implications
from chalkproof.maths.tree import Node, apply, symbols


def judge_conditions(part: Part, option: Node) -> bool | None:
    if (said := as_implications(option)) is None:
        return None
    first, second, kind = said
    letters = symbols(first, second, *part.givens)
    if len(letters) != 1:
        raise cannot_tell("Samples cannot show that one claim always implies another.", "取样无法证明推出关系恒成立。")
    ways = ((first, second), (second, first))
    return kind == tuple(
        not solve_on_line([*part.givens, given, apply("not", other)], letters[0], {}) for given, other in ways
    )

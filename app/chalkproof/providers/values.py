"""The numbers behind a model's answers, which are worked out here and never taken on trust."""

import math
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from chalkproof.formal import tree_of
from chalkproof.maths import precise
from chalkproof.maths.numeric import evaluate, to_float
from chalkproof.maths.operators import SETS
from chalkproof.maths.tree import Apply, Node, Number, both_signs, children, contains, flatten, is_a, symbols, walk
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec
from chalkproof.system.errors import ChalkproofError

_SAMPLES = (Fraction(17, 13), Fraction(31, 11), Fraction(-23, 7))
_DEGREE_DIGITS = 10


def with_values(solution: AnswerSpec, problem: ProblemSpec) -> AnswerSpec:
    return solution.but(answers=tuple(answer.but(value=_value(answer, problem)) for answer in solution.answers))


def agreement(ours: Sequence[Answer], theirs: Sequence[Answer], problem: ProblemSpec) -> bool | None:
    """Whether two solvers answer one part alike: False only for plainly different numbers, None if in doubt."""
    if len(ours) != len(theirs):
        return None
    if sorted(answer.name for answer in ours) == sorted(answer.name for answer in theirs):
        ours, theirs = (sorted(answers, key=lambda answer: answer.name) for answers in (ours, theirs))
    outcomes = [_same_answer(one, other, problem) for one, other in zip(ours, theirs, strict=True)]
    return False if False in outcomes else all(outcomes) or None


def _value(answer: Answer, problem: ProblemSpec) -> float | None:
    with suppress(ChalkproofError):
        node = tree_of(answer.latex, problem)
        value = round(math.degrees(to_float(node)), _DEGREE_DIGITS) if _is_in_degrees(node) else to_float(node)
        return value if math.isfinite(value) else None
    return None


def _is_in_degrees(node: Node) -> bool:
    """The 30° of sin 30° does not make the whole an angle."""
    is_arithmetic = is_a(node, "negate", "add", "multiply", "divide")
    return is_a(node, "degrees") or (is_arithmetic and any(map(_is_in_degrees, children(node))))


def _same_answer(one: Answer, other: Answer, problem: ProblemSpec) -> bool | None:
    if one.choice and other.choice:
        return one.choice == other.choice
    if one.unit and other.unit and one.unit != other.unit:
        return None
    if one.value is not None and other.value is not None and math.isclose(one.value, other.value):
        return True
    try:
        first, second = (_members(tree_of(answer.latex, problem)) for answer in (one, other))
        if all(any(_alike(a, b) for b in others) for own, others in ((first, second), (second, first)) for a in own):
            return True
    except ChalkproofError:
        return None
    if any(map(_is_in_degrees, first)) != any(map(_is_in_degrees, second)):
        return None
    return False if all(map(_is_exact_number, (*first, *second))) else None


def _members(node: Node) -> list[Node]:
    if is_a(node, "empty_set"):
        return []
    return [either for member in flatten(node, "list", "set", "union") for either in both_signs(member)]


def _alike(one: Node, other: Node) -> bool:
    if one == other:
        return True
    if isinstance(one, Apply) and is_a(one, "tuple", *SETS):
        same_kind = is_a(other, one.operator) and len(other.arguments) == len(one.arguments)
        return same_kind and all(map(_alike, one.arguments, children(other)))
    names = symbols(one, other)
    with suppress(ChalkproofError):
        points = [{name: sample + place**2 for place, name in enumerate(names)} for sample in _SAMPLES]
        return all(precise.equal(*(evaluate(node, at, allow_complex=True) for node in (one, other))) for at in points)
    return False


def _is_exact_number(node: Node) -> bool:
    """A decimal may be a fair rounding, which is for the checker to judge."""
    if symbols(node) or contains(node, "tuple", *SETS):
        return False
    with suppress(ChalkproofError):
        evaluate(node)
        return all(inner.is_whole for inner in walk(node) if isinstance(inner, Number))
    return False

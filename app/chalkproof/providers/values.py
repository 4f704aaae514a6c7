"""The numbers behind a model's answers, which are worked out here and never taken on trust."""

import math
from contextlib import suppress

from chalkproof.formal import tree_of
from chalkproof.maths.numeric import to_float
from chalkproof.maths.tree import Node, children, is_a
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec
from chalkproof.system.errors import ChalkproofError

_DEGREE_DIGITS = 10


def with_values(solution: AnswerSpec, problem: ProblemSpec) -> AnswerSpec:
    return solution.but(answers=tuple(answer.but(value=_value(answer, problem)) for answer in solution.answers))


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

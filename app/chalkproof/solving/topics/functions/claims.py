"""Whether a claim about functions is true, once its parameters have values."""

import math
from collections.abc import Mapping
from fractions import Fraction

import numpy as np

from chalkproof.maths.claims import TURNED, every, some
from chalkproof.maths.topics.functions import outline
from chalkproof.maths.topics.functions.binding import as_claim
from chalkproof.maths.topics.functions.mappings import by_cases, opened, restricted
from chalkproof.maths.topics.functions.operators import DIRECTIONS, NAMES
from chalkproof.maths.topics.functions.quantifiers import is_identity, premise_and_claim, sought
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, contains, is_a, number, replaced, substitute
from chalkproof.solving.topics.functions.plotting import Plot
from chalkproof.solving.topics.functions.reading_off import PROBES, count_of, has_parity, period_of
from chalkproof.solving.topics.functions.study import Study
from chalkproof.solving.values import value_of

Numbers = Mapping[str, float]
_REACHES = ("greater", "greater_equal")


def quantified(claim: Node) -> Node:
    """A claim about a greatest or least value, as claims about all values and some value."""
    if is_a(claim, "and", "or", "not"):
        return Apply(claim.operator, tuple(map(quantified, claim.arguments)))
    if not is_a(claim, *TURNED) or claim.operator == "not_equal":
        return claim
    relation, (extreme, bound) = claim.operator, claim.arguments
    if is_a(bound, "greatest", "least"):
        relation, extreme, bound = TURNED[relation], bound, extreme
    if not is_a(extreme, "greatest", "least") or contains(bound, *NAMES):
        return claim
    formula, letter = opened(extreme.arguments[0])
    within = "less_equal" if extreme.operator == "greatest" else "greater_equal"
    if relation == "equal":
        everywhere = apply("for_all", apply(within, formula, bound), Symbol(letter))
        return every(everywhere, apply("exists", apply("equal", formula, bound), Symbol(letter)))
    quantifier = "exists" if (relation in _REACHES) == (extreme.operator == "greatest") else "for_all"
    return some(apply(quantifier, apply(relation, formula, bound), Symbol(letter)))


def is_true(claim: Node, values: Numbers) -> bool:
    parts = children(claim)
    if is_a(claim, "and", "or"):
        return (all if claim.operator == "and" else any)(is_true(part, values) for part in parts)
    if is_a(claim, "not"):
        return not is_true(parts[0], values)
    if is_identity(claim) and not premise_and_claim(claim)[0]:
        plot = Plot(opened(claim)[1], values)
        left, right = (plot.heights(side, PROBES) for side in children(premise_and_claim(claim)[1]))
        has_values = np.isfinite(left - right)
        return bool(has_values.any()) and np.allclose(left[has_values], right[has_values], 1e-8, 1e-9)
    if is_a(claim, "for_all", "exists"):
        wanted = sought(claim)
        return bool(Plot.of(wanted, opened(claim)[1], values).where(wanted)) == (claim.operator == "exists")
    if is_a(claim, "is_increasing", "is_decreasing"):
        return _is_monotonic(claim, values)
    if is_a(claim, "is_even", "is_odd"):
        return has_parity(_with_values(parts[0], values), 1 if claim.operator == "is_even" else -1)
    if is_a(claim, "is_turning"):
        points = outline.turning_points(Study.of(_with_values(parts[0], values)).pieces, int(value_of(parts[2])))
        return any(
            outline.is_close(point.start + 1, Plot("", values).height(parts[1], 0) + 1, 1e-6) for point in points
        )
    return Plot("", values).holds(by_cases(replaced(claim, lambda inner: _measured(inner, values))), 0)


def _with_values(node: Node, values: Numbers) -> Node:
    return substitute(node, {name: number(Fraction(value)) for name, value in values.items()})


def _measured(node: Node, values: Numbers) -> Node | None:
    if is_a(node, "root_count", "turning_count"):
        return apply("infinity") if math.isinf(count := count_of(node, values)) else number(int(count))
    if is_a(node, "period"):
        return number(Fraction(float(period_of(_with_values(node.arguments[0], values)))))
    return None


def _is_monotonic(claim: Apply, values: Numbers) -> bool:
    formula, letter = opened(claim.arguments[0])
    within = [as_claim(span, letter) for span in claim.arguments[1:]]
    plot = Plot.of(formula := restricted(formula, *within), letter, values)
    pieces = [piece for piece, _ in plot.pieces(formula)]
    # The function must have a value all through the interval.
    is_whole = not within or outline.places(pieces) == plot.where(within[0])
    return is_whole and outline.is_monotonic(pieces, DIRECTIONS[claim.operator])

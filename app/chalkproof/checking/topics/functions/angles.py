"""Checks ratios of angles that are given by other ratios."""

from fractions import Fraction

import numpy as np

from chalkproof.checking.algebra.claimed import rows_of
from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.topics.functions.comparing import check_values
from chalkproof.maths.arrays import Floats
from chalkproof.maths.clouds import field_of, onto_zeros, where
from chalkproof.maths.numeric import Value, evaluate
from chalkproof.maths.topics.functions.angles import angle_letters
from chalkproof.maths.tree import Node, Symbol, contains, excess, flatten, is_a, symbols


def check_angles(part: Part) -> Outcome | None:
    """Every angle that meets the givens is found by Newton's method."""
    angles = angle_letters(part.givens, part.targets)
    zeros = [excess(*given.arguments) for given in part.givens if is_a(given, "equal")]
    if part.task != "evaluate" or not zeros or not angles or len(part.answers) != len(part.targets):
        return None
    if any(symbols(answer) for answer in part.answers_as_values) or part.rounding:
        return None
    starts = np.random.default_rng(3).uniform(-13, 13, size=(300 * len(angles) ** 2, len(angles)))
    points = onto_zeros(field_of(zeros, angles), np.concatenate((starts, starts / 4, 7 * starts[::4])), 60)
    # Just inside every bound, so that rounding does not let in an end that is left out.
    nudged = [where(part.givens, angles, points + nudge) for nudge in (-1e-9, 1e-9)]
    is_closed = any(contains(g, "less_equal", "greater_equal", "interval_closed") for g in part.givens)
    points = points[(np.any if is_closed else np.all)(nudged, axis=0) & (np.abs(points).max(axis=1) < 100)]
    if not len(points):
        return None
    findings = []
    for target, answer in zip(part.targets, part.answers, strict=True):
        solutions = [{"@value": value} for value in _distinct(field_of([target], angles)(points)[:, 0], answer)]
        findings.append(check_values(part, Symbol("@value"), answer, solutions, {}))
        findings += check_finished(flatten(answer, "list"), asked=[target], givens=part.givens)
    return Outcome([finding for finding in findings if finding])


def _distinct(heights: Floats, answer: Node) -> list[Value]:
    """A double root is found to few digits, so a value that is all but a claimed one counts as that one."""
    claimed = [evaluate(row[0]) for row in rows_of([answer], [Symbol("@value")]) or ()]
    found: dict[float, Value] = {}
    for height in heights[np.isfinite(heights)]:
        near = (value for value in claimed if abs(float(value) - height) < 3e-7 * (1 + abs(height)))
        value = next(near, Fraction(float(height)))
        found.setdefault(round(float(value), 6), value)
    return list(found.values())[:12]

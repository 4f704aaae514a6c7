"""Compares two equations or inequalities by their solutions: two equations of one curve are the same."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product

from chalkproof.checking.algebra import evidence
from chalkproof.checking.equivalence.outcome import Likeness, different, same, unknown
from chalkproof.checking.equivalence.values import values_at_points
from chalkproof.checking.findings import CannotTell
from chalkproof.checking.search.cases import cases, samples
from chalkproof.checking.search.line import cuts, stretches
from chalkproof.checking.search.polynomials import Algebra
from chalkproof.checking.search.systems import Undetermined
from chalkproof.maths import precise
from chalkproof.maths.numeric import Values, holds
from chalkproof.maths.operators import CONNECTIVES, INEQUALITIES
from chalkproof.maths.tree import Node, Symbol, children, contains, difference, is_a, symbols, walk

_ENOUGH_POINTS = 4
_SLICES = 12
_MOST_STATEMENTS = 10
_ALIKE = same("They have the same solutions.", "两者的解相同。")


def compare_claims(first: Node, second: Node) -> Likeness:
    if _is_logic(first) and _is_logic(second):
        return _by_truth_table(first, second)
    are_equations = is_a(first, "equal") and is_a(second, "equal") and bool(symbols(first, second))
    if are_equations and _is_a_multiple(first, second):
        return same("One equation is a multiple of the other.", "一个方程是另一个的非零常数倍。")
    is_complex = contains(first, "i") or contains(second, "i")
    try:
        points, is_exhaustive = _telling_points(first, second, is_complex)
    except Undetermined:
        points, is_exhaustive = [], False
    shared = 0
    for point in points:
        one, other = (holds(claim, point, allow_complex=is_complex) for claim in (first, second))
        if one != other:
            opening, true = evidence.at(point), evidence.maths(first if one else second)
            return different(f"{opening.en}Only {true} holds.", f"{opening.zh}只有 {true} 成立。")
        shared += one
    if are_equations and not shared and _have_other_factors(first, second):
        return different("The equations have different factors.", "两个方程的因式不同。")
    if is_exhaustive or shared >= _ENOUGH_POINTS:
        return _ALIKE
    return unknown("Too few solutions were found to compare them.", "找到的解太少，无法比较。")


def _is_a_multiple(first: Node, second: Node) -> bool:
    if contains(first, "plus_minus") or contains(second, "plus_minus"):
        return False
    sides = [difference(*children(equation)) for equation in (first, second)]
    pairs = [values for _, values in values_at_points(sides, allow_complex=True)]
    ratios = [precise.divide(one, other) for one, other in pairs if one and other]
    vanish_together = all(bool(one) == bool(other) for one, other in pairs)
    return vanish_together and len(ratios) >= _ENOUGH_POINTS and all(precise.equal(ratios[0], r) for r in ratios)


def _have_other_factors(*equations: Node) -> bool:
    """For x² + 1 = 0 against x² + 4 = 0, and for curves that no sample met."""
    with suppress(CannotTell):
        algebra = Algebra(symbols(*equations), {})
        tops = [algebra.quotient(difference(*children(equation)))[0] for equation in equations]
        first, second = ({factor.monic() for factor, _ in top.factor_list()[1]} for top in tops)
        return not algebra.radicals and first != second
    return False


def _telling_points(first: Node, second: Node, is_complex: bool) -> tuple[list[Values], bool]:
    """Points at which the claims would differ if they do, and whether there can be no others."""
    letters = symbols(first, second)
    if not letters:
        return [{}], True
    if len(letters) == 1 and not is_complex:
        return list(_along(letters[0], {}, first, second)), True
    points: list[Values] = []
    is_exhaustive = True
    for claim in (first, second):
        if contains(claim, *INEQUALITIES, "in", "not_in", "not_equal", "or") and not is_complex:
            is_exhaustive = False
            points += _slices(first, second)
        for option in children(claim) if is_a(claim, "or") else (claim,):
            found = cases([option], (first, second), allow_complex=is_complex)
            is_exhaustive &= not found[0].free
            points += [solution for case in found for solution in case.solutions]
    return points, is_exhaustive


def _slices(*claims: Node) -> Iterator[Values]:
    letters = symbols(*claims)
    for letter in letters:
        for known in islice(samples([other for other in letters if other != letter], (), claims), _SLICES):
            yield from _along(letter, known, *claims)


def _along(letter: str, known: Values, *claims: Node) -> Iterator[Values]:
    return ({**known, letter: probe} for stretch in stretches(cuts(claims, letter, known)) for probe in stretch.probes)


def _is_logic(claim: Node) -> bool:
    is_small = len(symbols(claim)) <= _MOST_STATEMENTS
    return is_small and all(isinstance(inner, Symbol) or is_a(inner, *CONNECTIVES) for inner in walk(claim))


def _by_truth_table(first: Node, second: Node) -> Likeness:
    letters = symbols(first, second)
    for row in product((False, True), repeat=len(letters)):
        truths = dict(zip(letters, row, strict=True))
        if _truth(first, truths) != _truth(second, truths):
            return different("Their truth tables differ.", "两者的真值表不同。")
    return same("Their truth tables are the same.", "两者的真值表相同。")


def _truth(node: Node, truths: dict[str, bool]) -> bool:
    if isinstance(node, Symbol):
        return truths[node.name]
    parts = [_truth(part, truths) for part in children(node)]
    if is_a(node, "and", "or"):
        return all(parts) if node.operator == "and" else any(parts)
    if is_a(node, "not"):
        return not parts[0]
    return parts[0] <= parts[1] if is_a(node, "implies") else parts[0] == parts[1]

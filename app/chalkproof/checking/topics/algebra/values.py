"""Checks answers that depend on all the roots of an equation, or on all the values that the givens allow."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.claimed import rows_of
from chalkproof.checking.algebra.evaluate import VALUE, check_evaluate
from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.matching import Numbers, mismatch, summary, values_of
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.algebra.solve import check_solve
from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.refusals import not_a_value, other_number_of_roots
from chalkproof.checking.search.cases import cases
from chalkproof.checking.search.line import distinct, solve_on_line
from chalkproof.checking.search.polynomials import Algebra, not_algebraic
from chalkproof.checking.search.systems import solutions
from chalkproof.maths import precise
from chalkproof.maths.numeric import Value, Values, evaluate, holds
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.topics.functions.operators import NAMES
from chalkproof.maths.tree import Node, Symbol, apply, children, contains, difference, is_a, symbols, walk

_OF_ALL = ("sum_of_values", "product_of_values", "spread_of_values", "a_value_of", "greatest", "least")
_MOST_ROOTS_PERMUTED = 5


def known_roots(part: Part) -> Outcome | None:
    """Finds the roots as numbers, and tries the names on them in every order."""
    given = next((given for given in part.givens if is_a(given, "roots")), None)
    if given is None:
        return None
    equation, unknown, *names = children(given)
    if not all(isinstance(name, Symbol) for name in names) or not set(symbols(*part.targets)) <= set(symbols(*names)):
        raise not_algebraic()
    roots, others = _every_root(equation, symbols(unknown)[0]), [other for other in part.givens if other != given]
    if len(roots) != len(names):
        raise other_number_of_roots()
    if len(roots) > _MOST_ROOTS_PERMUTED:
        raise not_algebraic()
    namings = [dict(zip(symbols(*names), order, strict=True)) for order in permutations(roots)]
    witnesses: list[Values] = [at for at in namings if all(holds(other, at, allow_complex=True) for other in others)]
    true = [row for at in witnesses for row in values_of([part.targets], at, allow_complex=True)]
    outcome = _against(replace(part, allows_complex=True), true)
    return Outcome(outcome.findings, [at for at in witnesses if not any(map(precise.is_complex, at.values()))])


def _every_root(equation: Node, name: str) -> list[Value]:
    algebra = Algebra([name], {}, allow_complex=True)
    top, bottom = algebra.quotient(difference(*children(equation)))
    if algebra.radicals or not bottom.is_ground or not top:
        raise not_algebraic()
    return [root for factor, count in top.factor_list()[1] for root in algebra.roots(factor, name) * count]


def _against(part: Part, true: Sequence[Numbers]) -> Outcome:
    if not (rows := rows_of(part.answers, part.targets)):
        raise not_a_value()
    if failure := mismatch(VALUE, part, true, rows, {}, exact=True):
        return Outcome([failure])
    shown = summary(true, rows)
    passed = VALUE.passed(f"Worked out afresh from the givens, it is {shown}.", f"由已知条件重新计算，得 {shown}。")
    return Outcome([passed, *check_finished([node for row in rows for node in row])])


def possible_values(part: Part) -> Outcome | None:
    if len(part.targets) != 1 or not is_a(target := part.targets[0], *_OF_ALL) or len(target.arguments) != 1:
        return None
    name, (subject,) = target.operator, target.arguments
    is_alone = symbols(*part.givens) == symbols(subject) and len(symbols(subject)) == 1
    is_listed = any(is_a(given, "equal") for given in part.givens)
    is_plain = is_alone and not any(contains(given, *TRIGONOMETRIC, *NAMES) for given in part.givens)
    if name in ("greatest", "least") and not is_plain:
        return None
    if name in ("greatest", "least") and not is_listed:
        beyond = "greater" if name == "greatest" else "less"
        return _extreme(part, subject, beyond) if isinstance(subject, Symbol) else None
    if name == "a_value_of" and is_alone and isinstance(subject, Symbol):
        return _one_that_fits(part, subject)
    found = cases(part.givens, (subject,), allow_complex=part.is_complex)
    if found[0].free:
        raise cannot_tell("The givens leave a letter free.", "已知条件不足以确定各字母的值。")
    values = distinct(
        row[0] for at in found[0].solutions for row in values_of([(subject,)], at, allow_complex=part.is_complex)
    )
    outcome = _against(part, [(value,) for value in _combined(name, values, part)])
    return Outcome(outcome.findings, found[0].solutions)


def _combined(name: str, values: list[Value], part: Part) -> list[Value]:
    if not values:
        return []
    if name in ("sum_of_values", "product_of_values"):
        return [precise.add(values) if name == "sum_of_values" else precise.multiply(values)]
    if name == "a_value_of":
        return [value for value in values if precise.equal(value, _claimed(part))] or values
    ordered = sorted(values, key=precise.inexact)
    if name == "spread_of_values":
        return [precise.add((ordered[1], -ordered[0]))] if len(ordered) == 2 else []
    return [ordered[-1] if name == "greatest" else ordered[0]]


def _claimed(part: Part) -> Value:
    if len(part.answers_as_values) != 1 or symbols(*part.answers_as_values):
        raise not_a_value()
    return evaluate(part.answers_as_values[0], allow_complex=part.is_complex)


def _one_that_fits(part: Part, subject: Symbol) -> Outcome:
    at = {subject.name: _claimed(part)}
    shown = evidence.assignment(at)
    for given in part.givens:
        if not holds(given, at, allow_complex=part.is_complex):
            broken = evidence.maths(given)
            return Outcome([VALUE.failed(f"{shown} does not meet {broken}.", f"{shown} 不满足 {broken}。")])
    passed = VALUE.passed(f"{shown} meets every given.", f"{shown} 满足所有已知条件。")
    return Outcome([passed, *check_finished(part.answers_as_values)], [at])


def _extreme(part: Part, subject: Symbol, beyond: str) -> Outcome:
    outcome = _one_that_fits(part, subject)
    if outcome.witnesses and solve_on_line(
        [*part.givens, apply(beyond, subject, part.answers_as_values[0])], subject.name, {}
    ):
        return Outcome([VALUE.failed("A value beyond the answer meets the givens too.", "答案之外还有满足条件的值。")])
    return outcome


def over_the_complex(part: Part) -> Outcome | None:
    """Complex numbers are meant where a negative number has a square root, or a quadratic has no real one."""
    if part.is_complex:
        return None
    widened = replace(part, allows_complex=True)
    if apply("complex_if_no_real") in part.form and any(contains(answer, "i") for answer in part.answers):
        is_plain = part.task == "solve" and len(symbols(*part.givens)) == 1
        return check_solve(widened) if is_plain and not solutions(part.givens, symbols(*part.givens), {}) else None
    roots = [node.arguments[0] for target in part.targets for node in walk(target) if is_a(node, "sqrt")]
    is_negative = [is_a(inside, "negate") and not children(inside.arguments[0]) for inside in roots]
    return check_evaluate(widened) if sum(is_negative) > 1 and not symbols(*part.targets, *part.givens) else None


def point_that_fits(part: Part, option: Node) -> bool | None:
    """Judges an option that is a pair of numbers, by putting it in for the letters in alphabetical order."""
    names = sorted(symbols(*part.givens))
    if not is_a(option, "tuple") or symbols(option) or len(names) != len(option.arguments):
        return None
    at = dict(zip(names, map(evaluate, option.arguments), strict=True))
    return all(holds(given, at) for given in part.givens)

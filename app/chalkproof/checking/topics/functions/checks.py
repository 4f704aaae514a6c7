"""How a part with functions in it is brought down to plain algebra, or checked."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import numpy as np

from chalkproof.checking.algebra.claimed import rows_of
from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.findings import CannotTell, Finding, Test, cannot_tell
from chalkproof.checking.search.cases import Case, cases
from chalkproof.checking.topics.functions import features, graphs, meanings
from chalkproof.checking.topics.functions.climbing import check_extreme
from chalkproof.checking.topics.functions.derivatives import without_derivatives
from chalkproof.checking.topics.functions.parameters import check_parameter, parameter_values
from chalkproof.maths.arrays import Floats
from chalkproof.maths.claims import every, opposite
from chalkproof.maths.clouds import field_of, onto_zeros, where
from chalkproof.maths.domain import restrictions
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Value, evaluate, holds
from chalkproof.maths.operators import is_claim
from chalkproof.maths.precise import equal as is_equal
from chalkproof.maths.topics.functions.angles import angle_letters
from chalkproof.maths.topics.functions.mappings import by_cases, mapping, opened, restricted, value_at
from chalkproof.maths.topics.functions.operators import CALCULUS, DIRECTIONS, EXTREMES, NAMES
from chalkproof.maths.topics.functions.quantifiers import is_identity, premise_and_claim
from chalkproof.maths.tree import (
    Apply,
    Node,
    Symbol,
    apply,
    contains,
    excess,
    flatten,
    is_a,
    number,
    substitute,
    symbols,
    walk,
)
from chalkproof.system.language import Words

_OPERATORS = (*NAMES, *CALCULUS)
_HOLDS = Test(Words("The claim tested", "检验结论"), "recompute")
# Places at which an identity is tried: a formula with a narrow domain has values in one of these lots.
_LOTS = (("1/3", "1/7", "2/9", "3/5", "4/11"), ("13/2", "22/3", "39/4", "61/5", "87/7"), ("-13/2", "-22/3", "-39/4"))
_ENOUGH_CASES = 3
_MOST_CASES = 10


def reduce_functions(part: Part) -> Part:
    """Derivatives as formulas, and an identity as the equations that it gives at some places."""
    if not any(contains(given, "derivative_at", "for_all") for given in part.givens):
        return part
    derivatives = (d for given in part.givens for d in walk(given) if is_a(d, "derivative_at"))
    needs = [need for d in derivatives for need in restrictions(value_at(*d.arguments))]
    givens = [
        *map(without_derivatives, part.givens),
        *(n for n in needs if set(symbols(n)) <= set(symbols(*part.givens))),
    ]
    identities = [given for given in givens if is_identity(given) and symbols(given) and not contains(given, "call")]
    others = [given for given in givens if given not in identities]
    for lot in _LOTS if identities else ():
        equations = [equation for identity in identities for equation in _at_places(identity, lot)]
        try:
            found = cases([*equations, *(other for other in others if not contains(other, *_OPERATORS))], ())
        except CannotTell:
            found = None
        if equations and (found is None or any(case.solutions for case in found)):
            return replace(part, givens=(*equations, *others))
    return replace(part, givens=tuple(givens))


def _at_places(identity: Node, lot: Sequence[str]) -> list[Node]:
    (premise, claim), letter = premise_and_claim(identity), opened(identity)[1]
    places = [{letter: number(Fraction(place))} for place in lot[: len(symbols(identity)) + 2]]
    return [substitute(claim, place) for place in places if all(holds(substitute(p, place)) for p in premise)]


def check_functions(part: Part) -> Outcome | None:
    nodes = (*part.givens, *part.targets)
    if not any(contains(node, *_OPERATORS) for node in nodes) or not part.targets:
        return None
    if any(contains(node, "call") for node in nodes):
        raise cannot_tell("A function has no formula, so it cannot be recomputed.", "函数没有解析式，无法重新计算。")
    if len(part.answers) != len(part.targets):
        raise cannot_tell("There is not one answer for each thing asked.", "答案的个数与所求的个数不符。")
    outcome = Outcome()
    for target, answer in zip(part.targets, part.answers, strict=True):
        outcome.findings += _check_target(part, target, answer)
    return outcome


def _check_target(part: Part, target: Node, answer: Node) -> list[Finding]:
    claims = [given for given in part.givens if contains(given, *_OPERATORS)]
    is_extreme = is_a(target, *EXTREMES) and not is_a(target.arguments[0], "mapping")
    subject = target.arguments[0] if is_extreme and isinstance(target, Apply) else target
    letters = symbols(subject, *part.givens)
    extreme = DIRECTIONS.get(target.operator, 0) if is_extreme and isinstance(target, Apply) else 0
    if isinstance(subject, Symbol) and len(letters) == 1 and symbols(*claims):
        return [check_parameter(part.givens, subject.name, answer, extreme)]
    if is_extreme and isinstance(target, Apply):
        if claims:
            raise cannot_tell("These givens cannot be searched together.", "无法对这些条件作联合搜索。")
        if len(letters) > 1:
            return [check_extreme(target, answer, part.givens)]
        givens = (*part.givens, *_short_of(subject, answer, extreme))
        function = mapping(restricted(subject, *givens), letters[0] if letters else "x")
        part, target = replace(part, givens=()), apply(target.operator, function)
    return _in_every_case(part, target, answer)


def _short_of(subject: Node, answer: Node, extreme: int) -> list[Node]:
    """What lies well behind a claimed extreme cannot beat it, and leaving that out bounds a periodic search."""
    if not extreme or not isinstance(subject, Symbol) or symbols(answer) or is_claim(answer):
        return []
    return [apply("greater" if extreme > 0 else "less", subject, apply("add", answer, number(-7 * extreme)))]


def _cases(part: Part, target: Node) -> list[Case]:
    claims = [given for given in part.givens if contains(given, *_OPERATORS) and symbols(given)]
    if not all(meanings.truth(given, {}) for given in part.givens if not symbols(given)):
        raise cannot_tell("One of the givens is false.", "有一个已知条件不成立。")
    givens = [given for given in part.givens if symbols(given)]
    plain = [given for given in givens if given not in claims]
    if claims and len(letters := symbols(*givens)) == 1 and not any(contains(given, "equal") for given in plain):
        return [Case({}, [{letters[0]: value} for value in parameter_values(givens, letters[0])])]
    letters = symbols(opened(target.arguments[0])[0]) if is_a(target, "formula") else symbols(target)
    free = [Symbol(name) for name in letters if not (is_a(target, "integral") and Symbol(name) == target.arguments[1])]
    # The formula itself aims the samples at its domain, which may be as narrow as that of √(1 - x²).
    slopes = (inner.arguments for inner in walk(target) if is_a(inner, "derivative_at"))
    aims = [aim for function, point in slopes if set(symbols(aim := value_at(function, point))) <= set(letters)]
    found = cases(plain, [*free, *aims])
    if not set(symbols(*claims)) <= set(symbols(*plain)) or (claims and found[0].free):
        raise cannot_tell("The givens do not fix the parameter.", "已知条件不能确定参数的值。")
    return [Case(c.free, [s for s in c.solutions if all(meanings.truth(claim, s) for claim in claims)]) for c in found]


def _in_every_case(part: Part, target: Node, answer: Node) -> list[Finding]:
    found = [case for case in _cases(part, target) if case.solutions]
    findings: list[Finding | None] = []
    for case in found:
        if is_a(target, *features.SHAPED):
            findings += [features.SHAPED[target.operator](target, answer, values) for values in case.solutions]
        else:
            findings.append(features.check_values(part, target, answer, case.solutions, case.free))
        if sum(map(bool, findings)) >= _MOST_CASES:
            break
    made = sorted(filter(None, findings), key=lambda finding: ("failed", "skipped", "passed").index(finding.outcome))
    if not made or (made[0].outcome == "passed" and found[0].free and len(made) < _ENOUGH_CASES):
        raise cannot_tell("Too few values were found that meet the givens.", "找到的满足条件的取值太少。")
    is_a_number = (
        not symbols(answer) and not is_a(target, *features.SHAPED) and not contains(answer, "infinity", "empty_set")
    )
    return [made[0], *(check_finished(flatten(answer, "list")) if is_a_number else ())]


def judge_option(part: Part, option: Node) -> bool | None:
    if not contains(option, *_OPERATORS) or contains(option, "call") or not is_claim(option):
        return None
    if not symbols(option):
        return meanings.truth(option, {})
    found = _cases(part, option)
    if found[0].free or not found[0].solutions:
        return None
    return all(meanings.truth(option, values) for values in found[0].solutions)


def check_proof(part: Part) -> Outcome | None:
    """That what was to be proved is true: an identity, or an inequality in one letter."""
    if part.task != "prove" or len(part.targets) != 1 or any(contains(given, "equal") for given in part.givens):
        return None
    claim, letters = part.targets[0], symbols(*part.targets, *part.givens)
    points = [point for case in cases(part.givens, (claim,)) for point in case.solutions]
    if is_a(claim, "equal"):
        truths = []
        for point in points:
            with suppress(UndefinedError):
                truths.append(is_equal(*(evaluate(side, point) for side in claim.arguments)))
        is_true, is_shown = all(truths), len(truths) >= (8 if letters else 1)
    elif len(letters) == 1:
        is_true, is_shown = not graphs.is_ever_met(by_cases(every(*part.givens, opposite(claim))), letters[0], {}), True
    else:
        return None
    if not is_true:
        return Outcome([_HOLDS.failed("The claim is false for some values.", "该结论对某些取值不成立。")])
    if not is_shown or part.answers[0] not in (claim, *part.stated.targets):
        return Outcome([_HOLDS.skipped("The proof does not end with the claim.", "证明的结论与求证不一致。")], points)
    return Outcome([_HOLDS.passed("The claim holds for every value tried.", "该结论对所检验的取值均成立。")], points)


def check_angles(part: Part) -> Outcome | None:
    """Ratios of angles that are given by other ratios: every such angle is found by Newton's method."""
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
        findings.append(features.check_values(part, Symbol("@value"), answer, solutions, {}))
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

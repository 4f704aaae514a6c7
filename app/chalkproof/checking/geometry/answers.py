"""Compares each answer with every value that its target takes on the figures."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from chalkproof.checking.common_tests import UNIT
from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.geometry.coverage import check_cases, check_search
from chalkproof.checking.geometry.part import RECOMPUTED, Part
from chalkproof.geometry import units, writing
from chalkproof.geometry.demands import MEASURED, Demands, demands_of, power_of, stated_values
from chalkproof.geometry.freedom import why_free
from chalkproof.geometry.notation import unit_of
from chalkproof.geometry.terms import Placement, Term, WithUnit, rounding_of
from chalkproof.maths.units import DEGREE, RADIAN, unit_named
from chalkproof.spec import Answer
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_FORM = Test(Words("In the form asked", "符合题目要求的形式"), "require")
_OPTION = Test(Words("The option chosen", "所选的选项"), "recompute")
_ROUTE = Test(Words("Two different routes", "两种不同的方法"), "require")


# Unasked, an answer may be rounded to three significant figures: half a unit in the third is at most this share.
_COARSEST_ROUNDING = 0.005


class _Truth(NamedTuple):
    """A measured value and its error, in the unit that the answer is read in."""

    value: float
    error: float

    def is_exactly(self, stated: Term) -> bool:
        return abs(stated.value({}) - self.value) <= self.error

    def is_stated_by(self, stated: Term, demands: Demands) -> bool:
        value, rounded = stated.value({}), demands.rounded(self.value)
        if rounded is not None and math.isclose(value, rounded):
            return True
        return abs(value - self.value) <= self.error + rounding_of(stated)


def check_answers(part: Part) -> Iterator[Finding]:
    targets = [part.givens.term(target) for target in part.question.targets]
    answers = part.answers
    if part.question.task not in ("solve", "evaluate") or not targets:
        yield RECOMPUTED.skipped("This part asks for nothing that can be measured.", "这一问没有可以度量的对象。")
        return
    if answers and len(answers) != len(targets):
        asked, got = len(targets), len(answers)
        yield RECOMPUTED.skipped(
            f"Quantities asked for: {asked}; answered: {got}.", f"所求的量有{asked}个，答案有{got}个。"
        )
        return
    for rank, target in enumerate(targets):
        yield from _check_target(part, target, answers[rank] if answers else None)
    yield from check_search(part)
    if any(step.reason in MEASURED for step in part.steps):
        detail = Words(
            "No theorem gave this answer: it was measured, so measuring it again is no second route.",
            "此答案由图形量得而非由定理推出，再次度量不算另一种方法。",
        )
        yield _ROUTE.skipped(*detail)


def _check_target(part: Part, target: Term, answer: Answer | None) -> Iterator[Finding]:
    readings = part.figures.measure(target)
    demands = demands_of(part.question, part.givens)
    if answer is None or readings is None:
        yield _without_comparing(part, target, answer, demands, is_free=readings is None)
        return
    factor = 1.0
    if part.givens.unit and demands.unit:
        factor = float(units.conversion(part.givens.unit, demands.unit, power_of(target)))
    truths = [_Truth(reading.value * factor, reading.error * factor + 1e-12) for reading in readings]
    yield from check_cases(part, target, readings, _rounding(answer, target, demands) / factor)
    if answer.choice and part.problem.options:
        yield _check_choice(part, target, answer, truths, demands)
    elif part.problem.options:
        yield _OPTION.skipped("No option was chosen.", "没有选出选项。")
    if not answer.latex and answer.choice:
        return
    stated = _stated(answer, target, demands)
    if stated is None:
        wrong = Words(f"The unit does not suit ${writing.latex(target)}$.", f"单位与${writing.latex(target)}$不符。")
        yield UNIT.failed(*wrong)
    elif not stated or any(value.quantities() for value in stated):
        yield RECOMPUTED.skipped("The answer is not a number.", "答案不是一个数。")
    else:
        comparison = _compare(part, target, stated, truths, demands)
        yield comparison
        if comparison.outcome == "passed":
            yield from _check_form(part, stated, truths, demands)


def _without_comparing(part: Part, target: Term, answer: Answer | None, demands: Demands, is_free: bool) -> Finding:
    if not is_free:
        return RECOMPUTED.skipped("There is no answer to check.", "没有可以核验的答案。")
    why = Words(why_free(target, part.figures, "en"), why_free(target, part.figures, "zh"))
    stated = _stated(answer, target, demands) if answer and answer.latex else None
    # An answer in letters may be just what is wanted.
    if not stated or part.may_lack_givens or any(value.quantities() for value in stated):
        return RECOMPUTED.skipped(*why)
    return RECOMPUTED.failed(*why)


def _stated(answer: Answer, target: Term, demands: Demands) -> Sequence[Term] | None:
    """The answer's values in degrees or the unit asked for; None if its unit is of the wrong kind."""
    values = stated_values(answer.latex, demands.unit, target)
    written = [term for value in values for term in value.walk() if isinstance(term, WithUnit)]
    if any(term.power != power_of(target) for term in written) or (
        not target.is_angle and any(v.is_angle for v in values)
    ):
        return None
    if not answer.unit or written:
        return values
    if unit_named(answer.unit) in (DEGREE, RADIAN):
        if not target.is_angle:
            return None
        per_unit = units.DEGREES_IN_RADIAN if unit_named(answer.unit) == RADIAN else None
        return [WithUnit(value, "rad", 0, per_unit) if per_unit and not value.is_angle else value for value in values]
    unit, power = unit_of(answer.unit)
    factor = units.conversion(unit, demands.unit or unit, power)
    return [WithUnit(value, unit, power, factor) for value in values] if power == power_of(target) else None


def _compare(part: Part, target: Term, stated: Sequence[Term], truths: Sequence[_Truth], demands: Demands) -> Finding:
    strays = [value for value in stated if not any(truth.is_stated_by(value, demands) for truth in truths)]
    missed = [truth for truth in truths if not any(truth.is_stated_by(value, demands) for value in stated)]
    amounts = [writing.with_unit(writing.decimal(truth.value, 6), target, demands.unit) for truth in truths]
    lines = [f"${writing.latex(target)} = {amount}$" for amount in amounts]
    found = Words(" or ".join(lines), "或".join(lines))
    if strays:
        stray = f"${writing.latex(strays[0])}$"
        detail = Words(f"The figure gives {found.en}, not {stray}.", f"由图形量得{found.zh}，而不是{stray}。")
    elif missed:
        detail = Words(f"A case is missing: the givens allow {found.en}.", f"遗漏了一种情形：符合条件的有{found.zh}。")
    else:
        detail = Words(
            f"Figures built from the givens alone measure {found.en}, and no other value was found.",
            f"仅由已知条件作图，量得{found.zh}，未发现其他值。",
        )
    if not strays and not missed:
        return RECOMPUTED.passed(*detail)
    # Where the givens disagree, or may mean another figure, a different answer need not be a wrong one.
    is_open = bool(part.figures.omitted) or any(_is_stated_on(c.at, target, stated) for c in part.figures.rivals)
    return (RECOMPUTED.skipped if is_open else RECOMPUTED.failed)(*detail)


def _is_stated_on(at: Placement, target: Term, stated: Sequence[Term]) -> bool:
    return any(math.isclose(value.value({}), target.value(at), rel_tol=_COARSEST_ROUNDING) for value in stated)


def _rounding(answer: Answer, target: Term, demands: Demands) -> float:
    """How far from the truth the answer may be, as it is written."""
    with suppress(ChalkproofError):
        return min(map(rounding_of, stated_values(answer.latex, demands.unit, target)), default=0)
    return 0


def _check_form(part: Part, stated: Sequence[Term], truths: Sequence[_Truth], demands: Demands) -> Iterator[Finding]:
    rounded = [float(amount) for truth in truths if (amount := demands.rounded(truth.value)) is not None]
    inexact = [value for value in stated if not any(truth.is_exactly(value) for truth in truths)]
    if rounded and not all(any(math.isclose(value.value({}), amount) for amount in rounded) for value in stated):
        yield _FORM.skipped("It is not rounded as asked.", "未按要求取近似值。")
    elif not rounded and any(rounding_of(value) > _COARSEST_ROUNDING * abs(value.value({})) for value in inexact):
        coarse = Words("It is rounded to fewer than three significant figures.", "近似值的有效数字少于三位。")
        yield _FORM.skipped(*coarse)
    elif demands.exact and inexact:
        yield _FORM.skipped("An exact value is asked for.", "题目要求精确值。")
    if demands.others:
        listed = ", ".join(demands.others)
        yield _FORM.skipped(f"I cannot check “{listed}”.", f"无法核验“{listed}”。")


def _check_choice(part: Part, target: Term, answer: Answer, truths: Sequence[_Truth], demands: Demands) -> Finding:
    formal = next((option.formal for option in part.problem.options if option.letter == answer.choice), None)
    try:
        stated = stated_values(formal, demands.unit, target) if formal else ()
    except ChalkproofError:
        stated = ()
    if not stated or any(value.quantities() for value in stated):
        unread = Words("The option could not be read as a value.", "无法把该选项读成数值。")
        return _OPTION.skipped(*unread)
    return replace(_compare(part, target, stated, truths, demands), test=_OPTION)

"""Compares each answer with every value that its target takes on the figures."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chalkproof.checking.geometry.part import RECOMPUTED, Part
from chalkproof.geometry import units, writing
from chalkproof.geometry.demands import MEASURED, Demands, demands_of, power_of, stated_values
from chalkproof.geometry.freedom import why_free
from chalkproof.geometry.notation import unit_of
from chalkproof.geometry.terms import Term, WithUnit, rounding_of
from chalkproof.maths.units import DEGREE, RADIAN, unit_named
from chalkproof.spec import Answer, Check
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_FORM = Words("In the form asked", "符合题目要求的形式")
_UNIT = Words("The unit", "单位")
_OPTION = Words("The option chosen", "所选的选项")
_CASE = Words("The case in the printed figure", "题图对应的情形")
_ROUTE = Words("Two different routes", "两种不同的方法")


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


def check_answers(part: Part) -> Iterator[Check]:
    targets = [part.givens.term(target) for target in part.question.targets]
    answers = part.solution.answers_to(part.index) if part.solution and part.index is not None else ()
    if part.question.task not in ("solve", "evaluate") or not targets:
        yield _skipped(part, Words("This part asks for nothing that can be measured.", "这一问没有可以度量的对象。"))
        return
    if answers and len(answers) != len(targets):
        asked, got = len(targets), len(answers)
        yield _skipped(
            part, Words(f"Quantities asked for: {asked}; answered: {got}.", f"所求的量有{asked}个，答案有{got}个。")
        )
        return
    for rank, target in enumerate(targets):
        yield from _check_target(part, target, answers[rank] if answers else None)
    if any(step.reason in MEASURED for step in part.steps):
        detail = Words(
            "No theorem gave this answer: it was measured, so measuring it again is no second route.",
            "此答案由图形量得而非由定理推出，再次度量不算另一种方法。",
        )
        yield part.check(_ROUTE, "skipped", detail, "require")


def _skipped(part: Part, why: Words) -> Check:
    return part.check(RECOMPUTED, "skipped", why, "recompute")


def _check_target(part: Part, target: Term, answer: Answer | None) -> Iterator[Check]:
    readings = part.figures.measure(target)
    demands = demands_of(part.question, part.givens)
    if answer is None or readings is None:
        yield _without_comparing(part, target, answer, demands, is_free=readings is None)
        return
    factor = 1.0
    if part.givens.unit and demands.unit:
        factor = float(units.conversion(part.givens.unit, demands.unit, power_of(target)))
    truths = [_Truth(reading.value * factor, reading.error * factor + 1e-12) for reading in readings]
    if len(truths) > 1 and part.refers_to_a_figure:
        detail = Words(
            "The words allow several cases, and the printed figure may show which one is meant.",
            "文字条件允许多种情形，题图可能只对应其中一种。",
        )
        yield part.check(_CASE, "skipped", detail, "require")
    if answer.choice and part.problem.options:
        yield _check_choice(part, target, answer, truths, demands)
    elif part.problem.options:
        yield part.check(_OPTION, "skipped", Words("No option was chosen.", "没有选出选项。"), "require")
    if not answer.latex and answer.choice:
        return
    stated = _stated(answer, target, demands)
    if stated is None:
        wrong = Words(f"The unit does not suit ${writing.latex(target)}$.", f"单位与${writing.latex(target)}$不符。")
        yield part.check(_UNIT, "failed", wrong, "require")
    elif not stated or any(value.quantities() for value in stated):
        yield _skipped(part, Words("The answer is not a number.", "答案不是一个数。"))
    else:
        comparison = _compare(part, target, stated, truths, demands)
        yield comparison
        if comparison.outcome == "passed":
            yield from _check_form(part, stated, truths, demands)


def _without_comparing(part: Part, target: Term, answer: Answer | None, demands: Demands, is_free: bool) -> Check:
    if not is_free:
        return _skipped(part, Words("There is no answer to check.", "没有可以核验的答案。"))
    why = Words(why_free(target, part.figures, "en"), why_free(target, part.figures, "zh"))
    stated = _stated(answer, target, demands) if answer and answer.latex else None
    # An answer in letters may be just what is wanted.
    if not stated or part.may_lack_givens or any(value.quantities() for value in stated):
        return _skipped(part, why)
    return part.check(RECOMPUTED, "failed", why, "recompute")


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


def _compare(part: Part, target: Term, stated: Sequence[Term], truths: Sequence[_Truth], demands: Demands) -> Check:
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
    return part.check(RECOMPUTED, "failed" if strays or missed else "passed", detail, "recompute")


def _check_form(part: Part, stated: Sequence[Term], truths: Sequence[_Truth], demands: Demands) -> Iterator[Check]:
    rounded = [float(amount) for truth in truths if (amount := demands.rounded(truth.value)) is not None]
    inexact = [value for value in stated if not any(truth.is_exactly(value) for truth in truths)]
    if rounded and not all(any(math.isclose(value.value({}), amount) for amount in rounded) for value in stated):
        yield part.check(_FORM, "skipped", Words("It is not rounded as asked.", "未按要求取近似值。"), "require")
    elif not rounded and any(rounding_of(value) > _COARSEST_ROUNDING * abs(value.value({})) for value in inexact):
        coarse = Words("It is rounded to fewer than three significant figures.", "近似值的有效数字少于三位。")
        yield part.check(_FORM, "skipped", coarse, "require")
    elif demands.exact and inexact:
        yield part.check(_FORM, "skipped", Words("An exact value is asked for.", "题目要求精确值。"), "require")
    if demands.others:
        listed = ", ".join(demands.others)
        yield part.check(_FORM, "skipped", Words(f"I cannot check “{listed}”.", f"无法核验“{listed}”。"), "require")


def _check_choice(part: Part, target: Term, answer: Answer, truths: Sequence[_Truth], demands: Demands) -> Check:
    formal = next((option.formal for option in part.problem.options if option.letter == answer.choice), None)
    try:
        stated = stated_values(formal, demands.unit, target) if formal else ()
    except ChalkproofError:
        stated = ()
    if not stated or any(value.quantities() for value in stated):
        unread = Words("The option could not be read as a value.", "无法把该选项读成数值。")
        return part.check(_OPTION, "skipped", unread, "require")
    return _compare(part, target, stated, truths, demands).but(name=_OPTION.say(part.language))

"""The checks on a physics problem's answers, whichever engine gave them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chalkproof.checking.common_tests import CHOICE, RECOMPUTED
from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.physics.claimed import Claimed, claimed_by
from chalkproof.checking.physics.recomputing import State, states_of
from chalkproof.checking.physics.second_route import check_by_models
from chalkproof.checking.physics.usage import check_usage
from chalkproof.checking.physics.working import check_working
from chalkproof.maths.latex import to_latex
from chalkproof.maths.units import DEGREE
from chalkproof.physics.choices import nearest_option
from chalkproof.physics.constants import CONSTANTS
from chalkproof.physics.measures import fits, from_si, kind_of, quantity_tree, rounded, to_si
from chalkproof.physics.notation import in_prose
from chalkproof.physics.roles import role_of
from chalkproof.physics.setting import Setting
from chalkproof.spec import Answer, AnswerSpec, Check, Option, ProblemSpec
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

UNIT = Test(Words("Unit and dimensions", "单位与量纲"), "require")
PLAUSIBLE = Test(Words("Size and sign are possible", "数量级与正负合理"), "require")
# Rounding along the way, or another value of g, moves an answer by this much; one figure may be this far out.
_CLOSE, _NEAR, _COARSEST = 0.002, 0.03, 0.05
_SAME, _NOISE = 0.005, 1e-7
_EVEN_FIGURES = 4
# In everyday Chinese, 度 is a kilowatt-hour as well.
_CALLED_DEGREES = {"K": "°C", "J": "kW·h"}
_SPECIFIC_HEAT_OF_WATER = 4200
# In kelvin, with room for rounding.
_FREEZES, _BOILS = 272.9, 373.4


class _Footing(NamedTuple):
    is_whole: bool
    """Whether no law is in doubt. One that is cannot condemn an answer."""
    is_exact: bool
    """Whether the problem gives each constant, so that no other value of one can be meant."""


def check_physics(problem: ProblemSpec, solution: AnswerSpec | None, language: Language) -> Iterator[Check]:
    settings: dict[int, Setting] = {}
    for part, question in enumerate(problem.questions):
        if question.task == "sketch":
            continue
        try:
            settings[part] = Setting.of(problem, question)
        except ChalkproofError as error:
            yield RECOMPUTED.prevented_by(error).as_check(language, part)
    used = {name for setting in settings.values() for name in setting.route.uses(setting.targets)}
    for part, setting in settings.items():
        answers, steps = (solution.answers_to(part), solution.steps_of(part)) if solution else ((), ())
        options = problem.options_of(problem.questions[part])
        findings = (*_of_part(setting, answers, options, used), *check_working(steps, setting))
        yield from (finding.as_check(language, part) for finding in findings)


def _of_part(
    setting: Setting, answers: Sequence[Answer], options: Sequence[Option], used: set[str]
) -> Iterator[Finding]:
    for name, given in setting.givens.items():
        if not role_of(name).allows(given.value):
            what = role_of(name).words
            shown = in_prose(given)
            yield PLAUSIBLE.skipped(f"{shown} is not a possible {what.en}.", f"{shown} 不是合理的{what.zh}。")
    if not answers:
        return
    if len(answers) != len(setting.targets):
        yield RECOMPUTED.skipped("The answers do not match the quantities asked for.", "答案与所求的量不能一一对应。")
        return
    usage = list(check_usage(setting, used)) if all(map(setting.route.finds, setting.targets)) else []
    states = states_of(setting)
    sound = next((state for state in states if not state.broken and set(setting.targets) <= state.values.keys()), None)
    second = list(check_by_models(setting, sound.values)) if sound else []
    is_whole = not any(each.test.role == "require" and each.outcome == "skipped" for each in (*usage, *second))
    constants = setting.route.uses(setting.targets) & CONSTANTS.keys()
    footing = _Footing(is_whole, is_exact=constants <= setting.givens.keys())
    for name, answer in zip(setting.targets, answers, strict=True):
        try:
            yield from _of_answer(name, answer, states, options, footing)
        except ChalkproofError as error:
            yield RECOMPUTED.prevented_by(error)
    yield from (*second, *usage, *_past_boiling(sound.values if sound else {}))


def _past_boiling(values: Mapping[str, float]) -> Iterator[Finding]:
    """Only water has so great a specific heat."""
    is_water = any(
        math.isclose(values.get(name, 0), _SPECIFIC_HEAT_OF_WATER, rel_tol=0.01) for name in ("c", "c_1", "c_2")
    )
    is_liquid = _FREEZES <= values.get("T", _FREEZES) <= _BOILS and values.get("ΔT", 0) <= _BOILS - _FREEZES
    if is_water and not is_liquid and "T_boil" not in values:
        yield PLAUSIBLE.skipped(
            "Water would boil or freeze before its temperature changed so much.",
            "水温变化这么大之前，水已经沸腾或结冰。",
        )


def _of_answer(
    name: str, answer: Answer, states: Sequence[State], options: Sequence[Option], footing: _Footing
) -> Iterator[Finding]:
    claimed, role = claimed_by(answer), role_of(name)
    what, unit = role.words, role.unit
    if not claimed.unit.factors and kind_of(unit):
        yield UNIT.skipped(f"The {what.en} needs a unit, such as {unit}.", f"{what.zh}缺少单位，例如 {unit}。")
        return
    if claimed.unit == DEGREE and str(unit) in _CALLED_DEGREES:
        meant = _CALLED_DEGREES[str(unit)]
        yield UNIT.skipped(f"Write the unit in full, such as {meant}.", f"请写出完整的单位，例如 {meant}。")
        return
    if not fits(claimed.unit, unit):
        yield UNIT.failed(
            f"The {what.en} is not measured in {claimed.unit}.", f"{what.zh}不能以 {claimed.unit} 为单位。"
        )
        return
    yield UNIT.passed(f"The answer has the dimensions of {what.en}.", f"答案具有{what.zh}的量纲。")
    if not role.allows(to_si(claimed.amount, claimed.unit, name)):
        # A minus sign may only mean a direction.
        outcome = PLAUSIBLE.skipped if claimed.amount < 0 and str(unit) in ("N", "m", "A", "J") else PLAUSIBLE.failed
        yield outcome(f"No {what.en} can have that size or sign.", f"{what.zh}不可能是这样的大小或符号。")
    value = _determined(name, states)
    if isinstance(value, Finding):
        yield value
        return
    right = nearest_option(options, name, value)
    # An option's own rounded value is as good as the true one; any other amount beside its letter is not.
    states_the_option = nearest_option(options, name, to_si(claimed.amount, claimed.unit, name), exactly=True) == right
    yield _compared(name, claimed, value, footing, is_option=bool(right) and states_the_option)
    if options and (not right or not answer.choice):
        yield CHOICE.skipped("The answer is not clearly one of the options.", "答案未能明确对应某个选项。")
    elif options and answer.choice != right:
        outcome = CHOICE.failed if footing.is_whole else CHOICE.skipped
        yield outcome(f"The value recomputed is option {right}.", f"重新计算的结果对应选项 {right}。")


def _determined(name: str, states: Sequence[State]) -> float | Finding:
    what = role_of(name).words
    reaching = [state for state in states if name in state.values]
    values = [state.values[name] for state in reaching if not state.broken]
    if reaching and not values:
        law = reaching[0].broken[0].name
        return RECOMPUTED.skipped(
            f"Two chains of laws disagree ({law.en}), so a given may be wrong or misread.",
            f"不同的求解途径结果不一致（{law.zh}），已知条件可能有误或被误读。",
        )
    if not values:
        return RECOMPUTED.skipped(
            f"The laws that I know do not fix the {what.en}. Right dimensions alone prove nothing.",
            f"已有的规律不能确定{what.zh}；仅量纲正确不足以证明答案正确。",
        )
    if not all(math.isclose(value, values[0], rel_tol=_SAME) for value in values):
        return RECOMPUTED.skipped(f"The givens allow more than one {what.en}.", f"按已知条件，{what.zh}不止一个。")
    return values[0]


def _compared(name: str, claimed: Claimed, value: float, footing: _Footing, *, is_option: bool) -> Finding:
    amount = from_si(value, claimed.unit, name)
    shown = f"${to_latex(quantity_tree(rounded(amount, 4), claimed.unit))}$"
    gap = abs(claimed.amount - amount)
    # A result that comes out even leaves nothing to round along the way.
    is_even = footing.is_exact and math.isclose(rounded(amount, _EVEN_FIGURES), amount, rel_tol=_NOISE)
    is_close = gap <= (_NOISE if is_even else _CLOSE) * abs(amount)
    if is_option or is_close or (claimed.rounds(amount) and gap <= _COARSEST * abs(amount)):
        return RECOMPUTED.passed(
            f"The laws that apply, solved afresh, give {shown}.", f"由适用的规律重新求解，得 {shown}。"
        )
    is_near = claimed.rounds(amount) or abs(abs(claimed.amount) - abs(amount)) <= _NEAR * abs(amount)
    if is_near:
        return RECOMPUTED.skipped(
            f"The laws give {shown}. The answer may differ only by rounding, a constant or a choice of direction.",
            f"按规律应得 {shown}；差别可能只来自取近似值、常量的取值或正方向的选取。",
        )
    outcome = RECOMPUTED.failed if footing.is_whole else RECOMPUTED.skipped
    return outcome(f"The laws give {shown}, which is not the answer.", f"按规律应得 {shown}，与答案不符。")

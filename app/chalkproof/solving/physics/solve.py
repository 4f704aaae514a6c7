"""Solves the parts of a physics problem."""

from collections.abc import Iterator, Sequence

from chalkproof.maths.latex import to_latex
from chalkproof.maths.units import Unit
from chalkproof.physics.choices import nearest_option
from chalkproof.physics.measures import from_si, number_tree
from chalkproof.physics.notation import Given, in_prose, parse_given
from chalkproof.physics.roles import role_of, symbol_of
from chalkproof.physics.setting import Setting
from chalkproof.solving.errors import unsolved
from chalkproof.solving.physics.chaining import Found, chain
from chalkproof.solving.physics.presenting import Style
from chalkproof.solving.physics.steps import written
from chalkproof.spec import Answer, AnswerSpec, Mode, ProblemSpec, Unsolved
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words


def solve_physics(problem: ProblemSpec, mode: Mode, language: Language) -> AnswerSpec:
    solution = AnswerSpec(language=language, mode=mode)
    for part in (index for index, question in enumerate(problem.questions) if question.task != "sketch"):
        try:
            solution = _with_part(solution, problem, part)
        except ChalkproofError as failure:
            reason = Unsolved(part=part, reason=failure.words.say(language))
            solution = solution.but(unsolved=(*solution.unsolved, reason))
    return solution


def _with_part(solution: AnswerSpec, problem: ProblemSpec, part: int) -> AnswerSpec:
    question = problem.questions[part]
    if not question.targets:
        raise unsolved("I could not bring this question under a law that I know.", "未能把此问归结为已有的物理规律。")
    setting = Setting.of(problem, question)
    found = list(chain(setting))
    used = setting.route.uses(setting.targets)
    implied = {parse_given(f.formal).name for f in problem.conditions_of(question) if f.origin == "implied"}
    stated = [given for name, given in setting.givens.items() if name in used - implied]
    style = Style(stated, question.form, is_exact=problem.language == "zh")
    values = {each.name: each.value for each in found}
    shown, answers = {}, []
    for name in setting.targets:
        unit = style.answer_unit(name)
        value = from_si(values[name], unit, name)
        shown[name] = Given(name, style.final(value), unit)
        choice = nearest_option(problem.options_of(question), name, values[name])
        latex, symbol = to_latex(number_tree(shown[name].amount)), to_latex(symbol_of(name))
        answers.append(Answer(part=part, name=symbol, latex=latex, value=value, unit=_for_pint(unit), choice=choice))
    steps = written(found, setting.known, shown, style, solution.mode, solution.language)
    assumed = [given for name, given in setting.known.items() if name in used and given not in stated]
    assumptions = (words.say(solution.language) for words in _assumptions(assumed, found))
    return solution.but(
        steps=(*solution.steps, *(step.but(part=part) for step in steps)),
        answers=(*solution.answers, *answers),
        assumptions=tuple(dict.fromkeys((*solution.assumptions, *assumptions))),
    )


def _assumptions(assumed: Sequence[Given], found: Sequence[Found]) -> Iterator[Words]:
    for given in assumed:
        what, shown = role_of(given.name).words, in_prose(given)
        yield Words(f"{what.en[0].upper()}{what.en[1:]}: {shown}.", f"{what.zh}取 {shown}。")
    yield from (each.law.assumes for each in found if each.law.assumes)


def _for_pint(unit: Unit) -> str | None:
    """By its symbols, except for those that pint reads otherwise or not at all."""
    is_foreign = any(name in ("turn", "degree", "astronomical_unit") for name, _ in unit.factors)
    return unit.for_pint if is_foreign else str(unit) or None

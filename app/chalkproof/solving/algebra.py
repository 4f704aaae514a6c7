"""Solves a problem in symbols, part by part. A new task is one module and one line in TASKS."""

import logging
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from types import MappingProxyType

import sympy

from chalkproof.formal import tree_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import is_claim
from chalkproof.solving.errors import unsolved
from chalkproof.solving.modes import steps_of
from chalkproof.solving.tasks import choices, evaluate, rewrite, unknowns
from chalkproof.solving.tasks.part import Part, Reply, Result
from chalkproof.solving.tasks.rounding import is_angle, rounded
from chalkproof.solving.topics.algebra.number_forms import in_number_form
from chalkproof.solving.topics.registry import JUDGES, METHODS, REDUCTIONS, SELF_CONTAINED
from chalkproof.solving.trees import maths
from chalkproof.solving.values import is_real
from chalkproof.spec import Answer, AnswerSpec, Mode, ProblemSpec, Step, Task, Unsolved
from chalkproof.spec.prose import runs
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

TASKS: Mapping[Task, Callable[[Part], list[Result]]] = MappingProxyType(
    {
        "solve": unknowns.solve,
        "evaluate": evaluate.evaluate,
        "simplify": rewrite.simplify,
        "expand": rewrite.expand,
        "factorise": rewrite.factorise,
    }
)

_NO_METHOD = Words("The built-in engine has no method for this question.", "内置引擎没有解答这类问题的方法。")
# SymPy's ways to give up on an expression of a kind that it did not expect.
_SYMPY_REFUSALS = (NotImplementedError, TypeError, ValueError, sympy.polys.polyerrors.BasePolynomialError)
_log = logging.getLogger(__name__)


def solve_algebra(problem: ProblemSpec, mode: Mode, language: Language) -> AnswerSpec:
    steps: list[Step] = []
    answers: list[Answer] = []
    failures: list[Unsolved] = []
    assumptions: list[str] = []
    for index, question in enumerate(problem.questions):
        if question.task == "sketch":
            continue
        try:
            part = Part.of(problem, question)
            answers += _answers(problem, part, index)
        except ChalkproofError as failure:
            failures.append(Unsolved(part=index, reason=failure.words.say(language)))
        except _SYMPY_REFUSALS:
            _log.exception("A method broke down.")
            failures.append(Unsolved(part=index, reason=_NO_METHOD.say(language)))
        else:
            steps += steps_of(part.working.lines, index, mode, language)
            assumptions += [maths(claim) for claim in part.working.assumptions]
    return AnswerSpec(
        language=language,
        mode=mode,
        steps=tuple(steps),
        answers=tuple(answers),
        unsolved=tuple(failures),
        assumptions=tuple(dict.fromkeys(assumptions)),
    )


def reduced(part: Part) -> Part:
    """The part once no topic has an operator left to work out. The checker has its own, on purpose."""
    for reduction in REDUCTIONS:
        if (further := reduction(part)).setting != part.setting:
            return reduced(further.becoming(further.setting))
    return part


def _results(part: Part) -> list[Result]:
    for method in METHODS:
        if (results := method(part)) is not None:
            return results
    if part.task not in TASKS:
        raise unsolved(*_NO_METHOD)
    return TASKS[part.task](part)


def _answers(problem: ProblemSpec, part: Part, index: int) -> list[Answer]:
    if problem.type != "algebra":
        raise unsolved(*_NO_METHOD)
    for topic in SELF_CONTAINED:
        if (reply := topic(part, problem.language)) is not None:
            return _written(reply, problem, part, index)
    part = reduced(part)
    return _written(_reply(part), problem, part, index)


def _reply(part: Part) -> Reply:
    if part.task == "choose" and part.options:
        return Reply([], next(filter(None, (judge(part) for judge in JUDGES)), None) or choices.true_options(part))
    if not part.targets:
        raise unsolved(*_NO_METHOD)
    results = [in_number_form(rounded(result, part), part) for result in _results(part)]
    return Reply(results, choices.matching_option(part, results))


def _option_shown(problem: ProblemSpec, part: Part, letter: str) -> str:
    """As printed, if that is one value: its formal reading may be the whole claim that it was tried in."""
    printed = [run for option in problem.options if option.letter == letter for run in runs(option.text)]
    formula = printed[0].text if len(printed) == 1 and printed[0].is_maths else ""
    with suppress(ChalkproofError):
        if formula and not is_claim(tree_of(formula, problem)):
            return formula
    formal = dict(zip(part.options, part.stated.options, strict=True)).get(letter)
    claim = to_latex(formal) if formal else ""
    # A name such as is_odd belongs to the formal reading, and means nothing on a sheet.
    return formula if r"\operatorname" in claim else claim


def _written(reply: Reply, problem: ProblemSpec, part: Part, index: int) -> list[Answer]:
    if reply.choice and not reply.results:
        return [Answer(part=index, latex=_option_shown(problem, part, reply.choice), choice=reply.choice)]
    choices.require_an_option(part, reply.results, reply.choice)
    names = dict(zip(part.targets, part.stated.targets, strict=False))
    return [
        Answer(
            part=index,
            name=to_latex(names.get(result.name, result.name)) if result.name else "",
            latex=to_latex(result.tree),
            value=_as_float(result, part),
            choice=reply.choice,
            no_real_root=result.no_real_root,
        )
        for result in reply.results
    ]


def _as_float(result: Result, part: Part) -> float | None:
    if len(result.values) != 1 or not result.values[0].is_number or not is_real(result.values[0]):
        return None
    exact = result.values[0] * 180 / sympy.pi if is_angle(result, part) else result.values[0]
    value = float(sympy.re(exact.evalf(20)))
    return value if math.isfinite(value) else None

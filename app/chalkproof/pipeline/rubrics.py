"""Drafts a rubric from a verified solution: a mark for each step that earns one, and one for each part's answer."""

from collections.abc import Iterator
from contextlib import suppress

from chalkproof.formal import tree_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.units import unit_named
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec, Step, Work
from chalkproof.spec.marking import Criterion, Rubric, reading_key
from chalkproof.spec.prose import literal, runs
from chalkproof.system.errors import ChalkproofError, InputError
from chalkproof.system.language import Words

_NOT_VERIFIED = Words(
    "A rubric is drafted only from a Verified solution, and this problem has none.",
    "评分标准只能由已验证的解答生成，而这道题还没有。",
)
_ANSWER = Words("The answer: ", "答案：")
_CONCLUSION = Words("The conclusion", "结论")


def draft_rubric(work: Work) -> Rubric:
    problem, solution = work.problem, work.solution
    if not (problem and solution and work.verdict == "verified"):
        raise InputError("not_verified", _NOT_VERIFIED)
    criteria = (each for part in range(len(problem.questions)) for each in _criteria(problem, solution, part))
    return Rubric(reading=reading_key(problem), criteria=tuple(criteria))


def criterion_prose(criterion: Criterion, work: Work) -> str:
    """Its words, and its line typeset if that can be read."""
    with suppress(ChalkproofError):
        if criterion.formal and work.problem:
            return f"{criterion.text}\n${to_latex(tree_of(criterion.formal, work.problem))}$".strip()
    return f"{criterion.text}\n{literal(criterion.formal)}".strip()


def _criteria(problem: ProblemSpec, solution: AnswerSpec, part: int) -> Iterator[Criterion]:
    steps = solution.steps_of(part)
    # In symbols the last step only states the answer. In geometry and physics it also names a theorem or a law.
    for step in steps[:-1] if problem.type == "algebra" else steps:
        if step.earns_mark:
            yield Criterion(part=part, text=step.reason or step.content, formal=step.formal or _last_formula(step))
    values = ", ".join(map(_value, solution.answers_to(part)))
    text = _ANSWER.say(solution.language) + values if values else _CONCLUSION.say(solution.language)
    yield Criterion(part=part, kind="answer", text=text)


def _last_formula(step: Step) -> str:
    return next((run.text.lstrip("= ") for run in reversed(runs(step.content)) if run.is_maths), "")


def _value(answer: Answer) -> str:
    return answer.choice or f"${answer.latex}$ {literal(str(unit_named(answer.unit) or ''))}".strip()

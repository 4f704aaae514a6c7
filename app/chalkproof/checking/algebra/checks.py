"""Checks a problem in symbols, part by part. A new task is one module and one line in TASKS."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from chalkproof.checking.algebra import forms
from chalkproof.checking.algebra.assertions import Assertion, check_assertion
from chalkproof.checking.algebra.choices import check_choice, check_options
from chalkproof.checking.algebra.evaluate import check_evaluate
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.algebra.resolution import require_resolution
from chalkproof.checking.algebra.rewrite import rewriting
from chalkproof.checking.algebra.solve import check_solve
from chalkproof.checking.algebra.steps import check_printed, check_steps
from chalkproof.checking.common_tests import RECOMPUTED
from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.refusals import no_such_check
from chalkproof.checking.topics.algebra.shapes import check_number_form
from chalkproof.checking.topics.registry import CHECKS, REDUCTIONS, SELF_CONTAINED
from chalkproof.maths.latex import to_latex
from chalkproof.maths.numeric import Values
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Node, contains
from chalkproof.spec import Answer, AnswerSpec, Check, ProblemSpec, Question, Step
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language

TASKS: Mapping[str, Callable[[Part], Outcome]] = {
    "solve": check_solve,
    "evaluate": check_evaluate,
    "simplify": rewriting(forms.simplified),
    "expand": rewriting(forms.expanded),
    "factorise": rewriting(forms.factorised),
}


def check_algebra(problem: ProblemSpec, solution: AnswerSpec | None, language: Language) -> Iterator[Check]:
    solution = solution or AnswerSpec()
    witnesses: list[Values] = []
    for index, question in enumerate(problem.questions):
        answers = solution.answers_to(index)
        try:
            outcome = _check_part(problem, question, answers, solution.steps_of(index))
        except ChalkproofError as error:
            outcome = Outcome([RECOMPUTED.prevented_by(error)] if answers else [])
        witnesses += outcome.witnesses
        yield from (finding.as_check(language, index) for finding in outcome.findings)
    for formal in solution.assertions:
        yield check_assertion(Assertion(formal, problem, witnesses, partial(_recompute, problem))).as_check(language)


def _recompute(problem: ProblemSpec, target: Node, value: Node) -> Outcome:
    """Only a call of a function needs the givens, which would otherwise fix the x of a derivative."""
    problem = problem if contains(target, "call") else problem.but(conditions=(), relations=())
    part = reduced(Part.of(problem, Question(task="evaluate", targets=(to_latex(target),))))
    return check_answers(replace(part, answers=(value,)))


def reduced(part: Part) -> Part:
    """The part once no topic has an operator left to replace. The solver has its own, so that they share no route."""
    for reduction in REDUCTIONS:
        if (further := reduction(part)).setting != part.setting:
            return reduced(further.becoming(further.setting))
    return part


def check_answers(part: Part) -> Outcome:
    outcome = _check_values(part)
    outcome.findings += check_number_form(part)
    return outcome


def _check_values(part: Part) -> Outcome:
    for check in CHECKS:
        if (outcome := check(part)) is not None:
            return outcome
    if not all(map(is_claim, part.givens)):
        raise cannot_tell("One of the givens is not an equation or inequality.", "有一个已知条件不是等式或不等式。")
    if part.task not in TASKS:
        raise no_such_check()
    require_resolution((*part.givens, *part.targets, *part.answers))
    return TASKS[part.task](part)


def _check_part(problem: ProblemSpec, question: Question, answers: Sequence[Answer], steps: Sequence[Step]) -> Outcome:
    part = Part.of(problem, question)
    for topic in SELF_CONTAINED:
        if (whole := topic(part, problem.options_of(question), answers, steps)) is not None:
            return whole
    part = reduced(part)
    if not answers:
        # Givens that conflict are worth reporting even when, for that very reason, there is no answer.
        return check_evaluate(part) if part.task == "evaluate" else Outcome()
    if part.task == "choose":
        return Outcome([check_options(part, problem.options_of(question), answers)])
    part = replace(part, answers=part.read_all(answers))
    outcome = check_answers(part)
    if problem.options_of(question) or any(answer.choice for answer in answers):
        outcome.findings.append(check_choice(part, check_answers, problem.options_of(question), answers))
    outcome.findings += [*check_steps(part, steps, outcome.witnesses), *check_printed(part, steps, outcome.witnesses)]
    return outcome

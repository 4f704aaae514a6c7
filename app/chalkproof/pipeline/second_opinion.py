"""The built-in solver's answer to a model's reading, as a check. It can fail an answer and never verify one."""

from collections.abc import Sequence
from functools import partial

from chalkproof.maths.worker import Worker
from chalkproof.pipeline import jobs
from chalkproof.spec import Answer, AnswerSpec, Check, Outcome, Work
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_NAME = Words("Second opinion", "第二意见")


def second_opinion(work: Work, worker: Worker, cancel: Cancel) -> tuple[Check, ...]:
    problem, solution, language = work.problem, work.solution, work.language
    if not (problem and solution and solution.answers) or solution.engine == BUILTIN:
        return ()
    try:
        own, agreed = worker.call(partial(jobs.solve_again, problem, solution, language), jobs.SOLVING_SECONDS, cancel)
    except ChalkproofError as error:
        return (_check("skipped", _has_none(error.words), None, language),)
    parts = sorted({answer.part for answer in solution.answers if answer.part < len(agreed)})
    return tuple(_check(*_compare(solution, own, part, agreed[part]), part, language) for part in parts)


def _compare(solution: AnswerSpec, own: AnswerSpec, part: int, agrees: bool | None) -> tuple[Outcome, Words]:
    reason = " ".join(entry.reason for entry in own.unsolved if entry.part == part)
    if reason or not own.answers_to(part):
        return "skipped", _has_none(Words(reason, reason))
    ours, theirs = _shown(own.answers_to(part)), _shown(solution.answers_to(part))
    match agrees:
        case True:
            return "passed", Words(f"The built-in solver also gets {ours}.", f"内置求解器同样得到 {ours}。")
        case False:
            return "failed", Words(
                f"The built-in solver gets {ours}, where the model has {theirs}.",
                f"内置求解器得到 {ours}，而模型的答案是 {theirs}。",
            )
    return "skipped", Words(
        f"The built-in solver gets {ours}, which could not be matched with the model's answer as it is written.",
        f"内置求解器得到 {ours}，无法与模型答案的写法直接比对。",
    )


def _has_none(reason: Words) -> Words:
    return Words(f"The built-in solver has no answer. {reason.en}".strip(), f"内置求解器没有得出答案。{reason.zh}")


def _shown(answers: Sequence[Answer]) -> str:
    return "; ".join(answer.choice or f"${answer.latex}$ {answer.unit or ''}".strip() for answer in answers)


def _check(outcome: Outcome, detail: Words, part: int | None, language: Language) -> Check:
    return Check(name=_NAME.say(language), outcome=outcome, detail=detail.say(language), part=part, role="support")

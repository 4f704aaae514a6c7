"""The checks on a geometry problem: that its givens have a figure, and that the solution is true of it."""

from collections.abc import Iterator

from chalkproof.checking.geometry.answers import check_answers
from chalkproof.checking.geometry.claims import check_proof, check_steps
from chalkproof.checking.geometry.part import RECOMPUTED, Part
from chalkproof.geometry.conflicts import INCONSISTENT, NO_FIGURE, find_conflict
from chalkproof.geometry.givens import givens_of, in_words
from chalkproof.geometry.survey import THOROUGH_POINTS, survey
from chalkproof.spec import AnswerSpec, Check, ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_GIVENS = Words("The givens fit a figure", "已知条件能作出图形")
_ALL_CASES = Words("Every case was looked for", "已搜索全部情形")
_NO_VALUE = Words("Something in this part has no value on the figure.", "这一问中有的量在此图形中没有意义。")


def check_geometry(problem: ProblemSpec, solution: AnswerSpec | None, language: Language) -> tuple[Check, ...]:
    checks: list[Check] = []
    questions: list[tuple[int | None, Question]] = list(enumerate(problem.questions))
    for index, question in questions or [(None, Question(task="other"))]:
        try:
            givens = givens_of(problem, question)
            part = Part(problem, index, question, givens, survey(givens, problem.positions), solution, language)
            checks.extend(_checks_of(part))
        except (ChalkproofError, ArithmeticError, ValueError) as error:
            why = (error.words if isinstance(error, ChalkproofError) else _NO_VALUE).say(language)
            checks.append(
                Check(name=RECOMPUTED.say(language), outcome="skipped", detail=why, part=index, role="recompute")
            )
    return tuple(checks)


def _checks_of(part: Part) -> Iterator[Check]:
    yield _check_givens(part)
    if not part.figures.cases:
        return
    if len(part.givens.points) > THOROUGH_POINTS:
        large = Words(
            f"With more than {THOROUGH_POINTS} points, another figure that fits may have been missed.",
            f"点数超过 {THOROUGH_POINTS} 个，可能遗漏其他符合条件的图形。",
        )
        yield part.check(_ALL_CASES, "skipped", large, "require")
    yield from check_proof(part) if part.question.task == "prove" else check_answers(part)
    yield from check_steps(part)


def _check_givens(part: Part) -> Check:
    if rounded := part.figures.rounded:
        stated = in_words(rounded, part.language)
        detail = Words(
            f"The figure meets {stated} only within its rounding, so that given was not used.",
            f"图形只在舍入误差内满足{stated}，因此未使用该条件。",
        )
        return part.check(_GIVENS, "skipped", detail, "require")
    if part.figures.cases:
        detail = Words("A figure was built in which every given holds.", "已作出满足全部已知条件的图形。")
        return part.check(_GIVENS, "passed", detail)
    if conflict := find_conflict(part.givens.relations, part.givens.unit):
        detail = Words(conflict.message("en"), conflict.message("zh"))
        return part.check(_GIVENS, "failed", detail, "require").but(code=INCONSISTENT)
    return part.check(_GIVENS, "skipped", NO_FIGURE, "require")

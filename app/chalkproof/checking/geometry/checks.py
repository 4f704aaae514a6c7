"""The checks on a geometry problem: that its givens have a figure, and that the solution is true of it."""

from collections.abc import Iterator

from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.geometry.answers import check_answers
from chalkproof.checking.geometry.lines import check_lines
from chalkproof.checking.geometry.part import RECOMPUTED, Part
from chalkproof.checking.geometry.proofs import check_proof
from chalkproof.geometry.conflicts import INCONSISTENT, NO_FIGURE, find_conflict
from chalkproof.geometry.givens import givens_of, in_words
from chalkproof.geometry.relations.base import Relation
from chalkproof.spec import AnswerSpec, Check, ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_GIVENS = Test(Words("The givens fit a figure", "已知条件能作出图形"), "require")
_ARRANGEMENT = Test(Words("The printed figure's arrangement", "题图的位置关系"), "support")


def check_geometry(problem: ProblemSpec, solution: AnswerSpec | None, language: Language) -> Iterator[Check]:
    questions: list[tuple[int | None, Question]] = list(enumerate(problem.questions))
    for index, question in questions or [(None, Question(task="other"))]:
        try:
            part = Part(problem, index, question, givens_of(problem, question), solution)
            for finding in _findings(part):
                # That a figure exists says nothing for a part that has no answer.
                is_idle = finding.test is _GIVENS and finding.outcome == "passed" and not part.answers
                yield finding.as_check(language, None if is_idle else index)
        except ChalkproofError as error:
            yield Finding(RECOMPUTED, "skipped", error.words, error.code).as_check(language, index)
        except (ArithmeticError, ValueError):
            no_value = ("Something in this part has no value on the figure.", "这一问中有的量在此图形中没有意义。")
            yield RECOMPUTED.skipped(*no_value).as_check(language, index)


def _findings(part: Part) -> Iterator[Finding]:
    if part.figures.arrangement and part.answers:
        yield _ARRANGEMENT.passed(
            "Apart from their numbers, the givens fit the printed figure.", "除数据以外，已知条件与题图相符。"
        )
    if not part.figures.cases:
        yield _without_a_figure(part)
        return
    yield _check_givens(part)
    yield from check_proof(part) if part.question.task == "prove" else check_answers(part)
    yield from check_lines(part)


def _check_givens(part: Part) -> Finding:
    if part.figures.set_aside:
        en, zh = _stated(part.figures.set_aside)
        return _GIVENS.skipped(
            f"No figure arranged like the printed one has all of these numbers. It can be drawn without {en}, "
            "so the answer depends on which givens are trusted.",
            f"这些数据无法同时画成题图的样子。去掉{zh}后可以作图，因此答案取决于采用哪些条件。",
        )
    if part.figures.rounded:
        en, zh = _stated(part.figures.rounded)
        return _GIVENS.passed(
            f"A figure meets every given within its rounding; {en} holds only as rounded.",
            f"在舍入误差内可作出满足全部条件的图形；{zh}只是近似成立。",
        )
    return _GIVENS.passed("A figure was built in which every given holds.", "已作出满足全部已知条件的图形。")


def _without_a_figure(part: Part) -> Finding:
    if part.figures.arrangement and part.answers:
        return _GIVENS.skipped(
            "I found no figure that has all of these numbers, so the derived answer could not be measured.",
            "未能作出同时符合这些数据的图形，因此推出的答案无法度量核验。",
        )
    if conflict := find_conflict(part.givens.relations, part.givens.unit):
        return _GIVENS.failed(conflict.message("en"), conflict.message("zh"), INCONSISTENT)
    return _GIVENS.skipped(*NO_FIGURE)


def _stated(relations: tuple[Relation, ...]) -> Words:
    return Words(in_words(relations, "en"), in_words(relations, "zh"))

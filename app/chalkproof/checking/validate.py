"""The one door to checking: runs every check that applies and gives the verdict."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping

from chalkproof.checking.algebra.checks import check_algebra
from chalkproof.checking.common_tests import RECOMPUTED
from chalkproof.checking.findings import Test
from chalkproof.checking.geometry.checks import check_geometry
from chalkproof.checking.labels import in_order_asked
from chalkproof.checking.physics.checks import check_physics
from chalkproof.checking.record import check_facts_used, check_record
from chalkproof.checking.sketches import check_sketches
from chalkproof.checking.typed.solution import typed_solution
from chalkproof.checking.verdicts import report_of
from chalkproof.diagrams.figures import check_diagram
from chalkproof.spec import AnswerSpec, Check, DiagramSpec, ProblemSpec, ValidationReport
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

Checker = Callable[[ProblemSpec, AnswerSpec | None, Language], Iterable[Check]]

_BY_TYPE: Mapping[str, Checker] = {
    "algebra": check_algebra,
    "geometry": check_geometry,
    "physics": check_physics,
}
_READING = Test(Words("Whole statement read", "题意读取完整"), "require")
_REREAD = Test(Words("Picture read again", "重新识别图片"), "support")
_FIGURE = Test(Words("Figure fits the givens", "图形符合已知条件"), "require")
_log = logging.getLogger(__name__)


def validate(
    problem: ProblemSpec, diagram: DiagramSpec | None, solution: AnswerSpec | None, language: Language
) -> ValidationReport:
    """Reports and never raises: whatever goes wrong becomes a skipped check, which withholds Verified."""
    checker = _BY_TYPE.get(problem.type, _no_checker)
    solution = solution and in_order_asked(problem, solution)
    # Only a figure has objects, so in a problem of symbols whatever is put there goes unseen.
    unused = problem.objects if problem.type == "algebra" else ()
    checks = [
        *_guarded(RECOMPUTED, language, lambda: checker(problem, solution, language)),
        *_guarded(RECOMPUTED, language, lambda: check_record(problem, solution, language)),
        *_guarded(_FIGURE, language, lambda: check_sketches(problem, diagram, language)),
        *check_facts_used(unused, language),
    ]
    # A conflict that a part's own checks have found is told once, and counts against that part alone.
    told = {(check.code, check.detail) for check in checks if check.outcome == "failed"}
    checks += [check for check in _reading(problem, language) if (check.code, check.detail) not in told]
    if diagram is not None:
        checks += _guarded(_FIGURE, language, lambda: check_diagram(problem, diagram, language))
    return report_of(list(dict.fromkeys(checks)), len(problem.questions))


def check_typed(problem: ProblemSpec, answer: str, language: Language) -> ValidationReport:
    """An answer as a person typed it. Where the statement is not wholly read, a failure may be the reading's."""
    report = validate(problem, None, typed_solution(problem, answer), language)
    if all(doubt.kind == "conflict" for doubt in problem.uncertainties):
        return report
    checks = [
        check.but(outcome="skipped", role="require") if check.outcome == "failed" else check for check in report.checks
    ]
    return report_of(checks, len(problem.questions))


def _guarded(test: Test, language: Language, run: Callable[[], Iterable[Check]]) -> Iterator[Check]:
    try:
        yield from run()
    except ChalkproofError as error:
        yield test.prevented_by(error).as_check(language)
    except Exception:
        _log.exception("A check broke down.")
        yield test.skipped("The check broke down on this problem.", "检查此题时程序出错。").as_check(language)


def _no_checker(_problem: ProblemSpec, _solution: AnswerSpec | None, language: Language) -> Iterator[Check]:
    yield RECOMPUTED.skipped("There is no check for this kind of problem.", "此类题目尚无核验方法。").as_check(language)


def _reading(problem: ProblemSpec, language: Language) -> Iterator[Check]:
    if count := problem.rereadings:
        yield _REREAD.passed(
            f"The first reading did not agree with itself, so the picture was read {count + 1} times in all.",
            f"第一次识别的结果自相矛盾，因此图片共识别了 {count + 1} 次。",
        ).as_check(language)
    for doubt in problem.uncertainties:
        if doubt.kind == "conflict":
            yield _READING.failed(doubt.message, doubt.message, doubt.code).as_check(language)
        else:
            yield _READING.skipped(doubt.message, doubt.message).as_check(language)
    if problem.uncertainties:
        return
    if problem.questions:
        yield _READING.passed("The reading leaves nothing open.", "题意中没有未读或存疑之处。").as_check(language)
    else:
        yield _READING.skipped("The statement asks no question.", "题目中没有提出问题。").as_check(language)

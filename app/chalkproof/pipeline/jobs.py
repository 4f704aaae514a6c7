"""What runs in the worker. The imports sit inside the functions, since only that process may load SymPy."""

from chalkproof.spec import (
    AnswerSpec,
    Check,
    Comparison,
    DiagramSpec,
    Fact,
    Mode,
    ProblemSpec,
    Question,
    ValidationReport,
)
from chalkproof.spec.marking import Feedback, Rubric
from chalkproof.spec.report import WorkingReport
from chalkproof.system.language import Language
from chalkproof.system.limits import MAX_COMPUTING_SECONDS

SOLVING_SECONDS = 5.0
CHECKING_SECONDS = MAX_COMPUTING_SECONDS - SOLVING_SECONDS


def solve(problem: ProblemSpec, mode: Mode, language: Language) -> AnswerSpec:
    from chalkproof.solving.solve import solve

    return solve(problem, mode, language)


def validate(
    problem: ProblemSpec,
    diagram: DiagramSpec | None,
    solution: AnswerSpec | None,
    language: Language,
    further: tuple[Check, ...] = (),
) -> ValidationReport:
    from chalkproof.checking.validate import validate
    from chalkproof.checking.verdicts import report_of

    report = validate(problem, diagram, solution, language)
    return report_of((*report.checks, *further), len(problem.questions))


def solve_again(problem: ProblemSpec, solution: AnswerSpec, language: Language) -> tuple[AnswerSpec, list[bool | None]]:
    """The built-in solution, and for each part whether the given one agrees with it."""
    from chalkproof.checking.equivalence.agreement import agreement

    own = solve(problem, "concise", language)
    return own, [agreement(own.answers_to(part), solution.answers_to(part)) for part in range(len(problem.questions))]


def check_answer(problem: ProblemSpec, answer: str, language: Language) -> ValidationReport:
    from chalkproof.checking.validate import check_typed

    return check_typed(problem, answer, language)


def check_working(problem: ProblemSpec, steps: tuple[str, ...], language: Language) -> WorkingReport:
    from chalkproof.checking.working.check import check_working

    return check_working(problem, steps, language)


def give_feedback(problem: ProblemSpec, steps: tuple[str, ...], rubric: Rubric | None, language: Language) -> Feedback:
    from chalkproof.checking.working.feedback import feedback_on

    return feedback_on(problem, steps, rubric, language)


def compare(expected: str, given: str, language: Language) -> Comparison:
    from chalkproof.checking.equivalence.compare import compare

    equal, reason = compare(expected, given)
    return Comparison(equal=equal, reason=reason.say(language))


def warm_up() -> None:
    """Work one small problem, which loads what nearly every problem needs."""
    problem = ProblemSpec(
        text="", conditions=(Fact(formal="x^2 - 3x + 2 = 0"),), questions=(Question(task="solve", targets=("x",)),)
    )
    validate(problem, None, solve(problem, "exam", "en"), "en")

import pytest

from chalkproof.checking.validate import validate
from chalkproof.spec import Answer, AnswerSpec, Option, Question, Step, Uncertainty
from tests.support.verdicts import problem_of, report_on

QUADRATIC = problem_of("solve", "x^2-7x+12=0", "x")


def options(*formals):
    return tuple(Option(letter=letter, text="", formal=formal) for letter, formal in zip("ABCD", formals, strict=False))


def verdict_on(problem, *answers):
    return validate(problem, None, AnswerSpec(answers=answers), "en").verdict


def test_no_solution_is_unchecked():
    assert validate(QUADRATIC, None, None, "en").verdict == "unchecked"


@pytest.mark.parametrize(("kind", "verdict"), [("unread", "partly_checked"), ("conflict", "contradicted")])
def test_an_uncertainty_withholds_verified(kind, verdict):
    problem = QUADRATIC.but(uncertainties=(Uncertainty(kind=kind, message="Some words."),))
    assert report_on(problem, "3, 4").verdict == verdict


def test_each_part_has_its_own_verdict():
    problem = QUADRATIC.but(questions=(*QUADRATIC.questions, Question(task="evaluate", targets=("1+1",))))
    report = report_on(problem, "3, 4")
    assert (report.verdict, report.parts) == ("partly_checked", ("verified", "unchecked"))


@pytest.mark.parametrize(("value", "verdict"), [(2.0, "verified"), (3.0, "contradicted")])
def test_the_value_must_agree_with_the_answer_shown(value, verdict):
    assert verdict_on(problem_of("solve", "2x=4", "x"), Answer(latex="2", value=value)) == verdict


def test_answers_are_held_to_their_names():
    problem = problem_of("solve", "x+y=5; x-y=1", "x; y")
    assert verdict_on(problem, Answer(name="y", latex="2"), Answer(name="x", latex="3")) == "verified"
    assert verdict_on(problem, Answer(name="y", latex="3"), Answer(name="x", latex="2")) == "contradicted"


@pytest.mark.parametrize(("formal", "verdict"), [("(x-3)(x-4)=0", "verified"), ("(x+3)(x+4)=0", "contradicted")])
def test_a_false_step_fails_a_right_answer(formal, verdict):
    assert report_on(QUADRATIC, "3, 4", steps=(Step(content="", formal=formal),)).verdict == verdict


def test_assertions_can_only_fail():
    assert report_on(QUADRATIC, "3, 4", assertions=("x>5",)).verdict == "contradicted"
    assert report_on(problem_of("other", "", ""), "7", assertions=("1=1",)).verdict == "unchecked"


@pytest.mark.parametrize(
    ("choice", "verdict"), [("B", "verified"), ("A", "contradicted"), ("E", "contradicted"), (None, "partly_checked")]
)
def test_the_option_chosen_must_be_the_answer(choice, verdict):
    problem = problem_of("solve", "2x=14", "x", options=options("6", "x=7", "8"))
    assert report_on(problem, "7", choice=choice).verdict == verdict


@pytest.mark.parametrize(("choice", "verdict"), [("BC", "verified"), ("B", "contradicted"), ("ABC", "contradicted")])
def test_every_true_option_must_be_chosen(choice, verdict):
    problem = problem_of("choose", "", "", options=options("a^2+a^3=a^5", "a^2a^3=a^5", "7^2=49"))
    assert report_on(problem, choice, choice=choice).verdict == verdict


def test_evidence_names_the_missing_root_in_the_language_asked():
    failed = [check for check in report_on(QUADRATIC, "4", language="zh").checks if check.outcome == "failed"]
    assert [(check.name, check.detail) for check in failed] == [("没有漏解", "由已知条件还可得 $3$，答案遗漏了它。")]

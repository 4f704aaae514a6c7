import pytest

from chalkproof.checking.validate import validate
from chalkproof.geometry.demands import MEASURED
from chalkproof.solving.solve import solve
from chalkproof.spec import Answer, AnswerSpec, Option, Step
from tests.support.constructions import constructed, figure_problem
from tests.support.geometry import problem

RIGHT = r"∠ACB = 90°; AC = 5 \mathrm{cm}; BC = 12 \mathrm{cm}"
TWO_CASES = "isosceles(ABC); AB = 5; BC = 6"
SURD = "AB = 7; AC = 5; ∠BAC = 60°"


def verdict(asked, latex, steps=(), **fields):
    return validate(asked, None, AnswerSpec(answers=(Answer(latex=latex, **fields),), steps=steps), "en").verdict


@pytest.mark.parametrize(
    ("givens", "target", "latex", "unit", "expected"),
    [
        (RIGHT, "AB", "13", "cm", "verified"),
        (RIGHT, "AB", "0.13", "metre", "verified"),
        (RIGHT, "AB", r"130\,\mathrm{mm}", None, "verified"),
        (RIGHT, "AB", "13", "m", "contradicted"),
        (RIGHT, "AB", "13", "cm^2", "contradicted"),
        (RIGHT, "AB", "13", "degree", "contradicted"),
        (RIGHT, "AB", "13.0001", "cm", "contradicted"),
        (RIGHT, "AB", "13, -13", "cm", "contradicted"),
        (RIGHT, "area(ABC)", "30", "cm^2", "verified"),
        (RIGHT, "area(ABC)", "30", "cm", "contradicted"),
        (TWO_CASES, "perimeter(ABC)", "17, 16", None, "verified"),
        (TWO_CASES, "perimeter(ABC)", "16", None, "contradicted"),
        (TWO_CASES, "perimeter(ABC)", "16, 17, 18", None, "contradicted"),
        ("∠BAC = 30°; AB = 8; BC = 5", "AC", r"4\sqrt{3} \pm 3", None, "verified"),
        (SURD, "BC", "6.24", None, "verified"),
        (SURD, "BC", "6.25", None, "contradicted"),
        (SURD, "BC", "6.2", None, "partly_checked"),
        (SURD, "BC", "6", None, "contradicted"),
        ("equilateral(ABC)", "∠ABC", r"\frac{\pi}{3}", "radian", "verified"),
        ("equilateral(ABC)", "∠ABC", "60", "radian", "contradicted"),
        ("AB = 5; ∠BAC = 40°", "BC", "4", None, "contradicted"),
    ],
)
def test_judges_an_answer(givens, target, latex, unit, expected):
    assert verdict(problem(givens, target), latex, unit=unit) == expected


@pytest.mark.parametrize(
    ("form", "latex", "expected"),
    [
        ("decimal_places(1)", "6.2", "verified"),
        ("decimal_places(0)", "6", "verified"),
        ("decimal_places(1)", r"\sqrt{39}", "partly_checked"),
        ("exact", "6.245", "partly_checked"),
    ],
)
def test_the_form_asked_for_counts(form, latex, expected):
    assert verdict(problem(SURD, "BC", form=(form,)), latex) == expected


def test_the_number_and_the_option_must_agree_with_the_value():
    options = (Option(letter="A", text="", formal="12"), Option(letter="B", text="", formal="13"))
    assert verdict(problem(RIGHT, "AB", options=options), "13", choice="B") == "verified"
    assert verdict(problem(RIGHT, "AB", options=options), "13", choice="A") == "contradicted"
    assert verdict(problem(RIGHT, "AB"), "13", value=13.05) == "contradicted"


def test_a_false_step_fails_a_right_answer():
    assert verdict(problem(RIGHT, "AB"), "13", [Step(content="", formal="∠BAC = 60°")]) == "contradicted"


def test_an_answer_that_was_only_measured_is_not_verified():
    assert verdict(problem(RIGHT, "AB"), "13", [Step(content="", reason=MEASURED.en)]) == "partly_checked"


def test_several_cases_are_not_verified_against_a_printed_figure():
    assert verdict(problem(TWO_CASES, "perimeter(ABC)", text="如图"), "16, 17") == "partly_checked"


@pytest.mark.parametrize("targets", ["perimeter(ABC)", ""])
def test_conflicting_givens_are_reported_with_no_answer(targets):
    report = validate(problem("AB = 3; BC = 4; CA = 9", targets), None, None, "en")
    assert report.verdict == "contradicted"
    assert "GEOMETRY_INCONSISTENT" in [check.code for check in report.checks]


@pytest.mark.parametrize(
    ("givens", "lines", "expected"),
    [
        ("AB = AC; midpoint(D, BC)", ["BD = DC", "AD ⊥ BC"], "verified"),
        ("AB = AC; midpoint(D, BC)", ["AD = BC", "AD ⊥ BC"], "contradicted"),
        ("AB = AC; midpoint(D, BC)", ["CB ⊥ AD"], "verified"),
        ("AB = AC; midpoint(D, BC)", ["BD = DC"], "partly_checked"),
        ("AB = AC; midpoint(D, BC)", [], "partly_checked"),
        ("midpoint(D, BC)", [], "contradicted"),
    ],
)
def test_judges_a_proof(givens, lines, expected):
    solution = AnswerSpec(
        steps=tuple(Step(content="", reason="a theorem", formal=line) for line in lines),
        answers=(Answer(latex="AD ⊥ BC"),),
    )
    assert validate(problem(givens, "AD ⊥ BC", "prove"), None, solution, "en").verdict == expected


def test_a_claim_is_not_contradicted_where_a_printed_figure_may_hold_more_givens():
    asked = problem("midpoint(D, BC)", "AD ⊥ BC", "prove", text="In the figure")
    assert validate(asked, None, AnswerSpec(), "en").verdict == "unchecked"


def test_a_part_with_no_answer_is_unchecked():
    assert validate(problem("AB = 5; ∠BAC = 40°", "BC"), None, AnswerSpec(), "en").verdict == "unchecked"


@pytest.mark.parametrize(
    ("step", "engine", "expected"),
    [
        (Step(content="", reason="given", formal="AC = 5"), "builtin", "partly_checked"),
        (Step(content="", formal="AB = 13"), "builtin", "partly_checked"),
        (Step(content="", reason="Pythagoras", formal="AB = 13"), "a model", "partly_checked"),
        (Step(content="So $AB = BC$.", reason="Pythagoras", formal="AB = 13"), "a model", "contradicted"),
        (Step(content="Suppose $AB = BC$.", reason="Pythagoras", formal="AB = 13"), "a model", "partly_checked"),
    ],
)
def test_true_lines_are_not_yet_a_proof(step, engine, expected):
    solution = AnswerSpec(engine=engine, steps=(step,), answers=(Answer(latex="AB = 13"),))
    assert validate(problem(RIGHT, "AB = 13", "prove"), None, solution, "en").verdict == expected


def test_each_false_line_is_named():
    steps = [Step(content="", formal=line) for line in ("AB = BC", "AC < BC", "∠BAC = 60°")]
    report = validate(problem(RIGHT, "AB"), None, AnswerSpec(steps=steps, answers=(Answer(latex="13"),)), "en")
    assert [check.detail[:6] for check in report.checks if check.outcome == "failed"] == ["Step 1", "Step 3"]


@pytest.mark.parametrize(("line", "expected"), [("CM = 6.5", "verified"), ("CM = 6", "partly_checked")])
def test_a_line_about_an_auxiliary_point_is_tested(line, expected):
    assert (
        verdict(problem(RIGHT, "AB"), "13", [Step(content="", formal=line, constructs=("midpoint(M, AB)",))])
        == expected
    )


@pytest.mark.parametrize(("side", "other"), [(10_000, 9_999), (1_000_000, 999_999), (10**8, 10**8 - 1)])
def test_a_case_that_is_too_thin_to_draw_withholds_verified(side, other):
    longer = side * 3**0.5 / 2 + (other**2 - side**2 / 4) ** 0.5
    assert verdict(problem(f"∠BAC = 30°; AB = {side}; BC = {other}", "AC"), f"{longer:.1f}") == "partly_checked"


def test_a_fit_that_is_truly_flat_is_no_case():
    assert verdict(problem("∠BAC = 30°; AB = 10; BC = 10", "AC"), r"10\sqrt{3}") == "verified"


@pytest.mark.parametrize(
    ("givens", "target", "latex", "expected"),
    [
        ("AC = 5; BC = 5; AB = 7.07; AC ⊥ BC", "area(ABC)", "12.5", "verified"),
        ("AC = 3.1; BC = 4.1; AB = 5.2; AC ⊥ BC", "area(ABC)", "6.355", "partly_checked"),
    ],
)
def test_rounded_givens_verify_only_what_their_rounding_leaves_alone(givens, target, latex, expected):
    assert verdict(problem(givens, target), latex) == expected


@pytest.mark.parametrize(
    ("givens", "target"), [("∠ACB = 90°; AC = 3; BC = 4", "∠BAC"), ("∠BAC = 1°; AB = 100; BC = 98", "AC")]
)
def test_an_answer_that_is_rounded_unasked_is_not_contradicted(givens, target):
    asked = problem(givens, target)
    assert validate(asked, None, solve(asked, "exam", "en"), "en").verdict == "verified"


def test_a_large_figure_is_verified():
    givens, at = constructed(0, 20)
    assert verdict(figure_problem(givens, "AT"), f"{abs(at['T']):.6f}") == "verified"
    assert verdict(figure_problem(givens, "AT"), f"{abs(at['T']) + 0.001:.6f}") == "contradicted"


@pytest.mark.parametrize(("latex", "expected"), [(r"4\sqrt{3} - 3", "verified"), (r"4\sqrt{3} + 3", "contradicted")])
def test_the_printed_figure_chooses_the_case(latex, expected):
    givens = ["triangle(ABC)", "∠BAC = 30°", "AB = 8", "BC = 5"]
    assert verdict(figure_problem(givens, "AC", {"A": 0j, "B": 70 + 40j, "C": 42 + 0j}), latex) == expected


def test_an_answer_from_numbers_that_admit_no_figure_is_partly_checked_and_says_so():
    givens = ["triangle(ABC)", "∠BAC = 50°", "∠ABC = 60°", "AB = 4", "AC = 9", "BC = 6"]
    asked = figure_problem(givens, "∠ACB", {"A": 0j, "B": 9 + 0j, "C": 5 + 6j})
    report = validate(asked, None, AnswerSpec(answers=(Answer(latex="70"),)), "en")
    assert report.verdict == "partly_checked"
    assert any("No figure arranged like the printed one" in check.detail for check in report.checks)


@pytest.mark.parametrize(("latex", "expected"), [("2.4", "verified"), ("3", "contradicted")])
def test_a_least_value_is_recomputed(latex, expected):
    assert verdict(problem("∠ACB = 90°; AC = 3; BC = 4; on_segment(P, AB)", "least(CP)"), latex) == expected

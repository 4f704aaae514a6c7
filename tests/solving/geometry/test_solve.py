import pytest

from chalkproof.checking.geometry.checks import check_geometry
from chalkproof.geometry.survey import survey
from chalkproof.solving.geometry.derivation import derive
from chalkproof.solving.geometry.solve import solve_geometry
from chalkproof.spec import Option
from chalkproof.typesetting.formula import typeset_prose
from tests.support.geometry import problem, triangle

RIGHT = "∠ACB = 90°; "
MIDPOINTS = "midpoint(D, AB); midpoint(E, AC); "
PROBLEMS = [
    ("∠BAC = 40°30′; ∠ABC = 90°", "∠ACB", "49.5", "angle sum of a triangle"),
    ("∠BAC = 50°; ∠ABC = 65°; on_extension(D, BC)", "∠ACD", "115", "exterior angle of a triangle"),
    ("AB = AC; ∠BAC = 40°", "∠ABC", "70", "base angles of an isosceles triangle"),
    ("equilateral(ABC); AB = 6", "area(ABC)", r"9\sqrt{3}", "area of an equilateral triangle"),
    ("AB = AC; AB = 5; BC = 6; midpoint(D, BC)", "AD", "4", "axis of symmetry of an isosceles triangle"),
    (RIGHT + "AC = x; BC = x + 2; AB = 10", "x", "6", "Pythagoras' theorem"),
    (RIGHT + "AB = 5; area(ABC) = 6", "perimeter(ABC)", "12", "half base times height"),
    (RIGHT + "AB = 2BC", "∠BAC", "30", "only the shape matters"),
    (RIGHT + "AC = 7; ∠BAC = 35°", "BC", "4.901", "trigonometric ratios"),
    (RIGHT + r"\tan ∠BAC = 3/4", r"\cos ∠BAC", r"\frac{4}{5}", "ratios of the same angle"),
    (RIGHT + "midpoint(D, AB); AB = 13", "CD", r"\frac{13}{2}", "median to the hypotenuse"),
    (RIGHT + "on_line(D, AB); CD ⊥ AB; AD = 4; DB = 9", "CD", "6", "geometric mean in a right-angled triangle"),
    (RIGHT + "AC = 6; BC = 8; on_segment(D, BC); bisects(AD, BAC)", "CD", "3", "angle bisector theorem"),
    ("∠BAC = 30°; AB = 8; BC = 5", "AC", r"4\sqrt{3} - 3, 4\sqrt{3} + 3", "cosine rule"),
    ("∠BAC = 45°; ∠ABC = 30°; BC = 2", "AB", r"\sqrt{3} + 1", "sine rule"),
    (MIDPOINTS + "BC = 14", "DE", "7", "midline theorem"),
    (MIDPOINTS + "area(ABC) = 16", "area(DBCE)", "12", "areas add up"),
    ("midpoint(M, BC); AB = 5; AC = 7; BC = 8", "AM", r"\sqrt{21}", "Apollonius' theorem"),
    ("AB = 13; BC = 14; CA = 15", "area(ABC)", "84", "Heron's formula"),
    ("isosceles(ABC); AB = 3; BC = 7", "perimeter(ABC)", "17", "separate cases"),
]


@pytest.mark.parametrize(("givens", "target", "answer", "reason"), PROBLEMS)
def test_derives_by_the_expected_theorem(givens, target, answer, reason):
    asked = problem(givens, target)
    solution = solve_geometry(asked, "exam", "en")
    assert [entry.latex for entry in solution.answers] == [answer]
    assert reason in [step.reason for step in solution.steps]
    assert {check.outcome for check in check_geometry(asked, solution, "en")} == {"passed"}
    assert all(typeset_prose(step.content).width for step in solution.steps)


def test_values_come_from_the_givens_and_not_from_the_figure():
    figure = triangle("AB = 7; AC = 5; ∠BAC = 60°")
    case = survey(figure).cases[0]
    bent = type(case)(case.branch, {**case.at, "B": case.at["B"] + 0.1}, case.placer)
    assert float(derive(bent, figure.term("BC")).result.precise) == pytest.approx(39**0.5, rel=1e-14)


@pytest.mark.parametrize(
    ("mode", "language", "start"),
    [
        ("exam", "zh", r"在$\triangle ABC$中，$\because$ $\angle ACB = 90^\circ$，$\therefore$ $AB"),
        ("teaching", "en", r"In $\triangle ABC$, since $\angle ACB = 90^\circ$, $AB"),
        ("concise", "en", "$AB"),
    ],
)
def test_writes_one_step_for_each_mode(mode, language, start):
    (step,) = solve_geometry(problem(RIGHT + "AC = 5; BC = 12; midpoint(D, AC)", "AB"), mode, language).steps
    assert step.content == start + r" = \sqrt{AC^{2} + BC^{2}} = \sqrt{5^{2} + 12^{2}} = 13$"
    assert step.formal == "AB = 13"
    assert {"AB", "AC", "BC"} <= set(step.uses)
    assert bool(step.note) == (mode == "teaching")


def test_gives_the_unit_the_rounding_and_the_option_asked_for():
    options = (Option(letter="A", text="", formal="1.2"), Option(letter="B", text="", formal="124"))
    givens = RIGHT + r"AC = 1.2 \mathrm{m}; BC = 30 \mathrm{cm}"
    asked = problem(givens, "AB", form=("unit(cm)", "decimal_places(0)"), options=options)
    (answer,) = solve_geometry(asked, "exam", "en").answers
    assert (answer.latex, answer.unit, answer.choice) == ("124", "cm", "B")


@pytest.mark.parametrize(
    ("givens", "claim"),
    [("AB = AC; midpoint(D, BC)", "AD ⊥ BC"), (MIDPOINTS, "DE ∥ BC"), ("AB = AC", "isosceles(ABC)")],
)
def test_a_proof_ends_in_its_claim(givens, claim):
    steps = solve_geometry(problem(givens, claim, "prove"), "exam", "en").steps
    assert steps[-1].formal == triangle(givens).claim(claim).formal()


@pytest.mark.parametrize(
    ("givens", "target", "task", "words"),
    [
        ("AB = 5; ∠BAC = 40°", "BC", "evaluate", "too few givens"),
        ("AB = 3; BC = 4; CA = 9", "perimeter(ABC)", "evaluate", "3 + 4 < 9"),
        ("AB = 3", "AZ", "evaluate", "do not say what $Z$ is"),
        ("midpoint(D, BC)", "AD ⊥ BC", "prove", "does not follow"),
    ],
)
def test_says_why_there_is_no_answer(givens, target, task, words):
    solution = solve_geometry(problem(givens, target, task), "exam", "en")
    assert not solution.answers
    assert words in solution.unsolved[0].reason

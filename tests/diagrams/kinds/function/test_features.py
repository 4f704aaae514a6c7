import pytest

from chalkproof.diagrams import figures
from chalkproof.diagrams.axes import Window
from chalkproof.diagrams.kinds.function.curves import read_curve
from chalkproof.diagrams.kinds.function.features import asymptotes, end_dots
from chalkproof.diagrams.kinds.function.tracing import traces_of
from chalkproof.reading.statements.read import read_statement
from tests.support.plots import dragged, drawn, failures, labels

WINDOW = Window(-5, 5, -5, 5)


@pytest.mark.parametrize(
    ("formula", "dots"),
    [
        (r"\begin{cases} x & x \le 1 \\ x + 2 & x > 1 \end{cases}", [(1, 3, False), (1, 1, True)]),
        (r"\begin{cases} x & x \le 1 \\ 2 - x & x > 1 \end{cases}", []),
        ("(x^2 - 4)/(x - 2)", [(2, 4, False)] * 2),
        ("1/(x - 2)", []),
    ],
)
def test_dots_mark_jumps_and_holes(formula, dots):
    found = end_dots(read_curve(formula, "x", "y"), WINDOW)
    assert [(x, round(y, 4), included) for x, y, included in found] == dots


@pytest.mark.parametrize(
    ("formula", "lines"),
    [("(3x + 1)/(x - 1)", [(0, 3)]), ("2x - 1 + 1/x", [(2, -1)]), ("|x| + 1", []), (r"\ln x", []), (r"\sin x", [])],
)
def test_level_and_slanting_asymptotes(formula, lines):
    assert list(asymptotes(read_curve(formula, "x", "y"), WINDOW)) == lines


@pytest.mark.parametrize(
    ("formula", "branches", "places"),
    [
        ("tan x", 5, [r"-\frac{3\pi}{2}", r"-\frac{\pi}{2}", r"\frac{\pi}{2}", r"\frac{3\pi}{2}"]),
        ("tan(2x - pi/3)", 4, [r"-\frac{7\pi}{12}", r"-\frac{\pi}{12}", r"\frac{5\pi}{12}"]),
        ("1/sin x", 4, [r"-\pi", r"\pi"]),
        ("tan x for -π/2 < x < π/2", 1, [r"-\frac{\pi}{2}", r"\frac{\pi}{2}"]),
    ],
)
def test_periodic_asymptotes_break_the_curve_and_are_named(formula, branches, places):
    problem, diagram = drawn(f"Sketch y = {formula}.")
    assert sorted(labels(diagram, "auxiliary")) == sorted(f"$x = {place}$" for place in places)
    assert len(traces_of(diagram)[0].lines) == branches
    assert failures(problem, diagram) == []


def test_a_tangent_bears_a_right_answer_and_rolls_along_its_curve():
    statement = "Let f(x) = x^2 + 1. Find the equation of the tangent to y = f(x) at x = 2."
    problem, diagram = drawn(statement, "y = 4x - 3")
    assert "$y = 4x - 3$" in labels(diagram, "solution")
    assert drawn(statement, "y = 4x + 3")[1].tangents[0].exact == ""
    assert dragged(diagram, "T1", (-30, 30), keep_givens=True).tangents[0].x < 2
    assert failures(problem, diagram.but(tangents=[diagram.tangents[0].but(x=1)]))


def test_an_enclosed_area_runs_between_the_crossings():
    problem, diagram = drawn("Find the area enclosed by y = x^2 and y = x + 2.")
    (area,) = diagram.areas
    assert (area.x_from, area.x_to) == pytest.approx((-1, 2))
    assert failures(problem, diagram.but(areas=[area.but(x_to=1)]))


def test_a_free_parameter_slides_and_verifies_nothing_and_a_given_one_must_keep_its_value():
    problem, diagram = drawn("Sketch y = kx + 1.")
    assert failures(problem, figures.slide(diagram, "k", 3)) == []
    assert not figures.shows(diagram, problem, problem.questions[0])
    problem, diagram = drawn("Sketch y = kx + 1 when k = 2.")
    assert failures(problem, moved := figures.slide(diagram, "k", 3))
    assert figures.snap(moved) == diagram


def test_a_linear_equation_is_graphed_only_on_request():
    problem = read_statement("Solve 4x - 1 = 7.")
    assert [figures.decide(problem, choice).kind for choice in (None, "function", "chart")] == [None, "function", None]
    problem = read_statement("Solve 4x - 1 = 7 graphically.")
    assert [figures.decide(problem, choice).kind for choice in (None, "none")] == ["function", None]

import math

import pytest

from chalkproof.diagrams import figures
from chalkproof.spec.diagrams.force import Arrow
from tests.support.apparatus import failures, is_marked_broken, solved
from tests.support.apparatus_cases import FORCES
from tests.support.figures import handles, labels

INCLINE = FORCES[1]


def with_arrow(diagram, cause, turn):
    turned = ((arrow, complex(arrow.x, arrow.y) * (turn if arrow.cause == cause else 1)) for arrow in diagram.arrows)
    return diagram.but(arrows=[arrow.but(x=force.real, y=force.imag) for arrow, force in turned if force])


@pytest.mark.parametrize(
    ("cause", "turn", "complaint"),
    [
        ("friction", -1, "points the way the body slides"),
        ("friction", 1j, "not along the surface"),
        ("friction", 2, "more than"),
        ("normal", 1 + 0.2j, "straight out of the surface"),
        ("normal", 0, "normal force is missing"),
        ("weight", 1.1, "away from $ma$"),
    ],
)
def test_a_wrong_arrow_is_named_and_marked(cause, turn, complaint):
    problem, diagram = solved(*INCLINE)
    broken = with_arrow(diagram, cause, turn)
    assert complaint in failures(problem, broken)
    assert is_marked_broken(broken)
    assert figures.snap(broken) == diagram


def test_forces_that_cancel_are_still_invented():
    problem, diagram = solved(*FORCES[0])
    extra = Arrow(cause="friction", x=-3, y=0), Arrow(cause="tension", x=3, y=0)
    assert "No friction acts" in failures(problem, diagram.but(arrows=[*diagram.arrows, *extra]))


def test_arrows_are_to_one_scale():
    diagram = solved(*FORCES[0])[1]
    shafts = {shape.tags: shape.path[0].points[0] for shape in figures.scene_of(diagram).shapes if not shape.filled}
    tips = handles(diagram)
    weight, pull = math.dist(shafts["F_g",], tips["weight 1"]), math.dist(shafts["F",], tips["applied 1"])
    assert weight / pull == pytest.approx(19.6 / 10)


def test_raising_the_incline_recomputes_the_motion():
    problem, diagram = solved(*INCLINE)
    steeper = figures.drag(diagram, "slope", (200, -200), keep_givens=True)
    assert {r"$\theta = 45^\circ$", r"$a = 5.66\,\mathrm{m/s^{2}}$"} <= set(labels(steeper, "measured"))
    assert not is_marked_broken(steeper)
    assert "straight out" in failures(problem, figures.drag(diagram, "slope", (200, -200), keep_givens=False))


def test_a_solution_may_take_g_as_ten_unless_it_is_given():
    reading = "incline; smooth; m = 2 kg; theta = 30 °{} | a"
    assert failures(*solved(reading.format(""), "5.00 m/s^2")) == ""
    assert failures(*solved(reading.format("; g = 9.8 m/s^2"), "5.00 m/s^2"))


@pytest.mark.parametrize(
    ("reading", "expected"),
    [
        ("floor; braking; m = 800 kg; F = 4000 N | a", {"applied": -4000}),
        ("floor; braking; m = 800 kg; a = 5 m/s^2 | F", {"applied": -4000}),
        ("floor; m = 2 kg; mu = 0.2 | F_f", {"friction": -3.92}),
        ("floor; rough; m = 2 kg; F = 4 N; a = 1 m/s^2 | F_N", {"applied": 4, "friction": -2}),
    ],
)
def test_forces_along_a_floor_point_the_way_the_problem_means(reading, expected):
    assert {arrow.cause: arrow.x for arrow in solved(reading)[1].arrows if arrow.x} == pytest.approx(expected)


def test_both_ends_of_a_string_bear_the_same_answer():
    diagram = solved("pulley; m_1 = 2 kg; m_2 = 3 kg | F_T", "23.52 N")[1]
    assert labels(diagram, "solution") == [r"$F_{T} = 23.52\,\mathrm{N}$"] * 2

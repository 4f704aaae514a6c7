import pytest

from chalkproof.diagrams import figures
from tests.support.apparatus import physics_problem, solved
from tests.support.plots import drawn, failures

BRAKING = "汽车以20 m/s的速度行驶，刹车的加速度大小为5 m/s²，求刹车后6 s内的位移，并画出{}图象。"
THROWN = "A ball is thrown straight up at 20 m/s. Take g = 10 m/s^2. Sketch its {} graph."


@pytest.mark.parametrize(
    ("statement", "corners"),
    [
        (BRAKING.format("x-t"), [(0, 0), (4, 40), (6, 40)]),
        (BRAKING.format("a-t"), [(0, -5), (4, -5), (4, 0), (6, 0)]),
        (THROWN.format("displacement-time"), [(0, 0), (2, 20), (4, 0)]),
        (THROWN.format("distance-time"), [(0, 0), (2, 20), (4, 40)]),
        (THROWN.format("velocity-time"), [(0, 20), (2, 0), (4, -20)]),
        (THROWN.format("speed-time"), [(0, 20), (2, 0), (4, 20)]),
    ],
)
def test_each_quantity_is_graphed_against_time(statement, corners):
    problem, diagram = drawn(statement)
    assert [(entry.x, entry.value) for entry in diagram.entries] == corners
    assert figures.shows(diagram, problem, problem.questions[-1])


def test_a_displacement_that_bends_wrongly_fails():
    problem, diagram = drawn(BRAKING.format("s-t"))
    assert [entry.gradient for entry in diagram.entries] == [20, 0, None]
    assert failures(problem, diagram.but(entries=[entry.but(gradient=None) for entry in diagram.entries]))


def test_each_stage_starts_as_the_last_one_ended():
    stages = "stages(accelerating, steady, braking); v_0 = 0 m/s; a_1 = 2 m/s^2; t_1 = 5 s; s_2 = 80 m; t_3 = 4 s"
    diagram = solved(f"{stages}; v_3 = 0 m/s | s")[1]
    assert [(entry.x, entry.value) for entry in diagram.entries] == [(0, 0), (5, 10), (13, 10), (17, 0)]
    assert figures.decide(physics_problem(f"{stages} | s")).kind is None

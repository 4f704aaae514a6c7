import pytest

from chalkproof.diagrams import figures
from chalkproof.spec import Work
from chalkproof.system.errors import ChalkproofError
from tests.support.plots import dragged, drawn, failures, labels


@pytest.mark.parametrize(
    ("statement", "values"),
    [
        ("Draw a box plot of 7, 1, 3, 9, 4, 12, 20.", [1, 3, 7, 12, 20]),
        ("Draw a histogram with class width 0.1 for 0.1, 0.15, 0.3, 0.39.", [2, 0, 2]),
        ("Draw a bar chart of 2, 1, 2, 5, 2.", [1, 3, 1]),
        ("Draw a pie chart: tea 1, milk 3.", [1, 3]),
        ("Draw a line graph: May 8, June -2.", [8, -2]),
        ("Draw the speed-time graph through (0, 0), (2, 6), (5, 6).", [0, 6, 6]),
    ],
)
def test_entries_follow_from_the_data(statement, values):
    problem, diagram = drawn(statement)
    assert [entry.value for entry in diagram.entries] == values
    assert labels(diagram)
    assert figures.shows(diagram, problem, problem.questions[0])


def test_with_unequal_classes_the_area_is_the_frequency():
    _, diagram = drawn("Draw a histogram: 0-10: 6, 10-30: 6.")
    narrow, wide = (300 - handle.position[1] for handle in figures.scene_of(diagram).handles)
    assert (narrow / wide, diagram.y_title) == (pytest.approx(2), "Frequency density")


def test_a_bar_that_is_dragged_turns_red_and_fails_until_it_is_snapped_back():
    problem, diagram = drawn("Draw a bar chart: cats 3, dogs 8.")
    assert dragged(diagram, "P1", (0, -60), keep_givens=True) == diagram
    moved = dragged(diagram, "P1", (0, -60), keep_givens=False)
    assert failures(problem, moved) == ["cats is drawn as $4.8$, but the data give $3$."]
    assert labels(moved, "broken") == ["$4.8$"]
    assert figures.snap(moved) == diagram


def test_a_negative_sector_is_refused():
    with pytest.raises(ChalkproofError, match="negative"):
        drawn("Draw a pie chart: gain 5, loss -2.")


@pytest.mark.parametrize(
    ("statement", "corners"),
    [
        ("A cart starts from rest and accelerates at 3 m/s^2 for 4 s. Draw its v-t graph.", [(0, 0), (4, 12)]),
        (
            "汽车以20 m/s的速度行驶，刹车的加速度大小为5 m/s²，求刹车后6 s内的位移，并画出v-t图象。",
            [(0, 20), (4, 0), (6, 0)],
        ),
    ],
)
def test_a_motion_is_graphed_from_its_givens_and_a_braking_car_stays_stopped(statement, corners):
    assert [(entry.x, entry.value) for entry in drawn(statement)[1].entries] == corners


def test_a_right_chart_is_verified_and_earns_full_marks(shared_pipeline):
    work = shared_pipeline.finish(Work(statement="Bar chart: oak 2, ash 5."), shared_pipeline.engine("builtin"))
    assert (work.verdict, work.exam.marks[0].working, work.exam.marks[0].answer) == ("verified", 3, 2)


def test_a_sector_grows_at_the_cost_of_the_next():
    problem, diagram = drawn("Draw a pie chart: tea 10, milk 20, juice 10.")
    moved = figures.drag(diagram, "P1", (0, 90), keep_givens=False)
    assert [entry.value for entry in moved.entries] == [20, 10, 10]
    assert len(failures(problem, moved)) == 2
    assert figures.snap(moved) == diagram

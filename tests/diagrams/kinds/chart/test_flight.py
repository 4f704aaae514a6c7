import pytest

from chalkproof.diagrams.kinds.chart.flight import path_of
from tests.support.physics import worked
from tests.support.plots import drawn


@pytest.mark.parametrize(
    ("launch", "corners"),
    [
        ("horizontally at 15 m/s from a 20 m cliff", [0, 20, 30, 0]),
        ("at 20 m/s at 45° above the horizontal", [0, 0, 20, 10, 40, 0]),
        ("from the top of a 15 m cliff at 20 m/s at 30° above the horizontal", [0, 15, 17.32, 20, 51.96, 0]),
    ],
)
def test_a_path_runs_from_its_launch_over_its_top_to_the_ground(launch, corners):
    _, diagram = drawn(f"A ball is thrown {launch}. Take g = 10 m/s². Find the time of flight.")
    assert [part for entry in diagram.entries for part in (entry.x, entry.value)] == pytest.approx(corners, abs=0.01)


def test_a_path_that_the_givens_leave_open_is_not_drawn():
    problem, *_ = worked("A ball is thrown horizontally from a 20 m cliff. Find the time of flight.")
    assert path_of(problem) is None

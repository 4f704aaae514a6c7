from chalkproof.diagrams import figures
from chalkproof.diagrams.axes import window_of
from tests.support.plots import dragged, drawn, failures, labels

REGION = "Shade the region x + y < 4, x >= 0, y >= 1."


def at(diagram, x, y):
    return window_of(diagram).viewport.to_scene(x, y)


def test_a_test_point_shows_which_inequalities_it_meets_and_claims_nothing():
    problem, diagram = drawn(REGION)
    tried = figures.drag(diagram, "test point", at(diagram, 2, 2), keep_givens=True)
    assert labels(tried, "measured")[-1] == r"$x + y < 4\ \times,\quad x \ge 0\ \checkmark,\quad y \ge 1\ \checkmark$"
    assert not failures(problem, tried)


def test_a_dragged_edge_is_red_and_fails_until_it_is_snapped_back():
    problem, diagram = drawn(REGION)
    assert dragged(diagram, "edge 3", (0, -30), keep_givens=True) == diagram
    moved = figures.drag(diagram, "edge 3", at(diagram, 1, 2), keep_givens=False)
    assert labels(moved, "broken") == ["$y = 2$"]
    assert failures(problem, moved)
    assert figures.snap(moved) == diagram

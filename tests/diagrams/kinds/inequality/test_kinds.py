import pytest

from chalkproof.diagrams import figures
from chalkproof.diagrams.axes import window_of
from chalkproof.diagrams.paths import flattened
from tests.support.plots import dragged, drawn, failures, labels

LINE = "Solve 3x - 1 <= 5 and show the solution on a number line."


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [(r"(-\infty, 2]", True), (r"(-\infty, 2)", False), (r"[2, \infty)", False), (r"(-\infty, 1]", False)],
)
def test_a_number_line_is_checked_against_the_inequality(answer, is_right):
    assert (not failures(*drawn(LINE, answer))) == is_right


def test_an_end_that_is_dragged_breaks_until_it_is_snapped_back():
    problem, diagram = drawn(LINE, r"(-\infty, 2]")
    moved = dragged(diagram, "P1", (40, 0), keep_givens=False)
    assert failures(problem, moved)
    assert figures.snap(moved) == diagram


def test_a_region_names_its_corners_and_dashes_its_strict_edge():
    _, diagram = drawn("Shade the region x + 2y < 6, x >= 0, y >= 1.")
    assert sorted(labels(diagram, "main")) == [rf"$\left({at}\right)$" for at in ("0, 1", "0, 3", "4, 1")]
    assert [shape.tags for shape in figures.scene_of(diagram).shapes if shape.role == "construction"] == [
        ("x + 2y < 6",)
    ]


def test_a_ring_is_shaded_without_its_hole():
    _, diagram = drawn("Shade the region x^2 + y^2 <= 9 and x^2 + y^2 >= 4.")
    (shading,) = (shape for shape in figures.scene_of(diagram).shapes if shape.role == "shade")
    area = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in flattened(shading.path)) / 2
    assert abs(area) / window_of(diagram).viewport.x_scale ** 2 == pytest.approx(5 * 3.1416, rel=0.01)

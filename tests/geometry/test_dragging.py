import pytest

from chalkproof.geometry.dragging import drag_point
from chalkproof.geometry.levelling import levelled
from chalkproof.geometry.measures import signed_area
from chalkproof.geometry.survey import survey
from tests.support.geometry import triangle


def placed(givens):
    relations = triangle(givens).relations
    return relations, levelled(relations, survey(triangle(givens)).cases[0].at)


@pytest.mark.parametrize("givens", ["AC = 5; BC = 12; ∠ACB = 90°", "AB = AC; midpoint(D, BC)", "isosceles(ABC)"])
@pytest.mark.parametrize("point", "ABC")
def test_the_point_follows_and_the_givens_hold(givens, point):
    relations, at = placed(givens)
    moved = drag_point(relations, at, point, at[point] + 1 + 1j)
    assert moved[point] == pytest.approx(at[point] + 1 + 1j)
    assert all(relation.holds(moved) for relation in relations)


def test_a_corner_stops_short_of_the_opposite_side():
    relations, at = placed("")
    top = max("ABC", key=lambda corner: at[corner].imag)
    moved = drag_point(relations, at, top, at[top].conjugate())
    assert 0 < signed_area([moved[corner] for corner in "ABC"]) / signed_area([at[corner] for corner in "ABC"]) < 0.5


def test_a_point_on_a_side_slides_along_it():
    relations, at = placed("on_segment(D, BC)")
    along = at["C"] - at["B"]
    moved = drag_point(relations, at, "D", at["B"] + (0.25 + 0.2j) * along)
    assert moved["D"] == pytest.approx(at["B"] + 0.25 * along, abs=1e-4)
    assert [moved[corner] for corner in "ABC"] == [at[corner] for corner in "ABC"]


def test_a_point_on_a_side_is_carried_with_it():
    relations, at = placed("on_segment(D, BC)")
    moved = drag_point(relations, at, "C", (at["B"] + 2 * at["C"]) / 3)
    assert relations[1].place(moved) == pytest.approx(relations[1].place(at))

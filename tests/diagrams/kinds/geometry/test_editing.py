import pytest

from chalkproof.diagrams import figures
from chalkproof.diagrams.kinds.geometry import editing
from chalkproof.diagrams.kinds.geometry.renaming import rename_point
from chalkproof.spec import Correction, Stage
from chalkproof.system.errors import ChalkproofError
from tests.support.figures import drawn_work, handles, labels, outcomes, places


@pytest.fixture(scope="module")
def right():
    return drawn_work("triangle(ABC); ∠ACB = 90°; AC = 6; BC = 8", "AB")


def givens(work):
    assert outcomes(work.diagram, work.problem) == {"passed"}
    return [fact.formal for fact in work.problem.facts()]


def between(work, start, end, share, off=0):
    one, other = (complex(*handles(work.diagram)[name]) for name in (start, end))
    place = one + (other - one) * (share + 1j * off / abs(other - one))
    return place.real, place.imag


def tags_of(work, first):
    scene = figures.scene_of(work.diagram)
    return next(each.tags for each in (*scene.shapes, *scene.labels) if first in each.tags[:2] and len(each.tags) > 1)


def test_a_point_put_in_the_open_is_free_and_nothing_else_moves(right):
    work = editing.add_point(right, (380, 20))
    assert (givens(work), work.stale_from) == (["triangle(ABC)", "point(D)", *givens(right)[1:]], Stage.VALIDATE)
    assert handles(work.diagram) == {**handles(right.diagram), "D": pytest.approx((380, 20))}


def test_a_point_put_near_a_line_or_a_crossing_stays_on_it(right):
    assert givens(editing.add_point(right, between(right, "A", "B", 0.3, off=4)))[-1] == "on_segment(D, AB)"
    square = drawn_work("square(ABCD); segment(AC); segment(BD)")
    work = editing.add_point(square, between(square, "A", "C", 0.505, off=2))
    assert sorted(givens(work)[-2:]) == ["on_segment(E, AC)", "on_segment(E, BD)"]


def test_a_point_is_not_put_on_another(right):
    with pytest.raises(ChalkproofError, match="A is already there"):
        editing.add_point(right, handles(right.diagram)["A"])


def test_circles_are_added_once_and_take_points(right):
    work = editing.add_circle(right, "C", "A")
    assert editing.add_circle(work, "C", "A") is work
    assert "circle(CB)" in givens(editing.add_circle(work, "C", "B"))
    assert givens(editing.add_point(work, between(work, "C", "A", -1)))[-1] == "on_circle(D, C)"


def test_a_segment_is_added_once_and_deleted_again(right):
    assert editing.add_segment(right, "B", "A") is right
    dotted = editing.add_point(right, (380, 20))
    joined = editing.add_segment(dotted, "A", "D")
    assert "segment(AD)" in givens(joined)
    assert editing.delete_tagged(joined, tags_of(joined, "AD")).problem == dotted.problem


def test_a_relation_moves_the_figure_and_may_bring_a_point():
    work = editing.add_relation(editing.add_relation(drawn_work("triangle(ABC)"), "AB = AC"), "midpoint(M, BC)")
    at = places(work.diagram)
    assert (abs(at["A"] - at["B"]), at["M"]) == pytest.approx((abs(at["A"] - at["C"]), (at["B"] + at["C"]) / 2))
    assert (givens(work)[1:], work.stale_from) == (["AB = AC", "midpoint(M, BC)"], Stage.RENDER)


@pytest.mark.parametrize(
    ("text", "cause"), [("AB = 11", "No figure fits"), ("AB", "Type a"), (" ", "Type a"), ("AA = 1", "AA")]
)
def test_a_bad_relation_is_refused_with_its_cause(right, text, cause):
    with pytest.raises(ChalkproofError, match=cause):
        editing.add_relation(right, text)


def test_a_deleted_point_takes_its_givens_and_leaves_the_other_sides(right):
    work = editing.delete_point(editing.measure(right, "A", "B"), "A")
    assert (givens(work), list(places(work.diagram)), work.diagram.measures) == (["BC = 8"], ["B", "C"], ())
    assert Correction(before="$AC = 6$") in work.problem.corrections


def test_a_deleted_side_leaves_the_others():
    triangle = drawn_work("triangle(ABC)")
    assert givens(editing.delete_tagged(triangle, tags_of(triangle, "AB"))) == ["segment(BC)", "segment(CA)"]


def test_a_deleted_value_takes_only_its_given_and_the_question_cannot_be_deleted(right):
    assert givens(editing.delete_tagged(right, ("AC = 6", "AC"))) == ["triangle(ABC)", "∠ACB = 90°", "BC = 8"]
    with pytest.raises(ChalkproofError, match="question"):
        editing.delete_tagged(right, ("AB", "AB"))


def test_measuring_shows_the_value_outdates_nothing_and_toggles(right):
    work = editing.measure(editing.measure(right, "A", "B"), "A", "B", "C")
    assert (labels(work.diagram, "measured"), work.stale_from) == (["$10$", r"$36.87^\circ$"], None)
    assert editing.measure(work, "B", "A").diagram.measures == (r"\angle ABC",)


def test_a_moved_label_keeps_its_place_beside_its_point(right):
    diagram = editing.move_label(right.diagram, "A", (30, -20))
    diagram = figures.drag(diagram, "A", (20, 30), keep_givens=True)
    label = next(label for label in figures.scene_of(diagram).labels if label.name == "A")
    assert label.box.centre == pytest.approx((50, 10))


def test_renaming_reaches_givens_targets_and_measures_but_no_other_capital():
    work = editing.measure(drawn_work(r"triangle(SBC); S_{\triangle SBC} = 6; on_circle(S, O)", "SB"), "S", "C")
    work = rename_point(work, "S", "p1")
    assert givens(work) == ["triangle(P_1BC)", r"S_{\triangle P_1BC} = 6", "on_circle(P_1, O)"]
    assert (work.diagram.targets, work.diagram.measures) == (("P_1B",), ("P_1C",))


def test_a_centre_can_be_renamed():
    assert givens(rename_point(drawn_work("circle(O); radius(O) = 2"), "O", "M")) == ["circle(M)", "radius(M) = 2"]


@pytest.mark.parametrize(("name", "cause"), [("B", "already"), ("AB", "capital"), ("", "capital")])
def test_a_bad_name_is_refused(right, name, cause):
    with pytest.raises(ChalkproofError, match=cause):
        rename_point(right, "A", name)

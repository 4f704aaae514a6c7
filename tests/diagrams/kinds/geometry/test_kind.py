import cmath
import itertools
import random

import pytest

from benchmark.collisions import collisions
from chalkproof.diagrams import figures
from chalkproof.geometry.measures import signed_area
from chalkproof.spec import Answer, AnswerSpec, Point
from chalkproof.spec.diagrams.geometry import GeometryDiagram
from chalkproof.system.errors import ChalkproofError
from tests.support.figures import figure_problem, handles, labels, outcomes, places, planned
from tests.support.geometry import problem

RIGHT = problem("∠ACB = 90°; AC = 5; BC = 12", "AB")


def test_the_answer_takes_the_place_of_the_question_mark():
    diagram = figures.with_solution(planned(RIGHT), RIGHT, AnswerSpec(answers=(Answer(latex="13"),)))
    assert labels(diagram, "given") == ["$5$", "$12$"]
    assert (labels(diagram, "asked", "question"), labels(diagram, "solution", "question")) == (["$?$"], [])
    assert (labels(diagram, "asked"), labels(diagram, "solution")) == ([], ["$13$"])


def test_a_wrong_answer_is_drawn_as_broken():
    diagram = figures.with_solution(planned(RIGHT), RIGHT, AnswerSpec(answers=(Answer(latex="17"),)))
    assert labels(diagram, "broken") == [r"$13 \ne 17$"]


def test_every_given_can_be_lit():
    diagram = planned(problem("AB = AC; midpoint(D, BC); on_segment(E, AC); DE ∥ AB; ∠BAC = (2x)°; x = 25", "DE"))
    scene = figures.scene_of(diagram)
    tags = {tag for item in (*scene.shapes, *scene.labels) for tag in item.tags}
    assert {*diagram.objects, *diagram.relations, *diagram.targets, *"ABCDE"} <= tags


@pytest.mark.parametrize(
    "givens", ["∠BAC = 12°; ∠ABC = 150°; AB = 3", "AB = 13; BC = 14; CA = 15; on_line(D, BC); AD ⊥ BC; AD = 12"]
)
def test_labels_do_not_overlap(givens):
    boxes = [label.box for label in figures.scene_of(planned(problem(givens, "∠ACB"))).labels]
    for one, other in itertools.combinations(boxes, 2):
        assert one.right < other.left or other.right < one.left or one.bottom < other.top or other.bottom < one.top


def test_a_drag_keeps_the_givens_and_the_coordinates():
    diagram = planned(RIGHT)
    x, y = handles(diagram)["A"]
    moved = figures.drag(diagram, "A", (x + 40, y - 25), keep_givens=True)
    assert handles(moved)["A"] == pytest.approx((x + 40, y - 25))
    assert outcomes(moved, RIGHT) == {"passed"}


def test_a_free_drag_breaks_givens_and_snapping_mends_them():
    diagram = planned(RIGHT)
    x, y = handles(diagram)["A"]
    moved = figures.drag(diagram, "A", (x, y - 100 / 3), keep_givens=False)
    assert labels(moved, "broken") == [r"$6 \ne 5$"]
    assert outcomes(moved, RIGHT) == {"failed"}
    assert outcomes(figures.snap(moved), RIGHT) == {"passed"}


def test_a_point_cannot_be_dropped_on_another():
    diagram = planned(RIGHT)
    assert figures.drag(diagram, "A", handles(diagram)["B"], keep_givens=False) == diagram


def test_the_check_is_against_the_problem_and_not_the_diagram():
    assert outcomes(planned(problem("∠ACB = 90°; AC = 6; BC = 12", "AB")), RIGHT) == {"failed"}


@pytest.mark.parametrize("givens", ["∠ACB = 90°; AC = 3; BC = 4; AB = 6.5", "AB = 3; BC = 4; CA = 9"])
def test_conflicting_givens_are_drawn_with_one_broken(givens):
    assert len(labels(planned(problem(givens, "area(ABC)")), "broken")) == 1


def test_a_point_with_no_position_is_named():
    diagram = GeometryDiagram(points=(Point(name="A", x=0, y=0), Point(name="B", x=1, y=0)), objects=("triangle(ABC)",))
    with pytest.raises(ChalkproofError, match="no position for C"):
        figures.scene_of(diagram)


def test_a_collapsed_figure_is_still_drawn():
    points = tuple(Point(name=name, x=0, y=0) for name in "ABC")
    diagram = planned(RIGHT).but(points=points, frame=None)
    assert labels(diagram, "broken")
    assert outcomes(diagram, RIGHT) == {"failed"}


def test_a_broken_length_turns_its_segment_red():
    diagram = planned(RIGHT)
    x, y = handles(diagram)["A"]
    shapes = figures.scene_of(figures.drag(diagram, "A", (x, y - 30), keep_givens=False)).shapes
    assert [shape.tags[0] for shape in shapes if shape.role == "broken"] in (["AC"], ["CA"])


@pytest.mark.parametrize("to", [(200, 120), (330, 130), (120, 60), (-150, 140), (390, 100)])
def test_no_side_strikes_through_a_broken_angle_s_label(to):
    scene = figures.scene_of(figures.drag(planned(RIGHT), "A", to, keep_givens=False))
    assert collisions(scene) == []


@pytest.mark.parametrize(
    ("givens", "fixed"),
    [
        ("triangle(ABC); midpoint(D, BC); on_segment(E, AC)", "D"),
        ("triangle(ABC); AB = 3; BC = 4; CA = 5; on_segment(P, BC)", "ABC"),
        ("triangle(ABC); AB = 3; BC = 4; CA = 5", "ABC"),
        ("square(ABCD)", "CD"),
        ("parallelogram(ABCD); intersection(O, AC, BD)", "DO"),
    ],
)
def test_points_that_the_others_settle_are_fixed(givens, fixed):
    assert figures.fixed_handles(planned(figure_problem(givens))) == set(fixed)


def test_a_point_on_a_circle_slides_round_it():
    problem = figure_problem("circle(O); inscribed(ABC, O)")
    diagram = planned(problem)
    x, y = handles(diagram)["A"]
    before, after = places(diagram), places(figures.drag(diagram, "A", (x + 30, y - 30), keep_givens=True))
    assert [name for name in "OABC" if before[name] != pytest.approx(after[name])] == ["A"]
    assert abs(after["A"] - after["O"]) == pytest.approx(abs(before["A"] - before["O"]))


@pytest.mark.parametrize(
    ("givens", "shape"),
    [
        ("triangle(ABC); AB = AC; midpoint(D, BC)", "ABC"),
        ("parallelogram(ABCD)", "ABCD"),
        ("inscribed(ABCD, O); tangent_at(A, PA, O)", "ABCD"),
    ],
)
def test_wild_drags_never_flip_collapse_or_break_the_figure(givens, shape):
    problem, chance = figure_problem(givens), random.Random(4)
    diagram = start = planned(problem)
    sense = signed_area([places(start)[name] for name in shape])
    for _ in range(12):
        to = cmath.rect(chance.uniform(0, 400), chance.uniform(0, 7)) + (200 + 150j)
        diagram = figures.drag(diagram, chance.choice(shape), (to.real, to.imag), keep_givens=True)
        assert signed_area([places(diagram)[name] for name in shape]) * sense > 0
    assert diagram != start
    assert outcomes(diagram, problem) == {"passed"}


@pytest.mark.parametrize(
    ("givens", "base"), [("trapezoid(ABCD); AB ∥ DC; AB = 4; DC = 9", "CD"), ("diameter(AB, O); on_circle(C, O)", "AB")]
)
def test_a_figure_stands_on_a_level_base(givens, base):
    at = places(planned(figure_problem(givens)))
    assert at[base[0]].imag == pytest.approx(at[base[1]].imag, abs=1e-9)
    assert min(place.imag for place in at.values()) == pytest.approx(at[base[0]].imag, abs=1e-9)


def test_a_parallelogram_is_not_drawn_as_a_rectangle_or_a_rhombus():
    a, b, _, d = (places(planned(figure_problem("parallelogram(ABCD)")))[name] for name in "ABCD")
    assert abs(abs(cmath.phase((d - a) / (b - a))) - cmath.pi / 2) > 0.15
    assert not 0.85 < abs(d - a) / abs(b - a) < 1.18


def test_separate_shapes_stand_side_by_side():
    at = places(planned(figure_problem("triangle(ABC); similar(ABC, DEF); AB = 3; DE = 6")))
    assert max(at[name].real for name in "ABC") < min(at[name].real for name in "DEF")

import math

import pytest

from benchmark.collisions import collisions
from chalkproof.diagrams import figures
from chalkproof.diagrams.paths import flattened
from tests.support.figures import figure_problem, handles, labels, planned

FIGURES = [
    ("circle(O); radius(O) = 5", "circle_area(O)"),
    ("circle(O); tangent_at(A, PA, O); tangent_at(B, PB, O); ∠APB = 50°", "∠AOB"),
    ("sector(AB, O); ∠AOB = 120°; OA = 6", "arc_length(AB, O)"),
    ("line(AB); line(CD); AB ∥ CD; on_segment(E, AB); on_segment(F, CD); line(EF); ∠AEF = 65°", "∠EFD"),
    ("trapezoid(ABCD); AB ∥ DC; AB = 10; DC = 6; distance(D, AB) = 4", "area(ABCD)"),
    ("concyclic(ABCD); quadrilateral(ABCD); ∠ABC = 100°", "∠ADC"),
]


def drawn(givens, targets=""):
    return planned(figure_problem(givens, targets))


def shapes(diagram, role):
    return [shape for shape in figures.scene_of(diagram).shapes if shape.role == role]


def length_of(shape):
    return sum(math.dist(*piece) for piece in flattened(shape.path))


@pytest.mark.parametrize(("givens", "targets"), FIGURES)
def test_every_given_is_drawn_and_no_label_touches_anything(givens, targets):
    diagram = drawn(givens, targets)
    scene = figures.scene_of(diagram)
    assert {*diagram.objects, *diagram.relations} <= {
        tag for each in (*scene.shapes, *scene.labels) for tag in each.tags
    }
    assert (collisions(scene), labels(diagram, "broken")) == ([], [])


@pytest.mark.parametrize(
    ("givens", "turn"),
    [
        ("circle(O); on_circle(A, O)", 360),
        ("semicircle(AB, O); on_circle(C, O)", 180),
        ("sector(AB, O); ∠AOB = 70°", 70),
    ],
)
def test_as_much_of_a_circle_is_drawn_as_is_given(givens, turn):
    diagram = drawn(givens)
    (curve,) = (shape for shape in shapes(diagram, "main") if shape.path[1].verb == "C" and not shape.filled)
    radius = math.dist(handles(diagram)["O"], handles(diagram)["A"])
    assert length_of(curve) == pytest.approx(radius * math.radians(turn), rel=0.01)


def test_a_line_runs_on_both_ways_and_a_ray_one_way():
    def overrun(kind):
        diagram = drawn(f"{kind}(AB)")
        return max(map(length_of, shapes(diagram, "main"))) - math.dist(*handles(diagram).values())

    assert overrun("line") == pytest.approx(2 * overrun("ray"))
    assert overrun("ray") > 20 > overrun("segment")


def test_a_side_produced_to_meet_an_altitude_is_dashed():
    (dashed,) = shapes(diagram := drawn("triangle(ABC); ∠ABC = 120°; altitude(AD, ABC)"), "auxiliary")
    assert flattened(dashed.path) == [(handles(diagram)["B"], handles(diagram)["D"])]


def test_a_difference_of_areas_is_shaded_with_its_hole():
    diagram = drawn("square(ABCD); circumscribed(ABCD, O)", "area(ABCD) - circle_area(O)")
    assert [shape.role for shape in figures.scene_of(diagram).shapes[:2]] == ["shade", "paper"]
    assert shapes(drawn("square(ABCD); circumscribed(ABCD, O)", "area(ABCD) / circle_area(O)"), "shade") == []


@pytest.mark.parametrize(
    ("givens", "caption"),
    [("diameter(AB, O); AB = 6", "$AB = 6$"), ("bisects(OC, AOB); ∠AOB = 70°", r"$\angle AOB = 70^\circ$")],
)
def test_a_value_that_could_be_read_as_that_of_a_part_is_named(givens, caption):
    assert labels(drawn(givens), "given") == [caption]


def test_an_angle_with_a_value_keeps_the_arcs_of_its_class():
    diagram = drawn("triangle(ABC); ∠ABC = ∠ACB; ∠ABC = 50°")
    assert (len(shapes(diagram, "given")), labels(diagram, "given")) == (2, [r"$50^\circ$"])


def test_an_angle_that_a_step_uses_lights_its_wedge_and_its_arms():
    diagram = drawn("triangle(ABC)")
    wedge, *arms = figures.highlight(diagram, [r"\angle ABC", "nonsense("])
    assert (wedge.filled, wedge.path[-2].points[0], len(arms)) == (True, handles(diagram)["B"], 2)

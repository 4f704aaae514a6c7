"""Each word of the vocabulary, on a figure whose answer is known."""

import math

import pytest

from chalkproof.geometry.conflicts import find_conflict
from chalkproof.geometry.counterexamples import counterexample
from chalkproof.geometry.freedom import why_free
from chalkproof.geometry.givens import read_givens
from chalkproof.geometry.survey import survey
from chalkproof.system.errors import ChalkproofError
from tests.support.geometry import formals

RIGHT = "triangle(ABC); ∠ACB = 90°; AC = 6; BC = 8"
CIRCLE = "radius(O) = 6; on_circle(A, O); on_circle(B, O); ∠AOB = 60°"


def values(givens, target):
    figure = read_givens(formals(givens))
    readings = survey(figure).measure(figure.term(target))
    return readings and [reading.value for reading in readings]


@pytest.mark.parametrize(
    ("givens", "target", "expected"),
    [
        ("parallelogram(ABCD); ∠DAB = 65°", "∠ABC", [115]),
        ("rectangle(ABCD); AB = 3; BC = 4", "BD", [5]),
        ("rhombus(ABCD); AC = 6; BD = 8", "perimeter(ABCD)", [20]),
        ("square(ABCD); equilateral(CDE)", "∠DAE", [15, 75]),
        ("isosceles_trapezoid(ABCD); AB ∥ DC; AB = 10; DC = 4; AD = 5", "distance(D, AB)", [4]),
        ("kite(ABCD); AB = 5; BC = 8", "perimeter(ABCD)", [26]),
        ("regular(ABCDEF); AB = 2", "area(ABCDEF)", [6 * 3**0.5]),
        ("convex(ABCDEFGH); AB = 1", "AB", [1]),
        ("AB ∥ CD; on_segment(O, AD); on_segment(O, BC); OA = 2; OD = 4; AB = 3", "CD", [6]),
        ("quadrilateral(ABCD); concyclic(ABCD); ∠ABC = 70°", "∠CDA", [110]),
        (f"{RIGHT}; altitude(CD, ABC)", "CD", [4.8]),
        (f"{RIGHT}; median(CD, ABC)", "CD", [5]),
        (f"{RIGHT}; midsegment(DE, ABC)", "DE", [3, 4, 5]),
        (f"{RIGHT}; centroid(G, ABC)", "CG", [10 / 3]),
        (f"{RIGHT}; incentre(I, ABC)", "distance(I, AB)", [2]),
        (f"{RIGHT}; circumscribed(ABC, O)", "radius(O)", [2]),
        (f"{RIGHT}; inscribed(ABC, O)", "circumference(O)", [10 * math.pi]),
        (f"{RIGHT}; perpendicular_bisector(DE, AB); on_line(D, BC)", "CD", [1.75]),
        (f"{RIGHT}; similar(ABC, DEF); DE = 5", "area(DEF)", [6]),
        (f"{RIGHT}; congruent(ABC, DEF)", "DE", [10]),
        (f"{RIGHT}; reflection(D, C, AB)", "CD", [9.6]),
        (f"{RIGHT}; translation(DE, AB); AD = 3", "DE", [10]),
        ("triangle(ABC); ∠BAC = 40°; rotation(AB'C', ABC, A); ∠BAB' = 70°", "∠BAC'", [30, 110]),
        ("∠BAC = 70°; acute(ABC); orthocentre(H, ABC)", "∠BHC", [110]),
        (CIRCLE, "arc_length(AB, O)", [2 * math.pi]),
        (CIRCLE, "sector_area(AB, O) - segment_area(AB, O)", [9 * 3**0.5]),
        (f"{CIRCLE}; on_circle(C, O)", "∠ACB", [30, 150]),
        (f"{CIRCLE}; on_major_arc(C, AB, O)", "arc_angle(ACB, O)", [300]),
        ("tangent_at(A, PA, O); OA = 3; OP = 5", "PA", [4]),
        ("circle(OA); circle(OB); OA = 5; OB = 3; chord(AC, OA); tangent(AC, OB)", "AC", [8]),
        ("touch_internally(O, P); radius(O) = 3; radius(P) = 5", "OP", [2]),
        ("on_segment(B, AC); ∠1 = ∠ABD; ∠2 = ∠DBC; ∠1 = 3∠2", "∠1", [135]),
        ("∠ABC = 180°; AB = 2; BC = 3", "AC", [5]),
        ("square(ABCD); AB = 4; on_segment(E, AB); AE = 1; on_segment(P, AC)", "least(PB + PE)", [17**0.5]),
        ("radius(O) = 2; OA = 5; on_circle(P, O)", "greatest(AP)", [7]),
        ("radius(O) = 5; OP = 2; diameter(AC, O); on_ray(B, AP); chord(BC, O); on_circle(B, O)", "greatest(BC)", [4]),
        (f"{RIGHT}; on_segment(P, AB)", "greatest(CP)", [8]),
    ],
)
def test_measures(givens, target, expected):
    assert values(givens, target) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("givens", ["triangle(ABC); AB = 4; AC = 3", "triangle(ABC); AB = 4"])
def test_a_value_that_is_only_approached_is_not_the_greatest(givens):
    figure = read_givens(formals(givens))
    assert values(givens, "greatest(BC)") is None
    assert "no greatest value" in why_free(figure.term("greatest(BC)"), survey(figure), "en")


@pytest.mark.parametrize(
    ("givens", "target", "code", "named"),
    [
        ("triangle(ABC); AB = 3", "AZ", "GEOMETRY_UNDEFINED", "Z"),
        ("triangle(ABC); AB = 3", "radius(A)", "GEOMETRY_UNDEFINED", r"\odot A"),
        ("triangle(ABC); AB = 0", "AC", "GEOMETRY_ZERO_LENGTH", "AB = 0"),
        ("triangle(ABC); AB = AC; midpoint(M, BC); foot(H, A, BC)", "AH", "GEOMETRY_COINCIDENT", "$M$ and $H$"),
        ("on_line(P, AB); least(PC) = 3", "AB", "GEOMETRY_NOTATION", "not given"),
    ],
)
def test_a_fault_names_its_objects(givens, target, code, named):
    with pytest.raises(ChalkproofError) as raised:
        values(givens, target)
    assert raised.value.code == code
    assert named in raised.value.words.en


def test_a_conflict_names_the_shape_and_leaves_out_what_has_no_part_in_it():
    figure = read_givens(formals("parallelogram(ABCD); AB = 7; ∠DAB = 65°; ∠ABC = 100°"))
    message = find_conflict(figure.relations, None).message("en")
    assert "is a parallelogram" in message
    assert "115" in message
    assert "AB = 7" not in message


def test_only_a_false_claim_has_a_counterexample():
    figure = read_givens(formals("parallelogram(ABCD)"))
    at = counterexample(survey(figure), figure.claim("AC = BD"))
    assert figure.relations[0].holds(at)
    assert abs(figure.term("AC / BD").value(at) - 1) > 0.1
    assert counterexample(survey(figure), figure.claim("AB = CD")) is None

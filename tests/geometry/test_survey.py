import cmath
import math

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from chalkproof.geometry.effort import Effort
from chalkproof.geometry.freedom import why_free
from chalkproof.geometry.givens import read_givens
from chalkproof.geometry.levelling import levelled
from chalkproof.geometry.survey import search, survey
from chalkproof.geometry.tidying import tidied
from chalkproof.spec import Point
from tests.support.geometry import triangle


def values(givens, target):
    figure = triangle(givens)
    readings = survey(figure).measure(figure.term(target))
    return readings and [reading.value for reading in readings]


@pytest.mark.parametrize(
    ("givens", "target", "expected"),
    [
        (r"AC = 5 \mathrm{cm}; BC = 120 \mathrm{mm}; AC \perp BC", "AB", [13]),
        ("∠BAC = 30°; AB = 8; BC = 5", "AC", [4 * 3**0.5 - 3, 4 * 3**0.5 + 3]),
        ("∠BAC = 30°; AB = 8; BC = 4", "AC", [4 * 3**0.5]),
        ("isosceles(ABC); AB = 5; BC = 6", "perimeter(ABC)", [16, 17]),
        ("isosceles(ABC); AB = 3; BC = 6", "perimeter(ABC)", [15]),
        ("midpoint(D, AB); midpoint(E, AC); BC = 14", "DE", [7]),
        ("∠BAC = (2x + 10)°; ∠ABC = 3x; ∠ACB = 50°", "x", [24]),
        ("AB = 15; AC = 13; AD = 12; on_line(D, BC); AD ⊥ BC", "BC", [4, 14]),
        ("AB = 15; AC = 13; AD = 12; on_segment(D, BC); AD ⊥ BC", "BC", [14]),
        ("AH = 5.2; CA = 7.9; BC = 6.7; on_line(H, BC); AH ⊥ BC", "BH", [6.7 - 35.37**0.5, 6.7 + 35.37**0.5]),
        ("AB : BC : CA = 3 : 4 : 5", r"\sin \angle BAC", [0.8]),
        ("right_angled(ABC); AB = 3; BC = 4; AC < 4", "AC", [7**0.5]),
    ],
)
def test_finds_every_case(givens, target, expected):
    assert values(givens, target) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    ("givens", "target", "words"),
    [("AB = 5; ∠BAC = 40°", "BC", "Still free to change: $BC$"), ("∠BAC = 50°; ∠ABC = 60°", "AB", "size is free")],
)
def test_says_what_too_few_givens_leave_free(givens, target, words):
    figure = triangle(givens)
    assert values(givens, target) is None
    assert words in why_free(figure.term(target), survey(figure), "en")


def test_sets_aside_a_given_that_holds_only_as_rounded():
    assert [given.formal() for given in survey(triangle("AC = 5; BC = 5; AB = 7.07; AC ⊥ BC")).rounded] == ["AB = 7.07"]
    assert not survey(triangle("AC = 5; BC = 5; AB = 7.09; AC ⊥ BC")).cases


@pytest.mark.parametrize(("x", "expected"), [(40, 4 * 3**0.5 - 3), (100, 4 * 3**0.5 + 3)])
def test_the_first_case_is_the_one_like_the_sketch(x, expected):
    sketch = (Point(name="A", x=0, y=0), Point(name="B", x=70, y=40), Point(name="C", x=x, y=0))
    at = survey(triangle("∠BAC = 30°; AB = 8; BC = 5"), sketch).cases[0].at
    assert abs(at["A"] - at["C"]) == pytest.approx(expected)


def test_a_free_triangle_is_level_and_has_nothing_special():
    figure = triangle("midpoint(D, BC)")
    at = levelled(figure.relations, tidied(survey(figure).cases[0]))
    angles = sorted(figure.term(f"∠{name}").value(at) for name in ("BAC", "ABC", "ACB"))
    assert min(angles[1] - angles[0], angles[2] - angles[1], abs(90 - angles[2])) > 6
    assert sorted(round(at[corner].imag, 9) > 0 for corner in "ABC") == [False, False, True]


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.floats(5, 120), st.floats(0.2, 1.6), st.floats(-2, 3), st.permutations("ABCPQ"))
def test_two_sides_and_an_angle_give_the_roots_of_the_cosine_rule(angle, ratio, exponent, letters):
    angle, ratio, side = round(angle, 3), round(ratio, 3), round(10**exponent, 4)
    root = cmath.sqrt(ratio**2 - math.sin(math.radians(angle)) ** 2)
    assume(abs(root) > 0.02 and abs(ratio - 1) > 0.01)
    thirds = (math.cos(math.radians(angle)) + sign * root for sign in (-1, 1))
    expected = [side * third.real for third in thirds if not third.imag and third.real > 0]
    assume(expected)
    a, b, c = letters[:3]
    figure = read_givens(
        (f"triangle({a}{b}{c})", f"∠{b}{a}{c} = {angle}°", f"{a}{b} = {side}", f"{b}{c} = {ratio}{a}{b}")
    )
    assert [reading.value for reading in survey(figure).measure(figure.term(a + c))] == pytest.approx(expected)


def test_a_search_stops_when_its_effort_is_spent_and_says_so():
    found = search(triangle("AB = 3; BC = 4; CA = 5").relations, effort=Effort(spent=10**9))
    assert found.is_cut_short
    assert not found.cases
    assert not found.impossible

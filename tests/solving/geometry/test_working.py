import pytest

from chalkproof.geometry.branches import Branch
from chalkproof.geometry.survey import survey
from chalkproof.reading.statements.read import read_statement
from chalkproof.solving.geometry.derivation import derive
from chalkproof.solving.geometry.solve import solve_geometry
from chalkproof.typesetting.formula import typeset_prose
from tests.support.geometry import posed, triangle

T = "triangle(ABC); "


def lines(givens, target, mode="concise", language="en", task="evaluate"):
    return [step.content for step in solve_geometry(posed(givens, target, task), mode, language).steps]


def test_the_ambiguous_case_is_one_quadratic_with_both_roots():
    (line,) = lines(T + "AB = 8; BC = 5; ∠BAC = 30°", "AC")
    assert line.endswith(
        r"which gives $AC^{2} - 8\sqrt{3} \cdot AC + 39 = 0$, so $AC = 4\sqrt{3} - 3$ or $AC = 4\sqrt{3} + 3$"
    )


def test_a_root_that_is_no_length_is_rejected_in_words():
    (line,) = lines(T + "AB = 3; BC = 7; ∠BAC = 120°", "AC")
    assert line.endswith("so $AC = 5$ ($AC = -8$ is rejected: a length is positive)")


def test_herons_formula_finds_s_first():
    first, second = lines(T + "AB = 13; BC = 14; CA = 15", "area(ABC)")
    assert first == r"$s = \frac{AB + BC + CA}{2} = \frac{13 + 14 + 15}{2} = 21$"
    assert r"\sqrt{s(s - AB)(s - BC)(s - CA)} = \sqrt{21(21 - 13)(21 - 14)(21 - 15)} = 84" in second


def test_an_exterior_angle_has_a_name_of_its_own():
    problem = read_statement("In triangle ABC, ∠A = 50° and ∠B = 60°. Find the exterior angle at C.")
    (step,) = solve_geometry(problem, "concise", "en").steps
    assert step.content == r"$\angle ACD = \angle BAC + \angle ABC = 50^\circ + 60^\circ = 110^\circ$"


def test_a_line_that_uses_a_rounded_value_says_so():
    assert lines(T + "∠ACB = 90°; AC = 7; ∠BAC = 35°", "area(ABC)")[-1].endswith(
        r"\approx \frac{1}{2} \times 4.901 \times 7 \approx 17.16$"
    )


def test_a_numbered_angle_keeps_its_number_and_the_letter_is_found_first():
    givens = "on_segment(O, AB); ∠1 = ∠AOC; ∠2 = ∠COB; ∠1 = (2x)°; ∠2 = (x + 30)°"
    assert lines(givens, "∠1") == [
        r"$\angle 1 + \angle 2 = 180^\circ$",
        r"$(2x)^\circ + (x + 30)^\circ = 180^\circ$, so $x = 50$",
        r"$\angle 1 = (2x)^\circ = (2 \times 50)^\circ = 100^\circ$",
    ]


def test_auxiliary_lines_are_stated_and_handed_to_the_figure():
    steps = solve_geometry(posed("chord(AB, O); AB = 16; radius(O) = 10", "distance(O, AB)"), "exam", "zh").steps
    assert steps[0].content == r"过点$O$作$OH \perp AB$于点$H$。"
    assert [formal for step in steps for formal in step.constructs] == ["on_line(H, AB)", r"OH \perp AB", "segment(OA)"]


def test_a_proof_does_not_quote_the_result_that_it_is_to_prove():
    steps = solve_geometry(posed(T + "∠ACB = 90°; foot(D, C, AB)", r"AC^2 = AD \cdot AB", "prove"), "exam", "en").steps
    assert "two equal angles" in [step.reason for step in steps]


def test_numbers_that_fit_no_figure_are_followed_on_its_arrangement():
    case = survey(triangle("∠ACB = 90°")).cases[0]
    impossible = triangle("∠ACB = 90°; AC = 3; BC = 4; ∠BAC = 20°")
    arranged = type(case)(Branch(impossible.relations), case.at, case.placer)
    assert derive(arranged, impossible.term("AB")).result.precise == 5


def test_a_double_root_at_zero_is_followed():
    cut = "on_extension(D, AC); on_extension(E, BC); AB ∥ DE; "
    case = survey(triangle(cut + "CD = 2; CA = 4; CB = 4")).cases[0]
    lettered = triangle(cut + "CD = 2 + x; CA = 4 + x; CB = 4 - x; CE = 2")
    figure = type(case)(Branch(lettered.relations), {**case.at, "x": 1e-9 + 0j}, case.placer)
    assert float(derive(figure, lettered.term("CB")).result.precise) == pytest.approx(4)


def test_what_only_looks_true_is_not_derived():
    case = survey(triangle("AB = AC; ∠BAC = 40°")).cases[0]
    fewer = triangle("∠BAC = 40°")
    assert derive(type(case)(Branch(fewer.relations), case.at, case.placer), fewer.term("∠ABC")) is None


@pytest.mark.parametrize(("mode", "language"), [("exam", "zh"), ("teaching", "en"), ("concise", "zh")])
def test_every_kind_of_line_can_be_typeset(mode, language):
    written = [
        *lines("sector(AB, O); OA = 6; ∠AOB = 60°", "segment_area(AB, O)", mode, language),
        *lines("parallelogram(ABCD); segment(AC)", "congruent(ABC, CDA)", mode, language, "prove"),
        *lines("on_circle(P, O); radius(O) = 2; OA = 5", "greatest(PA)", mode, language),
    ]
    assert all(typeset_prose(line).width for line in written)

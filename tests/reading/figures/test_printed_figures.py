import cmath
import math

import pytest

from benchmark.reading.figures.drawing import Drawing
from chalkproof.export.blocks import Paragraph
from chalkproof.export.report import report_sheet
from chalkproof.reading.figures.labels import label_of
from chalkproof.reading.ocr.marks import Box
from chalkproof.spec import Stage, Work
from tests.support.printed_figures import A, B, C, drawn_facts, picture_of, reading_of, right_triangle, triangle


def test_values_in_the_figure_are_solved_shown_as_such_and_outlive_a_corrected_statement(shared_pipeline):
    engine = shared_pipeline.engine("builtin")
    work = shared_pipeline.finish(Work(pictures=[picture_of(right_triangle(), "Find AC.")]), engine)
    assert (work.verdict, work.solution.answers[0].value) == ("verified", 10)
    assert drawn_facts(work.problem) == {"AB = 6", "BC = 8", r"\angle ABC = 90^\circ"}
    six = next(fact.region for fact in work.problem.relations if fact.formal == "AB = 6")
    assert (six.left, six.top) == pytest.approx((0.25, 0.54), abs=0.02)
    assert any(isinstance(block, Paragraph) and "From the figure" in str(block) for block in report_sheet(work).blocks)
    work = shared_pipeline.finish(work.edited(Stage.RECOGNISE, statement="Find the area of the triangle."), engine)
    assert work.solution.answers[0].value == 24


def test_an_angle_that_only_looks_square_is_not_taken_and_corners_get_letters():
    page = triangle("")
    page.length(A, B, "6 cm", C)
    page.length(A, C, "x cm", B)
    problem = reading_of(page, "Find the length of the side marked x.")
    assert drawn_facts(problem) == {r"AB = 6\,\mathrm{cm}", r"AC = x\,\mathrm{cm}"}
    assert (problem.questions[0].targets, problem.uncertainties) == (("x",), ())


def test_a_label_that_may_be_a_part_or_the_whole_is_in_doubt():
    page = triangle()
    page.path((A, foot := B + 0.85 * (C - B)))
    page.label(foot, -1j, "D")
    page.label(B + 0.5 * (C - B), -1j, "7")
    assert ["two things" in doubt.message for doubt in reading_of(page, "Find AC.").uncertainties] == [True]


@pytest.mark.parametrize(
    ("statement", "codes"), [("Find AC.", ["figure_unclear"]), ("如图，AB = 2BC，BC = 3，AB ⊥ BC，求AC的长。", [])]
)
def test_stray_ink_is_in_doubt_unless_the_statement_needs_no_figure(statement, codes):
    page = right_triangle() if codes else triangle()
    page.arc(B + 70, 25, 0, 2.5)
    assert [doubt.code for doubt in reading_of(page, statement).uncertainties] == codes


def test_the_statement_s_rectangle_is_the_figure_s():
    page = Drawing("New Computer Modern", 0.6)
    page.polygon(A, B, C, A + C - B)
    page.length(B, C, "9", A)
    problem = reading_of(page, "Find the perimeter of the rectangle.")
    assert (problem.questions[0].targets, drawn_facts(problem)) == (("perimeter(ABCD)",), {"BC = 9"})


@pytest.mark.parametrize(
    ("text", "kind", "name", "value"),
    [
        ("B'", "name", "B'", ""),
        ("0", "name", "O", ""),
        ("P(-1.5, 2)", "point", "P", "-1.5,2"),
        (r"\vec{a}=(3,-1)", "vector", "a", "3,-1"),
        (r"(2x+5)^\circ", "angle", "", "(2x+5)"),
        (r"2\sqrt{3}\,\mathrm{cm}", "amount", "", r"2\sqrt{3} \mathrm{cm}"),
        ("2m+3", "amount", "", "2m+3"),
        ("y=2x+1", "equation", "y", "2x+1"),
        ("Not to scale", "words", "", ""),
        ("?=(7,1)", "unread", "", ""),
    ],
)
def test_labels_are_sorted_by_their_form(text, kind, name, value):
    label = label_of(Box(0, 0, 1, 1), text)
    assert (label.kind, label.name, label.value) == (kind, name, value)


def test_a_statement_that_is_whole_without_letters_does_not_take_the_figure_s():
    problem = reading_of(right_triangle(""), "A right triangle has legs 8 and 6. Find the hypotenuse.")
    assert (drawn_facts(problem), problem.uncertainties) == (set(), ())


def test_a_drawing_beside_a_sum_holds_nothing_back():
    page = triangle("")
    page.arc(B + 70, 25, 0, 2.5)
    problem = reading_of(page, "Expand (x + 1)(x + 2).")
    assert (len(problem.figures), problem.uncertainties) == (1, ())


def test_a_dimension_line_and_a_sector_are_read():
    page = Drawing("New Computer Modern", 0.6)
    page.path((B + cmath.rect(130, math.pi / 3), B, B + 130))
    page.arc(B, 130, 0, math.pi / 3)
    page.angle(B + 130, B, B + cmath.rect(130, math.pi / 3), "60°")
    page.arrow(B + 50 - 12j, B - 12j)
    page.arrow(B + 80 - 12j, B + 130 - 12j)
    page.label(B + 65 - 12j, 0, "9")
    problem = reading_of(page, "Find the area of the sector.")
    assert drawn_facts(problem) == {r"\angle AOB = 60^\circ", "AO = 9", "on_circle(A, O)", "on_circle(B, O)"}


@pytest.mark.parametrize(
    ("statement", "labels"),
    [
        ("A right triangle has legs 6 and 9. Find the hypotenuse.", ["$8$"]),
        ("AB = 6, BC = 9 and AB ⊥ BC. Find AC.", ["$8$"]),
        ("AB = 8, BC = 6 and AB ⊥ BC. Find AC.", ["$6$", "$8$"]),
        ("AB = 6, BC = 8 and AB ⊥ BC. Find AC.", []),
        ("A car travels 6 m in 2 s. Find its average speed.", ["$8$"]),
    ],
)
def test_a_statement_that_is_solved_alone_is_held_back_by_a_figure_that_says_otherwise(statement, labels):
    page = right_triangle()
    page.arc(B + 70, 25, 0, 2.5)
    problem = reading_of(page, statement)
    assert (drawn_facts(problem), sorted(doubt.source for doubt in problem.uncertainties)) == (set(), labels)


def test_a_narrow_angle_has_its_label_outside():
    page, apex = Drawing("New Computer Modern", 0.6), B + cmath.rect(170, math.radians(20))
    page.polygon(apex, B, C)
    page.arc(B, 28, 0, math.radians(20))
    page.label(B + 20 + 20j, 0, "20°")
    page.angle(apex, C, B, "x")
    problem = reading_of(page, "Find the size of angle x.")
    assert (drawn_facts(problem), problem.uncertainties) == ({r"\angle ABC = 20^\circ", r"\angle ACB = x"}, ())


def test_the_shape_is_the_figure_s_outline_and_may_have_a_dent():
    page = Drawing("New Computer Modern", 0.6)
    page.polygon(A, B, C, C + 50j, B + 60 + 50j, A + 60)
    page.length(B, C, "9", A)
    problem = reading_of(page, "Find the perimeter of the shape.")
    assert [fact.formal for fact in problem.objects] == ["polygon(ABCDEF)"]
    assert (problem.questions[0].targets, drawn_facts(problem)) == (("perimeter(ABCDEF)",), {"BC = 9"})


def test_a_numbered_angle_can_be_asked_for():
    page = triangle()
    page.arc(C, 14, math.pi, -0.64)
    page.label(C - 24 + 8j, 0, "1")
    problem = reading_of(page, "如图，∠A = 50°，∠B = 90°，求∠1的度数。")
    assert (problem.questions[0].targets, drawn_facts(problem)) == ((r"\angle 1",), {r"\angle 1 = \angle ACB"})


def test_column_vectors_belong_to_their_arrows():
    page = Drawing("New Computer Modern", 0.6)
    for tail, tip, text in ((B, A + 40, "$arrow(a) = vec(1, 3)$"), (A + 40, C, "$arrow(b) = vec(4, -3)$")):
        page.arrow(tail, tip)
        page.length(tail, tip, text, B + 50)
    page.arrow(B, C)
    page.length(B, C, "$arrow(c)$", A)
    problem = reading_of(page, "Find $arrow(c)$.")
    assert drawn_facts(problem) == {r"\vec{a} = (1, 3)", r"\vec{b} = (4, -3)", r"\vec{c} = \vec{a} + \vec{b}"}
    assert not problem.uncertainties


def test_a_minus_in_line_with_a_dashed_guide_is_no_dash():
    page = Drawing("Libertinus Serif", 0.8)
    for tail, tip, name in ((-110, 90, "x"), (-80j, 80j, "y")):
        page.arrow(complex(tail), complex(tip))
        page.label(complex(tip), -1j if name == "x" else -1, name)
    page.dot(point := -72 - 48j)
    page.label(point, point, "Q")
    page.path((point, -72 + 0j), dashed=True)
    page.path((point, -48j), dashed=True)
    page.label(-72 + 0j, 1j, "−6")
    page.label(5 - 48.5j + 6, 0, "−4")
    problem = reading_of(page, "Find the distance from Q to the origin.")
    assert r"Q = \operatorname{point}(-6, -4)" in drawn_facts(problem)


def test_an_angle_s_label_that_is_unlike_its_angle_is_a_doubt_and_no_fact():
    page = triangle()
    page.angle(A, C, B, "137°")
    problem = reading_of(page, "Find angle A.")
    assert (drawn_facts(problem), [doubt.source for doubt in problem.uncertainties]) == (set(), [r"$137^\circ$"])

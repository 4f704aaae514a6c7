"""Polygons, circles, crossings, folds and turns."""

from pathlib import Path

import pytest

from chalkproof.reading.statements.read import read_statement
from chalkproof.solving.solve import solve

# Model-written statements, each with the values of its answers.
STATEMENTS = [line.split(" | ") for line in Path(__file__).with_name("shapes.txt").read_text("utf-8").splitlines()]


@pytest.mark.parametrize(("text", "expected"), STATEMENTS, ids=[str(line + 1) for line in range(len(STATEMENTS))])
def test_the_reading_is_whole_and_gives_the_answer(text, expected):
    problem = read_statement(text)
    assert problem.uncertainties == ()
    values = [answer.value for answer in solve(problem, "concise", problem.language).answers]
    assert values == pytest.approx([float(value) for value in expected.split("; ")], rel=2e-3)


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("在▱ABCD中，E、F分别是AB、CD的中点，求证：四边形AECF是平行四边形。", "parallelogram(AECF)"),
        ("在△ABC中，AB=AC，D是BC的中点，求证：△ABD≌△ACD。", "congruent(ABD, ACD)"),
        ("AB是⊙O的直径，点C在⊙O上，点D在AB的延长线上，∠BCD=∠A。求证：CD是⊙O的切线。", "tangent(CD, O)"),
    ],
)
def test_a_claim_is_never_among_the_givens(text, claim):
    problem = read_statement(text)
    assert problem.questions[0].targets == (claim,)
    assert not any(fact.formal == claim or "tangent" in fact.formal for fact in problem.facts())


@pytest.mark.parametrize(
    "text",
    [
        "A square of side 4 is inscribed in a circle. Find its area.",
        "A rectangle has length 6. A square has side 3. Find the width.",
        "In rectangle ABCD, AB = 3 and the width is 4. Find AC.",
        "在矩形ABCD中，AB=3，BC=4，点D落在点F处，求AF的长。",
        "⊙O与⊙P外切，半径为3，求OP的长。",
        "直线AB、CD相交于点O，∠O=40°，求∠AOD的度数。",
        "A triangle has angles 50° and 60°. Find each angle.",
        "A rhombus has side 5 and a diagonal of 6. Find each diagonal.",
        "A right triangle has smallest angle 30°. Find the other acute angle.",
        "A triangle has longest side 7, shortest side 3 and perimeter 15. Find the third side.",
        "An isosceles triangle has base 6 and one altitude is 4.8. Find its area.",
        "A parallelogram has sides 4 and 6 and height 3. Find its area.",
        "In sector AOB, OA = 6 and ∠AOB = 240°. Find the area of sector AOB.",
        "A semicircle has radius 4. Find the circumference.",
        "An isosceles triangle has a leg of 5 and an altitude of 4. Find its area.",
        "In triangle ABC, AB = 5, BC = 3 and AC = 7. Find the shortest distance from A to the segment BC.",
        "In triangle ABC, AB = 5, AC = 5, BC = 6. AD is the altitude from B. Find AD.",
        "In isosceles triangle ABC, AB = AC = 5. D is on AB. BC is the base of triangle DBC. Find AD.",
        "A is on circle O. Circles P and O touch externally. Their radii are 2 and 3. Find OA.",
        "A square has side 1.234 m. Find its perimeter. Give your answer in m to the nearest cm.",
    ],
)
def test_a_part_that_could_be_several_is_not_guessed(text):
    assert read_statement(text).uncertainties


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("线段AB=8，在直线AB上取一点C，使BC=3，求AC的长。", "on_line(C, AB)"),
        ("线段AB=6，动点C在射线AB上移动，BC=2，求AC。", "on_ray(C, AB)"),
        ("在△ABC中，点D、E分别在直线AB、BC上，求DE的长。", "on_line(E, BC)"),
        ("在△ABC中，点D、E分别在边AB、射线BC上，求DE的长。", "on_segment(D, AB)"),
        ("在矩形ABCD中，沿AE折叠，点D落在直线BC上的点F处，求CF的长。", "on_line(F, BC)"),
        ("在△ABC中，O是△ABC的内心，过点O作EF∥BC交AB于点E，交AC于点F，求EF的长。", "on_line(O, EF)"),
        ("In triangle ABC, circle O touches AB, BC and CA at D, E and F. Find AD.", "on_segment(E, BC)"),
        ("在△ABC中，⊙O与AB、BC、CA都相切，求⊙O的半径。", "inside(O, ABC)"),
        ("In circle O, ∠AOB = 60°. Find the length of minor arc ACB.", "on_minor_arc(C, AB, O)"),
    ],
)
def test_a_word_that_says_where_is_kept(text, given):
    problem = read_statement(text)
    assert problem.uncertainties == ()
    assert given in [fact.formal for fact in problem.facts()]

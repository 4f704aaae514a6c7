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
    ],
)
def test_a_part_that_could_be_several_is_not_guessed(text):
    assert read_statement(text).uncertainties

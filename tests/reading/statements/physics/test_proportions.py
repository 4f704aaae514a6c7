import pytest

from chalkproof.reading.statements.physics.read import read_physics
from tests.support.physics import worked


@pytest.mark.parametrize(
    ("text", "factor"),
    [
        ("If the speed of a car is tripled, by what factor does its kinetic energy increase?", 9),
        ("What happens to the period of a pendulum if its length is quadrupled?", 2),
        ("If the mass of a pendulum bob is doubled, what happens to the period?", 1),
        ("If the net force on a cart is doubled and its mass is halved, what happens to its acceleration?", 4),
        ("If the charge on each of two point charges is doubled, what happens to the force between them?", 4),
        ("两个点电荷之间的距离变为原来的2倍，则它们之间的库仑力变为原来的多少倍？", 0.25),
    ],
)
def test_a_factor_follows_from_the_powers(text, factor):
    _, solution, report = worked(text)
    assert (solution.answers[0].value, report.verdict) == (pytest.approx(factor), "verified")


def test_options_may_be_factors_in_words():
    _, solution, report = worked(
        "If the distance between two planets is doubled, the gravitational force between them is"
        " (A) doubled (B) halved (C) one quarter as much (D) four times as much"
    )
    assert (solution.answers[0].choice, report.verdict) == ("C", "verified")


@pytest.mark.parametrize(
    "text",
    [
        "If the voltage across a resistor is doubled, what happens to its resistance?",
        "If the mass of a ball is doubled, what happens to its acceleration?",
        "If the masses of two planets are doubled, what happens to the gravitational force between them?",
        "If the mass of a cart is doubled while its momentum stays the same, what happens to its kinetic energy?",
        "If the radius of a planet is doubled, what happens to the gravitational force between the planet and a star?",
        "If the mass of a cart is doubled, what happens to its speed if its kinetic energy is unchanged?",
    ],
)
def test_a_proportion_that_does_not_follow_is_not_read(text):
    problem = read_physics(text)
    assert problem is None or problem.questions[0].targets != ("factor",)

import pytest

from chalkproof.geometry.givens import givens_of
from chalkproof.geometry.survey import survey_of
from tests.support.constructions import figure_problem
from tests.support.geometry import formals

SLANTED = {"A": 0j, "B": 10 + 0j, "C": 13 + 6j, "D": 3 + 6j}
ROUND = {"O": 0j, "A": 5 + 0j, "B": 3 + 4j, "C": -3 + 4j}


def surveyed(givens, target, at):
    asked = figure_problem(formals(givens), target, at)
    figures = survey_of(asked, asked.questions[0])
    return [reading.value for reading in figures.measure(givens_of(asked).term(target))], figures


@pytest.mark.parametrize(
    ("givens", "target", "at", "expected"),
    [
        ("inscribed(ABC, O); arc_angle(AB, O) = 80°; arc_angle(BC, O) = 30°", "∠AOC", ROUND, 110),
        ("inscribed(ABC, O); arc_angle(AB, O) = 80°; ∠BOC = 30°", "∠AOC", {**ROUND, "C": 4 + 3j}, 50),
        ("trapezoid(ABCD); ∠DAB = 70°", "∠ADC", {**SLANTED, "C": 8 + 6j}, 110),
        ("parallelogram(ABCD); AB = 3x - 4; DC = x + 20", "x", SLANTED, 12),
        ("radius(O) = 5; on_circle(B, O); OA = 8", "greatest(AB)", {**ROUND, "A": 8 + 0j}, 13),
    ],
)
def test_the_positions_choose_the_configuration(givens, target, at, expected):
    values, figures = surveyed(givens, target, at)
    assert values == pytest.approx([expected])
    assert not figures.omitted


def test_lengths_that_take_no_heed_of_the_angles_are_set_aside():
    values, figures = surveyed("parallelogram(ABCD); AB = 9; AD = 8; ∠CAB = 25°; ∠CAD = 45°", "∠ABC", SLANTED)
    assert values == pytest.approx([110])
    assert [given.formal() for given in figures.set_aside] in (["AB = 9"], ["AD = 8"])


def test_a_relation_that_the_figure_belies_is_set_aside():
    values, figures = surveyed("parallelogram(ABCD); AB ⊥ DC; AB = 9", "DC", SLANTED)
    assert values == pytest.approx([9])
    assert [given.formal() for given in figures.set_aside] == [r"AB \perp DC"]

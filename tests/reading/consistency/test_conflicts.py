import pytest

from chalkproof.reading.consistency.conflicts import conflicts_in, disagrees
from chalkproof.reading.statements.read import read_statement

SQUARE, ROW = r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", r"\begin{pmatrix}1&2&3\\4&5&6\end{pmatrix}"
INCONSISTENT = "GEOMETRY_INCONSISTENT"
CASES = [
    ("In triangle ABC, ∠A = 50°, ∠B = 60°, ∠C = {}° and AB = 4. Find BC.", 70, 80, INCONSISTENT),
    ("In triangle ABC, AB = 3, BC = 4 and AC = {}. Find angle A.", 6, 8, INCONSISTENT),
    ("In triangle ABC, ∠B = 90°, AB = 3, BC = 4 and AC = {}. Find the area of the triangle.", 5, 6, INCONSISTENT),
    ("A(0, 0), B(3, 4), AB = {}. Find the midpoint of AB.", 5, 6, INCONSISTENT),
    ("P(3, {}) lies on the circle $x^2 + y^2 = 25$. Find the radius of the circle.", 4, 5, INCONSISTENT),
    (r"$\vec a = (1, 2)$, $\vec b = (3, 1)$, $\vec a + \vec b = (4, {})$. Find $|\vec a|$.", 3, 8, INCONSISTENT),
    (r"$\vec a = (1, 2)$, $\vec b = ({})$. Find $\vec a + \vec b$.", "3, 1", "3, 1, 2", "DIMENSION_MISMATCH"),
    (f"$A = {ROW}$, $B = {SQUARE}$. Find ${{}}$.", "BA", "AB", "DIMENSION_MISMATCH"),
    (f"$A = {ROW}$, $B = {SQUARE}$. Find ${{}}$.", "B + B", "A + B", "DIMENSION_MISMATCH"),
    (r"Given $\sin x = {}$, find $\cos 2x$.", 0.6, 6, "VALUE_OUT_OF_RANGE"),
]


@pytest.mark.parametrize(("statement", "sound", "misread", "code"), CASES)
def test_one_wrong_value_is_a_conflict_and_the_right_one_is_none(statement, sound, misread, code):
    readings = [read_statement(statement.replace("{}", str(value))) for value in (sound, misread)]
    assert [[doubt.code for doubt in conflicts_in(reading)] for reading in readings] == [[], [code]]


def test_an_equation_may_have_no_solution():
    assert not disagrees(read_statement(r"Solve $\sin x = 6$."))


def test_a_name_that_does_not_exist_is_worth_reading_again():
    assert disagrees(read_statement("In triangle ABC, AB = 3, BC = 4 and AC = 5. Find AD."))

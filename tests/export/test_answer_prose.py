import pytest

from chalkproof.export.answer_prose import answer_prose
from chalkproof.spec import Answer


@pytest.mark.parametrize(
    ("fields", "prose"),
    [
        ({"name": "x", "latex": r"3, \frac{1}{2}"}, r"$x = 3$ or $x = \frac{1}{2}$"),
        ({"name": "(x, y)", "latex": "(1, 2), (3, 4)"}, "$(x, y) = (1, 2)$ or $(x, y) = (3, 4)$"),
        ({"name": "x", "latex": "(-2, 1]"}, r"$-2 < x \le 1$"),
        ({"name": "x", "latex": "(-2, 3)"}, r"$-2 < x < 3$"),
        ({"name": "x", "latex": r"\emptyset"}, "no solution"),
        ({"name": "a", "latex": "5", "unit": "m/s^2"}, r"$a = 5\ \mathrm{m/s^{2}}$"),
        ({"name": r"\angle C", "latex": r"70^\circ", "unit": "degree"}, r"$\angle C = 70^\circ$"),
        ({"latex": "7", "choice": "B"}, "B ($7$)"),
        ({"latex": "y = 2x + 1", "name": "l"}, "$y = 2x + 1$"),
    ],
)
def test_an_answer_reads_as_a_teacher_writes_it(fields, prose):
    assert answer_prose(Answer(**fields), "en") == prose

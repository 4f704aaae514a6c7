import pytest

from chalkproof.checking.equivalence.agreement import agreement
from chalkproof.spec import Answer


def answers(latex, **fields):
    return [Answer(latex=latex, **fields)]


@pytest.mark.parametrize(
    ("ours", "theirs", "agreed"),
    [
        ("3, 4", "4, 3", True),
        (r"-\sqrt{8}, \sqrt{8}", r"\pm 2\sqrt{2}", True),
        (r"\frac{1}{2}", "0.5", True),
        (r"30^\circ", r"\frac{\pi}{6}", True),
        ("(x + 1)(x - 1)", "x^2 - 1", True),
        (r"(-\infty, \frac{1}{2}] \cup (3, \infty)", r"(-\infty, 0.5] \cup (3, +\infty)", True),
        (r"\emptyset", r"\varnothing", True),
        ("3, 4", "3", False),
        ("3", "-3", False),
        (r"\emptyset", "3", False),
        (r"\sqrt{13}", "3.61", None),
        (r"(-\infty, 2]", r"x \le 2", True),
        (r"30^\circ, 150^\circ", "30, 150", None),
        ("x - y", "y - x", None),
        ("3", "(", None),
    ],
)
def test_two_answers_differ_only_where_that_is_plain(ours, theirs, agreed):
    assert agreement(answers(ours), answers(theirs)) is agreed


def test_answers_are_matched_by_name_and_unit():
    x, y = answers("1", name="x") + answers("2", name="y")
    assert agreement([x, y], [y, x]) is True
    assert agreement(answers("1", unit="m"), answers("100", unit="cm")) is True

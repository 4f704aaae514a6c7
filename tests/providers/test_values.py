import pytest

from chalkproof.providers.values import with_values
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec

PROBLEM = ProblemSpec(text="")


def answers(*latex, **fields):
    return with_values(AnswerSpec(answers=[Answer(latex=each, **fields) for each in latex]), PROBLEM).answers


@pytest.mark.parametrize(
    ("latex", "value"),
    [
        (r"\frac{3}{4}", 0.75),
        (r"40^\circ", 40),
        (r"\sin 30^\circ", 0.5),
        ("3, 4", None),
        ("10^{400}", None),
        ("(", None),
    ],
)
def test_a_value_is_worked_out_from_the_latex(latex, value):
    assert answers(latex, value=99)[0].value == value

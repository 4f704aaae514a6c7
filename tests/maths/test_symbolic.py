import pytest

from chalkproof.maths.domain import restrictions
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.latex import to_latex
from chalkproof.maths.parser import parse
from chalkproof.maths.symbolic import to_sympy
from chalkproof.solving.printing import Style, tree_of


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("12+x^2-7x", "x^{2} - 7x + 12"),
        ("-x+3", "3 - x"),
        ("1/√2", r"\frac{\sqrt{2}}{2}"),
        ("(-8)^(1/3)", "-2"),
        ("cbrt(x)", r"\sqrt[3]{x}"),
        ("log(3, 2)", r"\log_{2} 3"),
        ("2i-1", "-1 + 2i"),
    ],
)
def test_results_are_written_as_at_school(text, latex):
    assert to_latex(tree_of(to_sympy(parse(text)), Style())) == latex


def test_restrictions_survive_cancelling():
    assert [to_latex(limit) for limit in restrictions(parse(r"x/x + \sqrt{x-1}"))] == [r"x \ne 0", r"x - 1 \ge 0"]


def test_division_by_zero_is_not_infinity():
    with pytest.raises(UndefinedError):
        to_sympy(parse("1/(5/(3-3))"))

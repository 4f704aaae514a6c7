import pytest

from chalkproof.reading.harmless import without_harmless_doubts
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Uncertainty


@pytest.mark.parametrize(
    ("statement", "source", "alternatives", "stays"),
    [
        ("已知$2x=8$，求$x$的值", "已", ("己",), False),
        ("Given $x=2$, find $3x$", ",", (".",), False),
        ("Solve $2x=8$", "8", ("3",), True),
        ("Solve $2x=8$", "8", (")",), True),
        ("Solve $2x=8$", "8", (), True),
        ("Solve $x+1=8$", "+", ("-",), True),
        ("求函数$y=-x^{2}+1$的最大值", "大", ("小",), True),
    ],
)
def test_only_a_doubt_that_could_change_the_problem_stays(statement, source, alternatives, stays):
    doubt = Uncertainty(kind="doubtful", message="?", source=source, alternatives=alternatives, code="ocr_unclear")
    problem = read_statement(statement)
    assert problem.uncertainties == ()
    assert without_harmless_doubts(problem.but(uncertainties=(doubt,))).uncertainties == ((doubt,) if stays else ())

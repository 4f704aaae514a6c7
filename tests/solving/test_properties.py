"""Problems built backwards from their answers."""

from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from chalkproof.maths.numeric import evaluate
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import flatten, number, substitute
from tests.support.solving import solved

SMALL = st.integers(-6, 6)
SCALE = SMALL.filter(bool)
QUICK = settings(max_examples=40, derandomize=True, deadline=None, database=None)


@QUICK
@given(SCALE, SMALL, SCALE, SMALL)
def test_a_quadratic_has_the_roots_of_its_factors(a, b, c, d):
    answer = solved(f"solve | x | ({a * c})x^2+({a * d + b * c})x=({-b * d})").answers[0]
    assert [evaluate(root) for root in flatten(parse(answer.latex), "list")] == sorted(
        {Fraction(-b, a), Fraction(-d, c)}
    )


@QUICK
@given(SCALE, SMALL, SCALE, SMALL, st.sampled_from(["simplify", "expand", "factorise", "fraction"]))
def test_every_line_of_a_rewriting_has_the_value_of_the_first(a, b, c, d, task):
    line = f"{task} | (({a})x+({b}))(x+({d}))-({c})(x+({d}))"
    if task == "fraction":
        line = f"simplify | ({a})/(x+({b}))-(x+({c}))/(x^2-({d * d}))"
    solution = solved(line)
    assert solution.answers
    for step in (step for step in solution.steps if step.formal):
        left, right = substitute(parse(step.formal), {"x": number(Fraction(17, 7))}).arguments
        assert evaluate(left) == evaluate(right)

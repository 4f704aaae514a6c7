"""What the words round an equation say of its roots."""

import pytest

from tests.support.statements import answers_of, compact, worked


@pytest.mark.parametrize(
    ("statement", "answer"),
    [
        ("The product of the roots of x²+x+k=0 is 5. Find k.", "5"),
        ("The roots of x²+px+8=0 are α and β. Given that α²+β²=-7, find p.", "-3,3"),
        ("The real roots of x²+px+8=0 are α and β. Given that α²+β²=-7, find p.", r"\emptyset"),
        ("已知x₁,x₂是方程x²+(2k+1)x+k²-2=0的两根，且x₁²+x₂²=11，求k的值", "1"),
        ("Find all the roots of x³+4x=0.", "-2i,0,2i"),
        ("Find all the roots of x³-3x²+3x-1=0.", "1"),
        ("已知关于x的方程(m-1)x²+2x+1=0，若该一元二次方程有实数根，求m的取值范围", r"(-\infty,1)\cup(1,2]"),
        ("Write x³-2x as a product of linear factors.", r"x(x+\sqrt2)(x-\sqrt2)"),
    ],
)
def test_is_solved_and_verified(statement, answer):
    _, solution, report = worked(statement)
    assert (answers_of(solution), report.verdict) == (compact(answer), "verified")


def test_a_quadratic_factor_is_not_given_as_linear():
    assert worked("Write x³+x as a product of linear factors.")[1].unsolved


def test_the_solution_of_a_linear_equation_is_its_only_one():
    solution = worked("关于x的方程(m-1)x=m-1的解为正数，求m的取值范围")[1]
    assert answers_of(solution) == r"(-\infty,1)\cup(1,\infty)"

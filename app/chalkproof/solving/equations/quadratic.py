"""Quadratic equations by the formula and by completing the square."""

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import TWO, ZERO, Apply, Symbol, apply, is_a, number, symbols
from chalkproof.solving.equations.equation import Candidates, Equation, plus_or_minus
from chalkproof.solving.equations.polynomial import by_factorising, take_roots
from chalkproof.solving.reasons import COMPLETE_THE_SQUARE, SIMPLIFY
from chalkproof.solving.trees import add, divide, either, maths, minus, multiply, power, root, times
from chalkproof.solving.values import ascending, sign_of, simplest
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_DISCRIMINANT = Reason(
    "Work out the discriminant",
    "计算判别式",
    Words(
        "Its sign gives the number of real roots. Put negative coefficients in brackets.",
        "判别式的符号决定实数根的个数，代入负系数时要加括号。",
    ),
    key=True,
)
_NO_REAL_ROOTS = Reason("A negative discriminant means no real roots", "判别式小于 0，没有实数根", key=True)
_FORMULA = Reason(
    "Quadratic formula",
    "求根公式",
    Words(
        r"$x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}$ always works. The whole numerator is divided by $2a$.",
        r"$x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}$ 对任何一元二次方程都适用，注意整个分子都要除以 $2a$。",
    ),
    key=True,
)
_COEFFICIENTS = Reason("Read off the coefficients, with their signs", "写出各项系数")
_IN_LETTERS = r"\frac{-b \pm \sqrt{b^{2} - 4ac}}{2a} = "
_CONSTANT_TO_RIGHT = Reason("Take the constant to the right", "把常数项移到右边")
_ADD_SQUARE = Reason(
    "Add the square of half the coefficient of {} to both sides",
    "两边加上 {} 的系数一半的平方",
    Words("What is added on the left must be added on the right too.", "左边加了多少，右边也要加多少。"),
    key=True,
)


def as_asked(equation: Equation) -> Candidates | None:
    """A quadratic by the method that the question names."""
    method = equation.working.method
    if equation.degree != 2:
        return None
    if method == "quadratic_formula":
        return by_formula(equation)
    if method == "completing_the_square":
        return by_completing_the_square(equation)
    is_factorised = equation.right == ZERO and not is_a(equation.left, "add")
    return by_factorising(equation) if method == "factorising" and not is_factorised else None


def by_formula(equation: Equation) -> Candidates | None:
    if equation.degree != 2:
        return None
    working, tree = equation.working, equation.working.tree
    a, b, c = _coefficients(equation)
    named = not {"a", "b", "c"} & set(symbols(equation.node))
    if named:
        listed = [maths(equal(Symbol(name), tree(value))) for name, value in zip("abc", (a, b, c), strict=True)]
        working.say(Words(", ".join(listed), "，".join(listed)), _COEFFICIENTS)
    discriminant = simplest(b**2 - 4 * a * c)
    worked = minus(power(tree(b), TWO), times(number(4), tree(a), tree(c)))
    content = rf"$\Delta = {'b^{2} - 4ac = ' if named else ''}{to_latex(worked)} = {to_latex(tree(discriminant))}$"
    working.say(Words(content, content), _DISCRIMINANT, equal(worked, tree(discriminant)))
    sign = sign_of(discriminant)
    if sign == -1 and equation.is_complex:
        working.say(Words(r"$\Delta < 0$, so the roots are not real", r"$\Delta < 0$，方程的根是虚数"), _NO_REAL_ROOTS)
    elif sign == -1:
        why = Words(r"$\Delta < 0$, so this has no real solution", r"$\Delta < 0$，此方程无实数根")
        return equation.impossible(why, _NO_REAL_ROOTS, apply("less", worked, ZERO))
    if sign is None and not discriminant.is_number and not discriminant.is_nonnegative:
        working.assume(apply("greater_equal", tree(discriminant), ZERO))
    size = sympy.sqrtdenest(sympy.sqrt(discriminant))
    values = ascending(simplest((-b + side * size) / (2 * a)) for side in (-1, 1))

    def formula(operator: str) -> Apply:
        surd = multiply(root(tree(-discriminant), 2), apply("i")) if sign == -1 else root(tree(discriminant), 2)
        return equal(
            Symbol(equation.unknown), divide(add(tree(-b), apply(operator, surd) if operator else surd), tree(2 * a))
        )

    letter, filled = formula("plus_minus").arguments
    line = f"${to_latex(letter)} = {_IN_LETTERS if named else ''}{to_latex(filled)}$"
    working.say(Words(line, line), _FORMULA, either(map(formula, ("negate", ""))))
    if (pair := plus_or_minus(values, working)) != filled:
        working.state(equation.roots_claim(values), SIMPLIFY, shown=pair and equal(letter, pair))
    return Candidates(tuple(values))


def by_completing_the_square(equation: Equation) -> Candidates:
    tree, letter, balance = equation.working.tree, equation.letter, equation.balance()
    is_ready = equation.mask.value(equation.right).is_number and equation.gap.coeff(letter, 2) == 1
    a, b, c = sympy.Poly(equation.gap, letter).all_coeffs() if is_ready else _coefficients(equation)
    if not is_ready:
        balance.relation = equal(tree(a * letter**2 + b * letter + c), ZERO)
    half, left = simplest(b / (2 * a)), sympy.expand(letter**2 + b / a * letter)
    balance.write(tree(sympy.expand(a * left)), tree(-c), _CONSTANT_TO_RIGHT)
    balance.divide(a, tree(left), tree(-c / a))
    balance.write(add(tree(left), tree(half**2)), add(tree(-c / a), tree(half**2)), _ADD_SQUARE.about(tree(letter)))
    balance.write(power(tree(letter + half), TWO), tree(simplest(half**2 - c / a)), COMPLETE_THE_SQUARE)
    return take_roots(equation.now(balance.relation))


def _coefficients(equation: Equation) -> list[sympy.Expr]:
    """Write the equation in standard form, and give its a, b and c."""
    balance = equation.balance()
    balance.standard_form()
    coefficients: list[sympy.Expr] = sympy.Poly(balance.gap, equation.letter).all_coeffs()
    if sign_of(coefficients[0]) is None:
        equation.working.assume(apply("not_equal", equation.working.tree(coefficients[0]), ZERO))
    return coefficients

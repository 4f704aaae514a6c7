"""SymPy's general solver, for an equation that no school method fits."""

import sympy

from chalkproof.solving.equations.equation import Candidates, Equation
from chalkproof.solving.values import is_real
from chalkproof.solving.working import Reason

_BY_COMPUTER = Reason(
    "No school method applies: solved by computer algebra", "没有适用的常规方法，用计算机代数求解", key=True
)
# Beyond this size the general solver can run for many seconds.
_MOST_OPERATIONS = 12


def by_computer(equation: Equation) -> Candidates | None:
    gap = equation.working.value(equation.left) - equation.working.value(equation.right)
    if gap.free_symbols != {equation.letter}:
        return None
    values = _polynomial_roots(equation) if equation.degree else _other_roots(equation, gap)
    if values is None:
        return None
    equation.working.state(equation.roots_claim(values), _BY_COMPUTER)
    return Candidates(tuple(values))


def _polynomial_roots(equation: Equation) -> list[sympy.Expr] | None:
    polynomial = sympy.Poly(equation.gap, equation.letter)
    found = sympy.roots(polynomial, cubics=False, quartics=False)
    if sum(found.values()) == polynomial.degree():
        return [root for root in found if equation.is_complex or is_real(root)]
    is_rational = polynomial.domain.is_ZZ or polynomial.domain.is_QQ
    return [] if is_rational and not equation.is_complex and polynomial.count_roots() == 0 else None


def _other_roots(equation: Equation, gap: sympy.Expr) -> list[sympy.Expr] | None:
    if equation.is_complex or sympy.count_ops(gap) > _MOST_OPERATIONS or gap.has(sympy.floor, sympy.ceiling):
        return None
    # A power of the unknown to an unknown index has roots at negative bases, which the general solver overlooks.
    if any(part.base.has(equation.letter) and part.exp.has(equation.letter) for part in gap.atoms(sympy.Pow)):
        return None
    found = sympy.solveset(gap, equation.letter, sympy.Reals)
    return list(found) if found.is_FiniteSet or found == sympy.EmptySet else None

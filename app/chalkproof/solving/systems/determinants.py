"""Cramer's rule, for a question that asks for it."""

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Apply, Symbol, apply
from chalkproof.solving.systems.system import Solution, System
from chalkproof.solving.trees import divide, maths
from chalkproof.solving.values import simplest
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_COEFFICIENTS = Reason("The determinant of the coefficients", "系数行列式", key=True)
_REPLACED = Reason("Put the constants in the column of {}", "把 {} 的系数换成常数项", key=True)
_RULE = Reason(
    "Cramer's rule",
    "克拉默法则",
    Words("The rule needs a determinant that is not 0.", "系数行列式不为 0 时才能使用。"),
    key=True,
)


def by_cramers_rule(system: System) -> list[Solution] | None:
    """None unless the system is linear, with as many equations as unknowns and one solution."""
    letters, working = system.letters, system.working
    if len(system.gaps) != len(letters) or len(letters) < 2:
        return None
    coefficients = sympy.Matrix(system.gaps).jacobian(letters)
    constants = -sympy.Matrix(system.gaps).subs(dict.fromkeys(letters, 0))
    if coefficients.free_symbols or constants.free_symbols or simplest(coefficients.det()) == 0:
        return None
    below = _determinant("D", coefficients, _COEFFICIENTS, working)
    solution: Solution = {}
    for column, name in enumerate(system.unknowns):
        replaced = coefficients.copy()
        replaced[:, column] = constants
        above = _determinant(f"D_{{{to_latex(Symbol(name))}}}", replaced, _REPLACED.about(Symbol(name)), working)
        solution[name] = simplest(above / below)
        quotient, value = divide(working.tree(above), working.tree(below)), working.tree(solution[name])
        line = f"${to_latex(equal(Symbol(name), quotient))} = {to_latex(value)}$"
        line = maths(equal(Symbol(name), value)) if maths(quotient) == maths(value) else line
        working.say(Words(line, line), _RULE, equal(Symbol(name), value))
    return [solution]


def _determinant(name: str, matrix: sympy.Matrix, reason: Reason, working: Working) -> sympy.Expr:
    rows = (Apply("tuple", tuple(map(working.tree, row))) for row in matrix.tolist())
    value = simplest(matrix.det())
    line = f"${name} = {to_latex(equal(apply('det', apply('matrix', *rows)), working.tree(value)))}$"
    working.say(Words(line, line), reason)
    return value

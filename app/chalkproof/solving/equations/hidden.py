"""Getting a function of the unknown on its own, or giving it a letter."""

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import Apply, Node, is_a, replaced, walk
from chalkproof.solving.equations.equation import Candidates, Equation
from chalkproof.solving.trees import has


def isolate_function(equation: Equation) -> Candidates | None:
    """The equation is linear in its one function: 2 sin x - 1 = 0, or √(x + 6) - x = 0."""
    parts = equation.mask.parts
    if len(parts) != 1 or (equation.gap.has(equation.letter) and not is_a(parts[0], "sqrt", "root", "abs")):
        return None
    return isolate(equation, parts[0])


def isolate(equation: Equation, part: Node) -> Candidates | None:
    letter = equation.mask.value(part)
    if (
        not equation.gap.is_polynomial(letter)
        or not equation.gap.has(letter)
        or sympy.degree(equation.gap, letter) != 1
    ):
        return None
    if equation.gap.coeff(letter).has(equation.letter, *equation.mask.letters()):
        return None
    balance = equation.balance()
    balance.isolate(part)
    return None if balance.relation == equation.node else equation.now(balance.relation).solve()


def name_function(equation: Equation) -> Candidates | None:
    """The unknown occurs only in one function, but not linearly: 2 sin² x - sin x - 1 = 0."""
    parts = equation.mask.parts
    if len(parts) != 1 or (equation.left == parts[0] and not has(equation.right, equation.unknown)):
        return None
    if any(equation.mask.value(side).has(equation.letter) for side in equation.node.arguments):
        return None
    return equation.by_substitution(
        parts[0], lambda new: equal(*(replaced(side, {parts[0]: new}.get) for side in equation.node.arguments))
    )


def alone(equation: Equation, *operators: str) -> tuple[Apply, Node] | None:
    """The function of the unknown that makes up one whole side, and the other side, if that does not hold it too."""
    for side, other in (equation.node.arguments, equation.node.arguments[::-1]):
        if is_a(side, *operators) and side in equation.mask.parts and side not in walk(other):
            return side, other
    return None

"""Rearranges equations the way they are written on a board."""

from collections.abc import Sequence

from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import TRIGONOMETRY, Number, Operation, Quantity, Term, apply, number, operands_of, total


def isolated(equation: Equation, quantity: Quantity) -> Equation | None:
    """With the quantity, or a function of it such as its cosine, alone on the left; None if it occurs twice."""
    left, right = equation.left, equation.right
    if sum(term == quantity for side in (left, right) for term in side.walk()) != 1:
        return None
    if quantity in right.quantities():
        left, right = right, left
    while isinstance(left, Operation) and (undone := _undo(left, right, quantity)):
        left, right = undone
    return Equation(left, right)


def in_one_unknown(equations: Sequence[Equation], wanted: Quantity, unknowns: Sequence[Quantity]) -> Equation | None:
    """The last equation with the others substituted into it, if that leaves only the wanted unknown."""
    *others, main = equations
    while others:
        definitions = (
            (other, solved)
            for other in others
            for quantity in main.quantities
            if quantity in unknowns and quantity != wanted
            if (solved := isolated(other, quantity)) and solved.left == quantity
        )
        if not (found := next(definitions, None)):
            return None
        others.remove(found[0])
        main, *others = (_substituted(equation, found[1]) for equation in (main, *others))
    return main if [quantity for quantity in main.quantities if quantity in unknowns] == [wanted] else None


def _substituted(equation: Equation, definition: Equation) -> Equation:
    def replace(quantity: Quantity) -> Term:
        return definition.right if quantity == definition.left else quantity

    return Equation(equation.left.replaced(replace), equation.right.replaced(replace))


def _undo(left: Operation, right: Term, quantity: Quantity) -> tuple[Term, Term] | None:
    inner = next(operand for operand in left.operands if quantity in operand.quantities())
    rest = tuple(operand for operand in left.operands if operand is not inner)
    match left.name:
        case "add" if isinstance(inner, Operation) and inner.name == "negate":
            return inner.operands[0], total(*rest) - right
        case "add":
            return inner, total(right, *map(_opposite, rest))
        case "multiply":
            return inner, _over(right, rest)
        case "divide" if inner is left.operands[0]:
            return inner, _product(rest[0], right)
        case "divide" if isinstance(right, Operation) and right.name == "divide":
            return inner, _times(rest[0], right.operands[1]) / right.operands[0]
        case "divide":
            return inner, rest[0] / right
        case "power" if rest == (number(2),) and quantity.dimension and inner == quantity:
            return inner, apply("sqrt", right)
    return None


def _opposite(term: Term) -> Term:
    return term.operands[0] if isinstance(term, Operation) and term.name == "negate" else -term


def _product(factor: Term, other: Term) -> Term:
    if isinstance(other, Operation) and other.name == "divide":
        return _times(factor, other.operands[0]) / other.operands[1]
    return _times(factor, other)


def _times(first: Term, second: Term) -> Term:
    """A sine or a cosine goes last, as in a sin B."""
    return second * first if isinstance(first, Operation) and first.name in TRIGONOMETRY else first * second


def _over(top: Term, factors: tuple[Term, ...]) -> Term:
    first, *rest = factors
    if isinstance(first, Number) and first.exact.denominator > 1 and not first.places:
        top, factors = Operation("multiply", (number(1 / first.exact), *operands_of(top, "multiply"))), tuple(rest)
    if not factors:
        return top
    return top / (factors[0] if len(factors) == 1 else Operation("multiply", factors))

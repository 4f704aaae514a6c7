"""Turns "the root", "the larger root" and "the two roots" into formulas, once the whole question is known."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, children, is_a, substitute, symbols, transform
from chalkproof.reading.statements.algebra.meanings import UNKNOWN, both

ROOTS = (Symbol("@root_1"), Symbol("@root_2"))
EXTREME = "@extreme"
_ROOT_PUT_IN = "root_put_in"

_Quadratic = tuple[Fraction, Fraction, Fraction]


def extreme(which: str, unknown: Node) -> Node:
    """The largest or smallest value that the question's givens allow."""
    return apply(which, apply(EXTREME, unknown))


def with_extremes(target: Node, givens: Sequence[Node]) -> Node:
    return transform(
        target, lambda node: apply("set_builder", both(*givens), *children(node)) if is_a(node, EXTREME) else node
    )


def letters_in(*nodes: Node) -> tuple[str, ...]:
    return tuple(name for name in symbols(*nodes) if not name.startswith("@"))


def is_assignment(node: Node) -> bool:
    return is_a(node, "equal") and isinstance(node.arguments[0], Symbol) and not symbols(node.arguments[1])


def is_solvable(node: Node) -> bool:
    """Whether a given is an equation or an inequality in the statement's own letters."""
    if is_a(node, "and", "or"):
        return any(map(is_solvable, node.arguments))
    return is_a(node, "equal", *INEQUALITIES) and bool(letters_in(node)) and UNKNOWN.name not in symbols(node)


def with_root_put_in(equation: Node, letter: str, root: Node) -> Node:
    """The equation at one of its roots, marked so that "the roots" is not then taken to mean its other letters."""
    node = substitute(equation, {letter: root})
    return replace(node, style=_ROOT_PUT_IN) if is_a(node, "equal") else node


def has_root_put_in(node: Node) -> bool:
    return isinstance(node, Apply) and node.style == _ROOT_PUT_IN


def two_roots(givens: Sequence[Node], names: Sequence[Node]) -> tuple[Node, ...]:
    """Givens that make two names the two roots of a quadratic equation with known coefficients; else nothing."""
    if len(givens) != 1 or len(names) != 2 or not is_a(givens[0], "equal") or len(symbols(*givens)) != 1:
        return ()
    left, right = children(givens[0])
    quadratic = _coefficients(apply("add", left, apply("negate", right)))
    if quadratic is None or quadratic[2] == 0:
        return ()
    constant, linear, leading = quadratic
    if linear**2 < 4 * leading * constant:
        return ()
    each = tuple(substitute(givens[0], {symbols(*givens)[0]: name}) for name in names)
    return (*each, apply("not_equal", *names)) if linear**2 > 4 * leading * constant else each


def _coefficients(node: Node) -> _Quadratic | None:
    """Of 1, x and x², for a polynomial that never goes beyond the second degree."""
    zero, one = Fraction(0), Fraction(1)
    if not isinstance(node, Apply):
        return (node.value, zero, zero) if isinstance(node, Number) else (zero, one, zero)
    operands = [found for argument in node.arguments if (found := _coefficients(argument))]
    if not operands or len(operands) < len(node.arguments):
        return None
    if node.operator == "power" and node.arguments[1] == Number("2"):
        node, operands = apply("multiply"), [operands[0], operands[0]]
    c, b, a = operands[0]
    for r, q, p in operands[1:]:
        if node.operator == "add":
            c, b, a = c + r, b + q, a + p
        elif node.operator == "multiply" and not (a * p or a * q or b * p):
            c, b, a = c * r, c * q + b * r, c * p + b * q + a * r
        elif node.operator == "divide" and r and not (q or p):
            c, b, a = c / r, b / r, a / r
        else:
            return None
    return (c, b, a) if len(operands) > 1 else (-c, -b, -a) if node.operator == "negate" else None

"""Tells what a given is: a value for a letter, something to solve, or an equation with its root put in."""

from dataclasses import replace

from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.tree import Apply, Node, Symbol, is_a, substitute, symbols
from chalkproof.reading.statements.algebra.meanings import UNKNOWN

_ROOT_PUT_IN = "root_put_in"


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

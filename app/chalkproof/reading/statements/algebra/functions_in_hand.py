"""Settles “it” and “the function” where they mean the one function that a question has defined."""

from chalkproof.maths.tree import Node, Symbol, is_a, symbols, walk
from chalkproof.reading.statements.algebra.meanings import EXPRESSION, Clause


def function_in_hand(clause: Clause) -> dict[str, Node]:
    """What to put for EXPRESSION, if there is just one function that it can be."""
    if len(clause.shown) == 1:
        return {EXPRESSION.name: clause.shown[0]}
    equations = [node for node in clause.givens if is_a(node, "equal") and symbols(node.arguments[1])]
    graphs: list[Node] = [node for node in equations if node.arguments[0] == Symbol("y")]
    calls = (inner for node in clause.givens for inner in walk(node) if is_a(inner, "call"))
    named: list[Node] = [call for call in calls if call.arguments[1:] == (Symbol("x"),)]
    functions = list(dict.fromkeys(named or graphs))
    return {EXPRESSION.name: functions[0]} if len(functions) == 1 and not clause.shown else {}

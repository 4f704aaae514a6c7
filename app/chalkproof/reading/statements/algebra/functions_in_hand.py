"""Settles “it” and “the function” where they mean the one function that a question has defined."""

from dataclasses import replace

from chalkproof.maths.topics.functions.operators import NAMES
from chalkproof.maths.tree import Node, Symbol, is_a, substitute, symbols, walk
from chalkproof.reading.statements.algebra.meanings import EXPRESSION, Clause


def function_in_hand(clause: Clause) -> dict[str, Node]:
    """What to put for EXPRESSION, if there is just one function that it can be."""
    if len(clause.shown) == 1:
        # In “the least value of E is …, and the greatest is …” the second is of E too.
        shown = clause.shown[0]
        return {EXPRESSION.name: shown.arguments[0] if is_a(shown, *NAMES) else shown}
    equations = [node for node in clause.givens if is_a(node, "equal") and symbols(node.arguments[1])]
    graphs: list[Node] = [node for node in equations if node.arguments[0] == Symbol("y")]
    calls = (inner for node in clause.givens for inner in walk(node) if is_a(inner, "call"))
    named: list[Node] = [call for call in calls if call.arguments[1:] == (Symbol("x"),)]
    functions = list(dict.fromkeys(named or graphs))
    return {EXPRESSION.name: functions[0]} if len(functions) == 1 and not clause.shown else {}


def with_features_of(in_hand: dict[str, Node], clause: Clause) -> Clause:
    """The clause, with the function put in wherever its goal asks for a feature of “it”."""
    goal = clause.goals[0]
    targets = tuple(substitute(target, in_hand) if is_a(target, *NAMES, "call") else target for target in goal.targets)
    return replace(clause, goals=(replace(goal, targets=targets),))

"""Settles “it” and “the function” where they mean the one function that a question has defined."""

from collections.abc import Sequence
from dataclasses import replace

from chalkproof.maths.tree import Node, Symbol, is_a, substitute, symbols
from chalkproof.reading.statements.algebra.meanings import EXPRESSION, Clause


def with_function_in_hand(clause: Clause) -> Clause:
    goal = clause.goals[0]
    if EXPRESSION.name not in symbols(*goal.targets, *clause.givens) or EXPRESSION in goal.targets:
        return clause
    functions = _defined_in((*clause.shown, *clause.givens))
    if len(functions) != 1:
        return clause
    meant = {EXPRESSION.name: functions[0]}
    definitions = tuple(node for node in clause.shown if is_a(node, "equal"))
    return replace(
        clause,
        goals=(replace(goal, targets=tuple(substitute(target, meant) for target in goal.targets)),),
        givens=tuple(substitute(given, meant) for given in (*definitions, *clause.givens)),
    )


def _defined_in(nodes: Sequence[Node]) -> list[Node]:
    equations = [node for node in nodes if is_a(node, "equal") and symbols(node.arguments[1])]
    graphs: list[Node] = [node for node in equations if node.arguments[0] == Symbol("y")]
    heads = [node.arguments[0] for node in equations if is_a(node.arguments[0], "call") and symbols(node.arguments[0])]
    return list(dict.fromkeys(heads or graphs))

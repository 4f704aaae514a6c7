"""What is asked of a list of data that the statement gives elsewhere."""

from dataclasses import replace

from chalkproof.maths.tree import Node, apply, is_a
from chalkproof.reading.statements.algebra.meanings import Clause
from chalkproof.reading.statements.algebra.references import letters_in


def of_the_data(clause: Clause) -> Clause:
    """“The range” by itself is a function's, unless data are all that is given."""
    if not clause.givens or not all(is_a(given, "data") for given in clause.givens):
        return clause

    def meant(target: Node) -> Node:
        return apply("data_range") if is_a(target, "range") and not letters_in(target) else target

    return replace(clause, goals=tuple(replace(goal, targets=tuple(map(meant, goal.targets))) for goal in clause.goals))

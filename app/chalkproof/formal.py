"""A formal reading of any type of problem, parsed in that type's vocabulary."""

from chalkproof.geometry.notation import parse_formal
from chalkproof.maths.context import context_of
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node
from chalkproof.physics.notation import parse_physics
from chalkproof.spec import ProblemSpec


def tree_of(formal: str, problem: ProblemSpec) -> Node:
    if problem.type == "physics":
        return parse_physics(formal)
    return parse_formal(formal) if problem.type == "geometry" else parse(formal, context_of(problem))

"""A formal reading, for people to read."""

from chalkproof.formal import tree_of
from chalkproof.maths.latex import to_latex
from chalkproof.spec import ProblemSpec
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError


def formal_prose(formal: str, problem: ProblemSpec) -> str:
    """Typeset, or as it stands if it cannot be read."""
    try:
        return f"${to_latex(tree_of(formal, problem))}$"
    except ChalkproofError:
        return literal(formal)

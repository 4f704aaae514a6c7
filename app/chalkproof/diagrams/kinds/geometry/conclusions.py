"""Tells whether a relation states what a question is after, however either of them is spelt."""

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.marks import Arcs, Arrows, Mark, Square, Ticks, Value
from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Both, Comparison, Equation
from chalkproof.geometry.relations.lines import TwoLines
from chalkproof.geometry.terms import Term


def essence(subject: Relation | Term) -> set[object]:
    """Forms of a claim or a target that are equal however it was spelt."""
    if isinstance(subject, Both):
        return set().union(*map(essence, subject.members))
    if isinstance(subject, Comparison | TwoLines):
        return {subject, *map(_meaning, subject.marks())}
    return {subject}


def statements(*relations: Relation) -> set[object]:
    """The essence of all that relations say, and the terms whose values they give away."""
    found: set[object] = set()
    for relation in with_parts(relations):
        found.update((relation, *map(_meaning, relation.marks())))
        if isinstance(relation, Equation):
            sides = ((relation.left, relation.right), (relation.right, relation.left))
            found.update(side for side, other in sides if not other.quantities())
    return found


def _meaning(mark: Mark) -> object:
    match mark:
        case Ticks(members) | Arcs(members):
            return frozenset(members)
        case Square(first, second):
            return Square, frozenset((Length(*first), Length(*second)))
        case Arrows(lines):
            return Arrows, frozenset(Length(*line) for line in lines)
        case Value(measure, latex):
            return measure, latex

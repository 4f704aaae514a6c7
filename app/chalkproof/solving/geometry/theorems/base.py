"""What a theorem is, and what it gives in one place."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Operation, Term, degrees, number
from chalkproof.solving.geometry.structure import Structure
from chalkproof.system.language import Words

HALF = number(1, 2)
TWO = number(2)
PI = Operation("pi")
STRAIGHT_ANGLE = degrees(180)
FULL_TURN = degrees(360)

# What a step costs. The cheapest derivation is the one shown, so a teacher's first choice costs least.
READING_OFF = 0.5
ELEMENTARY = 1.0
STANDARD = 2.0
INTERMEDIATE = 3.0
ADVANCED = 4.0
LAST_RESORT = 6.0


@dataclass(frozen=True, eq=False)
class Use:
    """A claim in one place, `because` of some givens, once the relations in `needs` have been derived.

    `triangles` are those that the line is said to be in.
    """

    claim: Relation
    because: tuple[Relation, ...] = ()
    needs: tuple[Relation, ...] = ()
    triangles: tuple[tuple[str, ...], ...] = ()


def equal(
    left: Term,
    right: Term,
    because: tuple[Relation, ...] = (),
    needs: tuple[Relation, ...] = (),
    triangles: tuple[tuple[str, ...], ...] = (),
) -> Use:
    return Use(Equation(left, right), because, needs, triangles)


Finder = Callable[[Structure], Iterable[Use]]


@dataclass(frozen=True, eq=False)
class Theorem:
    """`note` is for teaching mode: why this theorem, or the usual slip.

    One that `is_late`, or is advanced, applies in so many places that it is tried only when the others fall short.
    """

    name: Words
    cost: float
    uses_in: Finder
    note: Words | None = None
    is_late: bool = False


def theorem(name: Words, cost: float, note: Words | None = None) -> Callable[[Finder], Theorem]:
    return lambda finder: Theorem(name, cost, finder, note)


def times(ratio: Fraction, term: Term) -> Term:
    return term if ratio == 1 else number(ratio) * term

"""What a theorem is, and what it gives in one place."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Term, degrees, number
from chalkproof.solving.geometry.structure import Structure
from chalkproof.system.language import Words

HALF = number(1, 2)
STRAIGHT_ANGLE = degrees(180)

# What a step costs. The cheapest derivation is the one shown, so a teacher's first choice costs least.
READING_OFF = 0.5
ELEMENTARY = 1.0
STANDARD = 2.0
ADVANCED = 4.0
LAST_RESORT = 6.0


@dataclass(frozen=True, eq=False)
class Use:
    """`left = right` in one place, `because` of some givens, once the equations in `needs` have been derived."""

    left: Term
    right: Term
    because: tuple[Relation, ...] = ()
    needs: tuple[Equation, ...] = ()
    triangles: tuple[tuple[str, ...], ...] = ()


Finder = Callable[[Structure], Iterable[Use]]


@dataclass(frozen=True, eq=False)
class Theorem:
    """`note` is for teaching mode: why this theorem, or the usual slip."""

    name: Words
    cost: float
    uses_in: Finder
    note: Words | None = None


def theorem(name: Words, cost: float, note: Words | None = None) -> Callable[[Finder], Theorem]:
    return lambda finder: Theorem(name, cost, finder, note)


def times(ratio: Fraction, term: Term) -> Term:
    return term if ratio == 1 else number(ratio) * term

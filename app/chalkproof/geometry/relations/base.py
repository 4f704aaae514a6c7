"""What every relation offers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from chalkproof.geometry.circle_measures import Arc
from chalkproof.geometry.marks import Mark
from chalkproof.geometry.measures import Pair
from chalkproof.geometry.signatures import Group, Groups, Signed
from chalkproof.geometry.terms import Placement, Term
from chalkproof.system.language import Words

# Solved figures are good to 1e-12, or to its square root where two cases merge into one.
TOLERANCE = 2e-6
# A margin below this is a collapsed figure: an angle of a few thousandths of a degree.
LEAST_MARGIN = 1e-4


class Relation(ABC):
    """Something that holds in a figure. By default it is the sum of its parts."""

    @property
    @abstractmethod
    def names(self) -> tuple[str, ...]:
        """The points and unknowns that it is about."""

    @abstractmethod
    def formal(self) -> str: ...

    @abstractmethod
    def wording(self) -> Words:
        """A clause of prose that states it."""

    def parts(self) -> tuple["Relation", ...]:
        """The simpler relations that it is defined by."""
        return ()

    @cached_property
    def _parts(self) -> tuple["Relation", ...]:
        return self.parts()

    def alternatives(self) -> tuple["Relation", ...]:
        """Where it leaves a choice, the relations of which at least one holds."""
        return ()

    def residuals(self, at: Placement) -> tuple[float, ...]:
        """Dimensionless numbers that are all 0 when it holds."""
        return tuple(residual for part in self._parts for residual in part.residuals(at))

    def margins(self, at: Placement) -> tuple[float, ...]:
        """Dimensionless numbers that are all above 0 when it holds, and about 1 when it holds with ease."""
        return tuple(margin for part in self._parts for margin in part.margins(at))

    def segments(self) -> tuple[Pair, ...]:
        """What it draws."""
        return tuple(segment for part in self.parts() for segment in part.segments())

    def circles(self) -> tuple[Group, ...]:
        """The whole circles that it draws."""
        return tuple(circle for part in self.parts() for circle in part.circles())

    def arcs(self) -> tuple[Arc, ...]:
        """The arcs that it draws without the rest of their circles."""
        return tuple(arc for part in self.parts() for arc in part.arcs())

    def lines(self) -> tuple[tuple[str, ...], ...]:
        """The sets of points that it puts on one straight line."""
        return tuple(line for part in self.parts() for line in part.lines())

    def marks(self) -> tuple[Mark, ...]:
        return tuple(mark for part in self.parts() for mark in part.marks())

    def evidence(self) -> tuple[Term, ...]:
        """What to measure to show someone whether it holds."""
        return tuple(dict.fromkeys(term for part in self.parts() for term in part.evidence()))

    def holds(self, at: Placement, tolerance: float = TOLERANCE) -> bool:
        try:
            residuals, margins = self.residuals(at), self.margins(at)
        except (ArithmeticError, ValueError):
            return False
        return all(abs(residual) <= tolerance for residual in residuals) and all(m > LEAST_MARGIN for m in margins)

    def holds_as_rounded(self, at: Placement) -> bool:
        """Whether it has the form `… = 7.07`, and the left side rounds to that."""
        return False


@dataclass(frozen=True)
class Predicate(Relation, Signed):
    """A relation written as a name and groups of points, such as midpoint(D, AB)."""

    groups: Groups

    # One {} for each group.
    template: ClassVar[Words]

    def is_degenerate(self) -> bool:
        """Whether it names one point where it needs two."""
        return len(set(self.points)) < len(self.points)

    @cached_property
    def points(self) -> tuple[str, ...]:
        return tuple(point for group in self.groups for point in group)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.points))

    def formal(self) -> str:
        return self.written(self.groups)

    def wording(self) -> Words:
        return Words(*(text.format(*("".join(group) for group in self.groups)) for text in self.template))


class OfPoints(Predicate):
    """It is said of several points, which its wording lists one by one."""

    def wording(self) -> Words:
        *others, last = (f"${point}$" for point in self.points)
        english, chinese = f"{', '.join(others)} and {last}", "、".join((*others, last))
        return Words(self.template.en.format(english), self.template.zh.format(chinese))

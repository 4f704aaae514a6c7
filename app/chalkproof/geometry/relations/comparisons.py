"""Equations and inequalities between terms, and a choice among relations."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from chalkproof.geometry import writing
from chalkproof.geometry.circle_measures import Arc
from chalkproof.geometry.marks import Arcs, Mark, Square, Ticks, Value
from chalkproof.geometry.measures import Angle, Length, Measure, Pair
from chalkproof.geometry.relations.base import LEAST_MARGIN, TOLERANCE, Relation
from chalkproof.geometry.terms import (
    OPERATIONS,
    SIZED_BY_PARTS,
    Number,
    NumberedAngle,
    Operation,
    Placement,
    Quantity,
    Term,
    rounding_of,
)
from chalkproof.system.language import Words

_RADIAN = math.degrees(1)
_Reader = Callable[[Placement], tuple[float, float]]


def _reader(term: Term) -> _Reader:
    """Gives a term's value and size. The solver spends its time here, so constants and measures are short cuts."""
    if not term.quantities():
        constant = (term.value({}), term.size({}))
        return lambda _: constant
    if isinstance(term, Measure):
        return lambda at: (value := term.value(at), abs(value))
    if isinstance(term, Operation) and term.name in SIZED_BY_PARTS:
        return _joint_reader(OPERATIONS[term.name], [_reader(operand) for operand in term.operands])
    return lambda at: (term.value(at), term.size(at))


def _joint_reader(operation: Callable[..., float], parts: list[_Reader]) -> _Reader:
    """Reads each operand once, for both its value and its size."""

    def read(at: Placement) -> tuple[float, float]:
        values, sizes = zip(*[part(at) for part in parts], strict=True)
        return operation(*values), abs(operation(*sizes))

    return read


@dataclass(frozen=True)
class Comparison(Relation):
    """Two terms and the sign between them."""

    left: Term
    right: Term

    @property
    def sign(self) -> str:
        return "="

    @cached_property
    def quantities(self) -> tuple[Quantity, ...]:
        return tuple(dict.fromkeys((*self.left.quantities(), *self.right.quantities())))

    @cached_property
    def is_about_angles(self) -> bool:
        return self.left.is_angle or self.right.is_angle

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for quantity in self.quantities for name in quantity.names))

    def excess(self, at: Placement) -> float:
        """Left less right: in radians for angles, else as a ratio, so that shrinking the figure is no progress."""
        (left, left_size), (right, right_size) = self._readers[0](at), self._readers[1](at)
        if self.is_about_angles:
            return (left - right) / _RADIAN
        return (left - right) and (left - right) / (left_size + right_size)

    @cached_property
    def _readers(self) -> tuple[_Reader, _Reader]:
        return _reader(self.left), _reader(self.right)

    def segments(self) -> tuple[Pair, ...]:
        measures = (quantity for quantity in self.quantities if isinstance(quantity, Measure))
        return tuple(segment for measure in measures for segment in measure.segments())

    def evidence(self) -> tuple[Term, ...]:
        return tuple(side for side in (self.left, self.right) if side.quantities())

    def latex(self) -> str:
        return f"{writing.latex(self.left)} {self.sign} {writing.latex(self.right)}"

    def formal(self) -> str:
        return f"{writing.formal(self.left)} {self.sign} {writing.formal(self.right)}"

    def wording(self) -> Words:
        return Words(f"${self.latex()}$", f"${self.latex()}$")


@dataclass(frozen=True)
class Equation(Comparison):
    def residuals(self, at: Placement) -> tuple[float, ...]:
        if (angle := self._straight_angle) is not None:
            # An angle's size has a kink at 180°, where the solver would stall; its signed turn has none.
            start, vertex, end = angle.points
            return (cmath.phase((at[vertex] - at[start]) / (at[end] - at[vertex])),)
        return (self.excess(at),)

    @cached_property
    def _straight_angle(self) -> Angle | None:
        angle = self.left.central_angle if isinstance(self.left, Arc) and len(self.left.groups[0]) == 2 else self.left
        is_straight = isinstance(angle, Angle) and not self.right.quantities() and self.right.value({}) == 180
        return angle if isinstance(angle, Angle) and is_straight else None

    @property
    def is_a_naming(self) -> bool:
        """Whether it only says where a numbered angle is."""
        return {type(self.left), type(self.right)} == {Angle, NumberedAngle}

    def marks(self) -> tuple[Mark, ...]:
        left, right = (self.left, self.right) if isinstance(self.left, Measure) else (self.right, self.left)
        if isinstance(left, Length) and isinstance(right, Length):
            return (Ticks((left, right)),)
        if isinstance(left, Angle) and isinstance(right, Angle):
            return (Arcs((left, right)),)
        if not isinstance(left, Measure) or any(isinstance(quantity, Measure) for quantity in right.quantities()):
            return ()
        if isinstance(left, Angle) and not right.quantities() and math.isclose(right.value({}), 90):
            return (Square(*left.segments()),)
        return (Value(left, writing.latex(right)),)

    @property
    def is_written_in_decimals(self) -> bool:
        return rounding_of(self.right) > 0

    def holds_as_rounded(self, at: Placement) -> bool:
        try:
            return abs(self.left.value(at) - self.right.value(at)) < rounding_of(self.right) * (1 + TOLERANCE)
        except (ArithmeticError, ValueError):
            return False


@dataclass(frozen=True)
class Less(Comparison):
    or_equal: bool = False

    @property
    def sign(self) -> str:
        return r"\le" if self.or_equal else "<"

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (-self.excess(at) + (LEAST_MARGIN + TOLERANCE if self.or_equal else 0),)


@dataclass(frozen=True)
class Unequal(Comparison):
    @property
    def sign(self) -> str:
        return r"\ne"

    def margins(self, at: Placement) -> tuple[float, ...]:
        return (abs(self.excess(at)),)


@dataclass(frozen=True)
class Proportion(Relation):
    """Such as AB : BC : CA = 3 : 4 : 5."""

    terms: tuple[Term, ...]
    shares: tuple[Term, ...]

    @cached_property
    def _equations(self) -> tuple[Relation, ...]:
        (first, first_share), *rest = zip(self.terms, self.shares, strict=True)
        return tuple(Equation(term, _ratio(share, first_share) * first) for term, share in rest)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for part in self.parts() for name in part.names))

    def parts(self) -> tuple[Relation, ...]:
        return self._equations

    def _written(self, write: Callable[[Term], str]) -> str:
        return " = ".join(" : ".join(map(write, side)) for side in (self.terms, self.shares))

    def formal(self) -> str:
        return self._written(writing.formal)

    def wording(self) -> Words:
        prose = f"${self._written(writing.latex)}$"
        return Words(prose, prose)


def _ratio(top: Term, bottom: Term) -> Term:
    if isinstance(top, Number) and isinstance(bottom, Number) and bottom.exact:
        return Number(top.exact / bottom.exact)
    return top / bottom


class Choice(Relation):
    """A relation that holds when one of its alternatives does."""

    def nearest(self, at: Placement) -> Relation:
        def distance(option: Relation) -> float:
            return math.hypot(*option.residuals(at), *(min(0.0, margin) for margin in option.margins(at)))

        return min(self.alternatives(), key=distance)

    def residuals(self, at: Placement) -> tuple[float, ...]:
        return self.nearest(at).residuals(at)

    def margins(self, at: Placement) -> tuple[float, ...]:
        return self.nearest(at).margins(at)

    def segments(self) -> tuple[Pair, ...]:
        return tuple(segment for option in self.alternatives() for segment in option.segments())

    def evidence(self) -> tuple[Term, ...]:
        return tuple(dict.fromkeys(term for option in self.alternatives() for term in option.evidence()))


@dataclass(frozen=True)
class _Joined(Relation):
    members: tuple[Relation, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for member in self.members for name in member.names))


@dataclass(frozen=True)
class Either(Choice, _Joined):
    def alternatives(self) -> tuple[Relation, ...]:
        return self.members

    def formal(self) -> str:
        return r" \lor ".join(member.formal() for member in self.members)

    def wording(self) -> Words:
        clauses = [member.wording() for member in self.members]
        return Words(" or ".join(clause.en for clause in clauses), "或".join(clause.zh for clause in clauses))


@dataclass(frozen=True)
class Both(_Joined):
    def parts(self) -> tuple[Relation, ...]:
        return self.members

    def formal(self) -> str:
        return r" \land ".join(member.formal() for member in self.members)

    def wording(self) -> Words:
        clauses = [member.wording() for member in self.members]
        return Words(", ".join(clause.en for clause in clauses), "，".join(clause.zh for clause in clauses))

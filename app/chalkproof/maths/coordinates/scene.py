"""One case of a problem, as it is brought down to real unknowns and what is required of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Literal, NamedTuple

from chalkproof.maths.coordinates.scalars import Scalar, letter
from chalkproof.maths.coordinates.values import Curve, Value, Vector
from chalkproof.maths.tree import Node
from chalkproof.system.language import Words

Sense = Literal["zero", "positive", "not_negative", "not_zero"]


class Impossible(Exception):
    """This case contradicts the givens on its face."""


class Requirement(NamedTuple):
    left: Scalar
    sense: Sense
    right: Scalar
    reason: Words

    @property
    def gap(self) -> Scalar:
        return self.left - self.right


class Remark(NamedTuple):
    """What a thing of the statement comes to in coordinates. One without a reason is being introduced."""

    subject: Node
    value: Value
    reason: Words | None = None


class Shape(NamedTuple):
    """A conic by its centre or vertex and its main axis.

    An ellipse or hyperbola is u²/along + v²/across = 1, and a parabola v² = 4·along·u, with u along the axis.
    """

    centre: Vector
    axis: Vector
    along: Scalar
    across: Scalar


_GIVEN = Words("Write the given in coordinates", "将已知条件用坐标表示")


@dataclass
class Scene:
    # The letters that the statement uses, which no new unknown may take.
    taken: frozenset[str] = frozenset()
    # Which alternative to take at each fork; the first, beyond its end.
    route: tuple[int, ...] = ()
    forks: list[tuple[int, int]] = field(default_factory=list)
    unknowns: dict[str, Scalar] = field(default_factory=dict)
    requirements: list[Requirement] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    shapes: dict[Curve, Shape] = field(default_factory=dict)
    # The sides of a triangle that is known by their lengths.
    lengths: dict[frozenset[Vector], Scalar] = field(default_factory=dict)
    reason: Words = _GIVEN

    def choose(self, alternatives: int) -> int:
        """A fork, such as which focus is meant. Each alternative becomes a case of its own."""
        taken = self.route[len(self.forks)] if len(self.forks) < len(self.route) else 0
        self.forks.append((taken, alternatives))
        return taken

    def either_sign(self) -> int:
        return -1 if self.choose(2) else 1

    def unknown(self, stem: str, *, positive: bool = False) -> Scalar:
        """A new unknown, named as nearly `stem` as is free."""
        names = (f"{stem}_{number}" if number else stem for number in count())
        return self.named(next(n for n in names if n not in self.taken and n not in self.unknowns), positive=positive)

    def named(self, name: str, *, positive: bool = False) -> Scalar:
        self.unknowns[name] = letter(name, int(positive))
        if positive:
            self.require(self.unknowns[name], "positive")
        return self.unknowns[name]

    def require(self, left: Scalar, sense: Sense, right: Scalar | None = None) -> None:
        requirement = Requirement(left, sense, right or left * 0, self.reason)
        gap = requirement.gap
        if gap.is_constant:
            met = {"zero": gap.is_zero, "not_zero": not gap.is_zero, "not_negative": gap.is_zero or gap.sign > 0}
            if not met.get(sense, gap.sign > 0 and not gap.is_zero):
                raise Impossible
        elif sense == "positive" and gap.sign < 0:
            raise Impossible
        else:
            self.requirements.append(requirement)

    def equate(self, left: Scalar, right: Scalar | None = None) -> None:
        self.require(left, "zero", right)

    def distance(self, first: Vector, second: Vector) -> Scalar:
        return self.lengths.get(frozenset((first, second))) or (second - first).length()

    def apart(self, first: Vector, second: Vector) -> None:
        self.require(self.distance(first, second), "not_zero")

    @contextmanager
    def because(self, reason: Words) -> Iterator[None]:
        outer, self.reason = self.reason, reason
        try:
            yield
        finally:
            self.reason = outer

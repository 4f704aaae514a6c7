"""What a relation asks to have marked on the figure, with nothing said about looks."""

from dataclasses import dataclass

from chalkproof.geometry.measures import Angle, Length, Measure, Pair


@dataclass(frozen=True)
class Ticks:
    """Equal lengths."""

    lengths: tuple[Length, ...]


@dataclass(frozen=True)
class Arcs:
    """Equal angles."""

    angles: tuple[Angle, ...]


@dataclass(frozen=True)
class Square:
    """A right angle where two lines meet."""

    first: Pair
    second: Pair


@dataclass(frozen=True)
class Arrows:
    """Parallel lines."""

    lines: tuple[Pair, ...]


@dataclass(frozen=True)
class Value:
    """A measure's value, as LaTeX."""

    measure: Measure
    latex: str


Mark = Ticks | Arcs | Square | Arrows | Value

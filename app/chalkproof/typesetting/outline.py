"""Paths in the four verbs that SVG, Qt and TikZ share, and typeset text as such a path."""

from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

Position = tuple[float, float]
Matrix = tuple[float, ...]
"""The six numbers of an affine map, in SVG's order."""


class Command(NamedTuple):
    """Move (one point), line (one point), cubic curve (two controls and the end), or close (none)."""

    verb: Literal["M", "L", "C", "Z"]
    points: tuple[Position, ...] = ()


Path = tuple[Command, ...]


class Glyph(NamedTuple):
    """A character or a rule in its place. All copies of a character share one shape, which takes about 10 kB."""

    shape: Path
    matrix: Matrix

    def moved(self, right: float, down: float) -> "Glyph":
        *turn, x, y = self.matrix
        return Glyph(self.shape, (*turn, x + right, y + down))

    def points(self) -> list[Position]:
        a, b, c, d, e, f = self.matrix
        return [(a * x + c * y + e, b * x + d * y + f) for _, points in self.shape for x, y in points]

    def commands(self) -> list[Command]:
        placed = iter(self.points())
        return [Command(verb, tuple(islice(placed, len(points)))) for verb, points in self.shape]


@dataclass(frozen=True, eq=False)
class Outline:
    """Typeset text in em, with y downwards from the top of its ink. Fill it by the non-zero rule.

    Outlines are cached and compare by identity, so one is a cheap key for whatever a painter makes of it.
    """

    glyphs: tuple[Glyph, ...]
    width: float
    height: float
    baseline: float
    """How far the baseline is below the top."""

    @property
    def path(self) -> Path:
        return tuple(command for glyph in self.glyphs for command in glyph.commands())

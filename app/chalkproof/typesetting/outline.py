"""Paths in the four verbs that SVG, Qt and TikZ share, and typeset text as such a path."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Position = tuple[float, float]


class Command(NamedTuple):
    """Move (one point), line (one point), cubic curve (two controls and the end), or close (none)."""

    verb: Literal["M", "L", "C", "Z"]
    points: tuple[Position, ...] = ()


Path = tuple[Command, ...]


@dataclass(frozen=True, eq=False)
class Outline:
    """Typeset text in em, with y downwards from the top of its ink. Fill it by the non-zero rule.

    Outlines are cached and compare by identity, so one is a cheap key for whatever a painter makes of it.
    """

    path: Path
    width: float
    height: float
    baseline: float
    """How far the baseline is below the top."""

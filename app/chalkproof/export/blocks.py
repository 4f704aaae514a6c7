"""What a sheet says, as blocks of prose that every format lays out in its own way."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from chalkproof.export.figure import Clipping, Figure
from chalkproof.spec import Step
from chalkproof.system.language import Language, Words

Paper = Literal["a4", "letter"]
PAPER_POINTS: dict[Paper, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}
MARGIN_POINTS = 57
SQUARE_POINTS = 14.17


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2
    starts_a_page: bool = False


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""
    look: Literal["plain", "quiet", "marked"] = "plain"
    """A marked one must not be overlooked, in grey print either."""


@dataclass(frozen=True)
class Bullets:
    items: tuple[Paragraph, ...]


@dataclass(frozen=True)
class Options:
    """Of a multiple-choice question, each with its letter."""

    items: tuple[str, ...]


@dataclass(frozen=True)
class Working:
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Room:
    """Ruled lines to write on."""

    lines: int


@dataclass(frozen=True)
class Squares:
    """Squared paper to draw on. Each square has a side of SQUARE_POINTS."""

    columns: int = 26
    rows: int = 16


@dataclass(frozen=True)
class Problem:
    """The statement and its figures stay together on one page."""

    label: str
    statement: tuple["Block", ...]
    figures: tuple[Figure, ...] = ()
    rest: tuple["Block", ...] = ()


Block = Heading | Paragraph | Bullets | Options | Working | Room | Squares | Problem


@dataclass(frozen=True)
class Sheet:
    language: Language
    blocks: tuple[Block, ...]
    title: str = ""
    """Plain text, as are `subtitle` and `blanks`."""
    subtitle: str = ""
    blanks: tuple[str, ...] = ()
    """What the pupil fills in at the top, such as a name."""

    def bracketed(self, reason: str) -> str:
        return Words(f"({reason})", f"（{reason}）").say(self.language)

    def figures(self) -> list[Figure]:
        return list(_figures_in(self.blocks))

    def has_clippings(self) -> bool:
        return any(isinstance(figure, Clipping) for figure in self.figures())


def _figures_in(blocks: tuple[Block, ...]) -> Iterator[Figure]:
    for block in blocks:
        if isinstance(block, Problem):
            yield from (*block.figures, *_figures_in(block.rest))

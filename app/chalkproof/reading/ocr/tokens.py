"""What a row is read into."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chalkproof.reading.ocr.marks import Box

# The share of the views' votes under which a character is in doubt.
SURE = 0.62


class Doubt(NamedTuple):
    cause: Literal["unread", "unclear", "cut", "aside", "adrift", "twofold"]
    box: Box
    source: str = ""
    alternatives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Token:
    """A character, or the LaTeX of a whole structure, which is its `rows` put into its `template`."""

    text: str
    box: Box
    after_space: bool = False
    doubts: tuple[Doubt, ...] = ()
    scores: dict[str, float] = field(default_factory=dict)
    after_gap: bool = False
    twin: str = ""
    """The letter of the same shape that it may be instead."""
    template: str = ""
    rows: tuple[tuple["Token", ...], ...] = ()

    @property
    def is_structure(self) -> bool:
        return len(self.text) > 1


def spelt(tokens: Sequence[Token]) -> tuple[str, list[int]]:
    """The row as a string for patterns to search, and the token at each of its places. A structure is written §."""
    cells = [(" " if token.after_space else "") + ("§" if token.is_structure else token.text) for token in tokens]
    return "".join(cells), [index for index, cell in enumerate(cells) for _ in cell]

"""What a row is read into."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chalkproof.reading.ocr.marks import Box

# The share of the views' votes under which a character is in doubt.
SURE = 0.62


class Doubt(NamedTuple):
    cause: Literal["unread", "unclear", "cut", "aside", "adrift"]
    box: Box
    source: str = ""
    alternatives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Token:
    """A character, or the LaTeX of a whole structure."""

    text: str
    box: Box
    after_space: bool = False
    doubts: tuple[Doubt, ...] = ()
    scores: dict[str, float] = field(default_factory=dict)
    after_gap: bool = False

    @property
    def is_structure(self) -> bool:
        return len(self.text) > 1

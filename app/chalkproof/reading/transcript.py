"""What a page says, line by line, however it was read."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalkproof.spec.base import Region
from chalkproof.spec.problem import Uncertainty


@dataclass(frozen=True)
class TextLine:
    text: str
    region: Region
    doubts: tuple[Uncertainty, ...] = ()


@dataclass(frozen=True)
class Transcript:
    """Regions are on the picture as it was given, however it had to be turned to be read."""

    lines: tuple[TextLine, ...] = ()
    figures: tuple[Region, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines if line.text)

    @property
    def doubts(self) -> tuple[Uncertainty, ...]:
        return tuple(doubt for line in self.lines for doubt in line.doubts)


def enclosing(regions: Sequence[Region]) -> Region:
    return regions[0].but(
        left=min(region.left for region in regions),
        top=min(region.top for region in regions),
        right=max(region.right for region in regions),
        bottom=max(region.bottom for region in regions),
    )

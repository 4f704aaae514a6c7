"""What a page says, line by line, however it was read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chalkproof.reading.regions import WHOLE, from_crop
from chalkproof.spec.base import Region
from chalkproof.spec.problem import Uncertainty


@dataclass(frozen=True)
class TextLine:
    text: str
    region: Region
    doubts: tuple[Uncertainty, ...] = ()

    def placed(self, crop: Region) -> "TextLine":
        doubts = tuple(doubt.but(region=doubt.region and from_crop(doubt.region, crop)) for doubt in self.doubts)
        return replace(self, region=from_crop(self.region, crop), doubts=doubts)


@dataclass(frozen=True)
class Transcript:
    """Regions are on the picture as it was given, however it had to be turned to be read."""

    lines: tuple[TextLine, ...] = ()
    figures: tuple[Region, ...] = ()
    captions: tuple[TextLine, ...] = ()
    columns: tuple[Region, ...] = ()
    """The blocks in which it was read, in order, if there were several."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines if line.text)

    @property
    def doubts(self) -> tuple[Uncertainty, ...]:
        return tuple(doubt for line in self.lines for doubt in line.doubts)

    def placed(self, crop: Region) -> "Transcript":
        """The transcript of a crop, with its regions on the whole picture."""
        return Transcript(
            tuple(line.placed(crop) for line in self.lines),
            tuple(from_crop(figure, crop) for figure in self.figures),
            tuple(caption.placed(crop) for caption in self.captions),
            tuple(from_crop(column, crop) for column in self.columns or (WHOLE,)),
        )


def joined(blocks: Sequence[Transcript]) -> Transcript:
    return Transcript(
        tuple(line for block in blocks for line in block.lines),
        tuple(figure for block in blocks for figure in block.figures),
        tuple(caption for block in blocks for caption in block.captions),
        tuple(column for block in blocks for column in block.columns),
    )


def enclosing(regions: Sequence[Region]) -> Region:
    return regions[0].but(
        left=min(region.left for region in regions),
        top=min(region.top for region in regions),
        right=max(region.right for region in regions),
        bottom=max(region.bottom for region in regions),
    )

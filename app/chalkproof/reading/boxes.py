"""The boxes round a problem: one for each page or column that it runs through, and one for a figure elsewhere."""

from collections.abc import Sequence

from chalkproof.reading.regions import grown, share_inside, shared_height, shared_width
from chalkproof.reading.transcript import enclosing
from chalkproof.spec import Region

# As shares of the page.
_PADDING_ACROSS, _PADDING_DOWN = 0.012, 0.007


def runs_of(lines: Sequence[Region]) -> tuple[Region, ...]:
    """One region for each page or column that the lines run through."""
    groups: list[list[Region]] = []
    for line in lines:
        if not groups or line.picture != groups[-1][-1].picture or line.bottom < groups[-1][-1].top:
            groups.append([])
        groups[-1].append(line)
    return tuple(map(enclosing, groups))


def boxes_round(lines: Sequence[Region], figures: Sequence[Region], others: Sequence[Region]) -> tuple[Region, ...]:
    """`others` are the lines and figures that the boxes should keep clear of."""
    boxes = list(runs_of(lines))
    for figure in figures:
        for index, box in enumerate(boxes):
            both = enclosing([box, figure])
            if box.picture == figure.picture and not any(_takes_in(both, box, other) for other in others):
                boxes[index] = both
                break
        else:
            boxes.append(figure)
    return tuple(_padded(box, others) for box in boxes)


def _takes_in(larger: Region, box: Region, other: Region) -> bool:
    return share_inside(other, larger) > share_inside(other, box) + 0.1


def _padded(box: Region, others: Sequence[Region]) -> Region:
    """With a margin that stops half way to the lines above and below."""
    wide = grown(box, _PADDING_ACROSS, _PADDING_DOWN)
    near = [
        other
        for other in others
        if other.picture == box.picture and shared_width(other, box) > 0 >= shared_height(other, box)
    ]
    top = max([wide.top, *((other.bottom + box.top) / 2 for other in near if other.top < box.top)])
    bottom = min([wide.bottom, *((other.top + box.bottom) / 2 for other in near if other.top > box.top)])
    return wide.but(top=top, bottom=bottom)

"""The user's changes to how a paper is cut up. Each gives excerpts whose boxes have yet to be read."""

from collections.abc import Sequence

from chalkproof.reading.regions import shared_width
from chalkproof.spec import Region
from chalkproof.spec.excerpt import Excerpt

# As a share of the page's height: too thin to hold a line.
_SLIVER = 0.006


def merged(excerpts: Sequence[Excerpt]) -> Excerpt:
    if boxes := tuple(dict.fromkeys(box for excerpt in excerpts for box in excerpt.boxes)):
        return Excerpt(boxes=boxes, heading=excerpts[0].heading)
    return Excerpt(statement="\n".join(excerpt.statement for excerpt in excerpts))


def split_at(excerpt: Excerpt, box: Region, height: float) -> list[Excerpt]:
    """Cut across one of its boxes at a height on the page. A cut along the box's edge parts it from its neighbour."""
    index = excerpt.boxes.index(box)
    upper, lower = excerpt.boxes[:index], excerpt.boxes[index + 1 :]
    if height < box.top + _SLIVER:
        lower = (box, *lower)
    elif height > box.bottom - _SLIVER:
        upper = (*upper, box)
    else:
        upper, lower = (*upper, box.but(bottom=height)), (box.but(top=height), *lower)
    return [_with_boxes(excerpt, boxes) for boxes in (upper, lower) if boxes]


def split_text(excerpt: Excerpt, place: int) -> list[Excerpt]:
    pieces = excerpt.statement[:place].strip(), excerpt.statement[place:].strip()
    return [Excerpt(statement=piece) for piece in pieces if piece]


def redrawn(excerpt: Excerpt, box: Region, new: Region) -> Excerpt:
    return _with_boxes(excerpt, tuple(new if each == box else each for each in excerpt.boxes))


def with_box(excerpt: Excerpt, box: Region) -> Excerpt:
    return _with_boxes(excerpt, (*excerpt.boxes, box))


def without_box(excerpt: Excerpt, box: Region) -> list[Excerpt]:
    """Nothing is left of a problem that loses its only box."""
    boxes = tuple(each for each in excerpt.boxes if each != box)
    return [_with_boxes(excerpt, boxes)] if boxes else []


def unread(excerpt: Excerpt) -> Excerpt:
    return _with_boxes(excerpt, excerpt.boxes) if excerpt.boxes else excerpt


def place_for(box: Region, excerpts: Sequence[Excerpt]) -> int:
    """Where a new problem goes: after the last that starts on an earlier page, in an earlier column or above it."""
    starts = [excerpt.boxes[0] for excerpt in excerpts]
    return max((index for index, start in enumerate(starts, 1) if _precedes(start, box)), default=0)


def _precedes(first: Region, second: Region) -> bool:
    if first.picture != second.picture:
        return first.picture < second.picture
    return first.top < second.top if shared_width(first, second) > 0 else first.left < second.left


def _with_boxes(excerpt: Excerpt, boxes: tuple[Region, ...]) -> Excerpt:
    return Excerpt(boxes=boxes, heading=excerpt.heading)

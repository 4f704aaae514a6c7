"""Arithmetic on regions."""

from collections.abc import Sequence

from chalkproof.spec.base import Region

WHOLE = Region(left=0, top=0, right=1, bottom=1)


def clipped(left: float, top: float, right: float, bottom: float, picture: int = 0) -> Region | None:
    """The part of a box that lies on the picture, if any does."""
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, 1), min(bottom, 1)
    return (
        Region(picture=picture, left=left, top=top, right=right, bottom=bottom)
        if left < right and top < bottom
        else None
    )


def grown(region: Region, across: float, down: float) -> Region:
    edges = region.left - across, region.top - down, region.right + across, region.bottom + down
    return clipped(*edges, region.picture) or region


def shared_width(first: Region, second: Region) -> float:
    """Negative when the two are apart."""
    return min(first.right, second.right) - max(first.left, second.left)


def shared_height(first: Region, second: Region) -> float:
    return min(first.bottom, second.bottom) - max(first.top, second.top)


def share_inside(region: Region, outer: Region) -> float:
    """How much of `region` lies in `outer`, from 0 to 1."""
    if region.picture != outer.picture:
        return 0
    shared = max(shared_width(region, outer), 0) * max(shared_height(region, outer), 0)
    return shared / ((region.right - region.left) * (region.bottom - region.top))


def from_crop(region: Region, crop: Region) -> Region:
    """A region of a crop, as one of the picture that was cropped."""
    width, height = crop.right - crop.left, crop.bottom - crop.top
    left, right = (crop.left + share * width for share in (region.left, region.right))
    top, bottom = (crop.top + share * height for share in (region.top, region.bottom))
    return clipped(left, top, right, bottom, crop.picture) or crop


def on_crops(region: Region, crops: Sequence[Region]) -> Region | None:
    """A region of a page, as one of the crop that holds most of it. `picture` is then the place of that crop."""
    index, crop = max(enumerate(crops), key=lambda pair: share_inside(region, pair[1]))
    width, height = crop.right - crop.left, crop.bottom - crop.top
    left, right = ((edge - crop.left) / width for edge in (region.left, region.right))
    top, bottom = ((edge - crop.top) / height for edge in (region.top, region.bottom))
    return clipped(left, top, right, bottom, index) if crop.picture == region.picture else None

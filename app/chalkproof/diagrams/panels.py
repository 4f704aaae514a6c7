"""Sets further Scenes beside a first one, as a textbook shows the cases of a problem."""

from collections.abc import Sequence
from dataclasses import replace

from chalkproof.diagrams import paths
from chalkproof.diagrams.scene import Box, Scene
from chalkproof.typesetting.outline import Position

_GAP = 16.0
# In Scene units: a row that has grown wider than this is full.
_ROW_WIDTH = 420.0


def side_by_side(first: Scene, others: Sequence[Scene]) -> Scene:
    """The first stays where it is, and alone keeps its handles. Each row stands on one line."""
    whole, last = first, first.box
    for other in others:
        if last.right - first.box.left + other.box.width / 2 < _ROW_WIDTH:
            corner = last.right + _GAP, last.bottom - other.box.height
        else:
            corner = first.box.left, whole.box.bottom + _GAP
        moved = _shifted(other, (corner[0] - other.box.left, corner[1] - other.box.top))
        last, (lefts, tops, rights, bottoms) = moved.box, zip(whole.box, moved.box, strict=True)
        box = Box(min(lefts), min(tops), max(rights), max(bottoms))
        whole = replace(whole, box=box, shapes=whole.shapes + moved.shapes, labels=whole.labels + moved.labels)
    return whole


def _shifted(scene: Scene, by: Position) -> Scene:
    def moved(point: Position) -> Position:
        return point[0] + by[0], point[1] + by[1]

    shapes = (replace(shape, path=paths.shifted(shape.path, by)) for shape in scene.shapes)
    labels = (replace(label, corner=moved(label.corner), name="") for label in scene.labels)
    return Scene(scene.title, Box(*moved(scene.box[:2]), *moved(scene.box[2:])), tuple(shapes), tuple(labels))

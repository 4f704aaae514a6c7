"""The parts of a Scene that can be selected, and which of them lies under the pointer."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

from chalkproof.diagrams.paths import flattened
from chalkproof.diagrams.scene import Scene, Tags
from chalkproof.typesetting.outline import Path, Position


class Part(NamedTuple):
    """A line is any stroke: a segment, a circle or a mark. It cannot be moved, and alone has a `path`."""

    kind: Literal["point", "label", "line"]
    name: str
    position: Position
    tags: Tags = ()
    half_size: Position = (0, 0)
    path: Path = ()

    def is_same(self, other: "Part | None") -> bool:
        """Whether the two stand for one thing, perhaps in different Scenes."""
        return other is not None and (self.kind, self.name, self.tags) == (other.kind, other.name, other.tags)

    def distance(self, at: Position) -> float:
        if self.path:
            return min(_from_piece(complex(*at), complex(*start), complex(*end)) for start, end in flattened(self.path))
        gaps = (abs(one - other) - half for one, other, half in zip(at, self.position, self.half_size, strict=True))
        return math.hypot(*(max(0.0, gap) for gap in gaps))


def parts_of(scene: Scene, *, editable: bool) -> tuple[Part, ...]:
    points = [Part("point", handle.name, handle.position, (handle.name,)) for handle in scene.handles]
    if not editable:
        return tuple(points)
    labels = [
        Part("label", label.name, label.box.centre, label.tags, (label.box.width / 2, label.box.height / 2))
        for label in scene.labels
        if label.name
    ]
    strokes = {shape.tags: shape for shape in reversed(scene.shapes) if shape.tags and not shape.filled}
    lines = [Part("line", tags[0], shape.path[0].points[0], tags, path=shape.path) for tags, shape in strokes.items()]
    return (*points, *labels, *reversed(lines))


def part_at(parts: Iterable[Part], at: Position, pixel: float) -> Part | None:
    """Points come before labels, and labels before lines. `pixel` is one screen pixel in Scene units."""
    parts = list(parts)
    for kind, reach in (("point", 11), ("label", 3), ("line", 5)):
        nearest = min((part for part in parts if part.kind == kind), key=lambda part: part.distance(at), default=None)
        if nearest and nearest.distance(at) <= reach * pixel:
            return nearest
    return None


def _from_piece(at: complex, start: complex, end: complex) -> float:
    along = ((at - start) / (end - start)).real if end != start else 0.0
    return abs(at - start - min(max(along, 0.0), 1.0) * (end - start))

"""Builds a Scene: a kind draws its shapes and asks for labels, which are placed once all the shapes are known."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chalkproof.diagrams import paths
from chalkproof.diagrams.placement import Placer, Spot
from chalkproof.diagrams.readouts import readout
from chalkproof.diagrams.scene import Box, Handle, Label, Role, Scene, Shape, Tags
from chalkproof.typesetting.formula import typeset_prose
from chalkproof.typesetting.outline import Path, Position

LABEL_SIZE = 16.0
SMALL_LABEL_SIZE = 13.0
DOT_RADIUS = 3.0
MARGIN = 12.0
_CAPTION_GAP = 8.0

# Text may lie over these and still be read.
_BACKGROUND_ROLES: tuple[Role, ...] = ("grid", "shade", "paper")
_MEASURED_ROLES: tuple[Role, ...] = ("broken", "measured")


class _Wanted(NamedTuple):
    prose: str
    spots: Sequence[Spot]
    role: Role
    tags: Tags
    size: float
    swing: float
    optional: bool
    name: str


class Drawing:
    """Everything is in Scene coordinates; a Viewport gives them. Later shapes are painted over earlier ones."""

    def __init__(self, offsets: Mapping[str, Position] | None = None) -> None:
        """A label whose name is in `offsets` has its centre that far from its first spot's anchor."""
        self._offsets = offsets or {}
        self._shapes: list[Shape] = []
        self._wanted: list[_Wanted] = []
        self._captions: list[_Wanted] = []
        self._handles: list[Handle] = []

    def stroke(self, path: Path, role: Role = "main", tags: Tags = ()) -> None:
        self._shapes.append(Shape(path, role, False, tags))

    def fill(self, path: Path, role: Role = "shade", tags: Tags = ()) -> None:
        self._shapes.append(Shape(path, role, True, tags))

    def line(self, start: Position, end: Position, role: Role = "main", tags: Tags = ()) -> None:
        self.stroke(paths.polyline((start, end)), role, tags)

    def arrow(self, start: Position, tip: Position, role: Role = "main", tags: Tags = (), *, head: float = 9) -> None:
        barb = paths.arrowhead(tip, (tip[0] - start[0], tip[1] - start[1]), head)
        # The shaft stops at the head's notch, or its round cap would blunt the tip.
        self.line(start, barb[2].points[0], role, tags)
        self.fill(barb, role, tags)

    def dot(
        self, at: Position, role: Role = "main", tags: Tags = (), *, hollow: bool = False, radius: float = DOT_RADIUS
    ) -> None:
        disc = paths.circle(at, radius)
        self.fill(disc, "paper" if hollow else role, tags)
        if hollow:
            self.stroke(disc, role, tags)

    def handle(self, name: str, at: Position) -> None:
        self._handles.append(Handle(name, at))

    def label(
        self,
        prose: str,
        *spots: Spot,
        role: Role = "main",
        tags: Tags = (),
        size: float = LABEL_SIZE,
        swing: float = math.pi,
        optional: bool = False,
        name: str = "",
    ) -> None:
        """Asks for prose, such as `$A$`, by the first of the spots that has room. Ask for the most important first.

        `swing` is how far, in radians, it may turn from a spot's direction: keep it small for an angle's value.
        An optional label, such as a tick's number, stands exactly at one of its spots or is left out.
        """
        self._wanted.append(_Wanted(prose, spots, role, tags, size, swing, optional, name))

    def caption(
        self, prose: str, *, role: Role = "main", tags: Tags = (), size: float = LABEL_SIZE, name: str = ""
    ) -> None:
        """Asks for a line of prose under everything else."""
        self._captions.append(_Wanted(prose, (), role, tags, size, 0, False, name))

    def finish(self, title: str, bounds: Box | None = None) -> Scene:
        """Labels would rather stay within `bounds`, and the Scene's box is never smaller."""
        ink = [
            piece
            for shape in self._shapes
            if shape.role not in _BACKGROUND_ROLES
            for piece in paths.flattened(shape.path)
        ]
        placer = Placer(ink, bounds)
        moved_first = sorted(self._wanted, key=lambda wanted: wanted.name not in self._offsets)
        labels = tuple(filter(None, (_placed(each, placer, self._offsets.get(each.name)) for each in moved_first)))
        corners = [point for piece in ink for point in piece]
        for box in (*(label.box for label in labels), *([bounds] if bounds else [])):
            corners += [(box.left, box.top), (box.right, box.bottom)]
        for shape in self._shapes:
            if shape.role in _BACKGROUND_ROLES:
                corners += [end for _, end in paths.flattened(shape.path)]
        body = _box_round(corners)
        depth = body.bottom - MARGIN / 2
        for wanted in self._captions:
            under = wanted._replace(spots=[Spot((body.centre[0], depth), (0, 1), _CAPTION_GAP)])
            if caption := _placed(under, placer, self._offsets.get(wanted.name)):
                labels, box = (*labels, caption), caption.box
                depth += box.height + _CAPTION_GAP
                corners += [(box.left, box.top), (box.right, box.bottom)]
        return Scene(title, _box_round(corners), tuple(self._shapes), labels, tuple(self._handles))


def _placed(wanted: _Wanted, placer: Placer, offset: Position | None) -> Label | None:
    is_measured = wanted.role in _MEASURED_ROLES
    outline = readout(wanted.prose) if is_measured else typeset_prose(wanted.prose, display=True)
    width, height = outline.width * wanted.size, outline.height * wanted.size
    anchor = wanted.spots[0].anchor
    box: Box | None
    if offset:
        x, y = anchor[0] + offset[0], anchor[1] + offset[1]
        box = Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    elif wanted.optional:
        box = placer.first_clear(width, height, wanted.spots)
    else:
        box = placer.best(width, height, wanted.spots, wanted.swing)
    if box is None:
        return None
    placer.take(box)
    return Label(wanted.prose, outline, (box.left, box.top), wanted.size, wanted.role, wanted.tags, wanted.name, anchor)


def _box_round(points: Sequence[Position]) -> Box:
    xs, ys = zip(*points or [(0.0, 0.0)], strict=True)
    return Box(math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys))).grown(MARGIN)

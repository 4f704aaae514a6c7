"""Finds the labels of a Scene that touch something, by other means than those that placed them."""

import itertools

from chalkproof.diagrams.paths import flattened
from chalkproof.diagrams.scene import Box, Scene
from chalkproof.typesetting.outline import Position

_BACKGROUND = ("grid", "shade", "paper")


def collisions(scene: Scene) -> list[str]:
    """The text of each label that a stroke passes through or that overlaps another."""
    ink = [piece for shape in scene.shapes if shape.role not in _BACKGROUND for piece in flattened(shape.path)]
    struck = [label.prose for label in scene.labels if any(_crosses(label.box.grown(0.8), *piece) for piece in ink)]
    pairs = itertools.combinations(scene.labels, 2)
    return struck + [one.prose for one, other in pairs if _overlap(one.box, other.box)]


def _overlap(one: Box, other: Box) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom


def _crosses(box: Box, start: Position, end: Position) -> bool:
    """Clips the piece to the box, one axis at a time."""
    enters, leaves = 0.0, 1.0
    for low, high, origin, to in ((box.left, box.right, start[0], end[0]), (box.top, box.bottom, start[1], end[1])):
        if to != origin:
            first, last = sorted(((low - origin) / (to - origin), (high - origin) / (to - origin)))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low <= origin <= high:
            return False
    return enters <= leaves

"""The mapping between a diagram's own coordinates (y upwards, any size) and the Scene's."""

from dataclasses import dataclass
from typing import Self

from chalkproof.typesetting.outline import Position

FIGURE_WIDTH = 400.0
FIGURE_HEIGHT = 300.0


@dataclass(frozen=True)
class Viewport:
    """Build it from bounds that are stored in the spec, not from the points: then it stays put through a drag."""

    x_min: float
    y_max: float
    x_scale: float
    y_scale: float

    @classmethod
    def stretching(cls, x_min: float, x_max: float, y_min: float, y_max: float) -> Self:
        """Each axis has its own scale, so that the bounds fill the standard figure."""
        return cls(x_min, y_max, FIGURE_WIDTH / (x_max - x_min), FIGURE_HEIGHT / (y_max - y_min))

    @classmethod
    def fitting(cls, x_min: float, x_max: float, y_min: float, y_max: float) -> Self:
        """One scale for both axes, the largest at which the bounds fit the standard figure."""
        scale = 1 / (max((x_max - x_min) / FIGURE_WIDTH, (y_max - y_min) / FIGURE_HEIGHT) or 1)
        return cls(x_min, y_max, scale, scale)

    def to_scene(self, x: float, y: float) -> Position:
        return (x - self.x_min) * self.x_scale, (self.y_max - y) * self.y_scale

    def from_scene(self, position: Position) -> Position:
        return self.x_min + position[0] / self.x_scale, self.y_max - position[1] / self.y_scale

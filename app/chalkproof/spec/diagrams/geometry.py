"""A plane figure: where its points are, and the givens that hold them there."""

from typing import Literal

from pydantic import Field

from chalkproof.spec.base import Model, Point


class Frame(Model):
    """The part of the plane that fills the standard figure. It stays put while points are dragged."""

    x_min: float
    x_max: float
    y_min: float
    y_max: float


class GeometryDiagram(Model):
    """Objects, relations and targets are formal readings, as in the ProblemSpec."""

    kind: Literal["geometry"] = "geometry"
    points: tuple[Point, ...] = Field(description="In the problem's own unit of length.")
    objects: tuple[str, ...] = ()
    relations: tuple[str, ...] = Field(default=(), description="The givens. Only these are marked as given.")
    targets: tuple[str, ...] = Field(default=(), description="What is asked; marked with a question mark.")
    results: tuple[str, ...] = Field(default=(), description="The solution layer: what was found, such as AB = 13.")
    frame: Frame | None = Field(default=None, description="Null for the box round the points.")

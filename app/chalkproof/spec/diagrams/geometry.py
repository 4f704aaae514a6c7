"""A plane figure: where its points are, and the givens that hold them there."""

from typing import Literal

from pydantic import Field

from chalkproof.spec.base import Model, Point
from chalkproof.system.language import Language

MAX_OTHER_CASES = 5


class Frame(Model):
    """The part of the plane that fills the standard figure. It stays put while points are dragged."""

    x_min: float
    x_max: float
    y_min: float
    y_max: float


class Setting(Model):
    """The value that an unknown, or the radius of a circle, has in the drawing."""

    name: str
    value: float


class LabelPlace(Model):
    """Where the user has put a label: its centre, from what it names, in the problem's unit of length."""

    name: str = Field(description="A point, or a measure such as AB.")
    dx: float
    dy: float


class OtherCase(Model):
    """A further figure that fits the same givens. It is drawn beside the first, in the solution layer."""

    points: tuple[Point, ...]
    unknowns: tuple[Setting, ...] = ()
    results: tuple[str, ...] = ()
    refuted: tuple[str, ...] = ()


class GeometryDiagram(Model):
    """Objects, relations and targets are formal readings, as in the ProblemSpec."""

    kind: Literal["geometry"] = "geometry"
    points: tuple[Point, ...] = Field(description="In the problem's own unit of length.")
    unknowns: tuple[Setting, ...] = Field(default=(), description="Any that are left out are fitted to the points.")
    objects: tuple[str, ...] = ()
    relations: tuple[str, ...] = Field(default=(), description="The givens. Only these are marked as given.")
    rounded: tuple[str, ...] = Field(default=(), description="The givens that hold only within their rounding.")
    targets: tuple[str, ...] = Field(default=(), description="What is asked; marked with a question mark.")
    results: tuple[str, ...] = Field(default=(), description="The solution layer: what was found, such as AB = 13.")
    refuted: tuple[str, ...] = Field(default=(), description="Claims to which this figure is a counter-example.")
    constructions: tuple[str, ...] = Field(default=(), description="What the solution adds, drawn dashed.")
    other_cases: tuple[OtherCase, ...] = Field(default=(), max_length=MAX_OTHER_CASES)
    measures: tuple[str, ...] = Field(default=(), description="Shown with whatever value they have in the drawing.")
    label_places: tuple[LabelPlace, ...] = ()
    language: Language = Field(default="en", description="Of the captions of cases.")
    frame: Frame | None = Field(default=None, description="Null for the box round the points.")

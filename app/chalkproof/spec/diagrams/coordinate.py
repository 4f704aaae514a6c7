"""Figures in coordinates: points, vectors and conics; a region of the plane; a number line."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from chalkproof.spec.base import Model
from chalkproof.spec.diagrams.function import (
    MAX_CURVES,
    MAX_POINTS,
    Coordinate,
    Formula,
    OnAxes,
    Probe,
    Span,
    check_axis,
)
from chalkproof.spec.faults import UnfitError

MAX_ITEMS = 24
ItemShape = Literal["point", "arrow", "conic"]
NUMBERS_OF: dict[ItemShape, int] = {"point": 2, "arrow": 4, "conic": 6}


class Item(Model):
    """Something drawn, and the term of the problem that it claims to be."""

    shape: ItemShape
    term: Formula = Field(description="A formal reading, such as A, midpoint(A, B) or the sum of two vectors.")
    numbers: tuple[Coordinate, ...] = Field(
        description="A point's x and y; an arrow's components and then its tail; "
        "a conic's or line's coefficients of x^2, xy, y^2, x, y and 1."
    )
    tail: Formula = Field(default="", description="The term at which an arrow starts.")
    name: Formula = Field(default="", description="LaTeX; may be empty.")
    exact: Formula = Field(default="", description="LaTeX for its coordinates or equation, as given or answered.")
    layer: Literal["question", "solution", "construction"] = "question"
    placing: int = Field(default=0, ge=0, description="Index into the placings.")

    @model_validator(mode="after")
    def _has_its_numbers(self) -> Self:
        if len(self.numbers) != NUMBERS_OF[self.shape]:
            raise UnfitError(
                f"A {self.shape} needs {NUMBERS_OF[self.shape]} numbers.",
                f"{self.shape} 须有 {NUMBERS_OF[self.shape]} 个数。",
            )
        return self


class Placing(Model):
    """One way to meet the givens: which of their cases, and the values of its unknowns."""

    case: int = Field(default=0, ge=0)
    unknowns: tuple[Coordinate, ...] = ()


class CoordinateDiagram(OnAxes):
    """The first placing is the figure. Others show further answers, such as the second focus."""

    kind: Literal["coordinate"] = "coordinate"
    givens: tuple[Formula, ...] = Field(default=(), max_length=MAX_POINTS)
    items: tuple[Item, ...] = Field(min_length=1, max_length=2 * MAX_ITEMS)
    placings: tuple[Placing, ...] = Field(default=(Placing(),), min_length=1, max_length=MAX_ITEMS)
    outlines: tuple[Annotated[tuple[Formula, ...], Field(min_length=2, max_length=MAX_ITEMS)], ...] = Field(
        default=(), max_length=MAX_ITEMS, description="The terms of the corners of each segment and polygon."
    )
    has_axes: bool = True
    has_scale: bool = Field(default=True, description="False where the givens fix no size, so the axes go unnumbered.")

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if max(item.placing for item in self.items) >= len(self.placings):
            raise UnfitError(
                "An item belongs to a placing that the diagram does not have.", "有一项所属的情形不在图中。"
            )
        points = {item.term for item in self.items if item.shape == "point" and not item.placing}
        if not all(points.issuperset(corners) for corners in self.outlines):
            raise UnfitError("An outline has a corner that is not among the points.", "轮廓的某个顶点不在各点之中。")
        return self


class RegionDiagram(OnAxes):
    """The points at which all of some inequalities in x and y hold."""

    kind: Literal["region"] = "region"
    inequalities: tuple[Formula, ...] = Field(min_length=1, max_length=MAX_CURVES)
    shifts: tuple[Coordinate, ...] = Field(
        default=(), max_length=MAX_CURVES, description="What dragging its edge has added to each one's right side."
    )
    probe: Probe | None = Field(default=None, description="A test point, which claims nothing.")


class NumberLineDiagram(Model):
    """The solution of inequalities in one letter."""

    kind: Literal["number_line"] = "number_line"
    variable: str = Field(default="x", min_length=1, max_length=20)
    x_min: Coordinate = -5
    x_max: Coordinate = 5
    spans: tuple[Span, ...] = Field(default=(), max_length=MAX_POINTS, description="The solution layer.")

    @model_validator(mode="after")
    def _has_an_axis(self) -> Self:
        check_axis(self.x_min, self.x_max)
        return self

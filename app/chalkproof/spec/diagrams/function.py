"""Graphs of functions on one pair of axes."""

from typing import Literal, Self

from pydantic import Field, model_validator

from chalkproof.spec.base import Model


class CurvePoint(Model):
    """A marked point that claims to lie on a curve."""

    name: str
    x: float
    y: float
    curve: int = Field(default=0, ge=0, description="Index into the curves.")
    role: Literal["root", "intersection", "extremum", "intercept", "trace"] = "trace"
    label: str = Field(default="", description="LaTeX; empty to show the coordinates.")
    layer: Literal["question", "solution"] = "solution"


class FunctionDiagram(Model):
    """Each curve is a formal reading such as y = x^2 - 7x + 12."""

    kind: Literal["function"] = "function"
    variable: str = "x"
    curves: tuple[str, ...]
    x_min: float
    x_max: float
    y_min: float
    y_max: float
    points: tuple[CurvePoint, ...] = ()

    @model_validator(mode="after")
    def _is_drawable(self) -> Self:
        if self.x_min >= self.x_max or self.y_min >= self.y_max:
            raise ValueError("Each axis must run from a smaller number to a larger one.")
        for point in self.points:
            if point.curve >= len(self.curves):
                raise ValueError(f"Point {point.name} is on a curve that the diagram does not have.")
        return self

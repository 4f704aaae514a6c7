"""Graphs of functions and equations on one pair of axes."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from chalkproof.spec.base import Model
from chalkproof.spec.faults import UnfitError

MAX_CURVES = 8
MAX_PARAMETERS = 4
MAX_POINTS = 40
MAX_FORMULA_CHARACTERS = 1000
MAX_COORDINATE = 1e15
# What is to be in view must leave room for margins.
MAX_SHOWN = MAX_COORDINATE / 1000
# An axis narrower than this share of its distance from zero has too few floats along it to draw.
MIN_RELATIVE_SPAN = 1e-9

Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Formula = Annotated[str, Field(max_length=MAX_FORMULA_CHARACTERS)]
Notation = Literal["number", "pi", "degrees"]
PointRole = Literal["root", "intersection", "extremum", "intercept", "trace"]


class Probe(Model):
    """Where a marked point's handle has been slid along its curve. It claims nothing but to be on that curve."""

    x: Coordinate
    y: Coordinate


class CurvePoint(Model):
    """A marked point that claims to lie on a curve, to be what its role says, and to have its exact coordinates."""

    name: str = Field(max_length=40)
    x: Coordinate
    y: Coordinate
    curve: int = Field(default=0, ge=0, description="Index into the curves.")
    other_curve: int | None = Field(default=None, ge=0, description="The curve that an intersection is with.")
    role: PointRole = "trace"
    exact_x: Formula = Field(default="", description="LaTeX from the answer; empty to show measured coordinates.")
    exact_y: Formula = Field(default="", description="Likewise; empty when x alone was asked for.")
    probe: Probe | None = None
    layer: Literal["question", "solution"] = "solution"


class SpanEnd(Model):
    x: Coordinate
    exact: Formula = Field(description="LaTeX from the answer.")
    included: bool


class Span(Model):
    """A stretch of the horizontal axis on which an inequality holds. A missing end is infinite."""

    start: SpanEnd | None = None
    end: SpanEnd | None = None


class OnAxes(Model):
    """The part of the plane that is in view."""

    x_min: Coordinate
    x_max: Coordinate
    y_min: Coordinate
    y_max: Coordinate

    @model_validator(mode="after")
    def _has_a_window(self) -> Self:
        for low, high in ((self.x_min, self.x_max), (self.y_min, self.y_max)):
            check_axis(low, high)
        return self


def check_axis(low: float, high: float) -> None:
    if low >= high:
        raise UnfitError(
            "Each axis must run from a smaller number to a larger one.", "每条坐标轴都须从较小的数到较大的数。"
        )
    if high - low < max(MIN_RELATIVE_SPAN * max(-low, high), 1 / MAX_COORDINATE):
        raise UnfitError("An axis covers too narrow a range to be drawn.", "坐标轴的范围太窄，无法绘制。")


class Parameter(Model):
    """A letter of the curves that a slider varies."""

    name: str = Field(min_length=1, max_length=20)
    value: Coordinate
    given: Coordinate | None = Field(default=None, description="Its value in the problem, if it has one.")


class Tangent(Model):
    """The line that touches a curve above x, or else is perpendicular to it there."""

    x: Coordinate
    curve: int = Field(default=0, ge=0)
    is_normal: bool = False
    exact: Formula = Field(default="", description="Its equation, from the answer.")


class Area(Model):
    """What lies between two curves, or a curve and the horizontal axis."""

    x_from: Coordinate
    x_to: Coordinate
    curve: int = Field(default=0, ge=0)
    other_curve: int | None = Field(default=None, ge=0)


class FunctionDiagram(OnAxes):
    """Each curve is a formal reading such as y = x^2 - 7x + 12 or x^2 + y^2 = 25. Angles are held in radians."""

    kind: Literal["function"] = "function"
    variable: str = Field(default="x", min_length=1, max_length=20, description="The horizontal axis's letter.")
    ordinate: str = Field(default="y", min_length=1, max_length=20, description="The vertical axis's letter.")
    curves: tuple[Formula, ...] = Field(min_length=1, max_length=MAX_CURVES)
    parameters: tuple[Parameter, ...] = Field(default=(), max_length=MAX_PARAMETERS)
    areas: tuple[Area, ...] = Field(default=(), max_length=MAX_CURVES)
    tangents: tuple[Tangent, ...] = Field(default=(), max_length=MAX_CURVES, description="Part of the solution layer.")
    x_from: Coordinate | None = Field(default=None, description="Where the curves start, if the problem says.")
    x_to: Coordinate | None = Field(default=None, description="Where they stop.")
    notation: Notation = Field(default="number", description="How the horizontal axis is numbered.")
    points: tuple[CurvePoint, ...] = Field(default=(), max_length=MAX_POINTS)
    spans: tuple[Span, ...] = Field(default=(), max_length=MAX_POINTS, description="Part of the solution layer.")

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.variable == self.ordinate:
            raise UnfitError("The two axes need different letters.", "两条坐标轴须用不同的字母。")
        used = [tangent.curve for tangent in self.tangents]
        used += [index for area in self.areas for index in (area.curve, area.other_curve or 0)]
        if max(used, default=0) >= len(self.curves):
            raise UnfitError(
                "A tangent or an area belongs to a curve that the diagram does not have.",
                "切线或区域所属的曲线不在图中。",
            )
        return self

    @model_validator(mode="after")
    def _is_quick_to_draw(self) -> Self:
        if sum(map(len, self.curves)) > MAX_FORMULA_CHARACTERS:
            raise UnfitError(
                f"The curves may have at most {MAX_FORMULA_CHARACTERS} characters in all.",
                f"各曲线的表达式合计最多 {MAX_FORMULA_CHARACTERS} 个字符。",
            )
        return self

    @model_validator(mode="after")
    def _has_sound_points(self) -> Self:
        if len({point.name for point in self.points}) < len(self.points):
            raise UnfitError("Two points have the same name.", "有两个点同名。")
        for point in self.points:
            if max(point.curve, point.other_curve or 0) >= len(self.curves):
                raise UnfitError(
                    f"Point {point.name} is on a curve that the diagram does not have.",
                    f"点 {point.name} 所在的曲线不在图中。",
                )
            if point.role == "intersection" and point.other_curve in (None, point.curve):
                raise UnfitError(
                    f"Point {point.name} is an intersection, so it needs a second curve.",
                    f"点 {point.name} 是交点，须指明第二条曲线。",
                )
        return self

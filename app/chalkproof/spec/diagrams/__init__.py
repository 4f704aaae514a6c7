"""One model for each kind of figure. A spec holds meaning and positions, never pixels or colours."""

from typing import Annotated

from pydantic import Field

from chalkproof.spec.base import Model
from chalkproof.spec.diagrams.chart import ChartDiagram
from chalkproof.spec.diagrams.circuit import CircuitDiagram
from chalkproof.spec.diagrams.coordinate import CoordinateDiagram, NumberLineDiagram, RegionDiagram
from chalkproof.spec.diagrams.force import ForceDiagram
from chalkproof.spec.diagrams.function import FunctionDiagram
from chalkproof.spec.diagrams.geometry import GeometryDiagram
from chalkproof.spec.diagrams.optics import OpticsDiagram

DiagramSpec = Annotated[
    GeometryDiagram
    | FunctionDiagram
    | ChartDiagram
    | NumberLineDiagram
    | RegionDiagram
    | CoordinateDiagram
    | ForceDiagram
    | CircuitDiagram
    | OpticsDiagram,
    Field(discriminator="kind"),
]
NO_FIGURE = "none"


class Decision(Model):
    """Whether a problem gets a figure, and why."""

    kind: str | None = Field(default=None, description="The kind of figure; null when none would help.")
    role: str = Field(default="", description="What the figure is for, in words.")
    rules: tuple[str, ...] = Field(default=(), description="The rules that fired, in words.")
    choices: tuple[str, ...] = Field(default=(), description="Every kind that could draw the problem.")

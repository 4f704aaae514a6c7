"""Charts of data, and graphs of a motion."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from chalkproof.spec.base import Model
from chalkproof.spec.faults import UnfitError

MAX_ENTRIES = 60
MAX_AMOUNT = 1e12

Amount = Annotated[float, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Wording = Annotated[str, Field(max_length=80)]
ChartStyle = Literal["bar", "line", "scatter", "pie", "histogram", "box", "motion"]


class Entry(Model):
    """One bar, point or sector; in a box plot, one of the five numbers."""

    category: Wording = Field(default="", description="Plain text.")
    x: Amount = Field(default=0, description="Where a point is, or a histogram's class starts.")
    width: Amount = Field(default=0, ge=0, description="Of a histogram's class.")
    value: Amount = Field(description="As drawn.")
    given: Amount = Field(description="As the data have it.")
    gradient: Amount | None = Field(default=None, description="With which a motion's graph leaves it, if it bends.")


class ChartDiagram(Model):
    """The scales follow from the given values, so they stay put through a drag."""

    kind: Literal["chart"] = "chart"
    style: ChartStyle
    entries: tuple[Entry, ...] = Field(min_length=1, max_length=MAX_ENTRIES)
    x_title: Wording = Field(default="", description="Prose.")
    y_title: Wording = Field(default="", description="Prose.")

    @model_validator(mode="after")
    def _suits_its_style(self) -> Self:
        values = [entry.value for entry in self.entries]
        if self.style == "box" and len(values) != 5:
            raise UnfitError("A box plot has five numbers.", "箱线图须有五个数。")
        if self.style in ("pie", "histogram") and (min(values) < 0 or not any(values)):
            raise UnfitError("Frequencies cannot be negative, or all zero.", "频数不能为负，也不能全为零。")
        if self.style == "histogram" and min(entry.width for entry in self.entries) < 1 / MAX_AMOUNT:
            raise UnfitError("Each class of a histogram needs a width.", "直方图的每一组都须有组距。")
        return self

"""One problem of a paper, as it was cut out."""

from pydantic import Field

from chalkproof.spec.base import Model, Region
from chalkproof.spec.problem import Uncertainty


class Excerpt(Model):
    """In each region, `picture` is the page from 0. A paper of typed text has no regions."""

    boxes: tuple[Region, ...] = Field(default=(), description="In reading order, with its figures inside or after.")
    heading: tuple[Region, ...] = Field(default=(), description="The instruction that it shares with its neighbours.")
    statement: str = Field(default="", description="With its number. Empty where the boxes have yet to be read.")
    doubts: tuple[Uncertainty, ...] = ()
    figures: tuple[Region, ...] = ()

    @property
    def crops(self) -> tuple[Region, ...]:
        return (*self.heading, *self.boxes)

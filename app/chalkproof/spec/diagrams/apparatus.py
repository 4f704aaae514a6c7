"""What force, circuit and ray diagrams share. Values are in SI units and angles in degrees."""

from typing import Annotated

from pydantic import Field

from chalkproof.spec.base import Model
from chalkproof.system.language import Language

LARGEST = 1e15
MAX_NOTES = 60

Name = Annotated[str, Field(max_length=40)]
Notes = Annotated[tuple[Annotated[str, Field(max_length=120)], ...], Field(max_length=MAX_NOTES)]
Amount = Annotated[float, Field(ge=-LARGEST, le=LARGEST)]
Size = Annotated[float, Field(ge=0, le=LARGEST)]
Positive = Annotated[float, Field(ge=1 / LARGEST, le=LARGEST)]


class Trial(Model):
    """Where a handle has been moved to see what would happen. The givens stay as they are, and it claims nothing."""

    name: Name
    value: Amount


class Apparatus(Model):
    """Givens and results are formal readings, as in the ProblemSpec. Each claims that the apparatus has that value."""

    givens: Notes = ()
    implied: Notes = Field(default=(), description="Givens that go without saying, and are not shown.")
    targets: Notes = Field(default=(), description="What is asked; marked with a question mark.")
    results: Notes = Field(default=(), description="The solution layer: what was found.")
    trials: tuple[Trial, ...] = Field(default=(), max_length=MAX_NOTES)
    schematic: bool = Field(
        default=False, description="Some values were chosen only to have something to draw, so none is read off."
    )
    language: Language = "en"

"""What a picture says, to hold its reading against."""

from dataclasses import dataclass

from chalkproof.spec import Model, Picture


class Truth(Model):
    """`facts` are formal readings, without bare shapes. `answer` is the numbers in the answer, in order."""

    facts: tuple[str, ...] = ()
    answer: tuple[float, ...] = ()
    conflict: str | None = None


@dataclass(frozen=True)
class FigureCase:
    name: str
    picture: Picture
    truth: Truth


# A statement, and the truth about the figure that goes with it.
Posed = tuple[str, Truth]

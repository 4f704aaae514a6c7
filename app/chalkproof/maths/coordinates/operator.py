"""A named operator of coordinate geometry."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from chalkproof.maths.coordinates.conics import shape_of
from chalkproof.maths.coordinates.scene import Scene
from chalkproof.maths.coordinates.values import Complex, Curve, Value, Vector, expect
from chalkproof.system.language import Words

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Operator(Generic[T_co]):
    # With a letter for each argument, such as "focus(C)".
    written: str
    # How it is said, with {} for each argument.
    wording: Words
    # The school name of the fact that works it out; none if it only names a thing.
    reason: Words | None
    # Takes the scene and the values of the arguments.
    meaning: Callable[..., T_co]

    @classmethod
    def of(
        cls, written: str, wording: tuple[str, str], reason: tuple[str, str] | None, meaning: Callable[..., T_co]
    ) -> Self:
        return cls(written, Words(*wording), Words(*reason) if reason else None, meaning)

    @property
    def name(self) -> str:
        return self.written.partition("(")[0]

    @property
    def letters(self) -> list[str]:
        return self.written.partition("(")[2].removesuffix(")").split(", ")

    def takes(self, count: int) -> bool:
        return count >= len(self.letters) - 1 if self.letters[-1] == "…" else count == len(self.letters)


def as_point(scene: Scene, value: Value) -> Vector:
    """A complex number stands for its point, and a circle, which is named after it, for its centre."""
    if isinstance(value, Curve):
        return shape_of(scene, value, "circle").centre
    return Vector(value.parts) if isinstance(value, Complex) else expect(value, Vector)

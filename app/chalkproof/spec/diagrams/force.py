"""Bodies, what holds them, and the forces drawn on them."""

from typing import Literal, Self

from pydantic import Field, model_validator

from chalkproof.spec.base import Model
from chalkproof.spec.diagrams.apparatus import Amount, Apparatus, Positive, Size
from chalkproof.spec.faults import UnfitError

MAX_SLOPE = 85

Arrangement = Literal["surface", "tethered", "towed", "table_pulley", "pulley", "hanging", "lift", "two_strings"]
Cause = Literal["weight", "normal", "friction", "tension", "second_tension", "spring", "applied", "drag"]
PAIRS: tuple[Arrangement, ...] = ("towed", "table_pulley", "pulley")


class Body(Model):
    mass: Positive


class Arrow(Model):
    """A force as it is drawn, with y upwards."""

    body: int = Field(default=0, ge=0, description="Index into the bodies.")
    cause: Cause
    x: Amount
    y: Amount


class ForceDiagram(Apparatus):
    """Forwards is to the right, up the slope or upwards for the first body. A second body follows the string."""

    kind: Literal["force"] = "force"
    arrangement: Arrangement = "surface"
    bodies: tuple[Body, ...] = Field(min_length=1, max_length=2)
    link: Literal["string", "spring"] = Field(default="string", description="What ties or hangs the bodies.")
    motion: Literal["from_rest", "forwards", "backwards"] = "from_rest"
    gravity: Positive = 9.8
    slope: float = Field(
        default=0, ge=0, le=MAX_SLOPE, description="Of the surface; with two strings, of the left one."
    )
    second_slope: float = Field(default=45, gt=0, le=MAX_SLOPE, description="Of the right one of two strings.")
    friction_coefficient: Size = 0
    applied: Amount = Field(default=0, description="A push or pull on the first body; negative is backwards.")
    applied_angle: float = Field(default=0, ge=-90, le=90, description="Away from the surface.")
    drag: Size = Field(default=0, description="A resistance to the first body's motion.")
    stiffness: Positive = 100
    acceleration: Amount = Field(default=0, description="Imposed on a body that is tethered, hanging or in a lift.")
    arrows: tuple[Arrow, ...] = Field(default=(), max_length=16)

    @model_validator(mode="after")
    def _has_its_bodies(self) -> Self:
        if len(self.bodies) != (count := 1 + (self.arrangement in PAIRS)):
            raise UnfitError(
                f"This arrangement has {('one body', 'two bodies')[count - 1]}.", f"这种情形须有 {count} 个物体。"
            )
        if any(arrow.body >= count for arrow in self.arrows):
            raise UnfitError("An arrow is on a body that the diagram does not have.", "箭头所在的物体不在图中。")
        return self

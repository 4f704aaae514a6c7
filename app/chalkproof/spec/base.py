"""The frozen base of every spec, and the small types that several share."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from chalkproof.spec.faults import UnfitError


class Model(BaseModel):
    # Validators are built at first use, which keeps them out of the window's start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed, validated like any other instance."""
        return type(self)(**{**dict(self), **changes})


class Region(Model):
    """A box on a picture, in fractions of its width and height from the top left corner."""

    picture: int = Field(default=0, ge=0, description="Which of the problem's pictures, from 0.")
    left: float = Field(ge=0, le=1)
    top: float = Field(ge=0, le=1)
    right: float = Field(ge=0, le=1)
    bottom: float = Field(ge=0, le=1)

    @model_validator(mode="after")
    def _has_an_inside(self) -> Self:
        if self.left >= self.right or self.top >= self.bottom:
            raise UnfitError(
                "A region needs left < right and top < bottom.", "区域须满足 left < right 且 top < bottom。"
            )
        return self


class Point(Model):
    """A named point, with y upwards."""

    name: str
    x: float
    y: float


class Fact(Model):
    """One given: what it says formally, and where it came from."""

    formal: str = Field(description="The given in Chalkproof's notation.")
    source: str = Field(default="", description="The words of the statement that say it.")
    origin: Literal["statement", "figure", "implied", "user"] = "statement"
    region: Region | None = None

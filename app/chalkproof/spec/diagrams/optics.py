"""One lens, mirror or boundary, with the rays and the image that are drawn for it."""

from typing import Literal

from pydantic import Field

from chalkproof.spec.base import Model
from chalkproof.spec.diagrams.apparatus import Amount, Apparatus, Positive

MAX_INCIDENCE = 89.0

Element = Literal[
    "converging_lens", "diverging_lens", "concave_mirror", "convex_mirror", "plane_mirror", "reflector", "interface"
]
Course = Literal["parallel", "central", "focal", "oblique", "reflected", "refracted"]


class Ray(Model):
    """A ray as it is drawn. It comes from the tip of the object, or at the angle of incidence."""

    course: Course
    height: Amount = Field(default=0, description="Where it meets the element, above the axis.")
    angle: float = Field(gt=-90, lt=90, description="At which it leaves: above the axis, or onwards from the normal.")


class Image(Model):
    distance: Amount = Field(description="Positive for a real image.")
    height: Amount = Field(description="Negative for an inverted one.")


class OpticsDiagram(Apparatus):
    """A reflector is a plane mirror met by one ray; like an interface, it has an angle of incidence and no object."""

    kind: Literal["optics"] = "optics"
    element: Element
    focal_length: Positive = Field(default=0.1, description="Its size; the element gives the sign.")
    object_distance: Positive = 0.25
    object_height: Positive = 0.04
    screen: Positive | None = Field(default=None, description="How far away a screen stands to catch the image.")
    incidence: float = Field(default=40, ge=0, le=MAX_INCIDENCE)
    first_index: Positive = 1
    second_index: Positive = 1.5
    rays: tuple[Ray, ...] = Field(default=(), max_length=8)
    image: Image | None = None
    span: Positive = Field(default=0.6, description="The length of axis that fills the figure's width.")
    rise: Positive = Field(default=0.06, description="The height that fills its upper half.")

"""Geometrical optics: thin lenses and mirrors near their axes, reflection and refraction. Real is positive."""

import math

from chalkproof.spec.diagrams.apparatus import LARGEST
from chalkproof.spec.diagrams.optics import Course, Image, OpticsDiagram, Ray

_SIGNS = {"converging_lens": 1, "concave_mirror": 1, "diverging_lens": -1, "convex_mirror": -1}
_STEEPEST = 89.999999
# An image larger than this is at infinity.
_MOST_MAGNIFIED = 1e6


def has_object(diagram: OpticsDiagram) -> bool:
    return diagram.element not in ("reflector", "interface")


def power_of(diagram: OpticsDiagram) -> float:
    return _SIGNS.get(diagram.element, 0) / diagram.focal_length


def image_of(diagram: OpticsDiagram) -> Image | None:
    """By 1/u + 1/v = 1/f. An object at the focus has none."""
    excess = diagram.object_distance * power_of(diagram) - 1
    size = max(diagram.object_distance, diagram.object_height)
    if not has_object(diagram) or abs(excess) < max(1 / _MOST_MAGNIFIED, size / LARGEST):
        return None
    return Image(distance=diagram.object_distance / excess, height=-diagram.object_height / excess)


def refraction_of(diagram: OpticsDiagram) -> float | None:
    """By Snell's law. Past the critical angle there is none."""
    sine = diagram.first_index * math.sin(math.radians(diagram.incidence)) / diagram.second_index
    return min(math.degrees(math.asin(sine)), _STEEPEST) if sine <= 1 else None


def critical_angle(diagram: OpticsDiagram) -> float:
    thinner, denser = sorted((diagram.first_index, diagram.second_index))
    return math.degrees(math.asin(thinner / denser))


def traced(diagram: OpticsDiagram, course: Course, height: float = 0) -> Ray | None:
    """The ray as it truly leaves. It is bent by the element alone, with no help from the image."""
    if has_object(diagram) == (course in ("reflected", "refracted")):
        return None
    if course == "reflected":
        return Ray(course=course, angle=diagram.incidence)
    if course == "refracted":
        angle = refraction_of(diagram) if diagram.element == "interface" else None
        return None if angle is None else Ray(course=course, angle=angle)
    gradient = (height - diagram.object_height) / diagram.object_distance - height * power_of(diagram)
    angle = round(math.degrees(math.atan(gradient)), 12)
    return Ray(course=course, height=height, angle=max(-_STEEPEST, min(angle, _STEEPEST)))


def principal_rays(diagram: OpticsDiagram) -> tuple[Ray, ...]:
    image, tip = image_of(diagram), diagram.object_height
    heights: dict[Course, float] = {"parallel": tip, "central": 0}
    if not has_object(diagram):
        heights = {"reflected": 0, "refracted": 0}
    elif diagram.element == "plane_mirror":
        heights = {"oblique": 0.7 * tip, "central": 0}
    elif image and tip > diagram.rise:
        # From a distant object, the parallel ray would miss the element.
        heights = {"oblique": -image.height, "central": 0, "focal": image.height}
    elif image and image.distance > 0 and abs(image.height) <= diagram.rise:
        heights["focal"] = image.height
        if diagram.element == "concave_mirror":
            # Rays that double back crowd the figure.
            del heights["central"]
    return tuple(filter(None, (traced(diagram, course, height) for course, height in heights.items())))

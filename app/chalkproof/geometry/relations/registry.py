"""Every relation that is written by name. A new one is one class and one line here."""

from chalkproof.geometry.relations import lines, triangles
from chalkproof.geometry.relations.base import Predicate

# Shapes: a reading lists these under `objects`.
OBJECTS: tuple[type[Predicate], ...] = (
    triangles.Triangle,
    lines.Segment,
)
PREDICATES: tuple[type[Predicate], ...] = (
    *OBJECTS,
    lines.Midpoint,
    lines.OnSegment,
    lines.OnExtension,
    lines.OnLine,
    lines.Perpendicular,
    lines.Parallel,
    lines.Bisects,
    triangles.Equilateral,
    triangles.Isosceles,
    triangles.RightAngled,
    triangles.Acute,
    triangles.Obtuse,
)

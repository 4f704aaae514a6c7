"""Draws one ray that meets a plane mirror or the boundary of two media."""

import math

from chalkproof.diagrams.kinds.apparatus.sheet import Sheet, beside, outline, through
from chalkproof.diagrams.kinds.optics.imaging import draw_ray, ray_role
from chalkproof.physics.bodies import direction
from chalkproof.physics.rays import refraction_of
from chalkproof.spec.diagrams.optics import OpticsDiagram, Ray
from chalkproof.system.language import Words

_HALF_WIDTH, _DEPTH, _RAY, _ARC = 180.0, 135.0, 140.0, 38.0


def draw_boundary(sheet: Sheet, diagram: OpticsDiagram) -> None:
    is_mirror = diagram.element == "reflector"
    if is_mirror:
        sheet.solid(-_HALF_WIDTH, _HALF_WIDTH)
    else:
        _media(sheet, diagram)
    sheet.stroke(through(1j * _DEPTH, 0 if is_mirror else -1j * _DEPTH), "auxiliary")
    source = direction(90 + diagram.incidence)
    draw_ray(sheet, source * _RAY, 0, "series_2", 0.45)
    sheet.grip("incident", source * _RAY)
    is_critical = not is_mirror and (refraction_of(diagram) or 0) > 89.9
    note = sheet.take("theta_i", *["theta_c"] * is_critical) or sheet.reading("theta_i")
    sheet.angle(note, 0, 1j, source, _ARC)
    for index, ray in enumerate(diagram.rays if sheet.is_solved else ()):
        _leaving(sheet, diagram, ray, f"ray {index + 1}")
    if sheet.is_solved and not is_mirror and refraction_of(diagram) is None:
        sheet.remark(Words("Total internal reflection", "发生全反射"), "main")


def _media(sheet: Sheet, diagram: OpticsDiagram) -> None:
    denser = 1j if diagram.first_index > diagram.second_index else -1j
    far = denser * _DEPTH
    sheet.fill(outline(-_HALF_WIDTH, _HALF_WIDTH, _HALF_WIDTH + far, -_HALF_WIDTH + far))
    sheet.stroke(through(-_HALF_WIDTH, _HALF_WIDTH))
    for name, side in (("n_1", 1j), ("n_2", -1j)):
        note = sheet.take(name, *["n"] * (side == denser)) or sheet.reading(name)
        sheet.write(note, beside(4 - _HALF_WIDTH, 1 + side, 6))


def _leaving(sheet: Sheet, diagram: OpticsDiagram, ray: Ray, handle: str) -> None:
    """Beside a refracted ray, the reflected one is faint."""
    is_refracted = ray.course == "refracted"
    way = direction(ray.angle - 90 if is_refracted else 90 - ray.angle)
    is_faint = not is_refracted and any(other.course == "refracted" for other in diagram.rays)
    role = ray_role(ray, diagram)
    draw_ray(sheet, 0, way * _RAY, "axis" if is_faint and role != "broken" else role, 0.7)
    sheet.grip(handle, way * _RAY)
    if role == "broken":
        drawn = sheet.reading("theta_r", role, math.radians(ray.angle))
        sheet.angle(drawn, 0, -1j if is_refracted else 1j, way, _ARC + 6)
    elif is_refracted or diagram.element == "reflector":
        note = sheet.take("theta_r") or sheet.reading("theta_r")
        sheet.angle(note, 0, -1j if is_refracted else 1j, way, _ARC + 6)

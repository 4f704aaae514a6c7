"""Forms that state something, as formal readings."""

import re
from collections.abc import Iterator

from benchmark.geometry3k.amounts import amount, angle_name, bare, corners_of
from benchmark.geometry3k.drawing import POLYGONS, Drawing
from benchmark.geometry3k.forms import Form, UntranslatableError
from chalkproof.geometry.measures import sides_of

# Each of these takes the same groups of points as its form does.
_RENAMED = {
    "PointLiesOnCircle": "on_circle",
    "IsChordOf": "chord",
    "IsDiameterOf": "diameter",
    "Parallel": "parallel",
    "Perpendicular": "perpendicular",
    "IsMidpointOf": "midpoint",
    "IsMedianOf": "median",
    "IsAltitudeOf": "altitude",
    "IsMidsegmentOf": "midsegment",
    "IsPerpendicularBisectorOf": "perpendicular_bisector",
    "IsCentroidOf": "centroid",
    "IsIncenterOf": "incentre",
    "IsCircumcenterOf": "circumcentre",
    "IsOrthocenterOf": "orthocentre",
    "InscribedIn": "inscribed",
    "Inscribed": "inscribed",
    "CircumscribedTo": "circumscribed",
}
_KINDS = {"Regular": "regular", "Equilateral": "equal_sides", "Isosceles": "isosceles", "Right": "right_angled"}
# These add nothing to the shapes that they mention.
_MENTIONS = (*POLYGONS, *_KINDS, "Circle", "Line", "Angle", "Arc", "Point", "UseTheorem", "IsDiagonalOf", "Secant")


def shapes_in(fact: Form, drawing: Drawing) -> Iterator[str]:
    """To speak of Rhombus(A, B, C, D) is to say that ABCD is one."""
    for form in fact.walk():
        if form.name == "Circle" and form.arguments:
            yield f"circle({form.leaves[0]})"
        elif form.name == "Sector" and form.arguments:
            yield f"sector({''.join(form.leaves[1:])}, {form.leaves[0]})"
        elif form.name == "Arc" and form.arguments:
            centre = drawing.circle_through(form.leaves)
            yield from (f"on_circle({point}, {centre})" for point in form.leaves)
        elif len(form.leaves) > 2 and form.name in (*POLYGONS, *_KINDS):
            corners = drawing.corners(form.leaves)
            yield f"{_kind(form, len(corners))}({''.join(corners)})"


def _kind(form: Form, corner_count: int) -> str:
    kind = POLYGONS.get(form.name) or _KINDS[form.name]
    if corner_count == 3:
        return {"polygon": "triangle", "regular": "equilateral", "equal_sides": "equilateral"}.get(kind, kind)
    return "isosceles_trapezoid" if kind == "isosceles" else kind


def statements(fact: Form, drawing: Drawing) -> list[str]:
    match fact:
        case Form(name, _) if name in _MENTIONS:
            return []
        case Form("Equals", (left, right)):
            return [_equation(amount(left, drawing), amount(right, drawing))]
        case Form("PointLiesOnLine", (point, line)):
            # The drawing gives each of its straight lines once, in place of the many triples that spell it out.
            return (
                []
                if drawing.looks_straight(fact.leaves)
                else [f"on_segment({point.leaves[0]}, {_group(line, drawing)})"]
            )
        case Form("Congruent" | "Similar", (first, second)):
            return [_correspondence(fact.name.lower(), first, second, drawing)]
        case Form("IntersectAt", (*curves, point)):
            return [_lies_on(point.leaves[0], curve) for curve in curves if point.leaves[0] not in curve.leaves]
        case Form("InscribedIn" | "CircumscribedTo", (Form("Circle", _) as circle, shape)):
            converse = "CircumscribedTo" if fact.name == "InscribedIn" else "InscribedIn"
            return statements(Form(converse, (shape, circle)), drawing)
        case Form(name, (first, second)):
            special = _about_a_line(name, first, second, drawing)
            if special is not None:
                return special
            if name in _RENAMED:
                return [f"{_RENAMED[name]}({_group(first, drawing)}, {_group(second, drawing)})"]
    raise UntranslatableError


def _about_a_line(name: str, first: Form, second: Form, drawing: Drawing) -> list[str] | None:
    match name, first.leaves, second:
        case "Tangent", (start, end), Form("Circle", (Form(centre, _), *_)) if first.name == "Line":
            point = drawing.contact((start, end), centre)
            return [f"tangent_at({point}, {start}{end}, {centre})" if point else f"tangent({start}{end}, {centre})"]
        case "IsRadiusOf", ends, Form("Circle", (Form(centre, _), *_)):
            return [f"on_circle({end}, {centre})" for end in ends if end != centre]
        case "IsCentroidOf", (point,), Form("Circle", (Form(centre, _), *_)) if point == centre:
            return []
        case "IsHypotenuseOf", (start, end), _:
            return [rf"\angle {start}{apex}{end} = 90^\circ" for apex in second.leaves if apex not in (start, end)]
        case "BisectsAngle", (start, end), Form("Angle", _):
            return [f"bisects({start}{end}, {angle_name(second, drawing)})"]
        case "BisectsAngle", (start, end), Form("Line", (Form(one, _), Form(other, _))):
            shared = [point for point in drawing.line(start, end) if point in drawing.line(one, other)]
            return [f"midpoint({_only(shared)}, {one}{other})"]
        case "IsMidpointOf", (point,), Form("LegOf", (shape,)):
            sides = sides_of(corners_of(shape, drawing))
            return [f"midpoint({point}, {_only([a + b for a, b in sides if point in drawing.line(a, b)])})"]
        case "IsMidsegmentOf" | "IsMedianOf", ends, _ if len(second.leaves) == 4:
            legs = Form("LegOf", (second,))
            return [s for end in ends for s in statements(Form("IsMidpointOf", (Form(end), legs)), drawing)]
    return None


def _only(candidates: list[str]) -> str:
    if len(candidates) != 1:
        raise UntranslatableError
    return candidates[0]


def _group(form: Form, drawing: Drawing) -> str:
    if form.name == "Circle":
        return form.leaves[0]
    return "".join(corners_of(form, drawing) if bare(form).name in POLYGONS else form.leaves)


def _lies_on(point: str, curve: Form) -> str:
    if curve.name == "Circle":
        return f"on_circle({point}, {curve.leaves[0]})"
    return f"on_line({point}, {''.join(curve.leaves)})"


def _correspondence(word: str, first: Form, second: Form, drawing: Drawing) -> str:
    if first.name == "Circle":
        return f"radius({first.leaves[0]}) = radius({second.leaves[0]})"
    if first.name in ("Line", "Angle", "Arc"):
        return f"{amount(first, drawing)} = {amount(second, drawing)}"
    return f"{word}({_group(first, drawing)}, {_group(second, drawing)})"


def _equation(left: str, right: str) -> str:
    """An angle's value is in degrees, and more than 180 of them make a major arc or a reflex angle."""
    if not left or not right:
        raise UntranslatableError
    if not re.match(r"\(*(\\angle|(major_)?arc_angle)", left) or re.search(r"angle|\\pi", right):
        return f"{left} = {right}"
    is_number = re.fullmatch(r"\d+(\.\d+)?", right)
    if is_number and float(right) > 180 and re.fullmatch(r"arc_angle\([A-Z]'*[A-Z]'*, .*\)", left):
        left = f"major_{left}"
    elif is_number and float(right) > 180 and left.startswith(r"\angle"):
        left = rf"360^\circ - {left}"
    return rf"{left} = {right}^\circ" if is_number else rf"{left} = ({right})^\circ"

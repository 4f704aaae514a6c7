"""Forms that stand for a number, as formal readings."""

import re

from benchmark.geometry3k.drawing import POLYGONS, Drawing
from benchmark.geometry3k.forms import Form, UntranslatableError
from chalkproof.geometry.measures import sides_of
from chalkproof.geometry.signatures import Group

_NUMBERED = re.compile(r"angle[ _]?(\w+)")
_ADJECTIVES = ("Regular", "Equilateral", "Isosceles", "Right", "Shaded", "Green", "Blue", "Red", "Major", "Minor")
_JOINED_BY = {"Add": " + ", "SumOf": " + ", "Sub": " - ", "Mul": r" \times "}
_TEMPLATES = {
    "HalfOf": r"\frac{{{}}}{{2}}",
    "SquareOf": "({})^2",
    "SqrtOf": r"\sqrt{{{}}}",
    "SinOf": r"\sin({})",
    "CosOf": r"\cos({})",
    "TanOf": r"\tan({})",
    "CotOf": r"\frac{{1}}{{\tan({})}}",
    "RatioOf": "{}",
    "MeasureOf": "{}",
    "LengthOf": "{}",
}
_OF_CIRCLE = {
    "RadiusOf": "radius",
    "DiameterOf": "diameter_length",
    "CircumferenceOf": "circumference",
    "PerimeterOf": "circumference",
    "AreaOf": "circle_area",
}


def bare(form: Form) -> Form:
    """A shape without its adjectives."""
    return bare(form.arguments[0]) if form.name in _ADJECTIVES and form.arguments else form


def corners_of(shape: Form, drawing: Drawing) -> Group:
    if bare(shape).name not in POLYGONS:
        raise UntranslatableError
    if len(shape.leaves) > 2:
        return drawing.corners(shape.leaves)
    if any(form.name == "Shaded" for form in shape.walk()):
        raise UntranslatableError
    return drawing.outline()


def arc_of(arc: Form, drawing: Drawing) -> str:
    return f"{''.join(arc.leaves)}, {drawing.circle_through(arc.leaves)}"


def amount(form: Form, drawing: Drawing) -> str:
    match form:
        case Form(text, ()):
            return _leaf(text, drawing)
        case Form("Line", (_, _)):
            return "".join(form.leaves)
        case Form("Angle", _):
            return rf"\angle {angle_name(form, drawing)}"
        case Form("Major", (Form("Arc", (_, _)) as arc,)):
            return f"major_arc_angle({arc_of(arc, drawing)})"
        case Form("Arc" | "Major" | "Minor", _):
            return f"arc_angle({arc_of(form, drawing)})"
        case Form("LengthOf", (arc,)) if bare(arc).name == "Arc":
            return f"arc_length({arc_of(arc, drawing)})"
        case Form("RatioOf" | "Div", (top, bottom)):
            return rf"\frac{{{amount(top, drawing)}}}{{{amount(bottom, drawing)}}}"
        case Form("AverageOf", items):
            return rf"\frac{{{amount(Form('Add', items), drawing)}}}{{{len(items)}}}"
        case Form(name, items) if name in _JOINED_BY:
            return _JOINED_BY[name].join(f"({amount(item, drawing)})" for item in items)
        case Form(name, (inner,)) if name in _TEMPLATES:
            return _TEMPLATES[name].format(amount(inner, drawing))
        case Form(name, (shape,)):
            return _of_shape(name, shape, drawing)
    raise UntranslatableError


def angle_name(angle: Form, drawing: Drawing) -> str:
    if len(angle.leaves) > 1 or not angle.leaves[0][:1].isupper():
        return "".join(angle.leaves)
    start, end = drawing.arms(angle.leaves[0])
    return start + angle.leaves[0] + end


def _leaf(text: str, drawing: Drawing) -> str:
    if numbered := _NUMBERED.fullmatch(text):
        return amount(Form("Angle", (Form(numbered[1]),)), drawing)
    # Without its space, "2 m" is a product and not a length in metres.
    return re.sub(r"(?<![\\a-z])pi\b", r"\\pi", re.sub(r"(?<=\d) +(?=[a-z])", "", text))


def _of_shape(measure: str, shape: Form, drawing: Drawing) -> str:
    match measure, bare(shape).name, shape.leaves:
        case _, "Circle", (centre, *_) if measure in _OF_CIRCLE:
            return f"{_OF_CIRCLE[measure]}({centre})"
        case "AreaOf", "Semicircle", (centre, *_):
            return rf"\frac{{circle_area({centre})}}{{2}}"
        case "AreaOf", "Sector", (centre, *ends):
            return f"sector_area({''.join(ends)}, {centre})"
    corners = corners_of(shape, drawing)
    match measure:
        case "AreaOf" | "PerimeterOf":
            return f"{measure.removesuffix('Of').lower()}({''.join(corners)})"
        case "SideOf":
            return "".join(corners[:2])
        case "HypotenuseOf":
            return _hypotenuse(corners, drawing)[0]
        case "AltitudeOf" | "HeightOf" if len(corners) == 3:
            side, apex = _hypotenuse(corners, drawing)
            return f"distance({apex}, {side})"
        case "AltitudeOf" | "HeightOf" if bare(shape).name == "Trapezoid":
            first, second, third, _ = drawing.from_base(corners)
            return f"distance({third}, {first}{second})"
    raise UntranslatableError


def _hypotenuse(corners: Group, drawing: Drawing) -> tuple[str, str]:
    """The side that is opposite the marked right angle, and the corner of that angle."""
    marked = [{frozenset(drawing.line(*line.leaves)) for line in form.arguments} for form in _right_angles(drawing)]
    for start, end in sides_of(corners) if len(corners) == 3 else ():
        (apex,) = {*corners} - {start, end}
        if {frozenset(drawing.line(apex, start)), frozenset(drawing.line(apex, end))} in marked:
            return start + end, apex
    raise UntranslatableError


def _right_angles(drawing: Drawing) -> list[Form]:
    return [form for form in drawing.stated("Perpendicular") if all(len(line.leaves) == 2 for line in form.arguments)]

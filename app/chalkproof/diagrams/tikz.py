"""A Scene as a TikZ picture, to be `\\input`. Text is outlines, so it needs no font and no words reach TeX."""

from itertools import cycle

from chalkproof.diagrams.palette import style_of
from chalkproof.diagrams.scene import Label, Role, Scene, Shape
from chalkproof.diagrams.svg import short_number
from chalkproof.typesetting.outline import Path, Position

_POINTS_PER_UNIT = 0.75
_VERBS = {"M": "{}", "L": "-- {}", "C": ".. controls {} and {} .. {}", "Z": "-- cycle"}


def to_tikz(scene: Scene) -> str:
    roles = dict.fromkeys(part.role for parts in (scene.shapes, scene.labels) for part in parts)
    unit, box = f"{_POINTS_PER_UNIT}bp", scene.box
    lines = (
        r"% Needs \usepackage{tikz}.",
        rf"\begin{{tikzpicture}}[x={unit}, y=-{unit}, line cap=round, line join=round, nonzero rule]",
        *(rf"\definecolor{{{_colour(role)}}}{{HTML}}{{{style_of(role).colour[1:].upper()}}}" for role in roles),
        rf"\useasboundingbox {_point((box.left, box.top))} rectangle {_point((box.right, box.bottom))};",
        *map(_shape, scene.shapes),
        *map(_label, scene.labels),
        r"\end{tikzpicture}",
    )
    return "\n".join(lines) + "\n"


def _colour(role: Role) -> str:
    return "chalk" + role.replace("_", "")


def _shape(shape: Shape) -> str:
    if shape.filled:
        return rf"\fill[{_colour(shape.role)}]{_data(shape.path)};"
    style = style_of(shape.role)
    dash = f", dash pattern={_pattern(style.dash)}" if style.dash else ""
    return rf"\draw[{_colour(shape.role)}, line width={_length(style.width)}{dash}]{_data(shape.path)};"


def _pattern(dash: tuple[float, ...]) -> str:
    return " ".join(f"{state} {_length(units)}" for state, units in zip(cycle(("on", "off")), dash))


def _label(label: Label) -> str:
    return rf"\fill[{_colour(label.role)}]{_data(label.outline.path, label.size, label.corner)};"


def _data(path: Path, scale: float = 1, origin: Position = (0, 0)) -> str:
    """One command a line, since TeX limits a line's length."""
    return "".join(
        "\n  " + _VERBS[verb].format(*(_point((origin[0] + scale * x, origin[1] + scale * y)) for x, y in points))
        for verb, points in path
    )


def _point(at: Position) -> str:
    return f"({short_number(at[0])},{short_number(at[1])})"


def _length(units: float) -> str:
    return f"{short_number(units * _POINTS_PER_UNIT)}bp"

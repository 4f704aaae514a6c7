"""A Scene as SVG: the same bytes for the same Scene, and only plain paths, which every renderer draws alike."""

import re
from xml.sax.saxutils import escape

from chalkproof.diagrams.palette import style_of
from chalkproof.diagrams.scene import Label, Scene, Shape
from chalkproof.typesetting.outline import Path, Position

# Where a line ends just as a dash begins, some renderers leave a dot and others none. This offset avoids that.
_DASH_OFFSET = 'stroke-dashoffset="0.137"'
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(scene: Scene) -> str:
    left, top, width, height = map(short_number, (scene.box.left, scene.box.top, scene.box.width, scene.box.height))
    size = f'width="{width}" height="{height}"'
    lines = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{left} {top} {width} {height}" role="img">',
        f"<title>{escape(_NOT_XML.sub(' ', scene.title))}</title>",
        f'<rect x="{left}" y="{top}" {size} fill="{style_of("paper").colour}"/>',
        '<g fill-rule="nonzero" stroke-linecap="round" stroke-linejoin="round">',
        *map(_shape, scene.shapes),
        *map(_label, scene.labels),
        "</g>",
        "</svg>",
    )
    return "\n".join(lines) + "\n"


def _shape(shape: Shape) -> str:
    style = style_of(shape.role)
    if shape.filled:
        return f'<path fill="{style.colour}" d="{_data(shape.path)}"/>'
    dash = f' stroke-dasharray="{" ".join(map(short_number, style.dash))}" {_DASH_OFFSET}' if style.dash else ""
    stroke = f'stroke="{style.colour}" stroke-width="{short_number(style.width)}"{dash}'
    return f'<path fill="none" {stroke} d="{_data(shape.path)}"/>'


def _label(label: Label) -> str:
    return f'<path fill="{style_of(label.role).colour}" d="{_data(label.outline.path, label.size, label.corner)}"/>'


def _data(path: Path, scale: float = 1, origin: Position = (0, 0)) -> str:
    return "".join(
        verb
        + " ".join(f"{short_number(origin[0] + scale * x)} {short_number(origin[1] + scale * y)}" for x, y in points)
        for verb, points in path
    )


def short_number(value: float) -> str:
    return f"{value:z.2f}".rstrip("0").rstrip(".")

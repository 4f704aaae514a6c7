"""A textbook's way of drawing, in Typst's own shapes. It shares no code with Chalkproof's renderer."""

import cmath
import io
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

import typst
from PIL import Image

from chalkproof.system.errors import InputError
from chalkproof.system.language import Words
from chalkproof.typesetting.compiler import chinese_font

# In points, with y upwards from the middle of the figure.
_WIDTH, _HEIGHT, _MIDDLE = 380, 270, complex(175, 150)
_DPI = 150


@dataclass
class Drawing:
    font: str
    stroke: float
    _shapes: list[str] = field(default_factory=list)

    def path(self, points: Iterable[complex], *, dashed: bool = False) -> None:
        first, *others = map(_pair, points)
        steps = ", ".join((f"curve.move({first})", *(f"curve.line({point})" for point in others)))
        dash = ", dash: (4pt, 3pt)" if dashed else ""
        self._shapes.append(f'#place(curve(stroke: (thickness: {self.stroke}pt, join: "round"{dash}), {steps}))')

    def arc(self, centre: complex, radius: float, start: float = 0, sweep: float = math.tau) -> None:
        self.path(centre + cmath.rect(radius, start + sweep * step / 120) for step in range(121))

    def dot(self, centre: complex) -> None:
        self._fill(centre + cmath.rect(1.5 + self.stroke, math.tau * step / 24) for step in range(24))

    def arrow(self, tail: complex, tip: complex) -> None:
        back = _unit(tail - tip)
        self.path((tail, tip + 4 * back))
        self._fill((tip, tip + back * (8 + 3j), tip + back * (8 - 3j)))

    def ticks(self, start: complex, end: complex, count: int = 1) -> None:
        along = _unit(end - start)
        for index in range(count):
            middle = (start + end) / 2 + along * 3.5 * (index - (count - 1) / 2)
            self.path((middle - 4j * along, middle + 4j * along))

    def right_angle(self, first: complex, vertex: complex, second: complex) -> None:
        one, other = 8 * _unit(first - vertex), 8 * _unit(second - vertex)
        self.path((vertex + one, vertex + one + other, vertex + other))

    def angle(self, first: complex, vertex: complex, second: complex, text: str) -> None:
        start, sweep = cmath.phase(first - vertex), cmath.phase((second - vertex) / (first - vertex))
        self.arc(vertex, 14, start, sweep)
        self.label(vertex + cmath.rect(max(29, 13 / math.sin(abs(sweep) / 2)), start + sweep / 2), 0, text)

    def length(self, start: complex, end: complex, text: str, away_from: complex) -> None:
        middle, normal = (start + end) / 2, 1j * _unit(end - start)
        self.label(middle, normal if ((middle - away_from) / normal).real > 0 else -normal, text)

    def label(self, point: complex, direction: complex, markup: str) -> None:
        """Clear of the point, on the side that `direction` gives; with no direction, centred on it."""
        way, at = _unit(direction).conjugate() if direction else 0j, _on_page(point)
        reach = f"5pt + size.width * {abs(way.real) / 2:.3f} + size.height * {abs(way.imag) * 0.7:.3f}"
        self._shapes.append(
            f"#context {{ let body = [#h(0pt){_italic(markup)}]; let size = measure(body); let reach = {reach}; "
            f"place(dx: {at.real:.2f}pt + reach * {way.real:.3f} - size.width / 2, "
            f"dy: {at.imag:.2f}pt + reach * {way.imag:.3f} - size.height / 2, body) }}"
        )

    def image(self, statement: str) -> Image.Image:
        if self.font not in _fonts().families():
            raise InputError("bad_request", Words(f"No font is called {self.font}.", f"没有名为 {self.font} 的字体。"))
        fonts = ", ".join(f'"{family}"' for family in (self.font, "New Computer Modern", chinese_font()) if family)
        digits = f'(name: "{self.font}", covers: regex("[0-9]"))'
        source = (
            f"#set page(width: {_WIDTH}pt, height: {_HEIGHT}pt, margin: 0pt)\n#set text(font: ({fonts}), size: 11pt)\n"
            f'#show math.equation: set text(font: ({digits}, "New Computer Modern Math"))\n'
            f"#place(dx: 14pt, dy: 14pt)[{_italic(statement)}]\n" + "\n".join(self._shapes)
        )
        return Image.open(
            io.BytesIO(typst.compile(source.encode(), font_paths=_fonts(), format="png", ppi=_DPI))
        ).convert("L")

    def polygon(self, *corners: complex) -> None:
        for side in pairwise((*corners, corners[0])):
            self.path(side)

    def _fill(self, corners: Iterable[complex]) -> None:
        self._shapes.append(f"#place(polygon(fill: black, {', '.join(map(_pair, corners))}))")


@cache
def _fonts() -> typst.Fonts:
    """Scanning the system's fonts takes longer than drawing."""
    return typst.Fonts()


def _italic(markup: str) -> str:
    """Names of points and single letters, outside Typst's own maths."""
    letters = r"\$[^$]*\$|(?<![A-Za-z])([A-Z]+|[a-z])(?![a-z])"
    return re.sub(letters, lambda found: f"#emph[{found[1]}];" if found[1] else found[0], markup)


def _unit(direction: complex) -> complex:
    return direction / abs(direction)


def _on_page(point: complex) -> complex:
    return _MIDDLE + point.conjugate()


def _pair(point: complex) -> str:
    return f"({_on_page(point).real:.2f}pt, {_on_page(point).imag:.2f}pt)"

"""Turns the SVG that Typst writes for a line of text into one filled path."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from xml.etree import ElementTree

from chalkproof.typesetting.outline import Command, Glyph, Matrix, Outline, Path, Position

BASELINE_COLOUR = "#ff0000"

_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_NUMBER = re.compile(r"-?\d*\.?\d+(?:e-?\d+)?")
_STEP = re.compile(r"([MmLlHhVvCcQqZz])([^MmLlHhVvCcQqZz]*)")
_SVG = "{http://www.w3.org/2000/svg}"
_HREF = "{http://www.w3.org/1999/xlink}href"


def trace(svg: bytes, em: float) -> Outline:
    """The page must hold a rule in BASELINE_COLOUR along its baseline. `em` is the text's size in points."""
    page = ElementTree.fromstring(svg)
    shapes = {
        f"#{symbol.get('id')}": "".join(part.get("d", "") for part in symbol) for symbol in page.iter(f"{_SVG}symbol")
    }
    ink: list[Glyph] = []
    baseline = 0.0
    for element, matrix in _painted(page, (1 / em, 0, 0, 1 / em, 0, 0)):
        path = _parsed(shapes.get(element.get(_HREF, ""), element.get("d", "")))
        if element.get("stroke") == BASELINE_COLOUR:
            baseline = matrix[5]
        elif element.get("stroke"):
            ink.append(Glyph(_thickened(path, float(element.get("stroke-width", 0))), matrix))
        else:
            ink.append(Glyph(path, matrix))
    xs, ys = zip(*[point for glyph in ink for point in glyph.points()] or [(0, baseline)], strict=True)
    left, top = min(0, *xs), min(ys)
    right = max(_numbers(page.get("viewBox", ""))[2] / em, *xs)
    return Outline(tuple(glyph.moved(-left, -top) for glyph in ink), right - left, max(ys) - top, baseline - top)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _painted(parent: ElementTree.Element, outer: Matrix) -> Iterator[tuple[ElementTree.Element, Matrix]]:
    for element in parent:
        matrix = _product(outer, _own_matrix(element))
        if element.tag == f"{_SVG}g":
            yield from _painted(element, matrix)
        elif element.tag in (f"{_SVG}use", f"{_SVG}path"):
            yield element, matrix


def _own_matrix(element: ElementTree.Element) -> Matrix:
    name, _, arguments = element.get("transform", "").partition("(")
    numbers = _numbers(arguments)
    matrix = _IDENTITY
    if name == "matrix":
        matrix = tuple(numbers)
    elif name == "translate":
        matrix = (1, 0, 0, 1, *numbers, 0)[:6]
    elif name == "scale":
        matrix = (numbers[0], 0, 0, numbers[-1], 0, 0)
    return _product(matrix, (1, 0, 0, 1, float(element.get("x", 0)), float(element.get("y", 0))))


def _product(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f


@lru_cache(maxsize=1024)
def _parsed(data: str) -> Path:
    commands: list[Command] = []
    start = here = (0.0, 0.0)
    for letter, arguments in _STEP.findall(data):
        verb, points = letter.upper(), _step_points(letter, _numbers(arguments), here)
        if verb == "M":
            if commands and commands[-1].verb == "M":
                commands.pop()
            commands.append(Command("M", points))
            start = points[0]
        elif verb == "Q":
            (x, y), end = points
            controls = [((near[0] + 2 * x) / 3, (near[1] + 2 * y) / 3) for near in (here, end)]
            commands.append(Command("C", (*controls, end)))
        else:
            commands.append(Command("Z" if verb == "Z" else "C" if verb == "C" else "L", points))
        here = points[-1] if points else start
    return tuple(commands)


def _step_points(letter: str, numbers: list[float], here: Position) -> tuple[Position, ...]:
    x, y = here if letter.islower() else (0.0, 0.0)
    if letter in "Hh":
        return ((x + numbers[0], here[1]),)
    if letter in "Vv":
        return ((here[0], y + numbers[0]),)
    return tuple((x + across, y + down) for across, down in zip(numbers[::2], numbers[1::2], strict=True))


def _thickened(path: Path, width: float) -> Path:
    """Rules, such as a fraction's bar, as thin rectangles. Each is wound as a glyph is, or overlaps would cancel."""
    ends = [command.points[-1] if command.points else path[0].points[0] for command in path]
    commands: list[Command] = []
    for (start, end), command in zip(pairwise(ends), path[1:], strict=True):
        if command.verb != "M" and (length := math.dist(start, end)):
            x, y = (start[1] - end[1]) * width / 2 / length, (end[0] - start[0]) * width / 2 / length
            corners = [
                (at[0] + side * x, at[1] + side * y) for at, side in ((start, 1), (end, 1), (end, -1), (start, -1))
            ]
            commands += [Command("M", (corners[0],)), *(Command("L", (at,)) for at in corners[1:]), Command("Z")]
    return tuple(commands)

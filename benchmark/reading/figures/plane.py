"""Triangles and circles. With `slip`, a figure gets one more label, which the others contradict."""

import cmath
import math
from random import Random

from benchmark.reading.figures.drawing import Drawing
from benchmark.reading.figures.truth import Posed, Truth
from chalkproof.geometry.conflicts import INCONSISTENT

_TRIPLES = ((3, 4, 5), (6, 8, 10), (9, 12, 15), (8, 15, 17), (20, 21, 29), (12, 16, 20), (4.5, 6, 7.5), (15, 20, 25))
_RADIUS = 78


def right_triangle(page: Drawing, random: Random, slip: int = 0) -> Posed:
    short, long, hypotenuse = random.choice(_TRIPLES)
    p, q, r = names = random.choice(("ABC", "PQR", "DEF", "LMN"))
    unit = random.choice(("", " cm"))
    a, b, c = draw_triangle(page, names, (short * 1j, 0, long * random.choice((1, -1))))
    page.right_angle(a, b, c)
    page.length(a, b, f"{short}{unit}", c)
    page.length(b, c, f"{long}{unit}", a)
    facts = (f"{p}{q} = {short}{unit}", f"{q}{r} = {long}{unit}", rf"\angle {names} = 90")
    if slip:
        page.length(a, c, f"{hypotenuse + slip}{unit}", b)
        return f"Find the area of triangle {names}.", _conflict(*facts, f"{p}{r} = {hypotenuse + slip}{unit}")
    statement = random.choice((f"如图，求{p}{r}的长。", f"In the figure, find the length of {p}{r}."))
    return statement, Truth(facts=facts, answer=(hypotenuse,))


def angle_sum(page: Drawing, random: Random, slip: int = 0) -> Posed:
    left, right = random.randint(42, 75), random.randint(42, 68)
    a, b, c = draw_triangle(page, "ABC", (apex_over_base(left, right), 0, 1))
    page.angle(a, b, c, f"{left}°")
    page.angle(a, c, b, f"{right}°")
    facts, third = (rf"\angle ABC = {left}", rf"\angle ACB = {right}"), 180 - left - right
    page.angle(b, a, c, f"{third + slip}°" if slip else "x°")
    if slip:
        page.length(b, c, "8", a)
        return "Find the length of AB.", _conflict(*facts, rf"\angle BAC = {third + slip}", "BC = 8")
    return "Find the value of x.", Truth(facts=(*facts, r"\angle BAC = x"), answer=(third,))


def three_sides(page: Drawing, random: Random, slip: int = 0) -> Posed:
    left, right = random.randint(11, 15), random.randint(12, 17)
    base = left + right + slip if slip else random.randint(16, 19)
    a, b, c = draw_triangle(page, "ABC", (apex_over_base(55, 45), 0, 1))
    for start, end, other, length in ((a, b, c, left), (a, c, b, right), (b, c, a, base)):
        page.length(start, end, str(length), other)
    facts = (f"AB = {left}", f"AC = {right}", f"BC = {base}")
    truth = _conflict(*facts) if slip else Truth(facts=facts, answer=(left + right + base,))
    return "Find the perimeter of the triangle.", truth


def isosceles(page: Drawing, random: Random) -> Posed:
    apex = 2 * random.randint(22, 42)
    a, b, c = draw_triangle(page, "PQR", (apex_over_base(90 - apex / 2, 90 - apex / 2), 0, 1))
    page.angle(b, a, c, f"{apex}°")
    count = random.randint(1, 2)
    page.ticks(a, b, count)
    page.ticks(a, c, count)
    return "Find the size of angle PQR.", Truth(facts=(rf"\angle QPR = {apex}", "PQ = PR"), answer=(90 - apex / 2,))


def dashed_height(page: Drawing, random: Random) -> Posed:
    (foot, height, side), rest = random.choice(_TRIPLES), random.randint(2, 6)
    a, b, c = draw_triangle(page, "ABC", (complex(foot, height), 0, foot + height + rest))
    d = complex(a.real, b.imag)
    page.path((a, d), dashed=True)
    page.right_angle(a, d, c)
    page.label(d, -1j, "D")
    page.length(a, b, str(side), c)
    page.length(a, d, str(height), b)
    facts = (f"AB = {side}", f"AD = {height}", r"\angle ADC = 90", "on_segment(D, BC)")
    return "如图，求BD的长。", Truth(facts=facts, answer=(foot,))


def inscribed_angle(page: Drawing, random: Random, slip: int = 0) -> Posed:
    half = random.randint(46, 62)
    a, b, c = draw_circle(page, {"A": -90 - half, "B": -90 + half, "C": random.randint(75, 105)})
    page.path((a, 0, b, c, a))
    page.label(0, 1j, "O")
    page.angle(a, 0, b, f"{2 * half}°")
    page.angle(a, c, b, f"{half + slip}°" if slip else "x°")
    facts = (*_on_circle("ABC"), rf"\angle AOB = {2 * half}", rf"\angle ACB = {half + slip if slip else 'x'}")
    if slip:
        return "O is the centre of the circle. Find angle OAB.", _conflict(*facts)
    return "O is the centre of the circle. Find x.", Truth(facts=facts, answer=(half,))


def diameter(page: Drawing, random: Random) -> Posed:
    short, long, hypotenuse = random.choice(_TRIPLES)
    a, b, c = draw_circle(page, {"A": 180, "B": 0, "C": 2 * math.degrees(math.atan2(long, short))})
    page.polygon(a, b, c)
    page.label(0, -1j, "O")
    page.length(a, c, str(short), a + c)
    page.length(b, c, str(long), a)
    facts = (*_on_circle("ABC"), "on_segment(O, AB)", f"AC = {short}", f"BC = {long}")
    return "Find the radius of the circle with centre O.", Truth(facts=facts, answer=(hypotenuse / 2,))


def apex_over_base(left: float, right: float) -> complex:
    """Over the base from 0 to 1, with these angles at its ends."""
    return cmath.rect(math.sin(math.radians(right)) / math.sin(math.radians(left + right)), math.radians(left))


def draw_triangle(page: Drawing, names: str, shape: tuple[complex, ...]) -> list[complex]:
    across, up = [point.real for point in shape], [point.imag for point in shape]
    scale = min(220 / (max(across) - min(across)), 150 / (max(up) - min(up)))
    corners = [(point - complex(max(across) + min(across), max(up) + min(up)) / 2) * scale for point in shape]
    page.polygon(*corners)
    for name, corner in zip(names, corners, strict=True):
        page.label(corner, corner - sum(corners) / 3, name)
    return corners


def draw_circle(page: Drawing, bearings: dict[str, float]) -> list[complex]:
    page.arc(0, _RADIUS)
    page.dot(0)
    points = [cmath.rect(_RADIUS, math.radians(bearing)) for bearing in bearings.values()]
    for name, point in zip(bearings, points, strict=True):
        page.label(point, point, name)
    return points


def _on_circle(names: str) -> list[str]:
    return [f"on_circle({name}, O)" for name in names]


def _conflict(*facts: str) -> Truth:
    return Truth(facts=facts, conflict=INCONSISTENT)

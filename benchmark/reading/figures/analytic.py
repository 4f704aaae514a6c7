"""Points, vectors, graphs and matrices. With `slip`, a figure's labels contradict each other."""

import math
from random import Random

from benchmark.reading.figures.drawing import Drawing
from benchmark.reading.figures.truth import Posed, Truth
from chalkproof.geometry.conflicts import INCONSISTENT

_UNIT = 15


def two_points(page: Drawing, random: Random, slip: int = 0) -> Posed:
    a = complex(-random.randint(2, 3), random.randint(1, 2))
    b = a + random.choice((8 + 3j, 7 + 2j, 6 + 3j))
    draw_axes(page)
    page.path((_UNIT * a, _UNIT * b))
    facts = (draw_point(page, "A", a, -1 + 0.4j), draw_point(page, "B", b, 1))
    if slip:
        length = round(abs(b - a)) + slip
        page.length(_UNIT * a, _UNIT * b, str(length), 0)
        return "Find the midpoint of AB.", Truth(facts=(*facts, f"distance(A, B) = {length}"), conflict=INCONSISTENT)
    return "Find the midpoint of AB.", Truth(facts=facts, answer=((a + b).real / 2, (a + b).imag / 2))


def guide_lines(page: Drawing, random: Random) -> Posed:
    points = {"P": complex(random.randint(3, 7), random.randint(2, 5)), "Q": -complex(random.randint(3, 6), 3)}
    draw_axes(page)
    for name, point in points.items():
        across, up = _UNIT * point.real, _UNIT * point.imag * 1j
        page.path((across + up, across), dashed=True)
        page.path((across + up, up), dashed=True)
        page.dot(across + up)
        page.label(across + up, point, name)
        page.label(across, -up, _signed(point.real))
        page.label(up, -across, _signed(point.imag))
    facts = tuple(f"{name} = point{_pair(point)}" for name, point in points.items())
    return "Find the distance between P and Q.", Truth(facts=facts, answer=(abs(points["P"] - points["Q"]),))


def two_vectors(page: Drawing, random: Random) -> Posed:
    a, b = complex(random.randint(2, 4), random.randint(2, 5)), complex(-random.randint(2, 4), random.randint(2, 5))
    draw_axes(page)
    for name, vector in (("a", a), ("b", b)):
        page.arrow(0, _UNIT * vector)
        page.label(_UNIT * vector, vector.real, _vector_label(name, vector))
    facts = (rf"\vec{{a}} = {_pair(a)}", rf"\vec{{b}} = {_pair(b)}")
    return "Find $arrow(a) dot arrow(b)$.", Truth(facts=facts, answer=((a * b.conjugate()).real,))


def vector_triangle(page: Drawing, random: Random, slip: int = 0) -> Posed:
    a, b = complex(random.randint(5, 7), 1), complex(random.randint(1, 2), random.randint(4, 6))
    start, middle, end = (22 * (point - (a + b) / 2) for point in (0, a, a + b))
    sides = (("a", a, start, middle, end), ("b", b, middle, end, start), ("c", a + b + slip, start, end, middle))
    for name, vector, tail, tip, other in sides:
        page.arrow(tail, tip)
        page.length(tail, tip, _vector_label(name, vector) if slip or name != "c" else "$arrow(c)$", other)
    facts = (rf"\vec{{a}} = {_pair(a)}", rf"\vec{{b}} = {_pair(b)}", r"\vec{c} = \vec{a} + \vec{b}")
    if slip:
        truth = Truth(facts=(*facts, rf"\vec{{c}} = {_pair(a + b + slip)}"), conflict=INCONSISTENT)
        return "Find $arrow(a) dot arrow(c)$.", truth
    return "Find $arrow(a) dot arrow(c)$.", Truth(facts=facts, answer=(((a + b) * a.conjugate()).real,))


def straight_graph(page: Drawing, random: Random) -> Posed:
    a, b = complex(-random.randint(3, 5), -random.randint(2, 3)), complex(random.randint(2, 4), random.randint(3, 4))
    draw_axes(page)
    page.path((_UNIT * (a - (b - a) / 4), _UNIT * (b + (b - a) / 4)))
    facts = (draw_point(page, "A", a, -0.5 + 1j), draw_point(page, "B", b, 1 - 0.6j), "lies_on(A, l)", "lies_on(B, l)")
    return "Find the gradient of the line.", Truth(facts=facts, answer=((b - a).imag / (b - a).real,))


def parabola(page: Drawing, random: Random) -> Posed:
    across, up = random.randint(1, 3), -random.randint(2, 3)
    reach = math.sqrt(5 - up)
    draw_axes(page)
    page.path(_UNIT * complex(across + t, t * t + up) for t in (reach * step / 40 for step in range(-40, 41)))
    equation = f"- {2 * across}x {across**2 + up:+}".replace("+", "+ ").replace(" -", " - ")
    page.label(_UNIT * complex(across + reach - 0.2, 4), 1, f"$y = x^2 {equation}$")
    return "Find the vertex of the parabola.", Truth(facts=(f"C = curve(y = x^2 {equation})",), answer=(across, up))


def circle_on_axes(page: Drawing, random: Random, slip: int = 0) -> Posed:
    centre, spoke = complex(random.randint(2, 3), 1), random.choice((3 + 4j, 4 + 3j))
    draw_axes(page)
    page.arc(_UNIT * centre, _UNIT * abs(spoke))
    facts = (
        draw_point(page, "M", centre, 0.3 + 1j),
        draw_point(page, "P", centre + spoke, spoke),
        "M = centre(C)",
        "lies_on(P, C)",
    )
    if slip:
        page.label(_UNIT * (centre + 0.3 - 3j), 0, f"r = {5 + slip}")
        return "Find the area of the circle.", Truth(facts=(*facts, f"radius(C) = {5 + slip}"), conflict=INCONSISTENT)
    return "Find the radius of the circle.", Truth(facts=facts, answer=(5,))


def matrices(page: Drawing, random: Random, slip: int = 0) -> Posed:
    first, second = ([[random.randint(-9, 12) for _ in "12"] for _ in range(rows)] for rows in (2, 2 + slip))
    delimiter, facts = random.choice("[("), []
    for name, rows, place in (("A", first, -75 + 65j), ("B", second, 45 + 65j)):
        cells = "; ".join(", ".join(map(str, row)) for row in rows)
        page.label(place, 0, f'${name} = display(mat(delim: "{delimiter}", column-gap: #1em, {cells}))$')
        facts.append(f"{name} = matrix({cells})")
    if slip:
        return "Find AB.", Truth(facts=tuple(facts), conflict="DIMENSION_MISMATCH")
    product = (row[0] * second[0][column] + row[1] * second[1][column] for row in first for column in (0, 1))
    return "Find AB.", Truth(facts=tuple(facts), answer=tuple(product))


def draw_axes(page: Drawing) -> None:
    page.arrow(-125, 135)
    page.arrow(-85j, 100j)
    page.label(132, -1j, "x")
    page.label(97j, -1, "y")
    page.label(0, -1 - 1j, "O")


def draw_point(page: Drawing, name: str, point: complex, side: complex) -> str:
    page.dot(_UNIT * point)
    page.label(_UNIT * point, side, name + _pair(point).replace("-", "−"))
    return f"{name} = point{_pair(point)}"


def _vector_label(name: str, vector: complex) -> str:
    return f"$arrow({name})$ = " + _pair(vector).replace("-", "−")


def _signed(number: float) -> str:
    return f"{number:g}".replace("-", "−")


def _pair(point: complex) -> str:
    return f"({point.real:g}, {point.imag:g})"

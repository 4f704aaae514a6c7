"""The figures that are printed under some of the problems."""

import cmath
import math
from collections.abc import Callable, Mapping

from benchmark.reading.figures.analytic import draw_axes, draw_point
from benchmark.reading.figures.drawing import Drawing
from benchmark.reading.figures.plane import apex_over_base, draw_circle, draw_triangle


def two_right_triangles(page: Drawing) -> None:
    a, b, c = draw_triangle(page, "ABC", (5 + 12j, 0, 21))
    d = complex(a.real, b.imag)
    page.path((a, d))
    page.right_angle(a, d, c)
    page.label(d, -1j, "D")
    page.length(a, b, "13", c)
    page.length(b, d, "5", a)
    page.length(d, c, "16", a)


def exterior_angle(page: Drawing) -> None:
    b, c, d = -90 - 60j, 50 - 60j, 130 - 60j
    a = b + (c - b) * apex_over_base(54, 59)
    page.path((c, a, b, d))
    for name, point, side in (("A", a, 1j), ("B", b, -1 - 1j), ("C", c, -1j), ("D", d, -1j)):
        page.label(point, side, name)
    page.angle(a, b, c, "54°")
    page.angle(a, c, d, "121°")
    page.angle(b, a, c, "x°")


def two_sides_and_an_angle(page: Drawing) -> None:
    p, q, r = draw_triangle(page, "PQR", (0, cmath.rect(10, math.pi / 3), 16))
    page.angle(q, p, r, "60°")
    page.length(p, q, "10 cm", r)
    page.length(p, r, "16 cm", q)


def angle_in_a_semicircle(page: Drawing) -> None:
    a, b, c = draw_circle(page, {"A": 180, "B": 0, "C": 68})
    page.polygon(a, b, c)
    page.label(0, -1j, "O")
    page.angle(b, a, c, "34°")


def midline(page: Drawing) -> None:
    a, b, c = draw_triangle(page, "ABC", (apex_over_base(44, 57), 0, 1))
    page.path(((a + b) / 2, (a + c) / 2))
    page.label((a + b) / 2, -1 + 0.5j, "D")
    page.label((a + c) / 2, 1 + 0.5j, "E")


def two_points(page: Drawing) -> None:
    draw_axes(page)
    draw_point(page, "A", -2 + 1j, -1 + 0.4j)
    draw_point(page, "B", 4 + 4j, 1)
    page.path((-30 + 15j, 60 + 60j))


FIGURES: Mapping[str, Callable[[Drawing], None]] = {
    figure.__name__: figure
    for figure in (
        two_right_triangles,
        exterior_angle,
        two_sides_and_an_angle,
        angle_in_a_semicircle,
        midline,
        two_points,
    )
}

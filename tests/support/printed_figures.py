"""Pictures of problems with a printed figure."""

import io

from benchmark.reading.figures.drawing import Drawing
from chalkproof.reading.read import read_pages
from chalkproof.spec import Picture
from chalkproof.system.cancelling import Cancel

A, B, C = complex(-70, 60), complex(-70, -60), complex(90, -60)


def triangle(names="ABC"):
    """Drawn square at B, but not marked so."""
    page = Drawing("Libertinus Serif", 0.8)
    page.polygon(A, B, C)
    for name, corner in zip(names, (A, B, C), strict=False):
        page.label(corner, corner, name)
    return page


def right_triangle(names="ABC"):
    page = triangle(names)
    page.right_angle(A, B, C)
    page.length(A, B, "6", C)
    page.length(B, C, "8", A)
    return page


def picture_of(page, statement):
    page.image(statement).save(saved := io.BytesIO(), "PNG")
    return Picture(name="figure.png", data=saved.getvalue())


def reading_of(page, statement):
    [problem] = read_pages(picture_of(page, statement), Cancel())
    return problem


def drawn_facts(problem):
    return {fact.formal for fact in problem.relations + problem.conditions if fact.origin == "figure"}

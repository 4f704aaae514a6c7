"""The subsets `main`, `hard` and `adv`, and cases from a file."""

import io
import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

from PIL import Image
from pydantic import ValidationError

from benchmark.reading.figures import analytic, plane
from benchmark.reading.figures.drawing import Drawing
from benchmark.reading.figures.scores import faults, measures
from benchmark.reading.figures.truth import FigureCase, Posed, Truth
from benchmark.reading.figures.wear import WEAR
from benchmark.reading.trials import Look, Subset
from chalkproof.reading.pictures import open_picture
from chalkproof.spec import Picture
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words

# Typst carries these three, so the set is the same on every machine.
_FONTS = ("New Computer Modern", "Libertinus Serif", "DejaVu Sans Mono")
_STROKES = (0.5, 0.8, 1.1, 1.4)
_FIGURES: tuple[Callable[..., Posed], ...] = (
    *(plane.right_triangle, analytic.two_vectors, analytic.matrices, plane.inscribed_angle, analytic.two_points),
    *(analytic.straight_graph, plane.angle_sum, plane.three_sides, plane.isosceles, plane.dashed_height),
    *(plane.diameter, analytic.guide_lines, analytic.vector_triangle, analytic.parabola, analytic.circle_on_axes),
)
_SLIPS: tuple[tuple[Callable[..., Posed], int], ...] = (
    *((plane.angle_sum, 10), (analytic.matrices, 1), (analytic.vector_triangle, 1), (plane.right_triangle, 2)),
    *((plane.three_sides, 3), (plane.inscribed_angle, -9), (analytic.two_points, 2), (analytic.circle_on_axes, 1)),
)


class _Row(Truth):
    id: str
    image: str


def _drawn(figures: Sequence[tuple[Callable[..., Posed], int]], look: Look) -> Iterator[tuple[str, Image.Image, Truth]]:
    for index, (figure, slip) in enumerate(figures):
        font = look.font or _FONTS[(index + index // len(_FIGURES) + look.seed) % len(_FONTS)]
        page, random = Drawing(font, _STROKES[(index + look.seed) % len(_STROKES)]), Random(f"{look.seed} {index}")
        statement, truth = figure(page, random, slip) if slip else figure(page, random)
        yield f"{index:02}-{figure.__name__}", page.image(statement), truth


def _case(name: str, image: Image.Image, truth: Truth) -> FigureCase:
    image.save(saved := io.BytesIO(), "PNG")
    return FigureCase(name, Picture(name=f"{name}.png", data=saved.getvalue()), truth)


_sound = partial(_drawn, [(figure, 0) for figure in _FIGURES * 2])


def _hard(look: Look) -> Iterator[FigureCase]:
    # The second round starts one kind of wear later, so that no figure gets the same twice.
    for index, (name, image, truth) in enumerate(_sound(look)):
        kind = list(WEAR)[(index + index // len(_FIGURES) + look.seed) % len(WEAR)]
        yield _case(f"{name}-{kind}", WEAR[kind](image), truth)


def subset_in(path: Path) -> Subset[FigureCase]:
    """A line has `id`, `image` (a path from the file's folder), and any of `facts`, `answer` and `conflict`."""
    cases = []
    for number, line in enumerate(path.read_bytes().decode("utf-8-sig", "replace").splitlines(), 1):
        try:
            rows = [_Row.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            cause = " ".join((*map(str, fault["loc"]), fault["msg"]))
            words = Words(
                f"Line {number} of {path.name} is no case: {cause}", f"{path.name} 第 {number} 行有误：{cause}"
            )
            raise InputError("bad_request", words) from error
        cases += [FigureCase(row.id, open_picture(path.parent / row.image), row) for row in rows]
    if not cases:
        raise InputError("bad_request", Words(f"{path.name} holds no case.", f"{path.name} 中没有用例。"))
    return Subset(path.name, lambda _: cases, measures, faults)


MAIN = Subset("main", lambda look: itertools.starmap(_case, _sound(look)), measures, faults)
HARD = Subset("hard", _hard, measures, faults)
ADVERSARIAL = Subset("adv", lambda look: itertools.starmap(_case, _drawn(_SLIPS, look)), measures, faults)

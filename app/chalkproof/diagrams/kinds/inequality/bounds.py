"""Inequalities in x and y as edges, and the corners and the inside of the region that they bound."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain, combinations, repeat
from typing import NamedTuple

import numpy as np

from chalkproof.diagrams import paths
from chalkproof.diagrams.axes import Window
from chalkproof.diagrams.kinds.base import undrawable
from chalkproof.diagrams.kinds.function.contours import contours
from chalkproof.diagrams.kinds.function.curves import Curve, is_first_degree, read_curve, value_of
from chalkproof.diagrams.kinds.function.framing import PLANE
from chalkproof.diagrams.kinds.function.meetings import meetings
from chalkproof.diagrams.kinds.function.tracing import simplified
from chalkproof.diagrams.numerals import written
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Apply, Node, Symbol, apply, difference, is_a, number, symbols
from chalkproof.spec.diagrams.coordinate import RegionDiagram
from chalkproof.typesetting.outline import Path, Position

_MOST_CORNERS = 8
_FINEST = 1e-6


class Bound(NamedTuple):
    edge: Curve
    excess: Node
    """Negative on the side where the inequality holds."""
    is_strict: bool


@lru_cache(maxsize=32)
def bound_of(formal: str) -> Bound:
    node = parse(formal)
    if not is_a(node, *INEQUALITIES):
        raise undrawable()
    smaller, larger = node.arguments if node.operator.startswith("less") else node.arguments[::-1]
    edge = read_curve(to_latex(Apply("equal", node.arguments)), "x", "y")
    return Bound(edge, difference(smaller, larger), not node.operator.endswith("equal"))


def is_straight(bound: Bound) -> bool:
    return all(is_first_degree(bound.excess, letter) for letter in "xy")


@np.errstate(all="ignore")
def is_same_region(given: Sequence[str], diagram: RegionDiagram) -> bool:
    """Each inequality has the same side and the same strictness, however it is written."""
    xs, ys = (
        np.random.default_rng(0).uniform((diagram.x_min, diagram.y_min), (diagram.x_max, diagram.y_max), (4000, 2)).T
    )

    def sides(formals: Sequence[str]) -> set[tuple[bytes, bool]]:
        return {
            ((_zero(each.excess).residuals(xs, ys) < 0).tobytes(), each.is_strict) for each in map(bound_of, formals)
        }

    return sides(given) == sides(as_drawn(diagram))


def _zero(formula: Node) -> Curve:
    return Curve(formula, number(0), "x", "y", is_function=False)


@lru_cache(maxsize=8)
def corners_of(formals: tuple[str, ...]) -> tuple[Position, ...]:
    bounds = list(map(bound_of, formals))
    found = (place for one, other in combinations(bounds, 2) for place in meetings(one.edge, other.edge, PLANE, PLANE))
    places = dict.fromkeys((round(x, 7), round(y, 7)) for x, y in found)
    inside = (at for at in places if all(excess_at(bound, at) < 1e-5 for bound in bounds))
    return tuple(inside)[:_MOST_CORNERS]


@lru_cache(maxsize=8)
def shading_of(formals: tuple[str, ...], window: Window) -> Path:
    """The window's own edges close the outline, and each loop keeps the region on its left, which leaves holes open."""
    whole = _zero(Apply("max", (*(bound_of(formal).excess for formal in formals), *_outside(window))))
    step = 1.5 / window.viewport.x_scale
    xs, ys = (np.arange(low - 1.3 * step, high + 2 * step, step) for low, high in (window[:2], window[2:]))
    path: Path = ()
    for loop in contours(whole, xs, ys):
        longest = np.hypot(*np.diff(loop, axis=0).T).argmax()
        run, rise = loop[longest + 1] - loop[longest]
        left = loop[longest : longest + 2].mean(axis=0) + 0.2 * np.array([-rise, run])
        turn = 1 if whole.residuals(left[:1], left[1:])[0] < 0 else -1
        path += paths.polygon(simplified([window.viewport.to_scene(x, y) for x, y in loop[::turn].tolist()]))
    return path


def _outside(window: Window) -> Iterator[Node]:
    for letter, low, high in (("x", *window[:2]), ("y", *window[2:])):
        yield difference(number(Fraction(low)), Symbol(letter))
        yield apply("add", Symbol(letter), number(-Fraction(high)))


def excess_at(bound: Bound, at: Position) -> float:
    return float(_zero(bound.excess).residuals(*np.array([at]).T)[0])


def shift_through(formal: str, at: Position) -> float:
    """What must be added to an inequality's right side for its edge to pass through a point."""
    return excess_at(bound_of(formal), at) * (1 if is_a(parse(formal), "less", "less_equal") else -1)


def as_drawn(diagram: RegionDiagram) -> tuple[str, ...]:
    shifts = chain(diagram.shifts, repeat(0))
    return tuple(_shifted(formal, shift) for formal, shift in zip(diagram.inequalities, shifts, strict=False))


def _shifted(formal: str, shift: float) -> str:
    if not shift or not is_a(node := parse(formal), *INEQUALITIES):
        return formal
    left, right = node.arguments
    if symbols(right):
        right = apply("add", right, parse(written(shift, _FINEST)))
    else:
        right = parse(written(value_of(right) + shift, _FINEST))
    return to_latex(apply(node.operator, left, right))

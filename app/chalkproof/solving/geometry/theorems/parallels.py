"""Parallel lines: the angles that they make, the lengths that they cut off, and how to tell that two are parallel."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Parallel
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ELEMENTARY, STANDARD, STRAIGHT_ANGLE, Theorem, Use, equal, theorem
from chalkproof.system.language import Words


def _transversal_angles(figure: Structure, parallel: Parallel, kind: str) -> Iterator[Equation]:
    """Each pair of angles of one kind that a drawn line makes with two parallels."""
    first, second = (figure.ends(*pair) for pair in parallel.pairs())
    for near, far in _transversals(figure, parallel):
        for near_arm, far_arm in itertools.product(first, second):
            if near_arm == near or far_arm == far:
                continue
            is_same_side = figure.is_left_of(near_arm, near, far) == figure.is_left_of(far_arm, near, far)
            if is_same_side == (kind == "alternate"):
                continue
            inner, opposite = figure.angle(near_arm, near, far), figure.angle(far_arm, far, near)
            if kind != "corresponding":
                yield Equation(inner + opposite, STRAIGHT_ANGLE) if is_same_side else Equation(inner, opposite)
                continue
            if beyond := figure.beyond(near, far):
                yield Equation(inner, figure.angle(far_arm, far, beyond))
            if beyond := figure.beyond(far, near):
                yield Equation(figure.angle(near_arm, near, beyond), opposite)


def _transversals(figure: Structure, parallel: Parallel) -> list[tuple[str, str]]:
    first, second = (figure.line(*pair) for pair in parallel.pairs())
    return [pair for pair in itertools.product(first, second) if figure.is_drawn(*pair)]


def _angles(kind: str, name: Words) -> Theorem:
    def uses(figure: Structure) -> Iterator[Use]:
        for parallel in figure.parallels:
            yield from (Use(pair, needs=(parallel,)) for pair in _transversal_angles(figure, parallel, kind))

    return Theorem(name, ELEMENTARY, uses)


def _converse(kind: str, name: Words) -> Theorem:
    def uses(figure: Structure) -> Iterator[Use]:
        for parallel in itertools.filterfalse(figure.is_given, figure.parallels):
            yield from (Use(parallel, needs=(pair,)) for pair in _transversal_angles(figure, parallel, kind))

    return Theorem(name, ELEMENTARY, uses)


corresponding_angles = _angles("corresponding", Words("corresponding angles", "两直线平行，同位角相等"))
alternate_angles = _angles("alternate", Words("alternate angles", "两直线平行，内错角相等"))
interior_angles = _angles("interior", Words("co-interior angles", "两直线平行，同旁内角互补"))
by_corresponding = _converse("corresponding", Words("corresponding angles are equal", "同位角相等，两直线平行"))
by_alternate = _converse("alternate", Words("alternate angles are equal", "内错角相等，两直线平行"))
by_interior = _converse("interior", Words("co-interior angles add up to 180°", "同旁内角互补，两直线平行"))


def _triples(figure: Structure) -> Iterator[tuple[Parallel, Parallel, Parallel]]:
    for trio in itertools.combinations(figure.parallels, 3):
        if len({figure.line(*pair) for parallel in trio for pair in parallel.pairs()}) == 3:
            yield trio


@theorem(Words("parallel to the same line", "平行于同一直线的两直线平行"), ELEMENTARY)
def common_parallel(figure: Structure) -> Iterator[Use]:
    for trio in _triples(figure):
        for parallel in itertools.filterfalse(figure.is_given, trio):
            yield Use(parallel, needs=tuple(other for other in trio if other is not parallel))


def cut_corners(figure: Structure) -> Iterator[tuple[Parallel, str, tuple[str, str], tuple[str, str]]]:
    """Two parallels cut by two lines through an apex: the apex, and the two points on each parallel."""
    for parallel in figure.parallels:
        for (a, c), (b, d) in itertools.combinations(_transversals(figure, parallel), 2):
            if a != b and c != d and (apex := figure.meeting((a, c), (b, d))):
                yield parallel, apex, (a, b), (c, d)


@theorem(
    Words("parallel lines cut off proportional lengths", "平行线分线段成比例"),
    STANDARD,
    Words("Compare pieces that lie between the same two parallels.", "对应线段是夹在同两条平行线之间的线段。"),
)
def intercepts(figure: Structure) -> Iterator[Use]:
    for parallel, apex, near, far in cut_corners(figure):
        yield from _proportional(figure, (apex, near[0], far[0]), (apex, near[1], far[1]), (parallel,))
    for trio in _triples(figure):
        lines = list(dict.fromkeys(figure.line(*pair) for parallel in trio for pair in parallel.pairs()))
        cuts = [cut for cut in itertools.product(*lines) if cut[2] in figure.line(cut[0], cut[1])]
        for first, second in itertools.combinations(cuts, 2):
            for needs in itertools.combinations(trio, 2):
                yield from _proportional(figure, first, second, needs)


def _proportional(
    figure: Structure, first: tuple[str, ...], second: tuple[str, ...], needs: tuple[Parallel, ...]
) -> Iterator[Use]:
    order = sorted(range(3), key=lambda rank: figure.line(first[0], first[1]).index(first[rank]))
    (a, b, c), (d, e, f) = ([points[rank] for rank in order] for points in (first, second))
    yield equal(Length(a, b) / Length(b, c), Length(d, e) / Length(e, f), needs=needs)
    yield equal(Length(a, b) / Length(a, c), Length(d, e) / Length(d, f), needs=needs)
    yield equal(Length(b, c) / Length(a, c), Length(e, f) / Length(d, f), needs=needs)
    if figure.suggests(Length(a, b), Length(b, c)):
        halves = Equation(Length(a, b), Length(b, c)), Equation(Length(d, e), Length(e, f))
        yield from (Use(found, needs=(*needs, known)) for known, found in (halves, halves[::-1]))


@theorem(Words("a line that cuts two sides in proportion", "截两边成比例的直线平行于第三边"), STANDARD)
def by_intercepts(figure: Structure) -> Iterator[Use]:
    for parallel, apex, (a, b), (c, d) in cut_corners(figure):
        if not figure.is_given(parallel):
            ratios = Equation(Length(apex, a) / Length(a, c), Length(apex, b) / Length(b, d))
            yield Use(parallel, needs=(ratios,))

"""A GeometryDiagram, read: its givens, and where its points and unknowns are."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache

from chalkproof.diagrams.kinds.geometry.curves import curves_of
from chalkproof.diagrams.viewport import Viewport
from chalkproof.geometry.givens import Givens, read_givens
from chalkproof.geometry.least_squares import extent, is_point
from chalkproof.geometry.placing import Placer, has_distinct_points
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Extreme, Placement
from chalkproof.spec import Point
from chalkproof.spec.diagrams.geometry import Frame, GeometryDiagram, OtherCase, Setting
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

# A twentieth of a degree or a fifth of a per cent: no eye sees it, and coordinates typed to four figures meet it.
DRAWN_TOLERANCE = 1e-3
# What rounding a textbook's numbers can cost, as a residual.
_ROUNDED_TOLERANCE = 0.03

_POINTS_THAT_FIT = 20
_STARTS = 8
_FARTHEST = 1e40
_TOO_FAR = Words("A point is too far away to draw.", "有的点太远，无法画出。")


@dataclass(frozen=True)
class Figure:
    givens: Givens
    at: Placement
    frame: Frame
    rounded: tuple[Relation, ...] = ()

    @cached_property
    def viewport(self) -> Viewport:
        return Viewport.fitting(self.frame.x_min, self.frame.x_max, self.frame.y_min, self.frame.y_max)

    def to_scene(self, place: complex) -> complex:
        return complex(*self.viewport.to_scene(place.real, place.imag))

    def is_broken(self, relation: Relation) -> bool:
        if relation.holds(self.at, DRAWN_TOLERANCE) or relation.holds_as_rounded(self.at):
            return False
        return not (relation in self.rounded and relation.holds(self.at, _ROUNDED_TOLERANCE))

    def bears_out(self, formal: str) -> bool:
        """Whether a claim is true of the figure, allowing for the rounding that it or the givens admit to."""
        claim = self.givens.claim(formal)
        if not self.is_broken(claim) or (self.rounded and claim.holds(self.at, _ROUNDED_TOLERANCE)):
            return True
        if not isinstance(claim, Equation):
            return False
        try:
            found, shown = claim.left.value(self.at), claim.right.value(self.at)
        except (ArithmeticError, ValueError):
            return False
        if r"\approx" in formal and abs(found - shown) <= _rounding_of(shown):
            return True
        # One figure can only show that it does not beat a least or a greatest value.
        return isinstance(claim.left, Extreme) and (found < shown) == claim.left.is_greatest

    def extended(self, formals: Sequence[str]) -> "Figure":
        """With further relations, whose new points are fitted to the ones that it has."""
        givens = read_givens((*self.givens.formals, *formals))
        return replace(self, givens=givens, at=completed(givens, self.at))

    def kept_in(self, diagram: GeometryDiagram) -> GeometryDiagram:
        return diagram.but(points=points_of(self.at), unknowns=unknowns_of(self.at), frame=self.frame)


@lru_cache(maxsize=8)
def figure_of(diagram: GeometryDiagram) -> Figure:
    givens = read_givens((*diagram.objects, *diagram.relations))
    at = placement_of(diagram, givens)
    rounded = tuple(r for formal, r in zip(givens.formals, givens.relations, strict=True) if formal in diagram.rounded)
    return Figure(givens, at, diagram.frame or frame_round(givens, at), rounded)


def placement_of(drawn: GeometryDiagram | OtherCase, givens: Givens) -> Placement:
    """The points, and values of the unknowns that suit them; where none do, the values that were drawn with."""
    named = {point.name: complex(point.x, point.y) for point in drawn.points}
    if missing := ", ".join(name for name in givens.points if name not in named):
        words = Words(f"The figure has no position for {missing}.", f"图形中缺少点 {missing} 的位置。")
        raise ChalkproofError("GEOMETRY_UNPLACED", words)
    points = {name: named[name] for name in givens.points}
    unknowns = [name for name in givens.names if not is_point(name)]
    at = {**points, **{each.name: complex(each.value) for each in drawn.unknowns if each.name in unknowns}}
    if max(map(abs, at.values())) > _FARTHEST:
        raise ChalkproofError("GEOMETRY_UNPLACED", _TOO_FAR)
    if len(at) < len(givens.names):
        return completed(givens, points)
    lettered = [relation for relation in givens.relations if unknowns and not all(map(is_point, relation.names))]
    if all(relation.holds(at, DRAWN_TOLERANCE) for relation in lettered):
        return at
    fit = Placer(lettered, list(at), dict.fromkeys(points, 0.0)).system.solve(at)
    return fit.at if all(relation.holds(fit.at, DRAWN_TOLERANCE) for relation in lettered) else at


def completed(givens: Givens, known: Placement) -> Placement:
    """What is known stays put, and the other names of the givens take the values that suit it best."""
    known = {name: known[name] for name in givens.names if name in known}
    if not (relations := [relation for relation in givens.relations if any(n not in known for n in relation.names)]):
        return known
    placer = Placer(relations, mobility=dict.fromkeys(known, 0.0))
    points = [place for name, place in known.items() if is_point(name)] or [0j]
    middle, fits = sum(points) / len(points), []
    for start in placer.starts(_STARTS):
        scale = extent(known) / max(extent(start), *(abs(start[name]) for name in start if is_point(name)))
        near = {
            name: middle + place * scale - extent(known) * (0.3 + 0.2j) if is_point(name) else place
            for name, place in start.items()
        }
        fits.append(placer.settle({**near, **known}))
        if placer.accepts(fits[-1]) and (has_distinct_points(fits[-1].at) or not has_distinct_points(known)):
            return fits[-1].at
    return min(fits, key=lambda fit: fit.error).at


def points_of(at: Placement) -> tuple[Point, ...]:
    return tuple(Point(name=name, x=place.real, y=place.imag) for name, place in at.items() if is_point(name))


def unknowns_of(at: Placement) -> tuple[Setting, ...]:
    return tuple(Setting(name=name, value=value.real) for name, value in at.items() if not is_point(name))


def frame_round(givens: Givens, at: Placement) -> Frame:
    places = [at[name] for name in givens.points]
    places += (place for relation in givens.relations for curve in curves_of(relation, at) for place in curve.bounds())
    across, up = [place.real for place in places], [place.imag for place in places]
    # A figure with many points overflows its frame, and so is drawn larger, to leave room for its labels.
    share = min(1.0, math.sqrt(_POINTS_THAT_FIT / len(givens.points)))
    left, top = min(across), max(up)
    return Frame(x_min=left, x_max=left + share * (max(across) - left), y_min=top - share * (top - min(up)), y_max=top)


def _rounding_of(shown: float) -> float:
    """Half a unit of the last figure that is not a zero."""
    return 10.0 ** int(Decimal(f"{shown:.12g}").normalize().as_tuple().exponent) / 2 if shown else 0.5

"""A GeometryDiagram, read: its givens, and where its points and unknowns are."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from chalkproof.diagrams.viewport import Viewport
from chalkproof.geometry.givens import Givens, read_givens
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.placing import Placer
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Placement
from chalkproof.spec import Point
from chalkproof.spec.diagrams.geometry import Frame, GeometryDiagram
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

# A twentieth of a degree or a fifth of a per cent: no eye sees it, and coordinates typed to four figures meet it.
DRAWN_TOLERANCE = 1e-3

_STARTS_FOR_UNKNOWNS = 8
_FARTHEST = 1e40


@dataclass(frozen=True)
class Figure:
    givens: Givens
    at: Placement
    frame: Frame

    @classmethod
    def of(cls, diagram: GeometryDiagram, givens: Givens | None = None) -> Self:
        """With the diagram's own givens, unless others are to be tried on its points."""
        givens = givens or read_givens((*diagram.objects, *diagram.relations))
        at = {point.name: complex(point.x, point.y) for point in diagram.points if point.name and is_point(point.name)}
        if missing := ", ".join(name for name in givens.points if name not in at):
            words = Words(f"The figure has no position for {missing}.", f"图形中缺少点 {missing} 的位置。")
            raise ChalkproofError("GEOMETRY_UNPLACED", words)
        if max(map(abs, at.values())) > _FARTHEST:
            raise ChalkproofError(
                "GEOMETRY_UNPLACED", Words("A point is too far away to draw.", "有的点太远，无法画出。")
            )
        return cls(givens, _with_unknowns(givens, at), diagram.frame or frame_round(at))

    @property
    def viewport(self) -> Viewport:
        return Viewport.fitting(self.frame.x_min, self.frame.x_max, self.frame.y_min, self.frame.y_max)

    def is_broken(self, relation: Relation) -> bool:
        return not relation.holds(self.at, DRAWN_TOLERANCE) and not relation.holds_as_rounded(self.at)

    def bears_out(self, formal: str) -> bool:
        """Whether a claim is true of the figure, allowing for the rounding that it admits to."""
        claim = self.givens.claim(formal)
        if not self.is_broken(claim):
            return True
        if not (isinstance(claim, Equation) and r"\approx" in formal):
            return False
        try:
            shown = claim.right.value(self.at)
            return abs(claim.left.value(self.at) - shown) <= _rounding_of(shown)
        except (ArithmeticError, ValueError):
            return False


def _rounding_of(shown: float) -> float:
    """Half a unit of the last figure that is not a zero."""
    return 10.0 ** int(Decimal(f"{shown:.12g}").normalize().as_tuple().exponent) / 2 if shown else 0.5


def points_of(at: Placement) -> tuple[Point, ...]:
    return tuple(Point(name=name, x=place.real, y=place.imag) for name, place in at.items() if is_point(name))


def frame_round(at: Placement) -> Frame:
    across, up = zip(*((point.x, point.y) for point in points_of(at)), strict=True)
    return Frame(x_min=min(across), x_max=max(across), y_min=min(up), y_max=max(up))


def _with_unknowns(givens: Givens, points: Placement) -> Placement:
    """The points, and the values of the unknowns that suit them best."""
    lettered = [relation for relation in givens.relations if not all(map(is_point, relation.names))]
    if not lettered:
        return points
    placer = Placer(lettered, mobility=dict.fromkeys(points, 0.0))
    fits = []
    for start in placer.starts(_STARTS_FOR_UNKNOWNS):
        fits.append(placer.settle({**start, **points}))
        if placer.accepts(fits[-1]):
            return fits[-1].at
    return min(fits, key=lambda fit: fit.error).at

"""Heights, medians and bisectors of a triangle, and sides that a statement calls by their part in it."""

from collections.abc import Callable, Sequence
from functools import partial

from chalkproof.geometry.notation import points_in
from chalkproof.reading.statements.geometry.sketch import Sketch, UnclearError
from chalkproof.reading.statements.geometry.triangle_parts import TriangleParts

_USUAL_FEET = "DEFGHMNPQ"
_NAMED_PARTS = ("hypotenuse", "base", "leg", "altitude", "median", "bisector")


class Cevians:
    def __init__(self, sketch: Sketch, subject: Callable[[], TriangleParts]) -> None:
        self._sketch, self._subject = sketch, subject
        self._feet: dict[tuple[str, ...], str] = {}

    def fillers(self) -> dict[str, Callable[..., str]]:
        return {
            "distance": lambda point, side: self._drawn_to("height", side, point),
            "height": lambda side, apex="": self._drawn_to("height", side, apex),
            "median": lambda side, apex="": self._drawn_to("median", side, apex),
            **{f"named_{part}": partial(self._named, part) for part in _NAMED_PARTS},
        }

    def _drawn_to(self, kind: str, side: str, apex: str) -> str:
        """A height or a median that has no letters of its own."""
        if not side:
            parts = self._subject()
            if "right" in parts.kinds and "isosceles" not in parts.kinds and "base" in parts.roles:
                return parts.sides[0]
            if "right" in parts.kinds or not ("base" in parts.roles or {"isosceles", "equilateral"} & {*parts.kinds}):
                raise UnclearError
            side = parts.letters("base")
        apex = apex or self._third_corner(side)
        if (kind, side, apex) not in self._feet:
            foot = self._feet[kind, side, apex] = self._sketch.spare_letter(_USUAL_FEET)
            self._cevian(kind, apex, foot, side)
        return apex + self._feet[kind, side, apex]

    def _third_corner(self, side: str, corners: Sequence[str] = ()) -> str:
        others = set(corners or self._subject().corners) - set(points_in(side))
        if len(others) != 1:
            raise UnclearError
        return others.pop()

    def _cevian(self, kind: str, apex: str, foot: str, side: str) -> None:
        if len(ends := points_in(side)) != 2:
            raise UnclearError
        self._sketch.implied += {
            "median": [f"midpoint({foot}, {side})", f"segment({apex}{foot})"],
            "bisector": [f"on_segment({foot}, {side})", f"bisects({apex}{foot}, {ends[0]}{apex}{ends[1]})"],
        }.get(kind, [f"on_line({foot}, {side})", f"{apex}{foot}⊥{side}"])

    def _named(self, part: str, line: str, side: str = "", shape: str = "") -> str:
        """A lettered segment that the statement calls the hypotenuse, a median or the like."""
        corners = points_in(shape) or self._subject().corners
        ends = points_in(line)
        if len(ends) != 2:
            raise UnclearError
        if part in ("base", "leg") and set(corners) != set(self._subject().corners):
            # What they imply depends on the triangle's kind, which is known only for the subject.
            raise UnclearError
        if part in ("hypotenuse", "base"):
            corner, (start, end) = self._third_corner(line, corners), ends
            if part == "hypotenuse":
                self._sketch.implied.append(f"∠{start}{corner}{end} = 90°")
            elif "isosceles" in self._subject().kinds:
                self._sketch.implied.append(f"{corner}{start} = {corner}{end}")
        elif part == "leg":
            corner = self._third_corner(line, corners)
            is_right = "right" in self._subject().kinds
            ways = (f"∠{b}{a}{corner} = 90°" if is_right else f"{a}{b} = {a}{corner}" for a, b in (ends, ends[::-1]))
            self._sketch.implied += [r" \lor ".join(ways)] * bool({"right", "isosceles"} & {*self._subject().kinds})
        else:
            apexes = [point for point in ends if point in corners and point not in points_in(side)]
            if len(apexes) != 1:
                raise UnclearError
            foot = ends[ends[0] == apexes[0]]
            self._cevian(part, apexes[0], foot, side or "".join(p for p in corners if p != apexes[0]))
        return line

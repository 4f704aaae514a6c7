"""Gives letters to polygons that have none, and to the parts that a statement names only by what they are."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from chalkproof.geometry.notation import points_in
from chalkproof.reading.statements.geometry.meanings import Item
from chalkproof.reading.statements.geometry.sketch import Sketch, UnclearError

POLYGON = re.compile(r"@polygon\(([^(),]*),(\w*),(\d+)\)")
_EQUAL_SIDES = ("square", "rhombus", "regular")
_EQUAL_ANGLES = ("square", "rectangle", "regular")
_TRAPEZIA = ("trapezoid", "isosceles_trapezoid")
_PART_WORD = re.compile(r"@polygon_part\((\w+),")
_DIMENSION_GIVEN = re.compile(r"@polygon_part\((?:length|width),.*\) = \(?[\d.]+(?:\) \\mathrm| ?[a-z]{0,2}$)")


class Polygon(NamedTuple):
    """`kind` is a predicate's name, or empty where only the number of corners is said."""

    name: str
    kind: str
    corners: int


class PolygonParts:
    def __init__(self, items: Sequence[Item], sketch: Sketch) -> None:
        self._sketch = sketch
        self._drafts = [item.draft for item in items]
        self._words = Counter(word for draft in self._drafts for word in set(_PART_WORD.findall(draft)))
        said = [(item, Polygon(a, b, int(c))) for item in items for a, b, c in POLYGON.findall(item.draft)]
        self._known = [polygon for _, polygon in said if polygon.name]
        for _, polygon in sorted(said, key=lambda entry: not entry[1].kind):
            if not polygon.name and not self._candidates(polygon):
                self._known.append(
                    polygon._replace(name="".join(sketch.spare_letter() for _ in range(polygon.corners)))
                )
        subjects = (
            {polygon.name} if polygon.name else self._candidates(polygon) for i, polygon in said if i.kind == "subject"
        )
        self.subjects = list(dict.fromkeys(name for names in subjects for name in sorted(names)))
        self.names = list(dict.fromkeys(polygon.name for polygon in self._known))
        self._used: Counter[tuple[str, str]] = Counter()

    def fillers(self) -> dict[str, Callable[..., str]]:
        return {"polygon": self._polygon, "polygon_part": self._part, "diagonals_meet": self._diagonals_meet}

    def only(self) -> str:
        """The one polygon that "its" can mean."""
        if len(names := self.subjects or self.names) != 1:
            raise UnclearError
        return self._polygon(names[0], self._kind(names[0]), "")

    def _candidates(self, unnamed: Polygon) -> set[str]:
        alike = (known for known in self._known if known.corners == unnamed.corners)
        return {known.name for known in alike if unnamed.kind in ("", known.kind, known.kind.rpartition("_")[2])}

    def _kind(self, name: str) -> str:
        return next((known.kind for known in self._known if known.name == name and known.kind), "")

    def _polygon(self, name: str, kind: str, count: str) -> str:
        if not name:
            if len(names := self._candidates(Polygon(name, kind, int(count)))) != 1:
                raise UnclearError
            name = names.pop()
        # The polygon that a school problem is about is convex. One that is only measured may have a dent.
        plain = "polygon" if name not in (self.subjects or self.names[:1]) else "convex"
        if plain == "convex" and len(points_in(name)) == 4:
            plain = "quadrilateral"
        self._sketch.implied.append(f"{kind or self._kind(name) or plain}({name})")
        return name

    def _diagonals_meet(self, point: str, name: str = "") -> str:
        corners = points_in(name or self.only())
        if len(corners) != 4:
            raise UnclearError
        a, b, c, d = corners
        return rf"on_segment({point}, {a}{c}) \land on_segment({point}, {b}{d})"

    def _part(self, part: str, name: str = "") -> str:
        name = name or self.only()
        kind, corners = self._kind(name), points_in(name)
        a, b, c, d = corners[:4]
        match part:
            case "side" if kind in _EQUAL_SIDES:
                return a + b
            case "corner" if kind in _EQUAL_ANGLES:
                return f"∠{a}{b}{c}"
            case "exterior" if kind in _EQUAL_ANGLES:
                return f"(180° - ∠{a}{b}{c})"
            case "diagonal" if kind in ("square", "rectangle", "isosceles_trapezoid"):
                self._sketch.implied.append(f"segment({a}{c})")
                return a + c
            case "apothem" if kind in ("square", "regular"):
                return f"(2 area({name}) / perimeter({name}))"
            case "height" if kind == "rhombus":
                return f"distance({d}, {a}{b})"
        if self._sketch.is_lettered or len(corners) != 4:
            raise UnclearError
        return self._chosen_part(part, kind, a, b, c, d)

    def _chosen_part(self, part: str, kind: str, a: str, b: str, c: str, d: str) -> str:
        """Where no measure has letters, any side may be called the base."""
        if kind in _TRAPEZIA:
            self._sketch.implied.append(f"{a}{b}∥{d}{c}")
        is_by_size = kind == "rectangle" and part in ("length", "width") and not {"base", "height"} & {*self._words}
        if is_by_size and not any(map(_DIMENSION_GIVEN.match, self._drafts)):
            if "side" in self._words:
                return f"{'max' if part == 'length' else 'min'}({a}{b}, {b}{c})"
            self._sketch.implied.append(rf"{a}{b} \ge {b}{c}")
        angles = [f"∠{d}{a}{b}", f"∠{a}{b}{c}", f"∠{b}{c}{d}", f"∠{c}{d}{a}"]
        # Once one angle of a parallelogram is given, "another" may be either of two.
        in_turn = {"corner": angles[:1] * (not self._used[a, "angle"]), "next_corner": angles[1:2]}
        self._used[a, "angle"] += part == "corner"
        places = {
            "": {"corner": angles},
            "rectangle": self._rectangle_sides(a + b, b + c),
            "parallelogram": {
                "side": [b + c] if "base" in self._words else [a + b, b + c],
                "base": [a + b],
                # With two sides and no base, it could be the height to either.
                "height": [f"distance({d}, {a}{b})"] * (self._words["side"] < 2),
                **in_turn,
            },
            "rhombus": {"diagonal": [a + c, b + d], **in_turn},
            "kite": {"diagonal": [a + c, b + d]},
            "trapezoid": {
                "parallel_side": [a + b, d + c],
                "lower_base": [a + b],
                "upper_base": [d + c],
                "height": [f"distance({d}, {a}{b})"],
            },
        }.get(kind.rpartition("_")[2], {})
        if kind == "isosceles_trapezoid":
            places["leg"] = places["equal_leg"] = [a + d]
        choices, turn = places.get(part, []), self._used[a, part]
        self._used[a, part] += len(choices) > 1 or part == "side"
        if turn >= len(choices):
            raise UnclearError
        if part == "diagonal":
            self._sketch.implied.append(f"segment({choices[turn]})")
        return choices[turn]

    def _rectangle_sides(self, along: str, across: str) -> dict[str, list[str]]:
        """Each word names a side of its own, and a plain “side” is one that no word has taken."""
        named = [word for word in ("base", "length", "width", "height") if word in self._words]
        if len(named) > 2 or named in (["base", "length"], ["base", "width"]):
            return {}
        sides = [across, along] if named in (["width"], ["height"]) else [along, across]
        is_given = {"base", "height"} & {*named} or any(map(_DIMENSION_GIVEN.match, self._drafts))
        places = {word: [side] for word, side in zip(named, sides, strict=False)}
        return {**places, "side": sides[len(named) :] if is_given else sides}

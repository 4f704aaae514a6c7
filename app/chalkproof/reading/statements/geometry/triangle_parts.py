"""Gives letters to the parts of a triangle that a statement names only by what they are: a leg, the base, a side."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from chalkproof.geometry.measures import Angle, Length
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Perpendicular
from chalkproof.geometry.relations.triangles import RIGHT_ANGLE, corners_in_turn
from chalkproof.reading.statements.geometry.sketch import UnclearError

KIND_PREDICATES = {
    "right": "right_angled",
    "isosceles": "isosceles",
    "equilateral": "equilateral",
    "acute": "acute",
    "obtuse": "obtuse",
}
# These tell the special corner from the other two. `side` and `corner` do not.
_SPECIAL = {"hypotenuse", "leg", "equal_leg", "base", "apex", "base_angle", "acute_angle", "height", "median"}
PART_ROLES = _SPECIAL | {
    *("side", "corner", "included_angle", "every_angle", "largest_angle", "smallest_angle"),
    *("longest_side", "shortest_side"),
}


@dataclass
class TriangleParts:
    """The first corner is the special one, at the right angle or the apex, once `is_oriented`.

    Letters are handed out only where no generality is lost; otherwise `open_places` lists the choices.
    """

    corners: tuple[str, ...]
    kinds: Collection[str]
    roles: Collection[str]
    is_lettered: bool
    """Whether the statement also names measures by their letters, which takes away the freedom to choose."""
    is_oriented: bool = False
    _is_stated: set[str] = field(default_factory=set)
    _lost: set[str] = field(default_factory=set)
    _used: Counter[str] = field(default_factory=Counter)

    def orient(self, stated: Iterable[Relation]) -> None:
        """From what the statement says in letters, or else by free choice where its words need one."""
        for relation, turn in itertools.product(stated, corners_in_turn(self.corners)):
            if kind := _kind_shown(relation, *turn):
                self._is_stated.add(kind)
                if kind == "right" or not self.is_oriented:
                    self.corners, self.is_oriented = turn, True
        self.kinds = {*self.kinds, *self._is_stated, *["right"] * ("hypotenuse" in self.roles)}
        needs_it = bool(_SPECIAL & {*self.roles}) or ("right" in self.kinds and "corner" in self.roles)
        if not self.is_oriented and not self.is_lettered and (needs_it or "side" not in self.roles):
            self.is_oriented = needs_it or "corner" not in self.roles
            if "right" in self.kinds:
                self.corners = corners_in_turn(self.corners)[2]

    def kind_relations(self) -> list[str]:
        corner, start, end = self.corners
        oriented = {"right": f"∠{start}{corner}{end} = 90°", "isosceles": f"{corner}{start} = {corner}{end}"}
        return [
            oriented[kind] if kind in oriented and self._places(kind) else f"{predicate}({self.name})"
            for kind, predicate in KIND_PREDICATES.items()
            if kind in self.kinds and kind not in self._is_stated
        ]

    @property
    def name(self) -> str:
        return "".join(sorted(self.corners))

    @property
    def sides(self) -> list[str]:
        corner, start, end = self.corners
        return ["".join(sorted(pair)) for pair in ((corner, start), (corner, end), (start, end))]

    @property
    def angles(self) -> list[str]:
        return [f"∠{start}{corner}{end}" for corner, start, end in corners_in_turn(self.corners)]

    def letters(self, role: str) -> str:
        sides, angles, is_right = self.sides, self.angles, "right" in self.kinds
        if role in _SPECIAL and not self.is_oriented:
            raise UnclearError
        match role:
            case "hypotenuse":
                return sides[2]
            case "base":
                return sides[1] if is_right and "isosceles" not in self.kinds else sides[2]
            case "leg" | "equal_leg" if "isosceles" in self.kinds:
                return sides[0]
            case "leg" if is_right:
                return self._next("leg", sides[:2])
            case "apex" | "base_angle" if "isosceles" in self.kinds:
                return angles[role == "base_angle"]
            case "acute_angle" if is_right:
                return self._next("acute_angle", angles[1:], needs_free=("leg", "base", "side"))
            case "included_angle" if "side" in self.roles and not self.is_lettered:
                return angles[0]
            case "side" | "corner":
                return self._any_one(role)
            case "largest_angle" | "smallest_angle" | "longest_side" | "shortest_side":
                extreme = "max" if role.startswith("l") else "min"
                return f"{extreme}({', '.join(angles if role.endswith('angle') else sides)})"
        raise UnclearError

    def open_places(self, role: str, count: int) -> list[tuple[str, ...]]:
        """The different ways for `count` sides or corners to lie, where the statement leaves that open."""
        places = self.sides if role == "side" else self.angles
        twins = places[:2] if role == "side" else places[1:]
        tells_apart = {"leg", "base", "acute_angle", "height", "median", "side", "corner"} - {role}
        is_symmetric = "isosceles" in self.kinds and self._places("isosceles")
        are_alike = is_symmetric or not (self.is_lettered or tells_apart & {*self.roles})
        swap = dict(zip(twins, twins[::-1], strict=True)) if are_alike else {}
        ways: list[tuple[str, ...]] = []
        for way in itertools.permutations(places, count):
            if tuple(swap.get(place, place) for place in way) not in ways:
                ways.append(way)
        if "isosceles" in self.kinds and count == 2:
            ways.sort(key=lambda way: set(way) == set(twins))
        return ways

    def give_up(self, role: str) -> None:
        """Once sides or corners lie in several ways, "the third one" has no letters."""
        self._lost.add(role)

    def is_open(self, role: str) -> bool:
        """Whether "a side" or "an angle" could be several that are not alike."""
        if "equilateral" in self.kinds:
            return False
        if "right" in self.kinds and self.is_oriented and not self.is_lettered:
            return role == "side" and ("isosceles" in self.kinds or "hypotenuse" not in self.roles)
        has_mixed_sorts = {"side", "corner"} <= {*self.roles}
        return self.is_oriented or self.is_lettered or (has_mixed_sorts and role == "corner")

    def _places(self, kind: str) -> bool:
        return self.is_oriented and (kind == "right" or not self._is_stated or "right" in self._is_stated)

    def _any_one(self, role: str) -> str:
        if self.is_open(role) or role in self._lost:
            raise UnclearError
        if "right" in self.kinds and self.is_oriented:
            return self.letters("leg" if role == "side" else "acute_angle")
        places = self.sides if role == "side" else self.angles
        return places[0] if "equilateral" in self.kinds else self._next(role, places)

    def _next(self, role: str, places: list[str], needs_free: Collection[str] = ()) -> str:
        if self.is_lettered or self._used[role] >= len(places) or {*needs_free} & {*self.roles}:
            raise UnclearError
        self._used[role] += 1
        return places[self._used[role] - 1]


def _kind_shown(relation: Relation, corner: str, start: str, end: str) -> str | None:
    """Whether the relation makes the triangle right-angled, or isosceles, at `corner`."""
    arms = {Length(corner, start), Length(corner, end)}
    if isinstance(relation, Perpendicular) and {Length(*pair) for pair in relation.pairs()} == arms:
        return "right"
    if isinstance(relation, Equation):
        if {relation.left, relation.right} == arms:
            return "isosceles"
        if relation.left == Angle(start, corner, end) and relation.right in (RIGHT_ANGLE, *RIGHT_ANGLE.walk()):
            return "right"
    return None

"""Turns drafts into formal readings, now that the whole statement is known."""

import re
from collections.abc import Callable, Sequence

from chalkproof.geometry import writing
from chalkproof.geometry.notation import POINT, Notation, parse_formal, points_in
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Both
from chalkproof.maths import tree
from chalkproof.maths.tree import Node
from chalkproof.reading.statements.geometry.meanings import Item
from chalkproof.reading.statements.geometry.triangle_parts import (
    KIND_PREDICATES,
    PART_ROLES,
    TriangleParts,
    UnclearError,
)

_ROLE = re.compile(r"@(\w+)\(([^()@]*)\)")
_ROLE_NAME = re.compile(r"@(\w+)\(")
_TRIANGLE = re.compile(r"@triangle\(([^()]*)\)")
_LETTERED = re.compile(r"∠|(?<![A-Za-z])[A-Zabc](?![a-z])")
_USUAL_CORNERS = "ABC"
_SPARE_LETTERS = "DEFGHMNPQ"


def roles_in(draft: str) -> list[str]:
    return _ROLE_NAME.findall(draft)


class Drafting:
    """What roles imply, such as the foot of an altitude, gathers in `implied` until it is taken."""

    def __init__(self, items: Sequence[Item]) -> None:
        drafts = [item.draft for item in items if item.kind != "form"]
        stated = [match.split(",") for item in items if item.kind != "claim" for match in _TRIANGLE.findall(item.draft)]
        subjects = [match.split(",")[0] for i in items if i.kind == "subject" for match in _TRIANGLE.findall(i.draft)]
        roles = {role for draft in drafts for role in roles_in(draft)}
        name = next(filter(None, (*subjects, *(mention[0] for mention in stated))), "")
        name = name or (_USUAL_CORNERS if stated or roles & PART_ROLES else "")
        self.name = name
        self.implied: list[str] = []
        self._triangles = [points_in(other) for other in dict.fromkeys((name, *subjects)) if other]
        self._taken = set(re.findall(POINT, name + " ".join(drafts)))
        self._feet: dict[tuple[str, ...], str] = {}
        self._unknowns = {x for d in drafts for x in re.findall("[a-z]", _value_of_a_measure(d))}
        kinds = {kind for other, *said in stated if other in ("", name) for kind in said}
        bare = (re.sub(r"@triangle\([^()]*\)|\\?[a-z]{2,}(?:\{[a-z]+\})?", "", draft) for draft in drafts)
        is_lettered = any(map(_LETTERED.search, bare))
        self.parts = TriangleParts(points_in(name), kinds, roles, is_lettered) if name else None

    def relations(self, draft: str) -> list[Relation]:
        text = self.filled(draft)
        relation = Notation().relation(self._lettered(parse_formal(text))) if text else Both(())
        return list(relation.parts()) if isinstance(relation, Both) else [relation]

    def term(self, draft: str) -> str:
        term = Notation().term(self._lettered(parse_formal(self.filled(draft))))
        if not term.quantities():
            raise UnclearError
        return writing.formal(term)

    def filled(self, draft: str) -> str:
        while match := _ROLE.search(draft):
            draft = draft[: match.start()] + self._fill(match[1], match[2].split(",")) + draft[match.end() :]
        return draft

    def _fill(self, role: str, arguments: list[str]) -> str:
        fillers: dict[str, Callable[..., str]] = {
            "triangle": self._triangle,
            "within": self._within,
            "vertex": lambda angle: self._angle(points_in(angle.lstrip("∠")))[1],
            "opposite": lambda corner: "".join(self._angle((corner,))[::2]),
            "put": lambda point, line, how: "" if point in points_in(line) else f"{how}({point}, {line})",
            "distance": lambda point, side: self._drawn_to("height", side, point),
            "height": lambda side, apex="": self._drawn_to("height", side, apex),
            "median": lambda side, apex="": self._drawn_to("median", side, apex),
            "every_angle": lambda rank: self._subject().angles[int(rank)],
            "perpendicular_bisector": self._perpendicular_bisector,
            "named_apex": self._named_apex,
        }
        if role in fillers:
            return fillers[role](*arguments)
        if role.startswith("named_"):
            return self._named(role.removeprefix("named_"), *arguments)
        return self._subject().letters(role)

    def _subject(self) -> TriangleParts:
        if self.parts is None:
            raise UnclearError
        return self.parts

    def _triangle(self, name: str, *kinds: str) -> str:
        name = name or (self.name if len(self._triangles) == 1 else "")
        if not name:
            raise UnclearError
        self.implied.append(f"triangle({name})")
        if name != self.name:
            self.implied += (f"{KIND_PREDICATES[kind]}({name})" for kind in kinds)
        return name

    def _within(self, name: str) -> str:
        if set(points_in(name)) != set(self._subject().corners):
            raise UnclearError
        return ""

    def _angle(self, points: tuple[str, ...]) -> tuple[str, ...]:
        """Three letters for an angle, from the one triangle that has it as a corner."""
        if len(points) == 3:
            return points
        arms = {tuple(sorted(set(corners) - set(points))) for corners in self._triangles if set(points) < set(corners)}
        if len(points) != 1 or len(arms) != 1:
            raise UnclearError
        start, end = arms.pop()
        return start, points[0], end

    def _lettered(self, node: Node) -> Node:
        """With ∠A and sin A as three letters, and a as the side opposite A."""
        if tree.is_a(node, "angle") and isinstance(name := node.arguments[0], tree.Symbol):
            return tree.apply("angle", tree.Symbol("".join(self._angle(points_in(name.name)))))
        if tree.is_a(node, "bisects"):
            return tree.apply("bisects", node.arguments[0], self._lettered(node.arguments[1]))
        if isinstance(node, tree.Apply):
            is_about_points = node.operator in ("midpoint", "on_segment", "on_line", "on_extension")
            return node if is_about_points else tree.apply(node.operator, *map(self._lettered, node.arguments))
        if isinstance(node, tree.Symbol) and len(points_in(node.name)) == 1:
            return self._lettered(tree.apply("angle", node))
        if isinstance(node, tree.Symbol) and self._is_a_side(node.name):
            return tree.Symbol("".join(self._angle((node.name.upper(),))[::2]))
        return node

    def _is_a_side(self, letter: str) -> bool:
        is_corner = letter.islower() and letter.upper() in points_in(self.name)
        return is_corner and letter not in self._unknowns and letter not in "xyz"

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
            foot = next((letter for letter in _SPARE_LETTERS if letter not in self._taken), "")
            self._taken.add(foot)
            self._feet[kind, side, apex] = foot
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
        self.implied += {
            "median": [f"midpoint({foot}, {side})", f"segment({apex}{foot})"],
            "bisector": [f"on_segment({foot}, {side})", f"bisects({apex}{foot}, {ends[0]}{apex}{ends[1]})"],
        }.get(kind, [f"on_line({foot}, {side})", f"{apex}{foot}⊥{side}"])

    def _named(self, part: str, line: str, side: str = "", shape: str = "") -> str:
        """A lettered segment that the statement calls the hypotenuse, a median or the like."""
        corners = points_in(shape) or self._subject().corners
        ends = points_in(line)
        if len(ends) != 2:
            raise UnclearError
        if part in ("hypotenuse", "base"):
            corner, (start, end) = self._third_corner(line, corners), ends
            if part == "hypotenuse":
                self.implied.append(f"∠{start}{corner}{end} = 90°")
            elif "isosceles" in self._subject().kinds:
                self.implied.append(f"{corner}{start} = {corner}{end}")
        elif part == "leg":
            corner = self._third_corner(line, corners)
            is_right = "right" in self._subject().kinds
            ways = (f"∠{b}{a}{corner} = 90°" if is_right else f"{a}{b} = {a}{corner}" for a, b in (ends, ends[::-1]))
            self.implied += [r" \lor ".join(ways)] * bool({"right", "isosceles"} & {*self._subject().kinds})
        else:
            apexes = [point for point in ends if point in corners and point not in points_in(side)]
            if len(apexes) != 1:
                raise UnclearError
            foot = ends[ends[0] == apexes[0]]
            self._cevian(part, apexes[0], foot, side or "".join(p for p in corners if p != apexes[0]))
        return line

    def _named_apex(self, name: str) -> str:
        start, corner, end = self._angle(points_in(name))
        self.implied.append(f"{corner}{start} = {corner}{end}")
        return f"∠{start}{corner}{end}"

    def _perpendicular_bisector(self, line: str, side: str) -> str:
        if len(points_in(side)) != 2:
            raise UnclearError
        start, end = points_in(side)
        self.implied += (*(f"{point}{start} = {point}{end}" for point in points_in(line)), f"segment({line})")
        return ""


def _value_of_a_measure(draft: str) -> str:
    """The right side of a draft such as `AB = 2a`, whose letters are unknowns and not sides."""
    match = re.fullmatch(r"(?:∠[A-Z]+|[A-Z]{2}|@\w+\(\)) = ([^A-Z]*)", draft)
    return re.sub(r"\\[a-z]+(?:\{[a-z]+\})?|[cmkd]m|sqrt", "", match[1]) if match else ""

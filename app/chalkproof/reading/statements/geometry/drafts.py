"""Turns drafts into formal readings, now that the whole statement is known."""

import itertools
import re
from collections.abc import Callable, Sequence

from chalkproof.geometry import writing
from chalkproof.geometry.circle_measures import CIRCLE_MEASURES
from chalkproof.geometry.measures import sides_of
from chalkproof.geometry.notation import Notation, parse_formal, points_in
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Both
from chalkproof.geometry.relations.images import Similar
from chalkproof.geometry.relations.lines import Parallel
from chalkproof.geometry.relations.registry import PREDICATES
from chalkproof.maths import tree
from chalkproof.maths.tree import Node
from chalkproof.reading.statements.geometry.cevians import Cevians
from chalkproof.reading.statements.geometry.circle_parts import CircleParts
from chalkproof.reading.statements.geometry.meanings import Item
from chalkproof.reading.statements.geometry.motion import Motion
from chalkproof.reading.statements.geometry.polygon_parts import PolygonParts
from chalkproof.reading.statements.geometry.sketch import Sketch, UnclearError
from chalkproof.reading.statements.geometry.triangle_parts import KIND_PREDICATES, PART_ROLES, TriangleParts

_ROLE = re.compile(r"@(\w+)\(([^()@]*)\)")
_ROLE_NAME = re.compile(r"@(\w+)\(")
_TRIANGLE = re.compile(r"@triangle\(([^()]*)\)")
_USUAL_CORNERS = "ABC"
_TAKE_POINTS = {"distance", *(kind.name() for kind in PREDICATES), *(kind.name() for kind in CIRCLE_MEASURES)}


def roles_in(draft: str) -> list[str]:
    return _ROLE_NAME.findall(draft)


class Drafting:
    def __init__(self, items: Sequence[Item]) -> None:
        drafts = [item.draft for item in items if item.kind != "form"]
        givens = [item for item in items if item.kind != "claim"]
        stated = [match.split(",") for item in givens for match in _TRIANGLE.findall(item.draft)]
        subjects = [
            match.split(",")[0] for i in items if i.kind in ("subject", "shape") for match in _TRIANGLE.findall(i.draft)
        ]
        roles = {role for draft in drafts for role in roles_in(draft)}
        name = next(filter(None, (*subjects, *(mention[0] for mention in stated))), "")
        self.name = name = name or (_USUAL_CORNERS if stated or roles & PART_ROLES else "")
        self.sketch = sketch = Sketch([name, *drafts], drafts)
        self._triangles = [points_in(other) for other in dict.fromkeys((name, *subjects)) if other]
        self._unknowns = {x for d in drafts for x in re.findall("[a-z]", _value_of_a_measure(d))}
        kinds = {kind for other, *said in stated if other in ("", name) for kind in said}
        self.parts = TriangleParts(points_in(name), kinds, roles, sketch.is_lettered) if name else None
        self._circles, self._polygons = CircleParts(drafts, sketch), PolygonParts(givens, sketch)
        polygons = [points_in(polygon) for polygon in self._polygons.subjects or self._polygons.names[:1]]
        # A triangle that is only measured in a polygon does not say what ∠A means.
        self._outlines = polygons + (self._triangles if subjects or not polygons else [])
        # An incircle touches each side between its ends without that being said.
        self._has_incircle = any("circumscribed" in draft for draft in drafts)
        self._produced: dict[str, str] = {}
        self._fillers = {
            **self._own_fillers(),
            **Cevians(sketch, self._subject).fillers(),
            **self._circles.fillers(),
            **self._polygons.fillers(),
            **Motion(drafts, sketch).fillers(),
        }

    def _own_fillers(self) -> dict[str, Callable[..., str]]:
        return {
            "triangle": self._triangle,
            "within": self._within,
            "first": lambda first, *_: first,
            "last": lambda *arguments: arguments[-1].strip(),
            "each": _each,
            "its": self._its,
            "being": self._being,
            "built": _built,
            "put": self._put,
            "vertex": lambda angle: self._angle(points_in(angle.lstrip("∠")))[1],
            "opposite": lambda corner: "".join(self._angle((corner,))[::2]),
            "exterior_angle": self._exterior_angle,
            "every_angle": lambda rank: self._subject().angles[int(rank)],
            "equidistant": _equidistant,
            "perpendicular_bisector": self._perpendicular_bisector,
            "named_apex": self._named_apex,
            "gap": self._gap,
            "midpoints_of_sides": _midpoints_of_sides,
            "similar_in_ratio": self._similar_in_ratio,
        }

    def relations(self, draft: str) -> list[Relation]:
        text = self._circles.with_reflex_angle(self.filled(draft))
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
        return self._fillers[role](*arguments) if role in self._fillers else self._subject().letters(role)

    def _subject(self) -> TriangleParts:
        if self.parts is None:
            raise UnclearError
        return self.parts

    def _triangle(self, name: str, *kinds: str) -> str:
        name = name or (self.name if len(self._triangles) == 1 else "")
        if not name:
            raise UnclearError
        self.sketch.implied.append(f"triangle({name})")
        if name != self.name:
            self.sketch.implied += (f"{KIND_PREDICATES[kind]}({name})" for kind in kinds)
        return name

    def _within(self, name: str) -> str:
        if name not in self._polygons.names and set(points_in(name)) != set(self._subject().corners):
            raise UnclearError
        return ""

    def _its(self, measure: str) -> str:
        """The area or perimeter of the statement's one shape."""
        if sum(map(bool, (self.name, self._polygons.names, self._circles.centres))) != 1:
            raise UnclearError
        if self._circles.has_sector:
            sector, radius = self._circles.sector(), f"radius({self._circles.circle()})"
            return f"sector_area({sector})" if measure == "area" else f"(arc_length({sector}) + 2 {radius})"
        if self._circles.centres:
            return f"{'circle_area' if measure == 'area' else 'circumference'}({self._circles.circle()})"
        return f"{measure}({self._triangle('') if self.name else self._polygons.only()})"

    def _being(self, predicate: str, line: str, *others: str) -> str:
        self.sketch.implied.append(f"{predicate}({', '.join((line, *others))})")
        return line

    def _put(self, point: str, line: str, how: str) -> str:
        is_a_side = any(set(points_in(line)) <= set(corners) for corners in self._outlines)
        if how == "on_side":
            return self._put(point, line, "on_segment") if is_a_side and not self._has_incircle else ""
        if how == "on_named_line":
            # "Lines AB and CD cross at O" names each line from both sides of O, unless they are a shape's sides.
            how = "on_line" if is_a_side or self._circles.centres else "on_segment"
        return "" if point in points_in(line) else f"{how}({point}, {line})"

    def _angle(self, points: tuple[str, ...]) -> tuple[str, ...]:
        """Three letters for an angle: from the one shape that has it as a corner, or the only two lines there."""
        if len(points) != 1:
            return points
        corners = ((outline, outline.index(points[0])) for outline in self._outlines if points[0] in outline)
        arms = {tuple(sorted((outline[at - 1], outline[(at + 1) % len(outline)]))) for outline, at in corners}
        if len(arms) > 1:
            raise UnclearError
        start, end = arms.pop() if arms else self.sketch.arms_at(points[0])
        return start, points[0], end

    def _exterior_angle(self, angle: str) -> str:
        """One arm is produced to a new point, so that the angle has a name and can be seen."""
        start, corner, end = self._angle(points_in(angle))
        if corner not in self._produced:
            self._produced[corner] = self.sketch.spare_letter("DEF")
        self.sketch.implied.append(f"on_extension({self._produced[corner]}, {end}{corner})")
        return f"∠{start}{corner}{self._produced[corner]}"

    def _lettered(self, node: Node) -> Node:
        """With ∠A and sin A as three letters, and a as the side opposite A."""
        if tree.is_a(node, "angle") and isinstance(name := node.arguments[0], tree.Symbol):
            if not points_in(name.name):
                return node
            return tree.apply("angle", tree.Symbol("".join(self._angle(points_in(name.name)))))
        if tree.is_a(node, "bisects"):
            return tree.apply("bisects", node.arguments[0], self._lettered(node.arguments[1]))
        if isinstance(node, tree.Apply):
            is_about_points = node.operator in _TAKE_POINTS
            return node if is_about_points else tree.apply(node.operator, *map(self._lettered, node.arguments))
        if isinstance(node, tree.Symbol) and len(points_in(node.name)) == 1:
            return self._lettered(tree.apply("angle", node))
        if isinstance(node, tree.Symbol) and self._is_a_side(node.name):
            return tree.Symbol("".join(self._angle((node.name.upper(),))[::2]))
        return node

    def _is_a_side(self, letter: str) -> bool:
        is_corner = letter.islower() and letter.upper() in points_in(self.name)
        return is_corner and letter not in self._unknowns and letter not in "xyz"

    def _named_apex(self, name: str) -> str:
        start, corner, end = self._angle(points_in(name))
        self.sketch.implied.append(f"{corner}{start} = {corner}{end}")
        return f"∠{start}{corner}{end}"

    def _gap(self, line: str, other: str) -> str:
        """Only parallels have a distance between them."""
        self.sketch.require_complete()
        if not any(
            isinstance(fact, Parallel) and {*fact.points} == {*points_in(line + other)} for fact in self.sketch.facts
        ):
            raise UnclearError
        return f"distance({points_in(line)[0]}, {other})"

    def _similar_in_ratio(self, ratio: str) -> str:
        self.sketch.require_complete()
        pairs = [fact.groups for fact in self.sketch.facts if isinstance(fact, Similar)]
        if len(pairs) != 1:
            raise UnclearError
        first, second = ("".join(corners[:2]) for corners in pairs[0])
        return f"{first} : {second} = {ratio}" if ":" in ratio else f"{first} = ({ratio}) {second}"

    def _perpendicular_bisector(self, line: str, side: str) -> str:
        self.sketch.implied += (*(_equidistant(point, side) for point in points_in(line)), f"segment({line})")
        return ""


def _each(part: str, next_part: str) -> str:
    """One part can stand for each of its sort only if they are alike, and then the next has the same letters."""
    if part != next_part:
        raise UnclearError
    return part


def _equidistant(point: str, side: str) -> str:
    if len(ends := points_in(side)) != 2:
        raise UnclearError
    return f"{point}{ends[0]} = {point}{ends[1]}"


def _midpoints_of_sides(triangle: str, *points: str) -> str:
    """It is not said which point is on which side."""
    ways = itertools.permutations(map("".join, sides_of(points_in(triangle))))
    return r" \lor ".join(
        r" \land ".join(f"midpoint({point}, {side})" for point, side in zip(points, way, strict=True)) for way in ways
    )


def _built(place: str, triangle: str, shape: str) -> str:
    """Where the new corner lies, of a triangle that is built on a side of a shape."""
    new, old = ([p for p in points_in(triangle) if (p in points_in(shape)) == is_old] for is_old in (False, True))
    if len(new) != 1:
        raise UnclearError
    other = next(point for point in points_in(shape) if point not in old)
    return f"{'same_side' if place == 'inside' else 'opposite_sides'}({new[0]}{other}, {''.join(old)})"


def _value_of_a_measure(draft: str) -> str:
    """The right side of a draft such as `AB = 2a`, whose letters are unknowns and not sides."""
    match = re.fullmatch(r"(?:∠[A-Z]+|[A-Z]{2}|@\w+\(\)|@each\([^=]*\)) = ([^A-Z]*)", draft)
    return re.sub(r"\\[a-z]+(?:\{[a-z]+\})?|[cmkd]m|sqrt", "", match[1]) if match else ""

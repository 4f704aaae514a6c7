"""Formal readings, parsed into terms and relations."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from chalkproof.geometry import terms, units
from chalkproof.geometry.circle_measures import CIRCLE_MEASURES, CircleMeasure, Radius, radius_of
from chalkproof.geometry.measures import POLYGON_MEASURES, Angle, Distance, Length, Measure
from chalkproof.geometry.relations.base import Predicate, Relation
from chalkproof.geometry.relations.comparisons import Both, Either, Equation, Less, Proportion, Unequal
from chalkproof.geometry.relations.registry import PREDICATES
from chalkproof.geometry.signatures import Groups, Signed
from chalkproof.geometry.terms import Operation, Term
from chalkproof.maths import tree
from chalkproof.maths.context import Context
from chalkproof.maths.operators import is_claim
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Apply, Node
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

POINT = r"[A-Z](?:_\d+)?'*"

_PREDICATES = {predicate.name(): predicate for predicate in PREDICATES}
_POLYGON_MEASURES = {measure.name: measure for measure in POLYGON_MEASURES}
_CIRCLE_MEASURES = {measure.name(): measure for measure in CIRCLE_MEASURES}
_EXTREMES = {"least": False, "min": False, "greatest": True, "max": True}
_CONTEXT = Context(
    functions=frozenset(),
    variables=frozenset("ei"),
    operators=frozenset(
        {*_PREDICATES, *_POLYGON_MEASURES, *_CIRCLE_MEASURES, "distance", "least", "greatest"} - {"triangle"}
    ),
    geometry=True,
)
# S_{\triangle ABC} and S△ABC, as textbooks write an area; P or C for a perimeter.
_SUBSCRIPTED = re.compile(
    rf"(?<![A-Za-z])([SPC])\s*(?:_\s*\{{\s*(?:\\triangle|\\Delta|△|Δ)?\s*((?:{POINT} *){{3,}})\}}"
    rf"|_?\s*[△Δ]\s*((?:{POINT}){{3}}))"
)
_UNIT = re.compile(r"([a-z]+)(?:\^\{?(2)\}?|(²))?")
_LARGEST_NUMBER = 1e30


def fault(en: str, zh: str) -> ChalkproofError:
    return ChalkproofError("GEOMETRY_NOTATION", Words(en, zh))


@lru_cache(maxsize=4096)
def parse_formal(text: str) -> Node:
    def named(match: re.Match[str]) -> str:
        return f"{'area' if match[1] == 'S' else 'perimeter'}({(match[2] or match[3]).replace(' ', '')})"

    return parse(_SUBSCRIPTED.sub(named, text), _CONTEXT)


def is_relation(node: Node) -> bool:
    return is_claim(node) or tree.is_a(node, *_PREDICATES)


def points_in(name: str) -> tuple[str, ...]:
    """The points of a name such as A'B_1; none if it is not made of points."""
    return tuple(re.findall(POINT, name)) if re.fullmatch(f"(?:{POINT})+", name) else ()


def unit_of(text: str) -> tuple[str, int]:
    """A unit of length and its power, from text such as cm^2."""
    match = _UNIT.fullmatch(text.replace(" ", "").replace("**", "^"))
    if not match or not (unit := units.unit_named(match[1])):
        raise fault(f"“{text}” is not a unit of length or area.", f"“{text}”不是长度或面积单位。")
    return unit, 2 if match[2] or match[3] else 1


def first_unit(nodes: Iterable[Node]) -> str | None:
    written = (inner for node in nodes for inner in tree.walk(node) if isinstance(inner, tree.Text))
    return next((unit_of(text.text)[0] for text in written), None)


@dataclass(frozen=True)
class Notation:
    """Reads lengths into `unit`. Whatever is outside the vocabulary raises a ChalkproofError that names it."""

    unit: str | None = None

    def relation(self, node: Node) -> Relation:
        match node:
            case Apply("and" | "or" as joint, members):
                return (Both if joint == "and" else Either)(tuple(map(self.relation, members)))
            case Apply("equal", (Apply("ratio"), Apply("ratio")) as sides):
                return self._proportion(*(tuple(map(self.term, tree.flatten(side, "ratio"))) for side in sides))
            case Apply("equal" | "approximately", (left, right)):
                return Equation(*self._sides(left, right))
            case Apply("congruent", (left, right)) if all(map(_is_length_or_angle, (left, right))):
                return Equation(*self._sides(left, right))
            case Apply("not_equal", (left, right)):
                return Unequal(*self._sides(left, right))
            case Apply("less" | "less_equal" as sign, (left, right)):
                return Less(*self._sides(left, right), or_equal=sign == "less_equal")
            case Apply("greater" | "greater_equal" as sign, (left, right)):
                return Less(*self._sides(right, left), or_equal=sign == "greater_equal")
            case Apply(name, arguments) if name in _PREDICATES:
                return _predicate(_PREDICATES[name], tuple(map(_points, arguments)))
            case Apply(name) if is_claim(node):
                raise _unknown_word(name)
        raise fault("A given must state something, such as AB = 5.", "已知条件必须是一个陈述，例如 AB = 5。")

    def term(self, node: Node) -> Term:
        match node:
            case tree.Number(digits):
                if node.value and not 1 / _LARGEST_NUMBER < node.value < _LARGEST_NUMBER:
                    raise fault("A number is too large or too small to draw.", "数值过大或过小，无法作图。")
                return terms.Number(node.value, 0 if "(" in digits else node.places)
            case tree.Symbol(name):
                return _measure(Length, points_in(name), 2) if name[0].isupper() else terms.Unknown(name)
            case Apply("angle", (tree.Symbol(label),)) if not label[0].isupper():
                return terms.NumberedAngle(f"∠{label}")
            case Apply("angle", (name,)):
                return _measure(Angle, _points(name), 3)
            case Apply(name, (corners,)) if name in _POLYGON_MEASURES:
                return _measure(_POLYGON_MEASURES[name], _points(corners), max(3, len(_points(corners))))
            case Apply("distance", (point, line)) if len(_points(point)) == 1:
                return _measure(Distance, _points(point) + _points(line), 3)
            case Apply(name, arguments) if name in _CIRCLE_MEASURES:
                return _circle_measure(_CIRCLE_MEASURES[name], tuple(map(_points, arguments)))
            case Apply(name, (inner,)) if name in _EXTREMES:
                return terms.Extreme(self.term(inner), _EXTREMES[name])
            case Apply("quantity", (amount, tree.Text(written))):
                unit, power = unit_of(written)
                return terms.WithUnit(self.term(amount), unit, power, units.conversion(unit, self.unit or unit, power))
            case Apply():
                return self._arithmetic(node)
        raise _unknown_word(node.text)

    def angle(self, node: Node) -> Term:
        """A term that stands for an angle, where π means half a turn."""
        half_turn = tree.apply("degrees", tree.Number("180"))
        return self.term(tree.transform(node, lambda inner: half_turn if tree.is_a(inner, "pi") else inner))

    def _arithmetic(self, node: Apply) -> Term:
        if node.operator in terms.TRIGONOMETRY:
            return terms.apply(node.operator, self.angle(node.arguments[0]))
        operands = tuple(map(self.term, node.arguments))
        match node.operator, operands:
            case "degrees", (_, _, *_) if all(isinstance(operand, terms.Number) for operand in operands):
                parts = (operand.exact for operand in operands if isinstance(operand, terms.Number))
                return terms.degrees(terms.Number(sum((p / 60**place for place, p in enumerate(parts)), Fraction())))
            case "mixed", (whole, top, bottom):
                return whole + top / bottom
            case "ratio", (top, bottom):
                return top / bottom
            case "abs", (Length() as length,):
                return length
            case name, _ if name in terms.OPERATIONS and (name != "degrees" or len(operands) == 1):
                return Operation(name, operands)
        raise _unknown_word(node.operator)

    def _sides(self, left: Node, right: Node) -> tuple[Term, Term]:
        first, second = self.term(left), self.term(right)
        _require_values(first, second)
        if first.is_angle or second.is_angle:
            first, second = self.angle(left), self.angle(right)
        if (first.is_angle and second.dimension) or (second.is_angle and first.dimension):
            raise fault("An angle cannot be compared with a length.", "角不能与长度比较。")
        has_unit = any(isinstance(side, terms.WithUnit) for side in (first, second))
        if has_unit and first.dimension and second.dimension and first.dimension != second.dimension:
            raise fault("A length cannot be compared with an area.", "长度不能与面积比较。")
        return first, second

    @staticmethod
    def _proportion(first: tuple[Term, ...], second: tuple[Term, ...]) -> Relation:
        if len(first) != len(second):
            raise fault("The two ratios have different numbers of terms.", "两个比的项数不同。")
        return Proportion(first, second)


def _require_values(*sides: Term) -> None:
    try:
        are_drawable = all(abs(side.value({})) < _LARGEST_NUMBER for side in sides if not side.quantities())
    except (ArithmeticError, ValueError):
        are_drawable = False
    if not are_drawable:
        raise fault("A number here has no value that can be drawn.", "其中有的数无意义或过大，无法作图。")


def _points(node: Node) -> tuple[str, ...]:
    if tree.is_a(node, "angle", "triangle", "circle"):
        return _points(node.arguments[0])
    if isinstance(node, tree.Symbol) and (points := points_in(node.name)):
        return points
    raise fault("Points are named by capital letters, such as A or ABC.", "点用大写字母表示，例如 A 或 ABC。")


def _measure(kind: type[Measure], points: tuple[str, ...], count: int) -> Measure:
    name = "".join(points)
    if len(points) != count:
        raise fault(
            f"“{name}” needs {count} points here, as in ${kind.example}$.",
            f"“{name}”在此处需要 {count} 个点，例如 ${kind.example}$。",
        )
    if len(set(points)) < count:
        raise _repeats(name)
    return kind(*points)


def _is_length_or_angle(node: Node) -> bool:
    return tree.is_a(node, "angle") or (isinstance(node, tree.Symbol) and len(points_in(node.name)) == 2)


def _circle_measure(kind: type[CircleMeasure], groups: Groups) -> Measure:
    _require_fit(kind, groups)
    *arcs, circle = groups
    if any(len(set(group)) < len(group) for group in (circle, *((*arc, circle[0]) for arc in arcs))):
        raise _repeats(", ".join(map("".join, groups)))
    return radius_of(circle) if kind is Radius else kind(*groups)


def _require_fit(kind: type[Signed], groups: Groups) -> None:
    if not kind.fits(groups):
        raise fault(f"“{kind.name()}” is written as {kind.example}.", f"“{kind.name()}”应写成 {kind.example}。")


def _predicate(kind: type[Predicate], groups: Groups) -> Predicate:
    _require_fit(kind, groups)
    predicate = kind(groups)
    if predicate.is_degenerate():
        raise _repeats(", ".join(map("".join, groups)))
    return predicate


def _repeats(name: str) -> ChalkproofError:
    return fault(f"“{name}” names one point where it needs two different ones.", f"“{name}”中本应不同的点重复了。")


def _unknown_word(word: str) -> ChalkproofError:
    word = word.replace("_", " ")
    return fault(f"“{word}” is not in the vocabulary of geometry.", f"“{word}”不在几何词汇之内。")

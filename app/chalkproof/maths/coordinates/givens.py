"""Imposes formal givens on one scene."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from chalkproof.maths.coordinates import relations
from chalkproof.maths.coordinates.arithmetic import as_complex
from chalkproof.maths.coordinates.conics import shape_of
from chalkproof.maths.coordinates.declarations import Declarations, is_name
from chalkproof.maths.coordinates.lines import as_line, chord_ends
from chalkproof.maths.coordinates.scalars import PI, ZERO, Scalar, function, snapped, square_root
from chalkproof.maths.coordinates.scene import Remark, Scene, Sense
from chalkproof.maths.coordinates.terms import Terms
from chalkproof.maths.coordinates.values import ORIGIN, Complex, Curve, Matrix, Value, expect, settled, vector
from chalkproof.maths.coordinates.vocabulary import CLAIMS, KINDS, TERMS
from chalkproof.maths.errors import unsupported
from chalkproof.maths.operators import INTERVALS
from chalkproof.maths.tree import Apply, Node, Symbol, apply, both_signs, children, contains, is_a
from chalkproof.system.language import Words

_ORDERS: Mapping[str, tuple[Sense, int]] = {
    "greater": ("positive", 1),
    "greater_equal": ("not_negative", 1),
    "less": ("positive", -1),
    "less_equal": ("not_negative", -1),
}
_EQUAL_PARTS = {
    Complex: Words("Equate real and imaginary parts", "复数相等：实部、虚部分别相等"),
    Matrix: Words("Equate matching entries", "对应元素相等"),
}
_REAL = Words("A real number has no imaginary part", "实数的虚部为 0")
_TOGETHER = Words("Solve the equations together", "联立方程")
_GIVEN = Words("Given", "已知")


class Givens:
    def __init__(self, scene: Scene, declared: Declarations) -> None:
        self.scene, self.declared = scene, declared
        self.terms = Terms(scene, declared, self.impose)
        self._done: set[Node] = set()

    def impose_all(self, givens: Sequence[Node], targets: Sequence[Node]) -> None:
        self._lay_regular_polygon(givens)
        self._lay_triangle(givens, has_vectors=any(contains(node, "vector") for node in (*givens, *targets)))
        for given in sorted(givens, key=lambda given: not is_a(given, "is_polygon")):
            self.impose(given)

    def impose(self, given: Node) -> None:
        if given in self._done:
            return
        self._done.add(given)
        if not isinstance(given, Apply):
            raise unsupported("truth")
        name, arguments, terms = given.operator, given.arguments, self.terms
        if contains(given, "plus_minus", "minus_plus") or name == "or":
            alternatives = arguments if name == "or" else both_signs(given)
            self.impose(alternatives[self.scene.choose(len(alternatives))])
        elif name in CLAIMS and CLAIMS[name].takes(len(arguments)):
            values = [terms.value(argument) for argument in arguments]
            with self.scene.because(CLAIMS[name].reason or _GIVEN):
                CLAIMS[name].meaning(self.scene, *values)
        elif name in _ORDERS:
            sense, order = _ORDERS[name]
            larger, smaller = map(terms.scalar, arguments[::order])
            relations.compare(self.scene, larger, sense, smaller)
        else:
            self._impose_other(given)

    def _impose_other(self, given: Apply) -> None:
        terms = self.terms
        match given:
            case Apply("and" | "list", parts):
                for part in parts:
                    self.impose(part)
            case Apply("equal", (left, right)):
                self._equate(given, left, right)
            case Apply("not_equal", (left, right)):
                relations.unequal(self.scene, *self._sides(left, right))
            case Apply("in", (member, collection)):
                self._belong(member, collection)
            case Apply("meet_at", (first, second, *names)) if len(names) == 2:
                ends = chord_ends(self.scene, expect(terms.value(first), Curve), expect(terms.value(second), Curve))
                for name, end in zip(names, ends[:: self.scene.either_sign()], strict=True):
                    self.scene.remarks.append(Remark(name, end, _TOGETHER))
                    self._bind(given, name, end)
            case Apply("opposite_sides", (Apply("polygon", (a, b, c)), *sides)) if len(sides) == 3:
                for side, corners in zip(sides, ((b, c), (c, a), (a, b)), strict=True):
                    self.scene.equate(terms.scalar(side), self.scene.distance(*map(terms.point, corners)))
            case Apply("standard_position", (conic,)):
                relations.equal(self.scene, shape_of(self.scene, terms.value(conic)).centre, ORIGIN)
            case Apply(name, (thing,)) if name in KINDS:
                value = terms.value(thing)
                _ = as_line(value) if name == "is_line" else shape_of(self.scene, value, KINDS[name])
            case Apply("is_polygon" | "complex_number", (thing,)):
                terms.value(thing)
            case _:
                raise unsupported(given.operator)

    def _equate(self, given: Node, left: Node, right: Node) -> None:
        terms = self.terms
        if self.declared.definitions.get(left) == given:
            kind = self.declared.kinds.get(left)
            value = terms.curve(right.arguments[0], kind) if is_a(right, "curve") else terms.value(right)
            self._bind(given, left, as_complex(value) if left in self.declared.complexes else value)
        elif is_a(left, "ratio") and is_a(right, "ratio") and len(left.arguments) == len(right.arguments):
            shares = [(terms.scalar(a), terms.scalar(b)) for a, b in zip(left.arguments, right.arguments, strict=True)]
            for top, bottom in shares[1:]:
                self.scene.equate(top * shares[0][1], bottom * shares[0][0])
        else:
            first, second = self._sides(left, right)
            reason = _EQUAL_PARTS.get(type(first)) or _EQUAL_PARTS.get(type(second))
            with self.scene.because(reason or self.scene.reason):
                relations.equal(self.scene, first, second)

    def _sides(self, left: Node, right: Node) -> tuple[Value, Value]:
        """A corner's letter is a point beside a point, and an angle beside anything else."""
        is_of_points = any(is_a(side, "tuple", *TERMS) for side in (left, right))
        first, second = map(self.terms.value if is_of_points else self.terms.operand, (left, right))
        return first, second

    def _bind(self, given: Node, name: Node, value: Value) -> None:
        if self.declared.definitions.get(name) == given and name not in self.terms.known:
            self.terms.known[name] = settled(value)
        else:
            relations.equal(self.scene, self.terms.value(name), value)

    def _belong(self, member: Node, collection: Node) -> None:
        if is_a(collection, *INTERVALS):
            for end, is_open, relation in zip(
                collection.arguments, INTERVALS[collection.operator], ("greater", "less"), strict=True
            ):
                if not contains(end, "infinity"):
                    self.impose(apply(relation if is_open else f"{relation}_equal", member, end))
        elif is_a(collection, "reals"):
            with self.scene.because(_REAL):
                self.terms.scalar(member)
        elif not is_a(collection, "complexes"):
            raise unsupported(collection.operator if isinstance(collection, Apply) else "in")

    def _lay_regular_polygon(self, givens: Sequence[Node]) -> None:
        """With no axes about, its first side places all of its corners."""
        given = next((given for given in givens if is_a(given, "is_regular")), None)
        corners = children(given.arguments[0]) if given else ()
        is_free = all(map(is_name, corners)) and not set(corners) & {*self.declared.definitions, *self.declared.kinds}
        if not (given and corners and is_free) or self.declared.is_anchored:
            return
        side = self.scene.unknown("s", positive=True)
        turn, point = 2 * PI / len(corners), ORIGIN
        for place, corner in enumerate(corners):
            self.terms.known[corner] = point
            self.scene.remarks.append(Remark(corner, point))
            point += vector(*(snapped(function(name, place * turn)) for name in ("cos", "sin"))).times(side)
        self.terms.placed = 2
        self._done |= {given, apply("is_polygon", *given.arguments)}

    def _lay_triangle(self, givens: Sequence[Node], *, has_vectors: bool) -> None:
        """A triangle with no axes about is known by its sides, so that the sine and cosine rules apply."""
        declared, scene = self.declared, self.scene
        naming = next((children(given) for given in givens if is_a(given, "opposite_sides")), None)
        corners = children(naming[0]) if naming else next(iter(declared.polygons), ())
        names = [corner.name for corner in corners if isinstance(corner, Symbol) and corner not in declared.kinds]
        if declared.is_anchored or len(names) != 3 or set(corners) & {*declared.definitions, *self.terms.known}:
            return
        if not naming and (has_vectors or len(declared.polygons) > 1):
            return
        a, b, c = map(self.terms.scalar, naming[1:]) if naming else self._unknown_sides(names)
        for excess in (b + c - a, c + a - b, a + b - c):
            scene.require(excess, "positive")
        along = (b * b + c * c - a * a) / (2 * c)
        points = (ORIGIN, vector(c, ZERO), vector(along, square_root(b * b - along * along)))
        self.terms.known.update(zip(corners, points, strict=True))
        self.terms.placed = 2
        scene.lengths.update(zip(map(frozenset, combinations(points, 2)), (c, b, a), strict=True))

    def _unknown_sides(self, names: Sequence[str]) -> list[Scalar]:
        return [self.scene.named(first + second, positive=True) for first, second in combinations(names, 2)][::-1]

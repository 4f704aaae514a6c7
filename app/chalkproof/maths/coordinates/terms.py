"""The value of a formal term in one scene."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce

from chalkproof.maths.coordinates import arithmetic
from chalkproof.maths.coordinates.conics import any_conic, kind_of, shape_of
from chalkproof.maths.coordinates.declarations import Declarations, is_name, points_in
from chalkproof.maths.coordinates.lines import any_line
from chalkproof.maths.coordinates.operator import as_point
from chalkproof.maths.coordinates.plane_terms import corner_angle
from chalkproof.maths.coordinates.polynomials import coefficients
from chalkproof.maths.coordinates.scalars import ONE, ZERO, Scalar, function, square_root, written
from chalkproof.maths.coordinates.scene import Remark, Scene
from chalkproof.maths.coordinates.values import (
    ORIGIN,
    Complex,
    Curve,
    Kind,
    Matrix,
    Value,
    Vector,
    curve,
    expect,
    meaningless,
    mismatch,
    settled,
    vector,
)
from chalkproof.maths.coordinates.vocabulary import TERMS
from chalkproof.maths.errors import unsupported
from chalkproof.maths.tree import Apply, Node, Number, Symbol, children
from chalkproof.system.language import Words

_ARITHMETIC: dict[str, Callable[..., Value]] = {
    "add": lambda *terms: reduce(arithmetic.add, terms),
    "multiply": lambda *factors: reduce(arithmetic.multiply, factors),
    "dot": lambda *factors: reduce(arithmetic.multiply, factors),
    "cross": arithmetic.cross_product,
    "negate": arithmetic.negate,
    "divide": arithmetic.divide,
    "ratio": lambda top, bottom, *more: arithmetic.divide(top, Vector(more) if more else bottom),
    "power": arithmetic.power,
    "abs": arithmetic.modulus,
    "sqrt": lambda value: square_root(expect(value, Scalar)),
    "conjugate": arithmetic.conjugate,
    "Re": lambda value: arithmetic.as_complex(value).parts[0],
    "Im": lambda value: arithmetic.as_complex(value).parts[1],
    "det": arithmetic.determinant,
    "i": lambda: Complex((ZERO, ONE)),
}
_REAL_FUNCTIONS = (
    "pi",
    "e",
    "degrees",
    "mixed",
    "root",
    "sin",
    "cos",
    "tan",
    "cot",
    "sec",
    "csc",
    "arcsin",
    "arccos",
    "arctan",
    "ln",
    "lg",
    "log",
    "exp",
)
# The school name of an operation, by the kind of its last operand, or of the base of a power.
_METHODS: Mapping[tuple[str, type], Words] = {
    ("add", Vector): Words("Add component by component", "向量的坐标运算"),
    ("add", Matrix): Words("Add entry by entry", "对应元素相加减"),
    ("add", Complex): Words("Collect real and imaginary parts", "实部、虚部分别相加减"),
    ("dot", Vector): Words("Multiply matching components and add", "数量积的坐标表示"),
    ("multiply", Matrix): Words("Multiply rows by columns", "矩阵的乘法"),
    ("multiply", Complex): Words("Multiply out, with $i^2 = -1$", "复数的乘法，$i^2 = -1$"),
    ("divide", Complex): Words("Multiply top and bottom by the conjugate", "分子分母同乘分母的共轭复数"),
    ("conjugate", Complex): Words("Change the sign of the imaginary part", "共轭复数的定义"),
    ("abs", Vector): Words("Length of a vector", "向量的模长公式"),
    ("abs", Complex): Words("Modulus of a complex number", "复数的模"),
    ("det", Matrix): Words("Expand the determinant along its first row", "按第一行展开行列式"),
    ("power", Matrix): Words(
        "Inverse by cofactors over the determinant; powers by multiplying", "逆矩阵公式与矩阵的乘方"
    ),
    ("power", Complex): Words("Multiply out, with $i^2 = -1$", "复数的乘方，$i^2 = -1$"),
    ("cross", Vector): Words("Cross product by components", "向量积的坐标表示"),
}
_HEAD_MINUS_TAIL = Words("Head minus tail", "终点坐标减起点坐标")
_COSINE = Words("Cosine rule", "余弦定理")


@dataclass
class Terms:
    scene: Scene
    declared: Declarations
    # Works out the given that defines a name.
    impose: Callable[[Node], None]
    known: dict[Node, Value] = field(default_factory=dict)
    # How many points or vectors have been put where is most convenient.
    placed: int = 0

    def value(self, node: Node) -> Value:
        if isinstance(node, Number):
            return written(node)
        if is_name(node):
            return self._named(node)
        match node:
            case Apply("vector", (Symbol(name),)) if len(ends := points_in(name)) == 2:
                return self._remarked(node, self.point(ends[1]) - self.point(ends[0]), _HEAD_MINUS_TAIL)
            case Apply("vector", (Number("0"),)):
                return Vector((ZERO,) * self.declared.dimension)
            case Apply("angle", (Symbol(name),)):
                return self._angle(node, points_in(name))
            case Apply("curve", (equation,)):
                return self.curve(equation, None)
            case Apply("tuple", parts):
                return Vector(tuple(map(self.scalar, parts)))
            case Apply("matrix", rows) if len({len(children(row)) for row in rows}) == 1:
                entries = tuple(self.scalar(entry) for row in rows for entry in children(row))
                return Matrix(entries, len(entries) // len(rows)) if len(entries) > len(rows) else Vector(entries)
            case Apply():
                return self._applied(node)
        raise unsupported("text")

    def operand(self, node: Node) -> Value:
        """In arithmetic, the letter of a corner means its angle."""
        is_corner = isinstance(node, Symbol) and self.declared.neighbours(node)
        return self.value(Apply("angle", (node,)) if is_corner else node)

    def scalar(self, node: Node) -> Scalar:
        value = self.operand(node)
        if isinstance(value, Complex):
            self.scene.equate(value.parts[1])
            return value.parts[0]
        return expect(value, Scalar)

    def point(self, node: Node) -> Vector:
        return as_point(self.scene, self.value(node))

    def curve(self, equation: Node, kind: Kind | None) -> Curve:
        found = curve(coefficients(equation, self.scalar), "curve")
        found = replace(found, kind=kind or kind_of(found.parts))
        if found.kind == "line":
            if kind_of(found.parts) != "line":
                raise mismatch()
            self.scene.require(found.normal.length(), "not_zero")
        elif kind:
            shape_of(self.scene, found)
        return found

    def _applied(self, node: Apply) -> Value:
        name = node.operator
        if name in TERMS and TERMS[name].takes(len(node.arguments)):
            read = self.scalar if name == "point" else self.value
            return self._remarked(node, TERMS[name].meaning(self.scene, *map(read, node.arguments)), TERMS[name].reason)
        if name in _REAL_FUNCTIONS:
            return function(name, *map(self.scalar, node.arguments))
        if name not in _ARITHMETIC:
            raise unsupported(name)
        operands = [self.operand(argument) for argument in node.arguments]
        if name in ("divide", "ratio") and not isinstance(operands[1], Curve):
            self.scene.require(arithmetic.modulus(operands[1]), "not_zero")
        value = _ARITHMETIC[name](*operands)
        is_scaling = name == "multiply" and sum(not isinstance(each, Scalar) for each in operands) < 2
        return (
            value
            if is_scaling or not operands
            else self._remarked(node, value, _METHODS.get((name, type(operands[0 if name == "power" else -1]))))
        )

    def _remarked(self, node: Node, value: Value, reason: Words | None) -> Value:
        if reason is None:
            return value
        self.scene.remarks.append(Remark(node, value, reason))
        return settled(value)

    def _angle(self, node: Node, points: list[Symbol]) -> Scalar:
        names: list[Node] = [*points]
        if len(names) == 1 and (sides := self.declared.neighbours(names[0])):
            names = [sides[0], names[0], sides[1]]
        if len(names) != 3:
            raise meaningless("I cannot tell which angle is meant.", "无法确定指的是哪个角。")
        angle = corner_angle(self.scene, *map(self.point, names))
        self.scene.remarks.append(Remark(Apply("cos", (node,)), function("cos", angle), _COSINE))
        return angle

    def _named(self, name: Node) -> Value:
        if name not in self.known and name in self.declared.definitions:
            self.impose(self.declared.definitions[name])
        if name not in self.known:
            self.known[name] = value = self._unknown(name)
            if not isinstance(value, Scalar):
                self.scene.remarks.append(Remark(name, value))
        return self.known[name]

    def _unknown(self, name: Node) -> Value:
        scene, declared = self.scene, self.declared
        if kind := declared.kinds.get(name):
            at_origin = name in declared.at_origin or (name == Symbol("O") and self._is_free_origin())
            return any_line(scene) if kind == "line" else any_conic(scene, kind, at_origin=at_origin)
        if name in declared.complexes:
            return Complex((scene.unknown("x"), scene.unknown("y")))
        if isinstance(name, Symbol) and not points_in(name.name):
            return scene.named(name.name, positive=name in declared.positives)
        if declared.is_anchored:
            if name == Symbol("O"):
                return Vector((ZERO,) * declared.dimension)
            return Vector(tuple(scene.unknown(axis) for axis in "xyzw"[: declared.dimension]))
        return self._conveniently(is_point=isinstance(name, Symbol))

    def _is_free_origin(self) -> bool:
        """Whether a circle named O can have its centre at the origin."""
        if self.declared.is_anchored or self.placed:
            return False
        self.placed = 1
        return True

    def _conveniently(self, *, is_point: bool) -> Vector:
        """A figure with no axes of its own gets its first point at the origin, and its first direction along x."""
        if is_point and not self.placed:
            self.placed = 1
            return ORIGIN
        if self.placed > 1 or (not is_point and self.placed):
            return vector(self.scene.unknown("x"), self.scene.unknown("y"))
        self.placed = 2
        x = self.scene.unknown("x")
        self.scene.require(x, "not_negative")
        return vector(replace(x, sign=1), ZERO)

"""Points, lines, vectors and polygons that are made from others, and their measures."""

from collections.abc import Callable
from functools import partial, reduce
from itertools import combinations, pairwise

from chalkproof.maths.coordinates import arithmetic, lines
from chalkproof.maths.coordinates.conics import circle, radius, semi_axes, shape_of
from chalkproof.maths.coordinates.lines import as_line, direction, is_line, quotient
from chalkproof.maths.coordinates.operator import Operator, as_point
from chalkproof.maths.coordinates.scalars import PI, ZERO, Scalar, absolute, arc_cosine, constant, total
from chalkproof.maths.coordinates.scene import Scene
from chalkproof.maths.coordinates.values import AXES, ORIGIN, Curve, Polygon, Value, Vector, expect, meaningless, vector

_QUADRANT_SIGNS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


def polygon(scene: Scene, *corners: Value) -> Polygon:
    """One with unknown corners is convex, as a school figure is."""
    shape = Polygon(tuple(as_point(scene, corner) for corner in corners))
    sides = shape.sides
    if len(sides) == 3:
        if len(sides[0].parts) == 2:
            scene.require(sides[0].cross(sides[1]), "not_zero")
    elif all(part.is_constant for corner in shape.corners for part in corner.parts):
        if any(_cross_each_other(*first, *second) for first, second in combinations(shape.edges, 2)):
            raise meaningless(
                "In this order the corners do not go round a polygon.", "按此顺序，各顶点不能围成多边形。"
            )
    else:
        sense = scene.either_sign()
        # Turning one way is enough for four sides; with more, it could go round twice.
        arms = [corner - shape.corners[0] for corner in shape.corners[2:-1]]
        for first, second in (*pairwise((*sides, sides[0])), *pairwise(arms)):
            scene.require(sense * first.cross(second), "positive")
    return shape


def _cross_each_other(a: Vector, b: Vector, c: Vector, d: Vector) -> bool:
    tests = ((b - a).cross(c - a) * (b - a).cross(d - a), (d - c).cross(a - c) * (d - c).cross(b - c))
    return all(test.sign < 0 and not test.is_zero for test in tests)


def _distance(scene: Scene, first: Value, second: Value) -> Scalar:
    if is_line(first) and is_line(second):
        scene.equate(direction(first).cross(direction(second)))
        first = lines.foot(ORIGIN, as_line(first))
    if not is_line(first) and not is_line(second):
        return scene.distance(as_point(scene, first), as_point(scene, second))
    line, point = (as_line(first), second) if is_line(first) else (as_line(second), first)
    return absolute(line.at(as_point(scene, point))) / line.normal.length()


def corner_angle(scene: Scene, first: Vector, corner: Vector, last: Vector) -> Scalar:
    a, b = scene.distance(corner, first), scene.distance(corner, last)
    c = scene.lengths.get(frozenset((first, last)))
    if c and frozenset((corner, first)) in scene.lengths:
        return arc_cosine((a * a + b * b - c * c) / (2 * a * b))
    return arc_cosine(quotient(scene, (first - corner).dot(last - corner), a * b))


def _angle_between(scene: Scene, first: Value, second: Value) -> Scalar:
    u, v = direction(first), direction(second)
    product = absolute(u.dot(v)) if is_line(first) else u.dot(v)
    return arc_cosine(quotient(scene, product, u.length() * v.length()))


def _inclination(scene: Scene, line: Value) -> Scalar:
    step = direction(line).times(constant(scene.either_sign()))
    scene.require(step.y, "not_negative")
    scene.require(step.length() + step.x, "positive")
    return arc_cosine(step.x / step.length())


def _gradient(scene: Scene, line: Value) -> Scalar:
    return quotient(scene, -as_line(line).normal.x, as_line(line).normal.y)


def _intercept(axis: int, scene: Scene, path: Value) -> Scalar:
    return lines.crossing(scene, expect(path, Curve), lines.line_across(AXES[1 - axis], ORIGIN)).parts[axis]


def _area(scene: Scene, shape: Value) -> Scalar:
    if isinstance(shape, Curve):
        a, b = (radius(scene, shape),) * 2 if shape.kind == "circle" else semi_axes(scene, shape)[:2]
        shape_of(scene, shape, "circle", "ellipse")
        return PI * a * b
    first, *rest = expect(shape, Polygon).corners
    if len(first.parts) == 3 and len(rest) == 2:
        return arithmetic.cross_product(rest[0] - first, rest[1] - first).length() / 2
    arms = [(corner - first).settled() for corner in rest]
    return absolute(total(u.cross(v) for u, v in pairwise(arms))) / 2


def _perimeter(scene: Scene, shape: Value) -> Scalar:
    if isinstance(shape, Curve):
        return 2 * PI * radius(scene, shape)
    return total(scene.distance(*edge).settled() for edge in expect(shape, Polygon).edges)


def _axes_triangle(scene: Scene, line: Value) -> Polygon:
    x, y = (_intercept(axis, scene, as_line(line)) for axis in (0, 1))
    return polygon(scene, ORIGIN, vector(x, ZERO), vector(ZERO, y))


def _triangle(shape: Value) -> tuple[Vector, ...]:
    if len(corners := expect(shape, Polygon).corners) != 3:
        raise meaningless("This needs a triangle.", "须为三角形。")
    return corners


def _centroid(_: Scene, shape: Value) -> Vector:
    return reduce(Vector.__add__, _triangle(shape)).over(3)


def _circumcircle(scene: Scene, shape: Value) -> Curve:
    a, b, c = _triangle(shape)
    centre = lines.crossing(scene, _bisector(scene, a, b), _bisector(scene, a, c)).settled()
    return circle(centre, (a - centre).dot(a - centre))


def _incircle(scene: Scene, shape: Value) -> Curve:
    a, b, c = _triangle(shape)
    weighted = a.times(scene.distance(b, c)) + b.times(scene.distance(c, a)) + c.times(scene.distance(a, b))
    inradius = 2 * _area(scene, shape) / (perimeter := _perimeter(scene, shape))
    return circle(weighted.over(perimeter), inradius * inradius)


def _bisector(scene: Scene, first: Value, second: Value) -> Curve:
    start, end = as_point(scene, first), as_point(scene, second)
    scene.apart(start, end)
    return lines.line_across(end - start, (start + end).over(2))


def _angle_bisector(scene: Scene, first: Vector, corner: Vector, last: Vector) -> Curve:
    arms = [(end - corner).over(scene.distance(corner, end)) for end in (first, last)]
    return lines.line_through(scene, corner, corner + arms[0] + arms[1])


def _reflection(scene: Scene, thing: Value, mirror: Value) -> Value:
    def image(point: Vector) -> Vector:
        middle = lines.foot(point, as_line(mirror)) if is_line(mirror) else as_point(scene, mirror)
        return (middle + middle - point).settled()

    if is_line(thing):
        start = lines.foot(ORIGIN, as_line(thing))
        return lines.line_through(scene, image(start), image(start + direction(thing)))
    if isinstance(thing, Curve):
        shape = shape_of(scene, thing, "circle")
        return circle(image(shape.centre), shape.along)
    return image(as_point(scene, thing))


def _quadrant(scene: Scene, value: Value) -> Scalar:
    point, which = as_point(scene, value), scene.choose(4)
    for sign, part in zip(_QUADRANT_SIGNS[which], (point.x, point.y), strict=True):
        scene.require(sign * part, "positive")
    return constant(which + 1)


def _projection(scene: Scene, first: Value, second: Value) -> Scalar:
    return quotient(scene, expect(first, Vector).dot(expect(second, Vector)), expect(second, Vector).length())


def _projected(scene: Scene, first: Value, second: Value) -> Vector:
    onto = expect(second, Vector)
    return onto.times(quotient(scene, expect(first, Vector).dot(onto), onto.dot(onto)))


def _of_points(make: Callable[..., Value]) -> Callable[..., Value]:
    return lambda scene, *values: make(scene, *(as_point(scene, value) for value in values))


_PROJECTION = ("Projection formula", "投影公式")
_TWO_POINTS = ("Line through two points", "两点确定一条直线")
_SET_ZERO = ("Put the other coordinate equal to 0", "令另一个坐标为 0")

PLANE_TERMS: tuple[Operator[Value], ...] = (
    Operator.of(
        "point(x, y, …)", ("{}", "{}"), None, lambda _, *parts: Vector(tuple(expect(p, Scalar) for p in parts))
    ),
    Operator.of("position(P)", ("{}", "{}"), None, as_point),
    Operator.of("x_coordinate(P)", ("the $x$-coordinate of {}", "{}的横坐标"), None, lambda s, p: as_point(s, p).x),
    Operator.of("y_coordinate(P)", ("the $y$-coordinate of {}", "{}的纵坐标"), None, lambda s, p: as_point(s, p).y),
    Operator.of("quadrant(P)", ("the quadrant of {}", "{}所在的象限"), None, _quadrant),
    Operator.of("polygon(A, B, C, …)", ("the polygon {}", "多边形{}"), None, polygon),
    Operator.of(
        "line_through(A, B)",
        ("the line through {} and {}", "过{}、{}的直线"),
        _TWO_POINTS,
        _of_points(lines.line_through),
    ),
    Operator.of(
        "segment(A, B)", ("the segment from {} to {}", "以{}、{}为端点的线段"), _TWO_POINTS, _of_points(lines.segment)
    ),
    Operator.of(
        "midpoint(A, B)",
        ("the midpoint of {} and {}", "{}、{}的中点"),
        ("Midpoint formula", "中点坐标公式"),
        _of_points(lambda _, a, b: (a + b).over(2)),
    ),
    Operator.of(
        "distance(P, Q)", ("the distance from {} to {}", "{}到{}的距离"), ("Distance formula", "距离公式"), _distance
    ),
    Operator.of(
        "gradient(l)", ("the gradient of {}", "{}的斜率"), ("Gradient is rise over run", "斜率公式"), _gradient
    ),
    Operator.of(
        "inclination(l)",
        ("the inclination of {}", "{}的倾斜角"),
        ("Direction of the line", "倾斜角的定义"),
        _inclination,
    ),
    Operator.of("x_intercept(C)", ("an $x$-intercept of {}", "{}的横截距"), _SET_ZERO, partial(_intercept, 0)),
    Operator.of("y_intercept(C)", ("a $y$-intercept of {}", "{}的纵截距"), _SET_ZERO, partial(_intercept, 1)),
    Operator.of(
        "crossing(C, D)",
        ("a common point of {} and {}", "{}与{}的交点"),
        ("Solve the equations together", "联立方程"),
        lambda s, c, d: lines.crossing(s, expect(c, Curve), expect(d, Curve)),
    ),
    Operator.of(
        "foot(P, l)",
        ("the foot of the perpendicular from {} to {}", "{}在{}上的射影"),
        _PROJECTION,
        lambda s, p, line: lines.foot(as_point(s, p), as_line(line)),
    ),
    Operator.of(
        "reflection(X, M)",
        ("the reflection of {} in {}", "{}关于{}的对称图形"),
        ("A point and its image are equally far from the mirror", "对称的性质"),
        _reflection,
    ),
    Operator.of(
        "perpendicular_bisector(A, B)",
        ("the perpendicular bisector of {} and {}", "{}、{}连线的垂直平分线"),
        ("Perpendicular through the midpoint", "过中点作垂线"),
        _bisector,
    ),
    Operator.of(
        "angle_bisector(A, B, C)",
        ("the bisector of the angle {}, {}, {}", "{}、{}、{}所成角的平分线"),
        ("Add the unit vectors along the arms", "两边的单位向量之和"),
        _of_points(_angle_bisector),
    ),
    Operator.of(
        "angle_between(u, v)",
        ("the angle between {} and {}", "{}与{}的夹角"),
        ("Angle from the dot product", "夹角公式"),
        _angle_between,
    ),
    Operator.of("projection(u, v)", ("the component of {} along {}", "{}在{}方向上的投影"), _PROJECTION, _projection),
    Operator.of("projected(u, v)", ("the projection of {} onto {}", "{}在{}上的投影向量"), _PROJECTION, _projected),
    Operator.of("area_of(S)", ("the area of {}", "{}的面积"), ("Area formula", "面积公式"), _area),
    Operator.of("perimeter(S)", ("the perimeter of {}", "{}的周长"), ("Perimeter formula", "周长公式"), _perimeter),
    Operator.of(
        "axes_triangle(l)", ("the triangle between {} and the axes", "{}与坐标轴围成的三角形"), None, _axes_triangle
    ),
    Operator.of("centroid(T)", ("the centroid of {}", "{}的重心"), ("Mean of the corners", "重心坐标公式"), _centroid),
    Operator.of(
        "circumcircle(T)",
        ("the circumcircle of {}", "{}的外接圆"),
        ("The perpendicular bisectors meet at the centre", "外心是各边垂直平分线的交点"),
        _circumcircle,
    ),
    Operator.of(
        "incircle(T)",
        ("the incircle of {}", "{}的内切圆"),
        ("The angle bisectors meet at the centre", "内心是各角平分线的交点"),
        _incircle,
    ),
    Operator.of(
        "transpose(M)",
        ("the transpose of {}", "{}的转置"),
        ("Rows become columns", "行列互换"),
        lambda _, m: arithmetic.transpose(m),
    ),
    Operator.of(
        "trace(M)",
        ("the trace of {}", "{}的迹"),
        ("Add the leading diagonal", "主对角线元素之和"),
        lambda _, m: total(row[place] for place, row in enumerate(arithmetic.square_rows(m))),
    ),
)

"""What can be claimed of points, vectors, curves and polygons, as requirements on their coordinates."""

from functools import partial
from itertools import combinations, pairwise

from chalkproof.maths.coordinates import lines
from chalkproof.maths.coordinates.arithmetic import alike, as_complex
from chalkproof.maths.coordinates.conics import radius, shape_of
from chalkproof.maths.coordinates.lines import direction, is_line
from chalkproof.maths.coordinates.operator import Operator, as_point
from chalkproof.maths.coordinates.scalars import PI, Scalar, absolute, cosine_of, function
from chalkproof.maths.coordinates.scene import Impossible, Scene, Sense
from chalkproof.maths.coordinates.values import ORIGIN, Curve, Polygon, Value, Vector, expect, mismatch


def equal(scene: Scene, first: Value, second: Value) -> None:
    if isinstance(first, Scalar) and isinstance(second, Scalar):
        compare(scene, first, "zero", second)
    elif isinstance(first, Curve) and isinstance(second, Curve):
        _in_proportion(scene, first.parts, second.parts)
    else:
        if isinstance(first, Curve) or isinstance(second, Curve):
            first, second = as_point(scene, first), as_point(scene, second)
        for left, right in alike(first, second):
            scene.equate(left, right)


def unequal(scene: Scene, first: Value, second: Value) -> None:
    gaps = [left - right for left, right in alike(first, second)]
    scene.require(gaps[0] if len(gaps) == 1 else Vector(tuple(gaps)).length(), "not_zero")


def compare(scene: Scene, left: Scalar, sense: Sense, right: Scalar) -> None:
    """Angles of up to a half turn are compared by their cosines, which fall as they rise."""
    if (cosine_of(left) or cosine_of(right)) and all(map(_is_at_most_a_half_turn, (left, right))):
        left, right = (function("cos", side) for side in ((left, right) if sense == "zero" else (right, left)))
    scene.require(left, sense, right)


def _is_at_most_a_half_turn(angle: Scalar) -> bool:
    return bool(cosine_of(angle)) or (angle.is_constant and angle.sign > 0 and (PI - angle).sign > 0)


def _in_proportion(scene: Scene, first: tuple[Scalar, ...], second: tuple[Scalar, ...]) -> None:
    pairs = Vector(first).paired(Vector(second))
    anchors = [pair for pair in pairs if any(part.is_constant and not part.is_zero for part in pair)][:1]
    for (a, b), (c, d) in (
        ((anchors[0], p) for p in pairs if p is not anchors[0]) if anchors else combinations(pairs, 2)
    ):
        scene.equate(a * d, b * c)


def _parallel(scene: Scene, first: Value, second: Value) -> None:
    _in_proportion(scene, direction(first).parts, direction(second).parts)
    if isinstance(first, Curve) and isinstance(second, Curve):
        scene.require(first.at(lines.foot(ORIGIN, second)), "not_zero")


def _same_way(sign: int, scene: Scene, first: Value, second: Value) -> None:
    _parallel(scene, first, second)
    scene.require(sign * expect(first, Vector).dot(expect(second, Vector)), "positive")


def _independent(scene: Scene, first: Value, second: Value) -> None:
    scene.require(direction(first).cross(direction(second)), "not_zero")


def _lies_on(scene: Scene, point: Value, path: Value) -> None:
    lines.put_on(scene, as_point(scene, point), expect(path, Curve))


def _side(sign: int, scene: Scene, point: Value, region: Value) -> None:
    """Inside for 1, outside for -1."""
    at = as_point(scene, point)
    if isinstance(region, Polygon) and sign > 0:
        turn = region.sides[0].cross(region.sides[1])
        for start, end in region.edges:
            scene.require(turn * (end - start).cross(at - start), "positive")
    else:
        shape_of(scene, conic := expect(region, Curve), "circle", "ellipse")
        scene.require(-sign * conic.at(at) / conic.parts[0], "positive")


def _beyond(scene: Scene, *values: Value) -> None:
    point, start, end = (as_point(scene, value) for value in values)
    scene.equate((end - start).cross(point - start))
    scene.require((point - end).dot(end - start), "positive")


def _collinear(scene: Scene, *values: Value) -> None:
    first, second, *rest = (as_point(scene, value) for value in values)
    for point in rest:
        _in_proportion(scene, (second - first).parts, (point - first).parts)


def _circles_touch(sign: int, scene: Scene, first: Value, second: Value) -> None:
    gap = scene.distance(as_point(scene, first), as_point(scene, second))
    scene.require(gap, "not_zero")
    scene.equate(gap, absolute(radius(scene, first) + sign * radius(scene, second)))


def _touches(scene: Scene, first: Value, second: Value) -> None:
    if not is_line(first) and not is_line(second):
        _circles_touch(scene.either_sign(), scene, first, second)
    else:
        _discriminant("zero", 1, scene, first, second)


def _discriminant(sense: Sense, sign: int, scene: Scene, first: Value, second: Value) -> None:
    line, conic = lines.line_and_conic(expect(first, Curve), expect(second, Curve))
    if conic.kind == "circle":
        shape = shape_of(scene, conic)
        offset = line.at(shape.centre)
        scene.require(sign * shape.along * line.normal.dot(line.normal), sense, sign * (offset * offset))
    else:
        a, b, c = lines.along_line(line, conic)[2]
        scene.require(a, "not_zero")
        scene.require(sign * (b * b - 4 * a * c), sense)


def _touches_at(scene: Scene, first: Value, second: Value, point: Value) -> None:
    line, conic = lines.line_and_conic(expect(first, Curve), expect(second, Curve))
    at, step = as_point(scene, point), direction(line)
    lines.put_on(scene, at, line)
    lines.put_on(scene, at, conic)
    scene.equate(2 * conic.leading(at, step) + conic.normal.dot(step))


def _cuts(scene: Scene, first: Value, second: Value) -> None:
    if is_line(first) and is_line(second):
        lines.crossing(scene, expect(first, Curve), expect(second, Curve))
    else:
        lines.chord_ends(scene, expect(first, Curve), expect(second, Curve))


def _overlaps(scene: Scene, first: Value, second: Value) -> None:
    one, other = expect(first, Curve), expect(second, Curve)
    if one.kind == other.kind == "line" and not (one.ends and other.ends) and scene.choose(2):
        # They are one line, and so share points without crossing.
        (a, b, c), (d, e, f) = one.parts[3:], other.parts[3:]
        for minor in (a * e - b * d, a * f - c * d, b * f - c * e):
            scene.equate(minor)
    else:
        lines.crossing(scene, one, other)


def _misses(scene: Scene, first: Value, second: Value) -> None:
    if not any(isinstance(each, Curve) and each.kind in ("circle", "ellipse") for each in (first, second)):
        raise mismatch()
    _discriminant("positive", -1, scene, first, second)


def _parallelogram(scene: Scene, shape: Value) -> None:
    if len(corners := expect(shape, Polygon).corners) != 4:
        raise Impossible
    equal(scene, corners[1] - corners[0], corners[2] - corners[3])


def _rectangle(scene: Scene, shape: Value) -> None:
    _parallelogram(scene, shape)
    scene.equate(Vector.dot(*expect(shape, Polygon).sides[:2]))


def _rhombus(scene: Scene, shape: Value) -> None:
    _parallelogram(scene, shape)
    scene.equate(*(side.dot(side) for side in expect(shape, Polygon).sides[:2]))


def _regular(scene: Scene, shape: Value) -> None:
    figure = expect(shape, Polygon)
    if len(figure.corners) == 4:
        _rectangle(scene, shape)
    for first, second in pairwise(figure.edges[: 2 if len(figure.corners) == 4 else None]):
        scene.equate(scene.distance(*first), scene.distance(*second))
    if len(figure.corners) > 4:
        for first_turn, second_turn in pairwise(u.dot(v) for u, v in pairwise(figure.sides)):
            scene.equate(first_turn, second_turn)


def _corner_products(shape: Value) -> list[Scalar]:
    sides = expect(shape, Polygon).sides
    if len(sides) != 3:
        raise mismatch()
    return [-u.dot(v) for u, v in pairwise((*sides, sides[0]))]


def _isosceles(scene: Scene, shape: Value) -> None:
    products, apex = _corner_products(shape), scene.choose(3)
    scene.equate(products[apex - 1], products[apex - 2])


def _acute(scene: Scene, shape: Value) -> None:
    for product in _corner_products(shape):
        scene.require(product, "positive")


def _pure_imaginary(scene: Scene, value: Value) -> None:
    real, imaginary = as_complex(value).parts
    scene.equate(real)
    scene.require(imaginary, "not_zero")


_ON = ("A point of a curve satisfies its equation", "曲线上的点满足其方程")
_TANGENT = ("Condition for tangency", "相切的条件")
_COMMON = ("Number of common points", "公共点个数的条件")
_PARALLEL = ("Parallel directions are in proportion", "平行（共线）的坐标表示")
_POSITION = ("Position of the point", "点的位置")
_SHAPE = ("Properties of the shape", "图形的性质")

RELATIONS: tuple[Operator[None], ...] = (
    Operator.of("parallel(u, v)", ("{} is parallel to {}", "{}与{}平行"), _PARALLEL, _parallel),
    Operator.of(
        "perpendicular(u, v)",
        ("{} is perpendicular to {}", "{}与{}垂直"),
        ("Perpendicular directions have a dot product of 0", "垂直即数量积为 0"),
        lambda scene, u, v: scene.equate(direction(u).dot(direction(v))),
    ),
    Operator.of("same_direction(u, v)", ("{} points the way of {}", "{}与{}同向"), _PARALLEL, partial(_same_way, 1)),
    Operator.of("opposite_direction(u, v)", ("{} points against {}", "{}与{}反向"), _PARALLEL, partial(_same_way, -1)),
    Operator.of("not_parallel(u, v)", ("{} is not parallel to {}", "{}与{}不共线"), _PARALLEL, _independent),
    Operator.of("collinear(A, B, C, …)", ("{} lie on one line", "{}共线"), _PARALLEL, _collinear),
    Operator.of("lies_on(P, C)", ("{} lies on {}", "{}在{}上"), _ON, _lies_on),
    Operator.of("lies_inside(P, S)", ("{} lies inside {}", "{}在{}内"), _POSITION, partial(_side, 1)),
    Operator.of("lies_outside(P, C)", ("{} lies outside {}", "{}在{}外"), _POSITION, partial(_side, -1)),
    Operator.of(
        "lies_beyond(P, A, B)",
        ("{} lies on the line from {} produced past {}", "{}在{}{}的延长线上"),
        _POSITION,
        _beyond,
    ),
    Operator.of("touches(l, C)", ("{} is tangent to {}", "{}与{}相切"), _TANGENT, _touches),
    Operator.of("touches_at(l, C, P)", ("{} is tangent to {} at {}", "{}与{}相切于{}"), _TANGENT, _touches_at),
    Operator.of(
        "touches_outside(C, D)", ("{} touches {} externally", "{}与{}外切"), _TANGENT, partial(_circles_touch, 1)
    ),
    Operator.of(
        "touches_inside(C, D)", ("{} touches {} internally", "{}与{}内切"), _TANGENT, partial(_circles_touch, -1)
    ),
    Operator.of("cuts(l, C)", ("{} cuts {}, twice unless both are lines", "{}与{}相交"), _COMMON, _cuts),
    Operator.of("overlaps(l, C)", ("{} has a point in common with {}", "{}与{}有公共点"), _COMMON, _overlaps),
    Operator.of("misses(l, C)", ("{} has no point in common with {}", "{}与{}没有公共点"), _COMMON, _misses),
    Operator.of("is_parallelogram(S)", ("{} is a parallelogram", "{}是平行四边形"), _SHAPE, _parallelogram),
    Operator.of("is_rectangle(S)", ("{} is a rectangle", "{}是矩形"), _SHAPE, _rectangle),
    Operator.of("is_rhombus(S)", ("{} is a rhombus", "{}是菱形"), _SHAPE, _rhombus),
    Operator.of("is_regular(S)", ("{} is regular", "{}是正多边形"), _SHAPE, _regular),
    Operator.of("is_isosceles(T)", ("{} is isosceles", "{}是等腰三角形"), _SHAPE, _isosceles),
    Operator.of("is_acute(T)", ("{} has three acute angles", "{}是锐角三角形"), _SHAPE, _acute),
    Operator.of(
        "is_right_angled(T)",
        ("{} has a right angle", "{}是直角三角形"),
        _SHAPE,
        lambda scene, shape: scene.equate(_corner_products(shape)[scene.choose(3)]),
    ),
    Operator.of(
        "is_obtuse(T)",
        ("{} has an obtuse angle", "{}是钝角三角形"),
        _SHAPE,
        lambda scene, shape: scene.require(-_corner_products(shape)[scene.choose(3)], "positive"),
    ),
    Operator.of(
        "pure_imaginary(z)",
        ("{} is purely imaginary, and not 0", "{}是纯虚数"),
        ("The real part is 0 and the imaginary part is not", "纯虚数的实部为 0，虚部不为 0"),
        _pure_imaginary,
    ),
)

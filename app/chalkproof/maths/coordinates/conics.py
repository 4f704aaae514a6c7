"""Circles, ellipses, hyperbolas and parabolas whose axes run along the coordinate axes."""

from chalkproof.maths.coordinates.scalars import ONE, ZERO, Scalar, absolute, square_root
from chalkproof.maths.coordinates.scene import Scene, Shape
from chalkproof.maths.coordinates.values import AXES, ORIGIN, Curve, Kind, Value, Vector, curve, meaningless, vector
from chalkproof.system.errors import ChalkproofError


def kind_of(parts: tuple[Scalar, ...]) -> Kind:
    """What an equation describes, as far as its coefficients tell."""
    a, b, c = parts[:3]
    if not b.is_zero:
        return "curve"
    if a.is_zero or c.is_zero:
        return "line" if a.is_zero and c.is_zero else "parabola"
    if (a - c).is_zero:
        return "circle"
    product = a * c
    return "hyperbola" if product.sign < 0 else "ellipse" if product.sign > 0 else "curve"


def circle(centre: Vector, radius_squared: Scalar) -> Curve:
    rest = centre.dot(centre) - radius_squared
    return curve({(2, 0): ONE, (0, 2): ONE, (1, 0): -2 * centre.x, (0, 1): -2 * centre.y, (0, 0): rest}, "circle")


def any_conic(scene: Scene, kind: Kind, *, at_origin: bool) -> Curve:
    centre = ORIGIN if at_origin else vector(scene.unknown("h"), scene.unknown("k"))
    if kind == "circle":
        radius = scene.unknown("r", positive=True)
        return _with_shape(
            scene, circle(centre, radius * radius), Shape(centre, AXES[0], radius * radius, radius * radius)
        )
    upright = scene.choose(2)
    u, v = centre.parts[upright], centre.parts[1 - upright]
    if kind == "parabola":
        scene.require(focal := scene.unknown("p") / 2, "not_zero")
        terms = {(0, 2): ONE, (0, 1): -2 * v, (1, 0): -4 * focal, (0, 0): v * v + 4 * focal * u}
        shape = Shape(centre, AXES[upright], focal, ZERO)
    else:
        a, b = scene.unknown("a", positive=True), scene.unknown("b", positive=True)
        if kind == "ellipse":
            scene.require(a, "positive", b)
        p, q = a * a, b * b if kind == "ellipse" else -(b * b)
        rest = u * u / p + v * v / q - 1
        terms = {(2, 0): ONE / p, (0, 2): ONE / q, (1, 0): -2 * u / p, (0, 1): -2 * v / q, (0, 0): rest}
        shape = Shape(centre, AXES[upright], p, q)
    turned = {(powers[upright], powers[1 - upright]): value for powers, value in terms.items()}
    return _with_shape(scene, curve(turned, kind), shape)


def _with_shape(scene: Scene, conic: Curve, shape: Shape) -> Curve:
    scene.shapes[conic] = shape
    return conic


def shape_of(scene: Scene, value: Value, *kinds: Kind) -> Shape:
    """Completes the squares, and requires the equation to describe what it is said to."""
    if not isinstance(value, Curve) or value.kind not in (kinds or ("circle", "ellipse", "hyperbola", "parabola")):
        raise _no_such_part()
    if not value.parts[1].is_zero:
        raise meaningless("A conic with an xy term is not supported.", "暂不支持含 xy 项的圆锥曲线。")
    if value not in scene.shapes:
        scene.shapes[value] = _parabola(scene, value) if value.kind == "parabola" else _central(scene, value)
    return scene.shapes[value]


def _no_such_part() -> ChalkproofError:
    return meaningless("The curve is not of a kind that has this part or property.", "该曲线没有所说的要素或性质。")


def _parabola(scene: Scene, conic: Curve) -> Shape:
    a, _, c, d, e, f = conic.parts
    if not (a.is_zero or c.is_zero):
        raise _no_such_part()
    upright = c.is_zero
    square, beside, linear = (a, d, e) if upright else (c, e, d)
    scene.require(square, "not_zero")
    scene.require(linear, "not_zero")
    v = -beside / (2 * square)
    u = (square * v * v - f) / linear
    vertex = vector(v, u) if upright else vector(u, v)
    return Shape(vertex.settled(), AXES[upright], (-linear / (4 * square)).settled(), ZERO)


def _central(scene: Scene, conic: Curve) -> Shape:
    a, _, c, d, e, f = conic.parts
    scene.require(a, "not_zero")
    scene.require(c, "not_zero")
    centre = vector(-d / (2 * a), -e / (2 * c)).settled()
    rest = a * centre.x * centre.x + c * centre.y * centre.y - f
    squares = (rest / a).settled(), (rest / c).settled()
    upright = 0 if conic.kind == "circle" else scene.choose(2)
    along, across = squares[upright], squares[1 - upright]
    scene.require(along, "positive")
    if conic.kind == "circle":
        scene.equate(a, c)
    elif conic.kind == "ellipse":
        scene.require(across, "positive")
        scene.require(along, "positive", across)
    else:
        scene.require(-across, "positive")
    return Shape(centre, AXES[upright], along, across)


def radius(scene: Scene, value: Value) -> Scalar:
    return square_root(shape_of(scene, value, "circle").along)


def semi_axes(scene: Scene, value: Value) -> tuple[Scalar, Scalar, Scalar]:
    """The a, b and c of an ellipse or hyperbola."""
    shape = shape_of(scene, value, "ellipse", "hyperbola")
    return square_root(shape.along), square_root(absolute(shape.across)), square_root(shape.along - shape.across)


def is_parabola(value: Value) -> bool:
    return isinstance(value, Curve) and value.kind == "parabola"

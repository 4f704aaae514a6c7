"""Straight lines, and where they meet other curves."""

from dataclasses import replace

from chalkproof.maths.coordinates.scalars import ONE, ZERO, Scalar, constant, square_root
from chalkproof.maths.coordinates.scene import Impossible, Scene
from chalkproof.maths.coordinates.values import AXES, Curve, Value, Vector, curve, expect, meaningless, mismatch, vector


def as_line(value: Value) -> Curve:
    if (line := expect(value, Curve)).kind != "line":
        raise mismatch()
    return line


def is_line(value: Value) -> bool:
    return isinstance(value, Curve) and value.kind == "line"


def line_across(normal: Vector, point: Vector) -> Curve:
    return curve({(1, 0): normal.x, (0, 1): normal.y, (0, 0): -normal.dot(point)}, "line")


def line_through(scene: Scene, first: Vector, second: Vector) -> Curve:
    scene.apart(first, second)
    return line_across((first - second).turned(), first)


def segment(scene: Scene, first: Vector, second: Vector) -> Curve:
    return replace(line_through(scene, first, second), ends=(first, second))


def any_line(scene: Scene) -> Curve:
    """y = kx + m, or in a case of its own x = m."""
    if scene.choose(2):
        return line_across(AXES[0], vector(scene.unknown("m"), ZERO))
    return curve({(1, 0): scene.unknown("k"), (0, 1): -ONE, (0, 0): scene.unknown("m")}, "line")


def direction(value: Value) -> Vector:
    return value if isinstance(value, Vector) else as_line(value).normal.turned()


def put_on(scene: Scene, point: Vector, path: Curve) -> None:
    scene.equate(path.at(point))
    keep_within(scene, point, path)


def keep_within(scene: Scene, point: Vector, path: Curve) -> None:
    """A point of a segment's line must be between its ends."""
    for start, end in zip(path.ends, reversed(path.ends), strict=True):
        scene.require((point - start).dot(end - start), "not_negative")


def quotient(scene: Scene, top: Scalar, bottom: Scalar) -> Scalar:
    """A quotient that the statement takes to exist."""
    scene.require(bottom, "not_zero")
    return top / bottom


def foot(point: Vector, line: Curve) -> Vector:
    return point - line.normal.times(line.at(point) / line.normal.dot(line.normal))


def crossing(scene: Scene, first: Curve, second: Curve) -> Vector:
    """A point that two curves share; each of them is a case."""
    if first.kind == second.kind == "line":
        (a, b, c), (d, e, f) = first.parts[3:], second.parts[3:]
        point = vector(quotient(scene, b * f - c * e, a * e - b * d), (c * d - a * f) / (a * e - b * d))
    elif "line" in (first.kind, second.kind) or first.kind == second.kind == "circle":
        point = _on_line_and_conic(scene, *line_and_conic(first, second))
    else:
        point = vector(scene.unknown("x"), scene.unknown("y"))
        scene.equate(first.at(point))
        scene.equate(second.at(point))
    keep_within(scene, point, first)
    keep_within(scene, point, second)
    return point


def _on_line_and_conic(scene: Scene, line: Curve, conic: Curve) -> Vector:
    start, step, (a, b, c) = along_line(line, conic)
    if a.is_zero or (not a.is_constant and conic.kind not in ("circle", "ellipse") and scene.choose(2)):
        scene.equate(a)
        return start + step.times(quotient(scene, -c, b))
    scene.require(discriminant := b * b - 4 * a * c, "not_negative")
    return start + step.times(quotient(scene, scene.either_sign() * square_root(discriminant) - b, 2 * a))


def chord_ends(scene: Scene, first: Curve, second: Curve) -> tuple[Vector, Vector]:
    """The two different points in which two curves meet."""
    if "line" not in (first.kind, second.kind) and not first.kind == second.kind == "circle":
        ends = crossing(scene, first, second), crossing(scene, first, second)
        scene.apart(*ends)
        return ends
    start, step, (a, b, c) = along_line(*line_and_conic(first, second))
    scene.require(discriminant := b * b - 4 * a * c, "positive")
    root = square_root(discriminant)
    near, far = (start + step.times(quotient(scene, sign * root - b, 2 * a)) for sign in (-1, 1))
    for end in (near, far):
        keep_within(scene, end, first)
        keep_within(scene, end, second)
    return near.settled(), far.settled()


def line_and_conic(first: Curve, second: Curve) -> tuple[Curve, Curve]:
    """Two circles meet where either meets their radical axis."""
    if first.kind == second.kind == "circle":
        gaps = (
            mine / first.parts[0] - its / second.parts[0] for mine, its in zip(first.parts, second.parts, strict=True)
        )
        line = Curve((ZERO, ZERO, ZERO, *list(gaps)[3:]), "line")
        if line.normal.dot(line.normal).is_zero:
            raise Impossible
        return line, first
    if (first.kind == "line") == (second.kind == "line"):
        raise meaningless("This needs a line and a conic, or two circles.", "须为直线与圆锥曲线，或两个圆。")
    return (first, second) if first.kind == "line" else (second, first)


def along_line(line: Curve, conic: Curve) -> tuple[Vector, Vector, tuple[Scalar, Scalar, Scalar]]:
    """A line as start + t·step, and the coefficients of the quadratic in t that the conic then becomes."""
    a, b, c = line.parts[3:]
    if b.is_constant and not b.is_zero:
        start, step = vector(ZERO, -c / b).settled(), vector(ONE, -a / b).settled()
    elif a.is_constant and not a.is_zero:
        start, step = vector(-c / a, ZERO).settled(), vector(-b / a, ONE).settled()
    else:
        start, step = foot(vector(ZERO, ZERO), line), direction(line)
    linear = constant(2) * conic.leading(start, step) + conic.normal.dot(step)
    return start, step, (conic.leading(step, step).settled(), linear.settled(), conic.at(start).settled())

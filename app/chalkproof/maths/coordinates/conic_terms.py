"""The parts and measures of conics."""

from functools import partial

from chalkproof.maths.coordinates.conics import circle, is_parabola, radius, semi_axes, shape_of
from chalkproof.maths.coordinates.lines import any_line, chord_ends, line_across, line_and_conic, line_through, put_on
from chalkproof.maths.coordinates.operator import Operator, as_point
from chalkproof.maths.coordinates.scalars import ONE, Scalar, absolute, square_root
from chalkproof.maths.coordinates.scene import Scene
from chalkproof.maths.coordinates.values import AXES, Curve, Value, Vector, expect
from chalkproof.system.language import Words

_STANDARD = Words("Compare with the standard equation", "对照标准方程")
_SQUARES = Words("Complete the squares", "配方化为标准方程")
_FOCAL = Words("Focal distance from the standard equation", "由标准方程求焦点位置")
_SIDES = {"left": ("左", 0, -1), "right": ("右", 0, 1), "lower": ("下", 1, -1), "upper": ("上", 1, 1)}


def _focus(scene: Scene, conic: Value, sign: int = 0) -> Vector:
    shape = shape_of(scene, conic)
    reach = shape.along if is_parabola(conic) else (sign or scene.either_sign()) * semi_axes(scene, conic)[2]
    return shape.centre + shape.axis.times(reach)


def _sided_focus(axis: int, sign: int, scene: Scene, conic: Value) -> Vector:
    scene.equate(shape_of(scene, conic).axis.parts[axis], ONE)
    return _focus(scene, conic, sign)


def _vertex(scene: Scene, conic: Value) -> Vector:
    shape = shape_of(scene, conic)
    if is_parabola(conic):
        return shape.centre
    axis = scene.choose(2) if expect(conic, Curve).kind == "ellipse" else AXES.index(shape.axis)
    return _sided_vertex(axis, scene.either_sign(), scene, conic)


def _sided_vertex(axis: int, sign: int, scene: Scene, conic: Value) -> Vector:
    shape = shape_of(scene, conic, "ellipse", "hyperbola")
    scene.require(square := shape.along if shape.axis is AXES[axis] else shape.across, "positive")
    return shape.centre + AXES[axis].times(sign * square_root(square))


def _axis_end(which: int, scene: Scene, conic: Value) -> Vector:
    shape = shape_of(scene, conic)
    axis = shape.axis.turned() if which else shape.axis
    return shape.centre + axis.times(scene.either_sign() * semi_axes(scene, conic)[which])


def _directrix(scene: Scene, conic: Value) -> Curve:
    shape = shape_of(scene, conic)
    reach = -shape.along if is_parabola(conic) else scene.either_sign() * shape.along / semi_axes(scene, conic)[2]
    return line_across(shape.axis, shape.centre + shape.axis.times(reach))


def _asymptote(scene: Scene, conic: Value) -> Curve:
    shape, (a, b, _) = shape_of(scene, conic, "hyperbola"), semi_axes(scene, conic)
    return line_across(shape.axis.times(scene.either_sign() * b / a) + shape.axis.turned(), shape.centre)


def _axis(scene: Scene, conic: Value) -> Curve:
    shape = shape_of(scene, conic)
    if expect(conic, Curve).kind == "circle":
        put_on(scene, shape.centre, line := any_line(scene))
        return line
    return line_across(shape.axis.turned() if is_parabola(conic) or scene.choose(2) else shape.axis, shape.centre)


def _eccentricity(scene: Scene, conic: Value) -> Scalar:
    shape = shape_of(scene, conic)
    return ONE if is_parabola(conic) else square_root(ONE - shape.across / shape.along)


def _latus_rectum(scene: Scene, conic: Value) -> Scalar:
    shape = shape_of(scene, conic)
    return absolute(4 * shape.along if is_parabola(conic) else 2 * shape.across / square_root(shape.along))


def _chord_length(scene: Scene, first: Value, second: Value) -> Scalar:
    line, conic = line_and_conic(expect(first, Curve), expect(second, Curve))
    if conic.kind != "circle":
        return scene.distance(*chord_ends(scene, line, conic))
    shape = shape_of(scene, conic)
    offset = line.at(shape.centre).settled()
    scene.require(half_squared := shape.along - offset * offset / line.normal.dot(line.normal), "positive")
    return 2 * square_root(half_squared)


def _on_diameter(scene: Scene, first: Value, second: Value) -> Curve:
    start, end = as_point(scene, first), as_point(scene, second)
    scene.apart(start, end)
    return circle((start + end).over(2), (end - start).dot(end - start) / 4)


def _chord_line(scene: Scene, first: Value, second: Value) -> Curve:
    return line_through(scene, *chord_ends(scene, expect(first, Curve), expect(second, Curve)))


def _doubled(which: int, scene: Scene, conic: Value) -> Scalar:
    return 2 * semi_axes(scene, conic)[which]


CONIC_TERMS: tuple[Operator[Value], ...] = (
    Operator("centre(C)", Words("the centre of {}", "{}的中心"), _SQUARES, lambda s, c: shape_of(s, c).centre),
    Operator("radius(C)", Words("the radius of {}", "{}的半径"), _SQUARES, radius),
    Operator("focus(C)", Words("a focus of {}", "{}的焦点"), _FOCAL, _focus),
    Operator("vertex(C)", Words("a vertex of {}", "{}的顶点"), _STANDARD, _vertex),
    *(
        Operator(
            f"{side}_{part}(C)", Words(f"the {side} {part} of {{}}", f"{{}}的{zh}{noun}"), why, partial(of, axis, sign)
        )
        for side, (zh, axis, sign) in _SIDES.items()
        for part, noun, why, of in (
            ("focus", "焦点", _FOCAL, _sided_focus),
            ("vertex", "顶点", _STANDARD, _sided_vertex),
        )
    ),
    Operator("major_end(C)", Words("an end of the main axis of {}", "{}的主轴端点"), _STANDARD, partial(_axis_end, 0)),
    Operator("minor_end(C)", Words("an end of the other axis of {}", "{}的副轴端点"), _STANDARD, partial(_axis_end, 1)),
    Operator("directrix(C)", Words("a directrix of {}", "{}的准线"), _STANDARD, _directrix),
    Operator("asymptote(C)", Words("an asymptote of {}", "{}的渐近线"), _STANDARD, _asymptote),
    Operator("symmetry_axis(C)", Words("an axis of symmetry of {}", "{}的对称轴"), _STANDARD, _axis),
    Operator(
        "eccentricity(C)", Words("the eccentricity of {}", "{}的离心率"), Words("$e = c/a$", "$e = c/a$"), _eccentricity
    ),
    Operator("major_axis(C)", Words("the length $2a$ of {}", "{}的轴长 $2a$"), _STANDARD, partial(_doubled, 0)),
    Operator("minor_axis(C)", Words("the length $2b$ of {}", "{}的轴长 $2b$"), _STANDARD, partial(_doubled, 1)),
    Operator(
        "focal_distance(C)", Words("the distance between the foci of {}", "{}的焦距"), _FOCAL, partial(_doubled, 2)
    ),
    Operator("latus_rectum(C)", Words("the latus rectum of {}", "{}的通径长"), _STANDARD, _latus_rectum),
    Operator(
        "chord_length(l, C)",
        Words("the length of the chord between {} and {}", "{}与{}相交所得的弦长"),
        Words("Chord length formula", "弦长公式"),
        _chord_length,
    ),
    Operator(
        "common_chord(C, D)",
        Words("the line of the common chord of {} and {}", "{}与{}的公共弦所在直线"),
        Words("Subtract the equations", "两方程相减"),
        _chord_line,
    ),
    Operator(
        "circle_on_diameter(A, B)",
        Words("the circle with a diameter from {} to {}", "以{}、{}为直径端点的圆"),
        Words("The centre is the midpoint of a diameter", "圆心是直径的中点"),
        _on_diameter,
    ),
)

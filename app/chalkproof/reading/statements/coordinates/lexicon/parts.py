"""The parts and measures of things: "the focus of C", "l的斜率". Each can also describe a curve: "with slope 2"."""

from functools import partial

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import Apply, Node, apply, is_a, number
from chalkproof.reading.statements.algebra.meanings import SUBJECT, Term, both, said_of
from chalkproof.reading.statements.coordinates.lexicon.things import AND, as_whole_line
from chalkproof.reading.statements.coordinates.meanings import (
    IN_WORDS,
    X_AXIS,
    Y_AXIS,
    bare,
    is_,
    the,
    where,
    with_equation,
)
from chalkproof.reading.statements.rules import Lexicon

PARTS = lexicon = Lexicon()

# Each is a tree about SUBJECT, with the kind of curve that is meant when none is named.
Part = tuple[Node, str]


def _half(operator: str) -> Node:
    return apply("divide", is_(operator), number(2))


for _category, _operator, _kind, _wording in (
    ("point_part", "centre", "circle", "圆心"),
    ("point_part", "centre", "round", "centre|center|[对称]中心"),
    ("point_part", "focus", "conic", "focus|foci|焦点"),
    ("point_part", "vertex", "conic", "vertex|turning point|顶点"),
    ("point_part", "major_end", "conic", "vertices|(长|实)轴 [的] [一个] (端|顶)点"),
    ("point_part", "minor_end", "conic", "co vertices|(短|虚)轴 [的] [一个] (端|顶)点"),
    *(
        ("point_part", f"{side}_{part}", "conic", f"{side} {part}|{zh}{noun}")
        for side, zh in (("left", "左"), ("right", "右"), ("upper", "上"), ("lower", "下"))
        for part, noun in (("focus", "焦点"), ("vertex", "顶点"))
    ),
    ("line_part", "directrix", "conic", "directrix|准线"),
    ("line_part", "asymptote", "hyperbola", "asymptote|asymptotes|渐近线"),
    ("line_part", "symmetry_axis", "conic", "(axis|line) of symmetry|对称轴"),
    ("measure", "gradient", "line", "gradient|slope|斜率"),
    ("measure", "inclination", "line", "[angle of] inclination|倾斜角"),
    ("measure", "x_intercept", "curve", "x (intercept|intercepts)|在 x 轴上的截距|横截距"),
    ("measure", "y_intercept", "curve", "y (intercept|intercepts)|在 y 轴上的截距|纵截距"),
    ("measure", "radius", "circle", "[length of the] radius|半径[长]"),
    ("measure", "eccentricity", "conic", "eccentricity|离心率"),
    ("measure", "major_axis", "conic", "[length of the] (major|transverse) axis [of length]|(长|实)轴 [的] 长"),
    ("measure", "minor_axis", "conic", "[length of the] (minor|conjugate) axis [of length]|(短|虚)轴 [的] 长"),
    ("measure", "focal_distance", "conic", "distance between the [two] foci|焦距|两 [个] 焦点 [之] 间的距离"),
    ("measure", "major_axis", "conic", "distance between the [two] vertices"),
    ("measure", "latus_rectum", "conic", "[length of the] latus rectum|通径[长]"),
):
    lexicon.words(_category, (is_(_operator), _kind), _wording)
lexicon.words("measure", (_half("major_axis"), "conic"), "[length of the] (semi major|semimajor) axis|(长|实)半轴长")
lexicon.words("measure", (_half("minor_axis"), "conic"), "[length of the] (semi minor|semiminor) axis|(短|虚)半轴长")
lexicon.words("measure", (apply("multiply", number(2), is_("radius")), "circle"), "diameter|直径")


def _of(part: Part, owner: Node | None = None) -> Node:
    return said_of(part[0], owner or the(part[1]))


_ONE = "[一个|一条|其中一(个|条)]"
for _category, _result in (("point_part", "point"), ("line_part", "curve"), ("measure", "size")):
    lexicon.add(_result, f"[the|a|an|one|one of the] <{_category}> (of|for) <path:owner>", _of)
    lexicon.add(_result, f"<path:owner> [的] {_ONE} <{_category}>", _of)
    lexicon.add(_result, f"[the|its|one|其|它的] {_ONE} <{_category}>", _of)
lexicon.add("size", "the length of its <measure>", _of)
lexicon.add("term", "<size>", Term)
lexicon.add("term", "<size> <letter>", lambda size, name: Term(where(size, equal(name, size))))
lexicon.add(
    "point",
    "<point> <spot>",
    lambda point, name: where(name, equal(bare(name), point)) if isinstance(bare(point), Apply) else None,
)
lexicon.add(
    "curve",
    "<path:owner> 的 <line_part> <letter:name>",
    lambda part, owner, name: where(name, equal(name, _of(part, owner))),
)
lexicon.same("any_part", "<point_part>|<line_part>|<measure>")
lexicon.add("any_parts", f"<any_part> [坐标|方程] {AND} [the] <any_part> [坐标|方程]", lambda *parts: parts)
lexicon.add("any_parts", f"<any_part> [坐标|方程] {AND} [the] <any_parts>", lambda part, rest: (part, *rest))
lexicon.words("any_parts", tuple((is_("crossing", axis), "curve") for axis in (X_AXIS, Y_AXIS)), "[x and y] intercepts")


@lexicon.rule("terms", "(the|its) <any_parts> [(of|for) <path:owner>]", "<path:owner> 的 <any_parts>")
def _several(parts: tuple[Part, ...], owner: Node | None = None) -> tuple[Term, ...]:
    return tuple(Term(_of(part, owner)) for part in parts)


_IS = "(为|是|等于)"
_HAS = "[with|has|having|whose|of] [a|an|the|its|one]"
lexicon.add("trait", "[以] <term> 为半径", lambda size: equal(is_("radius"), size.node))
lexicon.add("trait", f"<measure> {_IS} <term>", lambda part, size: equal(part[0], size.node))
lexicon.add(
    "phrase",
    f"{_HAS} <measure> [of|is|equal to] <term>",
    lambda part, size: None if is_a(size.node, "tuple") else equal(part[0], size.node),
)
lexicon.add("phrase", f"{_HAS} (x|y) intercept [is|of|at] <spot>", lambda point: apply("lies_on", point, SUBJECT))
lexicon.add(
    "trait",
    f"{_ONE} <point_part> [坐标] ({_IS}|在) <point:at>|以 <point:at> 为 {_ONE} <point_part>",
    lambda part, at: equal(part[0], at),
)
lexicon.add("phrase", f"{_HAS} <point_part> [is] [at] <point>", lambda part, at: equal(part[0], at))
lexicon.add("phrase", "(centred|centered) (at|on) <point>", lambda at: equal(is_("centre"), at))
lexicon.add(
    "modifier", f"{_ONE} <line_part> [方程] {_IS} <equation_xy>", lambda part, eq: said_of(with_equation(eq), part[0])
)
lexicon.add(
    "phrase", f"{_HAS} <line_part> [is] [the line] <equation_xy>", lambda part, eq: said_of(with_equation(eq), part[0])
)
lexicon.add("trait", "<point_part> [都] 在 <path> 上", lambda part, path: apply("lies_on", part[0], path))
lexicon.add("phrase", f"{_HAS} <point_part> [is|lies] on <path>", lambda part, path: apply("lies_on", part[0], path))
lexicon.add(
    "modifier",
    "与 <path> ([具] 有 (相同|共同|公共) [的]|共) (<point_part>|<line_part>)",
    lambda other, part: equal(part[0], _of(part, other)),
)


@lexicon.rule("phrase", f"{_HAS} <measure> <formula>")
def _with_lettered_measure(part: Part, given: Node) -> Node | None:
    """“With slope m = 3”."""
    return equal(part[0], given.arguments[1]) if isinstance(given, Apply) and given.operator == "equal" else None


# Two parts that go together: the first, and the second in terms of it.
_OPPOSITE = "opposite"
for _first, _second, _wording in (
    ("left_focus", "right_focus", "左 [,] 右 [两个] 焦点|left and right foci"),
    ("upper_focus", "lower_focus", "上 [,] 下焦点"),
    ("left_vertex", "right_vertex", "左 [,] 右 [两个] 顶点|left and right vertices"),
    ("upper_vertex", "lower_vertex", "上 [,] 下顶点"),
    ("focus", _OPPOSITE, "[两 [个]] 焦点|[two] foci"),
    ("major_end", _OPPOSITE, "(长|实)轴的 [两个] 端点|[two] vertices"),
    ("minor_end", _OPPOSITE, "(短|虚)轴的 [两个] 端点"),
):
    lexicon.words("twins", (_first, _second), _wording)


def _are(twins: tuple[str, str], points: tuple[Node, Node], owner: Node = SUBJECT) -> Node:
    first, second = points
    opposite = apply("reflection", first, apply("centre", owner))
    return both(
        equal(first, apply(twins[0], owner)),
        equal(second, opposite if twins[1] == _OPPOSITE else apply(twins[1], owner)),
    )


lexicon.add("modifier", "<twins:twins> [坐标] [分别] (为|是) <two:points>|以 <two:points> 为 <twins:twins>", _are)
lexicon.add("phrase", f"{_HAS} <twins> [are] [at] <two>", _are)
lexicon.add(
    "claim",
    "<two:points> [分别] (为|是) <path:owner> [的] <twins:twins>"
    "|<path:owner> 的 <twins:twins> [坐标] [分别] (为|是) <two:points>"
    "|<two:points> (are|be) the <twins:twins> of <path:owner>|the <twins:twins> of <path:owner> are [at] <two:points>",
    _are,
)
lexicon.add("claim", "<two:points> [分别] (为|是) [其|它的] <twins:twins>", partial(_are, owner=the("conic")))

for _operator, _wording in (("x_coordinate", "x coordinate|横坐标"), ("y_coordinate", "y coordinate|纵坐标")):
    lexicon.add("size", f"the ({_wording}) of <point>|<point> [的] ({_wording})", partial(apply, _operator))
lexicon.add(
    "group",
    "the coordinates of <point>",
    lambda point: tuple(Term(apply(f"{axis}_coordinate", point)) for axis in "xy"),
)
lexicon.add(
    "size",
    "the [shortest|perpendicular] distance (between|from) <thing> (and|to) <thing>",
    lambda *things: Apply("distance", things, IN_WORDS),
)
lexicon.add("size", "<thing> (到|与|和) <thing> [之间|间] [的] 距离", partial(apply, "distance"))
lexicon.add(
    "size",
    "the distance [, in units ,] between (<two>|<paths>)|(<two>|<paths>) [之间|间] 的距离",
    lambda two: Apply("distance", two) if all(map(as_whole_line, two)) else None,
)
lexicon.add(
    "size",
    "the length of <ends>|<ends> [的] 长 [度]|(线段|边) <run>|<called_ends>",
    lambda ends: Apply("distance", ends),
)
lexicon.add(
    "point", "the (midpoint|mid point) (of|between) (<ends>|<two>)|<ends> [的] 中点", lambda two: Apply("midpoint", two)
)
lexicon.add(
    "curve",
    "the perpendicular bisector of (<ends>|<two>)|<ends> 的 (垂直平分线|中垂线)",
    lambda two: Apply("perpendicular_bisector", two),
)
lexicon.add(
    "point",
    "the ([point of] intersection|intersection (point|points)|points of intersection) (of|between) <paths>"
    "|the (point|points) (where|at which) <paths> (intersect|meet|cross)|<paths> [的] [一个] (交点|公共点)",
    lambda paths: Apply("crossing", paths),
)
lexicon.add(
    "point",
    "the (point|points) (where|at which) <path> (intersects|meets|crosses|cuts) <path>",
    partial(apply, "crossing"),
)
lexicon.add(
    "point",
    "the foot of the perpendicular from <point> to <path>|<point> 在 <path> 上的 (射影|投影)",
    partial(apply, "foot"),
)
_IMAGE = "the (reflection|image) of <{0}> [(when|after) [it is] reflected] (in|over|across|about) <thing>"
lexicon.add("point", _IMAGE.format("point") + "|<point> 关于 <thing> (的对称点|对称的点)", partial(apply, "reflection"))
lexicon.add(
    "curve",
    _IMAGE.format("curve") + "|[与] <curve> 关于 <thing> (对称的|的对称) (直线|圆)",
    partial(apply, "reflection"),
)
lexicon.add(
    "size",
    "<path> 被 <path> [所] 截 [得] [的] (弦|线段) [的] 长 [度]|<path> 截 [得] <path> [所得] [的] 弦 [的] 长 [度]"
    "|<path> 与 <path> (相交 [所得] [的]|的公共) 弦 [的] 长"
    "|the length of the chord (cut|cut off) (from|on) <path> by <path>",
    partial(apply, "chord_length"),
)
lexicon.add(
    "modifier",
    "(被|截) <path> [所] [截] [得] 的弦长 (为|是|等于) <term>",
    lambda path, size: equal(is_("chord_length", path), size.node),
)
lexicon.add("curve", "<paths> 的公共弦所在 [的] 直线", lambda paths: Apply("common_chord", paths))
_EQUAL_INTERCEPTS = equal(is_("x_intercept"), is_("y_intercept"))
lexicon.words("modifier", _EQUAL_INTERCEPTS, "在两 [条] 坐标轴上 [的] 截距相等")
lexicon.add(
    "term", "[the equation of] the locus of <point>|<point> 的轨迹 [的] 方程", lambda point: Term(apply("locus", point))
)

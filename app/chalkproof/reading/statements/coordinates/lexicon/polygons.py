"""Triangles and other polygons: their kinds, sides, angles and special points."""

from collections.abc import Callable
from functools import partial

from chalkproof.maths.claims import equal
from chalkproof.maths.coordinates.declarations import points_in
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, is_a, number, substitute, symbols
from chalkproof.reading.statements.algebra.meanings import Clause, Term, both, combined, said_of
from chalkproof.reading.statements.coordinates.lexicon.things import AND
from chalkproof.reading.statements.coordinates.meanings import (
    CORNERS,
    POLYGON_WORDS,
    RUN,
    bare,
    hoisted,
    is_,
    polygon,
    the,
    where,
)
from chalkproof.reading.statements.rules import Lexicon

POLYGONS = lexicon = Lexicon()

for _kind, _count, _wording in (
    ("is_regular", 3, "equilateral triangle|(等边|正) 三角形"),
    ("is_regular", 4, "square|正方形"),
    ("is_regular", 6, "regular hexagon|正六边形"),
    ("is_parallelogram", 4, "parallelogram|平行四边形"),
    ("is_rectangle", 4, "rectangle|矩形|长方形"),
    ("is_rhombus", 4, "rhombus|菱形"),
):
    lexicon.words("sort", (is_(_kind), is_(CORNERS, number(_count))), _wording)
for _kinds, _wording in (
    ((), "triangle|quadrilateral|polygon|pentagon|三角形|[平面] 四边形"),
    (("is_isosceles",), "isosceles triangle|等腰三角形"),
    (("is_right_angled",), "right [angled] triangle|直角三角形"),
    (("is_isosceles", "is_right_angled"), "isosceles right triangle|等腰直角三角形"),
    (("is_acute",), "acute triangle|锐角三角形"),
    (("is_obtuse",), "obtuse triangle|钝角三角形"),
):
    lexicon.words("sort", tuple(map(is_, _kinds)), _wording)
for _kind, _wording in (
    ("is_acute", "锐角"),
    ("is_obtuse", "钝角"),
    ("is_regular", "等边|正"),
    ("is_right_angled", "直角"),
    ("is_isosceles", "等腰"),
):
    lexicon.words("adjective", (is_(_kind),), _wording)

_SIDE = Symbol("@side")


def _of_sort(sort: tuple[Node, ...], shape: Node) -> Node:
    corners = children(bare(shape))
    said = (said_of(predicate, bare(shape)) for predicate in sort)
    return where(shape, *(substitute(each, {_SIDE.name: apply("distance", *corners[:2])}) for each in said))


def _as_shape(node: Node) -> Node | None:
    if is_a(node, RUN) and len(node.arguments) > 2:
        return polygon(*node.arguments)
    return node if is_a(bare(node), "polygon") else None


lexicon.add("sort", "边长为 <term> 的 <sort>", lambda side, sort: (*sort, equal(_SIDE, side.node)) if sort else None)
lexicon.add("named_shape", "<formula>", _as_shape)
lexicon.same("shape", "<named_shape>")
lexicon.add("shape", "[the|a|an] (<sort>|<adjective>) <named_shape>", _of_sort)
lexicon.add(
    "shape",
    "(the|a) <sort:sort> (with|whose|that has) (vertices|corners) [are] [at] <points:corners>"
    "|the <sort:sort> formed by <points:corners>|以 <points:corners> 为顶点的 <sort:sort>",
    lambda sort, corners: _of_sort(sort, polygon(*corners)) if len(corners) > 2 else None,
)
lexicon.words("shape", the("triangle"), "(the|this) triangle|[该|此|这个] 三角形")
lexicon.words("shape", the("quadrilateral"), "(the|this) quadrilateral")
lexicon.add(
    "shape",
    "<path> 与 [两] [条|个] 坐标轴 [所] 围成的三角形"
    "|the (triangle|region) (formed|bounded|enclosed) by <path> and the [two] [coordinate] axes",
    partial(apply, "axes_triangle"),
)
lexicon.add("clause", "[in|given|在|已知|设|记] <shape> [中]", lambda shape: Clause(shown=(shape,)))


@lexicon.rule("claim", "<shape> (is (a|an)|是|为) <sort>")
def _is_of_sort(shape: Node, sort: tuple[Node, ...]) -> Node | None:
    return apply("is_polygon", _of_sort(sort, shape)) if children(bare(shape)) else None


lexicon.add(
    "claim",
    "<shape> (的边长 (为|是)|has side [length]) <term>",
    lambda shape, side: _is_of_sort(shape, (equal(_SIDE, side.node),)),
)


@lexicon.rule(
    "claim",
    "(the vertices of <shape> are|<shape> has vertices [at]) <points>",
    "<shape> 的 [三个|四个] 顶点 [的] [坐标] [分别] [为|是] <points>",
)
def _with_corners(shape: Node, corners: tuple[Node, ...]) -> Node | None:
    if bare(shape) != the(POLYGON_WORDS.get(len(corners), "")) and tuple(map(bare, corners)) != children(bare(shape)):
        return None
    return apply("is_polygon", where(polygon(*corners), *hoisted(shape)[1]))


lexicon.add(
    "claim",
    "(a <sort> has vertices [at]|the vertices of a <sort> are) <points>",
    lambda sort, corners: apply("is_polygon", _of_sort(sort, polygon(*corners))) if len(corners) > 2 else None,
)

_ANGLES = "[[三个] [内] 角|[the] angles]"


@lexicon.rule(
    "clause",
    f"[已知|设|记] [<shape:shape> [的|中 [,]]] {_ANGLES} <letters:corners> "
    "(的对边|所对 [应] 的边|对应的边) [长|的长] [分别] (为|是) <letters:sides>",
    f"[已知|设] <letters:sides> 分别 (为|是) [<shape:shape> [的|中]] {_ANGLES} <letters:corners> (的对边|所对的边)",
    f"[let] [[the] sides] <letters:sides> (are|be) [the sides] opposite [to] {_ANGLES} <letters:corners>",
    f"the sides opposite [to] {_ANGLES} <letters:corners> are <letters:sides>",
)
def _opposite_sides(corners: tuple[Node, ...], sides: tuple[Node, ...], shape: Node | None = None) -> Clause | None:
    if len(corners) != 3 or len(sides) != 3:
        return None
    return Clause((apply("opposite_sides", polygon(*corners), *sides),), shown=(shape,) if shape else ())


for _operator, _english, _chinese in (("area_of", "area", "面积"), ("perimeter", "perimeter|circumference", "周长")):
    lexicon.add(
        "size",
        f"the ({_english}) [, in square units ,] ([of the region] (enclosed|bounded) by|of) (<shape>|<path>)"
        f"|(<shape>|<curve>) [的] {_chinese}",
        partial(apply, _operator),
    )
    lexicon.words("size", apply(_operator, the("region")), f"(the|its) ({_english})|[其|它的] {_chinese}")
lexicon.add("point", "the centroid of <shape>|<shape> 的重心", partial(apply, "centroid"))
for _operator, _circle, _centre in (("circumcircle", "外接圆", "外心"), ("incircle", "内切圆", "内心")):
    _stem = _operator.removesuffix("circle")
    lexicon.add("curve", f"the {_operator} of <shape>|<shape> [的] {_circle}", partial(apply, _operator))
    lexicon.words("curve", apply(_operator, the("polygon")), f"[其] {_circle}")
    for _category, _part, _wording in (
        ("point", "centre", f"the ({_stem}centre|{_stem}center) of <shape>|<shape> 的 {_centre}"),
        ("size", "radius", f"the {_stem}radius of <shape>"),
    ):
        lexicon.add(_category, _wording, partial(said_of, apply(_part, is_(_operator))))


def _as_angle(node: Node) -> Node | None:
    names = [each.name for each in (node.arguments if is_a(node, RUN) else (node,)) if isinstance(each, Symbol)]
    return apply("angle", Symbol("".join(names))) if names and len(points_in("".join(names))) in (1, 3) else None


lexicon.add("size", "([the] [(size|measure) of] angle|[内] 角) <formula>", _as_angle)
lexicon.same("term", "<term> 的 (大小|度数)")
lexicon.same("claim", "(角|angle|边|side) <claim>")
for _function, _english, _chinese in (("cos", "cosine", "余弦"), ("sin", "sine", "正弦"), ("tan", "tangent", "正切")):
    lexicon.add(
        "term", f"the {_english} of <term>|<term> [的] {_chinese} 值", partial(combined, partial(apply, _function))
    )

_RIGHT, _STRAIGHT = apply("divide", apply("pi"), number(2)), apply("pi")
lexicon.words("predicate", both(is_("greater", number(0)), is_("less", _RIGHT)), "[an] acute [angle]|锐角")
lexicon.words("predicate", both(is_("greater", _RIGHT), is_("less", _STRAIGHT)), "[an] obtuse [angle]|钝角")
lexicon.words("predicate", is_("equal", _RIGHT), "a right angle|直角")


@lexicon.rule(
    "claim",
    "<shape> (是|为) 等腰三角形 [,] [且] 顶角 (为|是) <term:size>",
    "<shape> (是|为) 顶角 (为|是) <term:size> 的等腰三角形",
    "<shape> (是|为) 底角 (为|是) <term:base> 的等腰三角形",
)
def _isosceles_with(shape: Node, size: Term | None = None, base: Term | None = None) -> Node | None:
    """Any corner may be the apex."""
    if len(names := symbols(bare(shape))) != 3:
        return None
    angles = [apply("angle", Symbol(names[at - 2] + names[at - 1] + names[at])) for at in range(3)]
    cases = (
        both(
            equal(angles[at - 1], angles[at - 2]),
            *(equal(angles[at - back], term.node) for back, term in enumerate((size, base)) if term),
        )
        for at in range(3)
    )
    return where(apply("or", *cases), *hoisted(shape)[1])


@lexicon.rule("size", "<ends> 上的高")
def _height(ends: tuple[Node, ...]) -> Node:
    return apply("divide", apply("multiply", number(2), apply("area_of", the("polygon"))), Apply("distance", ends))


@lexicon.rule("claim", "<ends:line> (是|为) <ends:side> 上的高", "<ends:side> 上的高 (是|为) <ends:line>")
def _altitude(line: tuple[Node, ...], side: tuple[Node, ...]) -> Node:
    """It says where the foot is, and not only how long the line is."""
    return _with_foot(line, side, lambda apex: apply("foot", apex, Apply("line_through", side)))


def _with_foot(line: tuple[Node, ...], side: tuple[Node, ...], foot_from: Callable[[Node], Node]) -> Node:
    """The corner is named first, unless the letters suggest otherwise, as with DA on BC."""
    may_be_reversed = set(symbols(line[1], *side)) == set("ABC")
    ways = [equal(foot, foot_from(apex)) for apex, foot in (line, line[::-1])]
    return apply("or", *ways) if may_be_reversed else ways[0]


@lexicon.rule("claim", "<ends> ((平分|bisects) <formula>|(是|为) <formula> 的 [角] 平分线)")
def _bisects(ends: tuple[Node, ...], angle: Node) -> Node | None:
    name = children(angle)[0] if is_a(angle, "angle") else None
    if not isinstance(name, Symbol) or len(points := points_in(name.name)) != 3 or points[1] not in ends:
        return None
    return apply("lies_on", ends[ends[0] == points[1]], apply("angle_bisector", *points))


@lexicon.rule("curve", "<formula> 的 [角] 平分线")
def _bisector(angle: Node) -> Node | None:
    points = points_in("".join(symbols(angle))) if is_a(angle, "angle") else []
    return apply("angle_bisector", *points) if len(points) == 3 else None


@lexicon.rule("claim", "<ends> (是|为) <ends> 上的中线")
def _median(median: tuple[Node, ...], side: tuple[Node, ...]) -> Node:
    return _with_foot(median, side, lambda _: Apply("midpoint", side))


@lexicon.rule("claim", f"<term> {AND} <term> {AND} <term> [依次] 成等差数列")
def _evenly_spaced(first: Term, middle: Term, last: Term) -> Node:
    return equal(apply("multiply", number(2), middle.node), apply("add", first.node, last.node))


@lexicon.rule("claim", f"<term> {AND} <term> {AND} <term> [依次] 成等比数列")
def _in_ratio(first: Term, middle: Term, last: Term) -> Node:
    square = apply("power", middle.node, number(2))
    return both(equal(square, apply("multiply", first.node, last.node)), apply("greater", square, number(0)))

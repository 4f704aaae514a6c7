"""How things lie: on, through, parallel, tangent, meeting.

A `modifier` (Chinese) or a `phrase` (English) is said of a curve, and a `place` of a point.
"""

from functools import partial
from itertools import combinations

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import Apply, Node, Symbol, apply, contains, is_a, number
from chalkproof.reading.statements.algebra.meanings import SUBJECT, Clause, Term, asking, both, conjuncts, said_of
from chalkproof.reading.statements.coordinates.lexicon.things import AND
from chalkproof.reading.statements.coordinates.meanings import (
    MEETS,
    SYMMETRIC,
    X_AXIS,
    Y_AXIS,
    apart,
    bare,
    hoisted,
    is_,
    some,
    the,
    where,
)
from chalkproof.reading.statements.rules import Lexicon

POSITIONS = lexicon = Lexicon()
# Marks “the two asymptotes”, which a curve meets once each.
_BOTH = "both"

lexicon.same("modifiers", "<modifier>")
lexicon.add("modifiers", "<modifier> [[,] (且|并且|并|又)] <modifiers>", both)
lexicon.same("modifier", "<trait>")
# Before a noun, commas may part traits; elsewhere a comma is likelier to begin a new subject.
lexicon.same("description", "<modifiers>")
lexicon.add("traits", "<trait> , (<trait>|<traits>)", both)
lexicon.same("description", "<traits>")
lexicon.same("phrases", "<phrase>")
lexicon.add("phrases", "<phrase> [,] [and] [that|which] [is] <phrases>", both)
lexicon.add(
    "claim", "<path> [的] [图 (象|像)] <modifiers>|<path> [is] <phrases>", lambda path, said: said_of(said, path)
)
lexicon.add(
    "clause", "[若|它|it] (<modifiers>|[is] <phrases>)", lambda said: Clause(conjuncts(said_of(said, the("curve"))))
)


def _through(points: tuple[Node, ...]) -> Node:
    return both(*(apply("lies_on", point, SUBJECT) for point in points))


lexicon.add("modifier", "[恰好] (过|经过) <points>", _through)
lexicon.add(
    "phrase",
    "([also] [passes|passing|goes|going|pass] through"
    "|[also] contains|containing|joining|connecting|between|determined by) <points>",
    _through,
)

for _relation, _english, _chinese in (
    ("parallel", "parallel", "平行"),
    ("perpendicular", "perpendicular", "垂直"),
    ("touches", "tangent", "相切"),
    ("touches_outside", "externally tangent", "[相]外切"),
    ("touches_inside", "internally tangent", "[相]内切"),
    ("cuts", "secant", "有两个 [不同的] (交点|公共点)"),
    ("overlaps", "incident", "有 (交点|公共点)"),
    ("misses", "exterior", "相离|(没有|无) (交点|公共点)"),
):
    lexicon.add("modifier", f"(与|和) <path> [互相|相互] ({_chinese})|({_chinese}) 于 <path>", partial(is_, _relation))
    lexicon.add("phrase", f"[a] {_english} (to|with) <path>", partial(is_, _relation))
    lexicon.add(
        "claim", f"<paths> (are {_english} [to each other]|[互相|相互] ({_chinese}))", partial(Apply, _relation)
    )
lexicon.add(
    "modifier", "(与|和) <path> [互相|相互] 相交|相交于 <path>", lambda path: Apply("cuts", (SUBJECT, path), MEETS)
)
lexicon.add("claim", "<paths> [互相|相互] 相交", lambda paths: Apply("cuts", paths, MEETS))
lexicon.add("phrase", "(touches|touching) <path>", partial(is_, "touches"))
lexicon.add("phrase", "(touches|tangent to) <path> at <point>", partial(is_, "touches_at"))
lexicon.add("modifier", "与 <path> [相] 切于 <point>", partial(is_, "touches_at"))
lexicon.add("modifier", "与 <paths> (都|均) 相切", lambda paths: both(*(is_("touches", path) for path in paths)))
lexicon.words("modifier", both(is_("touches", X_AXIS), is_("touches", Y_AXIS)), "与两 [条] 坐标轴 [都|均] 相切")
lexicon.add("modifier", "以 <ends> 为直径", lambda ends: is_("equal", Apply("circle_on_diameter", ends)))
lexicon.add(
    "phrase",
    "(with|has|having|whose) [a] diameter (<ends>|[with|has|whose] (endpoints|end points) [are] [at] <two>)"
    "|with <ends> as [a|its] diameter",
    lambda ends: is_("equal", Apply("circle_on_diameter", ends)),
)
lexicon.add(
    "claim",
    "<two> (是|为) <path> 上关于 <thing> 对称的两 [个] 点",
    lambda two, path, mirror: both(
        *(apply("lies_on", point, path) for point in two), equal(two[1], apply("reflection", two[0], mirror))
    ),
)
for _axis, _along in ((X_AXIS, "x"), (Y_AXIS, "y")):
    _positive = apply("greater", apply(f"{_along}_coordinate", is_("centre")), number(0))
    lexicon.words("modifier", both(is_("touches", _axis), _positive), f"与 {_along} 轴 [的] 正半轴相切")
lexicon.add("modifier", "关于 <path> 对称", partial(is_, SYMMETRIC))
lexicon.add("claim", "<two> 关于 <thing> 对称", lambda two, mirror: equal(two[1], apply("reflection", two[0], mirror)))
lexicon.add(
    "claim",
    "<points> ((are|is) collinear|lie on (a|the same|one) [straight] line|共线|在同一 [条] 直线上)",
    lambda points: Apply("collinear", points) if len(points) > 2 else None,
)


@lexicon.rule(
    "curve",
    "the tangent [line] to <curve:conic> at <point:point>",
    "<curve:conic> 在 <point:point> 处的切线",
)
def _tangent_at(conic: Node, point: Node) -> Node:
    return some("line", is_("touches_at", conic, point))


@lexicon.rule(
    "curve",
    "过 <point:point> [作] [的] <curve:conic> 的 [一条] 切线",
    "<curve:conic> [的] 过 <point:point> 的切线",
    "the (tangent|tangents) [line|lines] (from|through) <point:point> to <curve:conic>",
)
def _tangent_from(conic: Node, point: Node) -> Node:
    return some("line", both(_through((point,)), is_("touches", conic)))


lexicon.words("curve", the("line"), "[该] 切线")
lexicon.add("curve", "<curve> 的 [一条] 切线", lambda conic: some("line", is_("touches", conic)))
lexicon.add("claim", "<path> (是|为) <curve> 的 [一条] 切线", partial(apply, "touches"))
lexicon.add(
    "curve",
    "过 <point> 作 <path> 的垂线",
    lambda point, path: some("line", both(_through((point,)), is_("perpendicular", path))),
)


@lexicon.rule("curve", "过 <point> 作 <curve>")
def _drawn_through(point: Node, path: Node) -> Node:
    return some("line", _through((point,))) if path == the("line") else where(path, apply("lies_on", point, bare(path)))


@lexicon.rule("claim", "过 <point> 作 <path> 的垂线 [,] 垂足为 <point>")
def _foot(point: Node, line: Node, foot: Node) -> Node:
    return equal(foot, apply("foot", point, line))


@lexicon.rule("claim", "过 <point> 作 <curve> 的两条切线 [,] 切点分别为 <two>")
def _two_tangents(point: Node, conic: Node, ends: tuple[Node, Node]) -> Node:
    return both(*(apply("touches_at", apply("line_through", point, end), conic, end) for end in ends), apart(*ends))


def _meeting(path: Node, points: tuple[Node, ...]) -> Node | None:
    if len(points) == 1:
        return equal(points[0], is_("crossing", path))
    if len(points) == 2 and is_a(path, "asymptote") and path.style == _BOTH:
        return both(*(equal(point, is_("crossing", path)) for point in points), apart(*points))
    return is_("meet_at", path, *points) if len(points) == 2 else None


def _meeting_each(paths: tuple[Node, ...], points: tuple[Node, ...]) -> Node:
    return both(*(equal(point, is_("crossing", path)) for path, point in zip(paths, points, strict=True)))


lexicon.add(
    "modifier",
    "[分别] (与|和) <path> [分别] ([相] 交于|的 [两个|一个] 交点 [分别] (为|是)) <points>|交 <path> 于 <points>",
    _meeting,
)
lexicon.add("phrase", "(meets|intersects|cuts|crosses) <path> (at|in) <points>", _meeting)
lexicon.add("modifier", "[分别] 与 <paths> [分别] [相] 交于 <two>|分别交 <paths> 于 <two>", _meeting_each)
lexicon.add(
    "claim",
    "<paths> (meet|intersect|cross) at <points>",
    lambda paths, points: (said := _meeting(paths[1], points)) and said_of(said, paths[0]),
)
lexicon.add("claim", "<paths> (meet|intersect|cross)", partial(Apply, "overlaps"))
lexicon.add("path", "<path> 的两条渐近线", lambda conic: Apply("asymptote", (conic,), _BOTH))
lexicon.words("path", Apply("asymptote", (the("hyperbola"),), _BOTH), "[其|它的] 两条渐近线")


@lexicon.rule("claim", "<ends> 的延长线 (交 <path> 于|与 <path> [相] 交于) <point>")
def _produced(ends: tuple[Node, ...], path: Node, point: Node) -> Node:
    return both(apply("lies_on", point, path), apply("lies_beyond", point, *ends))


def _on(path: Node) -> Node:
    """A point "on AB" is between A and B, unless the line is spoken of."""
    return is_("lies_on", Apply("segment", path.arguments) if is_a(path, "line_through") and path.style else path)


def _beside_centre(axis: str, relation: str, conic: Node) -> Node:
    coordinate = f"{axis}_coordinate"
    return both(is_("lies_on", conic), apply(relation, is_(coordinate), apply(coordinate, apply("centre", conic))))


lexicon.add("place", "<path> 上", _on)
lexicon.add("place", "<ends> 的延长线上", lambda ends: is_("lies_beyond", *ends))
lexicon.add("place", "(<curve>|<shape>) 内 [部]", partial(is_, "lies_inside"))
lexicon.add("place", "<curve> 外 [部]", partial(is_, "lies_outside"))
lexicon.add("place", "<path> [的] 右支上", partial(_beside_centre, "x", "greater"))
lexicon.add("place", "<path> [的] 左支上", partial(_beside_centre, "x", "less"))
lexicon.add("place", "<quarter> [内]", lambda which: equal(is_("quadrant"), which))
lexicon.add(
    "place", "<place> [且] [位于|在] <quarter> [内]", lambda place, which: both(place, equal(is_("quadrant"), which))
)
for _along, _axis in (("x", X_AXIS), ("y", Y_AXIS)):
    for _relation, _half, _side in (("greater", "正", "上方"), ("less", "负", "下方")):
        _signed = apply(_relation, is_(f"{_along}_coordinate"), number(0))
        lexicon.words("place", both(is_("lies_on", _axis), _signed), f"{_along} 轴 [的] {_half} 半轴上")
        if _along == "y":
            lexicon.words("place", _signed, f"x 轴 [的] {_side}")
for _number, _wording in enumerate(("first|一", "second|二", "third|三", "fourth|四"), 1):
    lexicon.words("quarter", number(_number), f"[the] ({_wording}) quadrant|第 ({_wording}) 象限")
lexicon.same("option", "<quarter>")
lexicon.add("where", "on <path>", _on)
lexicon.add("where", "equidistant from <two>", lambda two: equal(*(is_("distance", other) for other in two)))
lexicon.add("where", "<where> [and|that|which] [is] <where>", both)
lexicon.add(
    "phrase", "perpendicular to <path> at <point>", lambda path, at: both(is_("perpendicular", path), _through((at,)))
)
lexicon.add("where", "inside (<curve>|<shape>)", partial(is_, "lies_inside"))
lexicon.add("where", "outside <curve>", partial(is_, "lies_outside"))
lexicon.add("where", "in <quarter>", lambda which: equal(is_("quadrant"), which))


@lexicon.rule("subjects", "[[the] points|点] <spots> [(两|三|四) 点]")
def _alike(points: tuple[Node, ...]) -> tuple[Node, ...] | None:
    """In “A(1, 2), B is on l” only B is the subject."""
    return points if len({type(point) for point in points}) == 1 else None


lexicon.add("subjects", "<point>", lambda point: (point,))
_A_POINT = "[的] [任意|任] [一|两|三] [个] [动] 点"


@lexicon.rule(
    "claim",
    f"<subjects> [都|均] ((在|位于) <place>|(是|为) <place> {_A_POINT})",
    "<subjects> (lies|lie|is|are|be) [a point|any point|points] <where>",
)
def _placed(points: tuple[Node, ...], place: Node) -> Node | None:
    named = [point for point in points if isinstance(bare(point), Symbol)]
    if points[1:] and contains(place, "asymptote"):
        return None  # They may lie on one asymptote, or on one each.
    return both(*(said_of(place, point) for point in points), *(apart(*pair) for pair in combinations(named, 2)))


lexicon.add("point", f"<place> [有] {_A_POINT} <spot>", lambda place, name: where(name, said_of(place, bare(name))))
lexicon.add("point", f"<place> {_A_POINT}|(a|the) point <where>", partial(some, "point"))
lexicon.add("point", "[a|the] point <spot> <where>", lambda name, place: where(name, said_of(place, bare(name))))
lexicon.add(
    "claim",
    "<two> 分别 (在|是|为) <paths> 上 [的 [动] 点]",
    lambda two, paths: both(*(said_of(_on(path), point) for point, path in zip(two, paths, strict=True))),
)


@lexicon.rule("claim", f"<spots> 分别 (是|为) [<shape:shape> 的] [三] [边] <ends> {AND} <ends> [{AND} <ends>] 的中点")
def _midpoints(points: tuple[Node, ...], *sides: tuple[Node, ...], shape: Node | None = None) -> Node | None:
    if len(points) != len(sides):
        return None
    placed = (equal(point, Apply("midpoint", side)) for point, side in zip(points, sides, strict=True))
    return both(*(hoisted(shape)[1] if shape else ()), *placed)


lexicon.add("claim", "<point> (is|be|是|为) <point>", equal)
lexicon.add("claim", "<point> (与|和) <point> 重合", equal)
lexicon.add(
    "reach", "到 <thing> [的] 距离 (为|是|等于) <term>", lambda thing, size: equal(is_("distance", thing), size.node)
)
lexicon.add("reach", "[位于|在] <quarter> [内]", lambda which: equal(is_("quadrant"), which))
lexicon.add("reach", "横坐标 (为|是) <term>", lambda size: equal(is_("x_coordinate"), size.node))
lexicon.add("reach", "纵坐标 (为|是) <term>", lambda size: equal(is_("y_coordinate"), size.node))
lexicon.add("claim", "<point> [的] <reach> [,] [且] <reach>", lambda point, *said: said_of(both(*said), point))
lexicon.add("place_of_one", f"<place> {_A_POINT} [,] [且] <reach>", both)
lexicon.add("claim", "<point> (是|为) <place_of_one>", lambda point, said: said_of(said, point))
lexicon.add("point", "<place> <reach> 的点", lambda *said: some("point", both(*said)))
lexicon.add(
    "claim",
    "<point> (是|为) <path> 上 [的] 点 [,] <reach>",
    lambda point, path, said: said_of(both(_on(path), said), point),
)
lexicon.add(
    "claim",
    "<point> 到 <thing> (与|和) [到] <thing> 的距离相等",
    lambda point, *two: equal(*(apply("distance", point, other) for other in two)),
)
lexicon.add("claim", "<point> 满足 <claim>", lambda point, said: where(said, *hoisted(point)[1]))
lexicon.add("term", "<point> [所] (在|位于) [的] 象限", lambda point: Term(apply("quadrant", point)))
lexicon.add(
    "clause",
    "<point> (位于|在) [复平面的] (____|第 ____ 象限|第几象限|哪个象限)"
    "|in (which|what) quadrant (does|is) <point> [lie|located]",
    lambda point: asking("find", (Term(apply("quadrant", point)),)),
)

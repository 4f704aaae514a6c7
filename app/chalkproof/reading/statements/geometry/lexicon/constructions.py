"""Sentences that place points and lines, and say what kind a triangle is."""

from chalkproof.geometry.notation import points_in
from chalkproof.reading.statements.geometry.meanings import (
    BE,
    IN_TURN,
    ON,
    SHI,
    SOME_POINTS,
    THE_CIRCLE,
    THE_TRIANGLE,
    Drafts,
    Item,
    Items,
    mentions,
    relations,
    role,
)
from chalkproof.reading.statements.rules import Lexicon

LEXICON = Lexicon()

_MIDPOINT = "(midpoint|midpoints|mid [-] (point|points)|middle point)"
_TO_A_SIDE = "[(to|on|onto) <side:side>]"
_AT = "(于|于点|, 垂足 (为|是)|at|, with foot)"


def _each(name: str, points: Drafts, sides: Drafts) -> Items | None:
    """Points and sides in step, or all the points on one side."""
    sides = sides * len(points) if len(sides) == 1 and name != "midpoint" else sides
    if len(points) != len(sides):
        return None
    return relations(*(f"{name}({point}, {side})" for point, side in zip(points, sides, strict=True)))


for _name, _wordings in {
    "midpoint": (
        f"<points:points> [{BE}|,] [respectively] [the] {_MIDPOINT} of <sides:sides> {IN_TURN}",
        f"[the] {_MIDPOINT} of <sides:sides> {BE} <points:points> {IN_TURN}",
        f"<points:points> {SHI} <sides:sides> [上] [的] 中点",
        f"[取] <sides:sides> [的] 中点 [{SHI}] <points:points>",
    ),
    "on_segment": (
        f"<points:points> {ON} (on|along) <sides:sides> {IN_TURN}",
        f"<points:points> {SHI} <sides:sides> 上 {SOME_POINTS}",
        "[动] <points:points> [分别|都|均] [[恰好|正好] 落] 在 <sides:sides> 上 [运动|移动]",
        "在 <sides:sides> 上 (取|任取) [一] <points:points>",
    ),
    "on_extension": (
        f"<points:points> [{BE} [a point]|lies] on (<sides:sides> (produced|extended)|the extension of <sides:sides>)",
        f"<sides:sides> {BE} (produced|extended) to <points:points>",
        "(extend|produce) <sides:sides> to <points:points>",
        "(延长 <sides:sides>|(连接|连结) <sides:sides> 并延长) (到|至) <points:points>",
        f"<points:points> {SHI} <sides:sides> [的] 延长线上 {SOME_POINTS}",
        "<points:points> 在 <sides:sides> [的] 延长线上",
    ),
}.items():
    LEXICON.add("fact", "|".join(_wordings), lambda points, sides, name=_name: _each(name, points, sides))

# A point that is only on the line may lie outside the segment, so these outrank "on <side>".
for _name, _word in (("on_line", "line|直线"), ("on_ray", "ray|射线")):
    LEXICON.add(
        "outranking_fact",
        f"<point> ({ON} on [the] ({_word}) <pair>|在 ({_word}) <pair> 上 [运动]"
        f"|(是|为) ({_word}) <pair> 上 {SOME_POINTS})",
        lambda point, line, name=_name: relations(f"{name}({point}, {line})"),
    )
for _name, _chinese in (("inside", "内|内部"), ("outside", "外|外部")):
    LEXICON.add(
        "fact",
        f"<point> ({ON} {_name} <shape>|在 <shape> [的] ({_chinese})|(是|为) <shape> ({_chinese}) {SOME_POINTS})",
        lambda point, shape, name=_name: relations(f"{name}({point}, {shape})"),
    )
    LEXICON.add(
        "clause",
        f"在 <shape> [的] ({_chinese}|{_chinese[0]}侧) 作 <triangle>",
        lambda shape, built, name=_name: (Item("subject", shape), *relations(role("built", name, built, shape))),
    )
LEXICON.add(
    "clause",
    "以 <shape> 的 [一] 边 <pair> 为边 (向外|在外侧) 作 <triangle>",
    lambda shape, _side, built: (Item("subject", shape), *relations(role("built", "outside", built, shape))),
)
LEXICON.add(
    "clause",
    "以 <shape> 的 [一] 边 <pair> 为 [一] 边 [,] 作 <triangle>",
    lambda shape, _side, built: (Item("subject", shape), Item("shape", built)),
)
for _name, _english, _chinese in (
    ("same_side", "the same side", "同侧"),
    ("opposite_sides", "opposite sides", "异侧|两侧"),
):
    LEXICON.add(
        "fact",
        f"<point> (and|,|与|和) <point> ({ON} on {_english} of <segment>|在 <segment> [的] ({_chinese}))",
        lambda one, other, line, name=_name: relations(f"{name}({one}{other}, {line})"),
    )
LEXICON.add(
    "fact",
    f"<point> ({ON} inside <signed_angle>|在 <signed_angle> [的] (内|内部)"
    f"|(是|为) <signed_angle> (内|内部) {SOME_POINTS})",
    lambda point, angle: _inside_an_angle(point, *points_in(angle)) if len(points_in(angle)) == 3 else None,
)


def _inside_an_angle(point: str, start: str, corner: str, end: str) -> Items:
    return relations(f"same_side({point}{start}, {corner}{end})", f"same_side({point}{end}, {corner}{start})")


LEXICON.add(
    "fact",
    f"<point> {ON} between <point> and <point>|<point> 在 <point> (,|与|和) <point> 之间",
    lambda point, start, end: relations(f"on_segment({point}, {start}{end})"),
)
LEXICON.add(
    "fact",
    f"<points> ({BE} collinear|{ON} (on|in) (a|one|the same) [straight] line|共线|在 [同] 一 [条] 直线上)",
    lambda points: relations(f"collinear({''.join(points)})") if len(points) > 2 else None,
)


@LEXICON.rule(
    "fact",
    f"<points> {ON} (on|in) (a|one|the same) [straight] line [,] in (that|this) order",
    "<points> 依次在 [同] 一 [条] 直线上",
    "<lettered_line> is a straight line",
)
def _in_order(points: Drafts) -> Items | None:
    rows = zip(points, points[1:], points[2:], strict=False)
    return relations(*(f"on_segment({middle}, {start}{end})" for start, middle, end in rows)) or None


LEXICON.add("lettered_line", "<triple>|<polygon>", points_in)
LEXICON.add(
    "fact",
    f"<segment> ({BE} (a|the) (midsegment|midline) of <triangle>|(是|为) <triangle> 的中位线)",
    lambda line, shape: (Item("shape", shape), *relations(f"midsegment({line}, {shape})")),
)
for _name, _english, _chinese in (
    ("centroid", "centroid", "重心"),
    ("incentre", "incentre|incenter", "内心"),
    ("circumcentre", "circumcentre|circumcenter", "外心"),
    ("orthocentre", "orthocentre|orthocenter", "垂心"),
):
    LEXICON.add(
        "fact",
        f"<point> ({BE} (the|its) ({_english}) [of <triangle>]|(是|为) [<triangle> 的|它的|其] {_chinese})",
        lambda point, shape=THE_TRIANGLE, name=_name: (
            Item("shape", shape),
            *relations(f"{name}({point}, {shape})"),
        ),
    )

# What a line does; the line comes first, and where it meets a side may follow.
LEXICON.add(
    "doing",
    "[is] (perpendicular to|at right angles to) <side>|垂直 [于] <side>|<side> 的垂线",
    lambda side: f"{{}}⊥{side}",
)
LEXICON.add("doing", "[is] parallel to <side>|平行 [于] <side>|<side> 的平行线", lambda side: f"{{}}∥{side}")
LEXICON.add(
    "doing",
    f"(bisects|{BE} the [angle|internal] bisector of|平分) <angle>|(是|为) <angle> 的 [角] 平分线",
    lambda angle: f"bisects({{}}, {angle})",
)
LEXICON.add("line_fact", "<segment> <doing>", lambda line, doing: (line, doing.replace("{}", line)))
LEXICON.add(
    "line_fact",
    "<angle:angle> 的 [角] 平分线 <pair:line>|[the] bisector <pair:line> of <angle:angle>",
    lambda angle, line: (line, f"bisects({line}, {angle})"),
)
LEXICON.add(
    "line_fact",
    "<segment> (垂直平分|is the perpendicular bisector of) <side>|<segment> (是|为) <side> 的垂直平分线",
    lambda line, side: (line, role("perpendicular_bisector", line, side)),
)
LEXICON.add(
    "line_fact", "<side> 的垂直平分线 <pair>", lambda side, line: (line, role("perpendicular_bisector", line, side))
)
LEXICON.add("line_fact", "<line_signs>", lambda signs: (signs[0], "".join(signs)))
LEXICON.add("line_fact", "(直线|射线|line) <line_signs>", lambda signs: (signs[0], "".join(signs)))
for _word, _said in (("弦", "being,chord"), ("直径", "being,diameter"), ("半径", "radius")):
    LEXICON.add(
        "line_fact",
        f"{_word} <line_signs>",
        lambda signs, said=_said: (
            signs[0],
            role(*said.split(","), signs[0], THE_CIRCLE) + signs[1] + role("chord_unless_placed", signs[2]),
        ),
    )
LEXICON.add(
    "line_signs",
    "<maths>",
    lambda token: next((token.text.partition(sign) for sign in "⊥∥" if token.text.count(sign) == 1), None),
)
for _sign, _wording in (("∥", "are parallel [lines]|[互相] 平行"), ("⊥", "are perpendicular [lines]|[互相] 垂直")):
    LEXICON.add(
        "line_fact",
        f"<segment> (and|与|和) <segment> ({_wording})",
        lambda line, other, sign=_sign: (line, f"{line}{sign}{other}"),
    )
LEXICON.add("fact", "<line_fact>", lambda said: relations(said[1]))


@LEXICON.rule("fact", f"<line_fact> {_AT} <point>")
def _with_foot(said: tuple[str, str], foot: str) -> Items | None:
    line, fact = said
    base = fact.partition("⊥")[2]
    return relations(fact, role("put", foot, line, "on_line"), role("put", foot, base, "on_line")) if base else None


@LEXICON.rule(
    "fact",
    "[the] [angle|internal] bisectors of <angles> (meet|intersect) at <point>",
    "<angles> 的 [角] 平分线 [相] 交于 <point>",
)
def _bisectors_meet(angles: Drafts, point: str) -> Items:
    return relations(*(f"bisects({role('vertex', angle)}{point}, {angle})" for angle in angles))


LEXICON.add(
    "fact",
    "<segments> (分别平分|bisect) <angles> [[,] respectively]|<segments> 分别 (是|为) <angles> 的 [角] 平分线",
    lambda lines, angles: _each("bisects", lines, angles),
)


@LEXICON.rule(
    "fact",
    f"<point:foot> {BE} the foot of the (perpendicular|altitude|height) from <point:apex> [(to|onto|on) <side:side>]",
    "[the] (perpendicular|altitude|height) from <point:apex> [to <side:side>] meets (<side:side>|it) at <point:foot>",
)
def _foot(foot: str, apex: str, side: str = "") -> Items:
    side = side or role("opposite", apex)
    return relations(f"on_line({foot}, {side})", f"{apex}{foot}⊥{side}")


for _name, _english, _chinese in (
    ("altitude", "altitude|altitudes|height", "高|高线"),
    ("median", "median|medians", "中线"),
    ("bisector", "angle (bisector|bisectors)", "角平分线"),
    ("hypotenuse", "hypotenuse", "斜边"),
    ("base", "base", "底边"),
):

    @LEXICON.rule(
        "fact",
        f"<segments:lines> {BE} [a|an|the|its] ({_english}) [of <triangle:shape>] [from <point>] {_TO_A_SIDE}",
        f"<segments:lines> (是|为) [<triangle:shape> [的|中]] [<side:side> 上的] [一条|两条] ({_chinese})",
    )
    def _plays_a_part(*_apex: str, lines: Drafts, side: str = "", shape: str = "", name: str = _name) -> Items:
        return mentions(*(role(f"named_{name}", line, side, shape) for line in lines))


@LEXICON.rule(
    "fact",
    f"<shape:shape> {BE} [a|an] <kinds:kinds> [triangle]",
    "<shape:shape> (是|为) [一个] <kinds:kinds> 三角形",
)
def _is_of_a_kind(shape: str, kinds: Drafts) -> Items | None:
    return (Item("subject", f"{shape[:-1]},{','.join(kinds)})"),) if shape.startswith("@triangle") else None


@LEXICON.rule(
    "fact",
    "<triangle> (and|与|和|,) <triangle> (are [both]|(都|均) (是|为)) <kinds> [triangles|三角形]",
    "[triangles] <shape> and <shape> are [both] <kinds> [triangles]",
)
def _both_of_a_kind(one: str, other: str, kinds: Drafts) -> Items | None:
    first, second = _is_of_a_kind(one, kinds), _is_of_a_kind(other, kinds)
    return first + second if first and second else None


LEXICON.add(
    "fact",
    f"<points> {BE} the {_MIDPOINT} of the [three] sides of <triangle>"
    f"|<points> {SHI} <triangle> [的] (三|各) 边 [的] 中点",
    lambda points, shape: (
        (Item("subject", shape), *relations(role("midpoints_of_sides", shape, *points))) if len(points) == 3 else None
    ),
)
LEXICON.add(
    "fact",
    f"<shape> {BE} [a] right [-] angled [triangle] at <point>",
    lambda shape, point: (Item("subject", shape), *relations(f"∠{point} = 90°")),
)
LEXICON.add(
    "clause",
    f"<triangle> [中]|(in|在) <shape> [中]|<shape> {BE} a triangle",
    lambda shape: (Item("subject", shape),),
)
LEXICON.add(
    "clause",
    "(join|draw|connect|连接|连结) <segments>|<segments> (is|are) (joined|drawn)",
    lambda lines: tuple(Item("object", f"segment({line})") for line in lines),
)
LEXICON.add(
    "clause",
    "(过 <point> 作|作|draw|from) <fact:fact>",
    lambda *_through, fact: fact,
)


@LEXICON.rule(
    "clause",
    "[内角|角] (<points:points>|<angles:points>) [所] [的] (对边|对的边) [长] [分别] (为|是) <values:sides>",
    f"<values:sides> (are|be) the sides opposite [to] [the] [angles] (<points:points>|<angles:points>) {IN_TURN}",
    "<values:sides> [分别] (为|是) [内角|角] (<points:points>|<angles:points>) [所] [的] (对边|对的边)",
)
def _usual_letters(points: Drafts, sides: Drafts) -> Items | None:
    """That a is opposite A goes without saying; any other lettering is left unread."""
    return () if tuple(point.removeprefix("∠").lower() for point in points) == sides else None

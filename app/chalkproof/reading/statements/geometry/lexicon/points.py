"""Sentences that place points: on a line, inside a shape, at one of its centres."""

from chalkproof.geometry.notation import points_in
from chalkproof.reading.statements.geometry.meanings import (
    BE,
    IN_TURN,
    ON,
    SHI,
    SOME_POINTS,
    THE_TRIANGLE,
    Drafts,
    Item,
    Items,
    Stretch,
    relations,
    role,
)
from chalkproof.reading.statements.rules import Lexicon

LEXICON = Lexicon()

MIDPOINT = "(midpoint|midpoints|mid [-] (point|points)|middle point)"


def pairing(name: str, points: Drafts, sides: Drafts) -> Items | None:
    """Points and sides in step, or all the points on one side."""
    sides = sides * len(points) if len(sides) == 1 and name != "midpoint" else sides
    if len(points) != len(sides):
        return None
    return relations(*(f"{name}({point}, {side})" for point, side in zip(points, sides, strict=True)))


for _name, _wordings in {
    "midpoint": (
        f"<points:points> [{BE}|,] [respectively] [the] {MIDPOINT} of <sides:sides> {IN_TURN}",
        f"[the] {MIDPOINT} of <sides:sides> {BE} <points:points> {IN_TURN}",
        f"<points:points> {SHI} <sides:sides> [上] [的] 中点",
        f"[取] <sides:sides> [的] 中点 [{SHI}] <points:points>",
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
    LEXICON.add("fact", "|".join(_wordings), lambda points, sides, name=_name: pairing(name, points, sides))


@LEXICON.rule(
    "fact",
    f"<points:points> {ON} (on|along) <stretches:places> {IN_TURN}",
    f"<points:points> {SHI} <stretches:places> 上 {SOME_POINTS}",
    "[动] <points:points> [分别|都|均] [[恰好|正好] 落] 在 <stretches:places> 上 [运动|移动]",
    "在 <stretches:places> 上 (取|任取) [一] <points:points>",
)
def _on(points: Drafts, places: tuple[Stretch, ...]) -> Items | None:
    places = places * len(points) if len(places) == 1 else places
    if len(points) != len(places):
        return None
    return relations(*(f"{how}({point}, {line})" for point, (how, line) in zip(points, places, strict=True)))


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

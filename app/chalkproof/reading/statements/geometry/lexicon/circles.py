"""Circles, arcs and sectors, and the points, lines and polygons on them."""

from chalkproof.geometry.notation import points_in
from chalkproof.reading.statements.geometry.circle_parts import HALF
from chalkproof.reading.statements.geometry.lexicon.names import ARTICLE, spelled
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
    Stretch,
    mentions,
    relations,
    role,
)
from chalkproof.reading.statements.rules import Lexicon

LEXICON = Lexicon()

_OF = "[(of|in) <circle:circle>]"
_WHOSE = "[<circle:circle> [的]|它的|其]"
_ITS = "[the|its|a|an]"
_TANGENT_TO = f"{BE} [a|both] (tangent|tangents) to"

spelled(LEXICON, "signed_circle", "⊙({point})")
spelled(LEXICON, "signed_arc", "⌒({points})")
LEXICON.add(
    "circle",
    f"{ARTICLE} (circle|圆) [[[,] with|whose|,] (centre|center) [is|at] <point>|(centred|centered) at <point>|<letter>]"
    f"|[circle|圆] <signed_circle>|以 <point> 为圆心 的圆",
    lambda centre="": role("circle", centre),
)
LEXICON.add("clause", "[in|在] <circle> [中]", lambda circle: (Item("subject", circle),))
LEXICON.add(
    "fact",
    f"<point> ({BE} (the|its) (centre|center) [of (the|a) circle]|(是|为) 圆心)|圆心 (是|为) <point>"
    "|[the|its] (centre|center) [of the circle] [is] <point>",
    lambda centre: mentions(role("circle", centre)),
)
LEXICON.same("point", "圆心 <letter>|[the] (centre|center) <letter>")
LEXICON.words("point", THE_CIRCLE, "圆心", "(the|its) (centre|center) [of the circle]")

for _measure, _english, _chinese, _unsaid in (
    ("radius", "radius", "半径", THE_CIRCLE),
    ("diameter_length", "diameter", "直径", THE_CIRCLE),
    ("circumference", "circumference", "圆周长", role("whole_circle", THE_CIRCLE)),
):
    LEXICON.add(
        "part",
        f"[the length of] {_ITS} {_english} {_OF}|{_WHOSE} {_chinese} [[的] 长]",
        lambda circle=_unsaid, measure=_measure: f"{measure}({circle})",
    )
for _measure, _english, _chinese in (("circle_area", "area", "面积"), ("circumference", "perimeter", "周长")):
    LEXICON.add(
        "quantity",
        f"{_ITS} [exact] {_english} of <circle>|<circle> [的] {_chinese}",
        lambda circle, measure=_measure: f"{measure}({circle})",
    )

# Lines of a circle.
for _english, _chinese, _said in (
    ("chord|chords", "弦", lambda line, circle: role("being", "chord", line, circle)),
    ("diameter|diameters", "直径", lambda line, circle: role("being", "diameter", line, circle)),
    ("radius|radii", "半径", lambda line, circle: role("radius", line, circle)),
    ("tangent|tangents", "切线", lambda line, circle: role("tangent", line, circle)),
):
    LEXICON.add(
        "edge",
        f"{_ITS} ({_english}) <pair:line> {_OF}|[<circle:circle> 的] {_chinese} <pair:line>",
        lambda line, circle=THE_CIRCLE, said=_said: said(line, circle),
    )
    LEXICON.add(
        "fact",
        f"<segments:lines> {BE} [a|the|its|two|both] ({_english}) [(of|in|to) <circle:circle>]"
        f"|<segments:lines> [都] {SHI} [<circle:circle> 的] [一条|两条] {_chinese}",
        lambda lines, circle=THE_CIRCLE, said=_said: mentions(*(said(line, circle) for line in lines)),
    )
    LEXICON.add(
        "line_pair",
        f"[the|two] ({_english}) <pair:one> and <pair:other> {_OF}"
        f"|[<circle:circle> 的] [两条] {_chinese} <pair:one> (,|与|和) <pair:other>",
        lambda one, other, circle=THE_CIRCLE, said=_said: (said(one, circle), said(other, circle)),
    )
LEXICON.add(
    "circle",
    "以 <segment:line> 为直径 (作|的) <circle:circle>|<circle:circle> (with|on) diameter <pair:line>",
    lambda line, circle: role("last", role("being", "diameter", line, circle), circle),
)

LEXICON.add("unbounded", "[the] chord <pair>", lambda line: role("being", "chord", line, THE_CIRCLE))
_THE_CHORD = role("chord")
LEXICON.words("part", _THE_CHORD, "[the length of] (a|the) chord [of the circle]|[一条] 弦 [的] 长")
LEXICON.words("plain_side", _THE_CHORD, "(a|the|this) chord|[这条|该] 弦")
LEXICON.words("part", role("distance", THE_CIRCLE, _THE_CHORD), "弦心距")
LEXICON.add(
    "fact",
    "<side> (is|lies) <value> from <point> [of a circle]",
    lambda line, far, point: relations(f"{role('distance', point, line)} = {far}"),
)
LEXICON.add(
    "fact",
    "a chord of length <value> (is|lies) <value> from the (centre|center) [of (a|the) circle]",
    lambda long, far: relations(f"{_THE_CHORD} = {long}", f"{role('distance', THE_CIRCLE, _THE_CHORD)} = {far}"),
)


@LEXICON.rule(
    "fact",
    f"<stretches:lines> ({_TANGENT_TO}|touches|touch) <circle:circle> at <points:points> {IN_TURN}",
    "<stretches:lines> [分别] (与 <circle:circle> [分别] 相切|切 <circle:circle>) 于 <points:points>",
    "<circle:circle> [分别] 与 <stretches:lines> [分别] 相切于 <points:points>",
    f"<circle:circle> touches <stretches:lines> at <points:points> {IN_TURN}",
)
def _touch_at(lines: tuple[Stretch, ...], circle: str, points: Drafts) -> Items | None:
    if len(lines) != len(points):
        return None
    contacts = list(zip(points, lines, strict=True))
    return relations(
        *(f"tangent_at({point}, {line}, {circle})" for point, (_, line) in contacts),
        *(role("put", point, line, "on_side") for point, (how, line) in contacts if how == "on_segment"),
        *(role("put", point, line, how) for point, (how, line) in contacts if how == "on_ray"),
    )


@LEXICON.rule(
    "fact",
    "<stretches:lines> ((touches|touch) <circle:circle>|[都|分别] 与 <circle:circle> 相切)",
    "<circle:circle> 与 <stretches:lines> [都] 相切",
)
def _touch(lines: tuple[Stretch, ...], circle: str) -> Items:
    """A circle that touches three sides, and not just their lines, is the incircle."""
    sides = [points_in(line) for how, line in lines if how == "on_segment"]
    corners = "".join(sorted({point for side in sides for point in side}))
    is_inside = len(sides) == len(points_in(corners)) == 3
    tangents = mentions(*(role("tangent", line, circle) for _, line in lines))
    return tangents + relations(*[f"inside({circle}, {corners})"] * is_inside)


LEXICON.add(
    "fact",
    f"<points> {SHI} 切点|切点 {SHI} <points>|<points> {BE} the (point|points) of (contact|tangency)",
    lambda points: mentions(*(role("contact", point) for point in points)),
)

for _predicate, _english, _chinese in (
    ("on_circle", "on [the circumference of]", "上"),
    ("inside_circle", "inside", "内"),
    ("outside_circle", "outside", "外"),
):
    LEXICON.add(
        "fact",
        f"<points:points> {ON} {_english} <circle:circle>|<points:points> [都|均] 在 <circle:circle> {_chinese}"
        f"|<points:points> {SHI} <circle:circle> {_chinese} {SOME_POINTS}",
        lambda points, circle, name=_predicate: relations(*(f"{name}({point}, {circle})" for point in points)),
    )
LEXICON.add(
    "fact",
    f"<points> ({BE} concyclic|[四点] 共圆)",
    lambda points: relations(f"concyclic({''.join(points)})") if len(points) > 3 else None,
)

# Polygons in and round a circle.
_INSCRIBED = "[is] inscribed in"
_AROUND = "[is] circumscribed (about|around)"
LEXICON.add(
    "fact",
    f"<shape:shape> ({_INSCRIBED}|内接于) <circle:circle>|<circle:circle> {_AROUND} <shape:shape>"
    "|<circle:circle> (是|为) <shape:shape> 的外接圆|<shape:shape> (是|为) <circle:circle> 的内接 (三角形|四边形)"
    "|<circle:circle> is the (circumcircle|circumscribed circle) of <shape:shape>",
    lambda shape, circle: (Item("subject", shape), *relations(f"inscribed({shape}, {circle})")),
)
LEXICON.add(
    "fact",
    f"<circle:circle> ({_INSCRIBED}|内切于) <shape:shape>|<shape:shape> ({_AROUND}|外切于) <circle:circle>"
    "|<circle:circle> (是|为) <shape:shape> 的内切圆"
    "|<circle:circle> is the (incircle|inscribed circle) of <shape:shape>",
    lambda shape, circle: (Item("subject", shape), *relations(f"circumscribed({shape}, {circle})")),
)


LEXICON.add(
    "fact",
    f"<sized_shape> {_INSCRIBED} <circle>",
    lambda sized, circle: sized + relations(f"inscribed({sized[0].draft}, {circle})"),
)
LEXICON.add(
    "fact",
    f"<circle> {_INSCRIBED} <sized_shape>",
    lambda circle, sized: sized + relations(f"circumscribed({sized[0].draft}, {circle})"),
)


@LEXICON.rule(
    "fact",
    f"<polygon> {BE} [a] cyclic [quadrilateral]",
    "[in] [the|a] cyclic quadrilateral <polygon>",
    "[在] 圆内接四边形 <polygon> [中]",
)
def _cyclic(name: str) -> Items:
    shape = role("polygon", name, "", str(len(points_in(name))))
    return (Item("subject", shape), *relations(f"inscribed({shape}, {THE_CIRCLE})"))


for _predicate, _english, _radius, _chinese in (
    ("circumscribed", "incircle|inscribed circle", "inradius", "内切圆"),
    ("inscribed", "circumcircle|circumscribed circle", "circumradius", "外接圆"),
):
    LEXICON.add(
        "circle",
        f"(the|its) ({_english}) [of <shape>]|[<shape> [的]|它的|其] {_chinese}",
        lambda shape=THE_TRIANGLE, name=_predicate: role("side_circle", name, shape),
    )
    LEXICON.add(
        "circle",
        f"[<shape:shape> [的]|它的|其] {_chinese} <signed_circle:centre>",
        lambda centre, shape=THE_TRIANGLE, name=_predicate: role("side_circle", name, shape, role("circle", centre)),
    )
    LEXICON.add(
        "part",
        f"(the|its) {_radius} [of <shape>]",
        lambda shape=THE_TRIANGLE, name=_predicate: f"radius({role('side_circle', name, shape)})",
    )
for _predicate, _english, _chinese in (
    ("touch_externally", "externally", "外切"),
    ("touch_internally", "internally", "内切"),
):
    LEXICON.add(
        "fact",
        f"<circle> (and|与|和) <circle> ((touch|are tangent) {_english}|[相] {_chinese})",
        lambda one, other, name=_predicate: relations(f"{name}({one}, {other})"),
    )

# An arc means its letters. With two letters it is the minor arc, unless it is called major.
LEXICON.same("arc", "([the] [minor] arc|[劣] 弧) <pair>|([the] arc|弧) <triple>|[弧] <signed_arc>")


@LEXICON.rule("arc", "([the] minor arc|劣弧) <triple>|劣弧 <signed_arc>")
def _minor_arc(name: str) -> str:
    start, *between, end = points_in(name)
    return role("last", *(role("being", "on_minor_arc", on, start + end, THE_CIRCLE) for on in between), start + end)


LEXICON.same("major_arc", "[the] major arc <pair>|优弧 (<pair>|<signed_arc>)")
for _category, _predicate in (("arc", "on_minor_arc"), ("major_arc", "on_major_arc")):
    LEXICON.add(
        "fact",
        f"<point> ({ON} on <{_category}>|在 <{_category}> 上|{SHI} <{_category}> 上 {SOME_POINTS})",
        lambda point, arc, name=_predicate: relations(f"{name}({point}, {arc}, {THE_CIRCLE})"),
    )
LEXICON.add(
    "quantity",
    f"{_ITS} (length of <arc>|arc length <pair>)|<arc> 的 (长|长度|弧长)",
    lambda arc: f"arc_length({arc}, {THE_CIRCLE})",
)
LEXICON.add("quantity", "[the] measure of <arc>|m <arc>|<arc> 的度数", lambda arc: f"arc_angle({arc}, {THE_CIRCLE})")
LEXICON.add(
    "fact",
    "<arc> (=|equals|等于) <arc>",
    lambda one, other: relations(f"arc_angle({one}, {THE_CIRCLE}) = arc_angle({other}, {THE_CIRCLE})"),
)


@LEXICON.rule("fact", f"<point> ({BE} the midpoint of <arc>|(是|为) <arc> 的中点)")
def _halves_an_arc(point: str, arc: str) -> Items | None:
    if len(ends := points_in(arc)) != 2:
        return None
    return relations(role("on_arc", point, arc, THE_CIRCLE), f"{point}{ends[0]} = {point}{ends[1]}")


_THE_SECTOR = role("sector")
LEXICON.add(
    "sector", f"{ARTICLE} (sector [<triple>] [of a circle]|扇形 [<triple>])", lambda name="": role("sector", name)
)
LEXICON.add("sector", "<triple> is a sector [of a circle]", lambda name: role("sector", name))
LEXICON.words("sector", role("sector", HALF), f"{ARTICLE} (semicircle|semi - circle|半圆)")
LEXICON.add("clause", "[in|在] <sector> [中]", lambda sector: (Item("subject", sector),))
for _draft, _english, _chinese in (
    ("arc_angle({0})", "(central|sector) angle|angle at the (centre|center)", "圆心角 [的度数]"),
    ("arc_length({0})", "arc length|length of (the|its) arc", "弧长"),
):
    LEXICON.add(
        "part",
        f"{_ITS} ({_english}) [of <sector>]|[<sector> [的]|它的|其] {_chinese}",
        lambda sector=_THE_SECTOR, draft=_draft: draft.format(sector),
    )
for _draft, _english, _chinese in (
    ("sector_area({0})", "area", "面积"),
    ("arc_angle({0})", "angle", "角度"),
    (f"radius({role('last', '{0}')})", "radius", "半径"),
    (f"(arc_length({{0}}) + 2 radius({role('last', '{0}')}))", "perimeter", "周长"),
):
    LEXICON.add("part", f"{_ITS} {_english} of <sector>|<sector> [的] {_chinese}", _draft.format)

"""Sentences that place points and lines, and say what kind a triangle is."""

from chalkproof.reading.statements.geometry.meanings import Drafts, Item, Items, mentions, relations, role
from chalkproof.reading.statements.rules import Lexicon

LEXICON = Lexicon()

_BE = "(is|are|be|being)"
_SHI = "[分别] (是|为)"
_IN_TURN = "[[,] respectively]"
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
        f"<points:points> [{_BE}|,] [respectively] [the] {_MIDPOINT} of <sides:sides> {_IN_TURN}",
        f"[the] {_MIDPOINT} of <sides:sides> {_BE} <points:points> {_IN_TURN}",
        f"<points:points> {_SHI} <sides:sides> [上] [的] 中点",
        f"[取] <sides:sides> [的] 中点 [{_SHI}] <points:points>",
    ),
    "on_segment": (
        f"<points:points> [{_BE} [a point|points|taken|chosen]|lies|lie] on <sides:sides> {_IN_TURN}",
        f"<points:points> {_SHI} <sides:sides> 上 [的] [一|两|任意一] 点",
        "<points:points> [分别] 在 <sides:sides> 上",
    ),
    "on_extension": (
        f"<points:points> [{_BE} [a point]|lies] on (<sides:sides> (produced|extended)|the extension of <sides:sides>)",
        f"<sides:sides> {_BE} (produced|extended) to <points:points>",
        "(extend|produce) <sides:sides> to <points:points>",
        "延长 <sides:sides> (到|至) <points:points>",
        f"<points:points> {_SHI} <sides:sides> [的] 延长线上 [的] [一] 点",
        "<points:points> 在 <sides:sides> [的] 延长线上",
    ),
}.items():
    LEXICON.add("fact", "|".join(_wordings), lambda points, sides, name=_name: _each(name, points, sides))

# A point that is only on the line may lie outside the segment, so these outrank "on <side>".
LEXICON.add(
    "outranking_fact",
    f"<point> ([{_BE} [a point]|lies] on [the] line <pair>|在直线 <pair> 上|(是|为) 直线 <pair> 上 [的] [一] 点)",
    lambda point, line: relations(f"on_line({point}, {line})"),
)


def _meeting(point: str, first: str, second: str, on_first: str = "on_segment") -> Items:
    return relations(role("put", point, first, on_first), role("put", point, second, "on_segment"))


LEXICON.add(
    "fact",
    "<segment:first> (and|与|和|,) <segment:second> (meet at|intersect at|cross at|[相] 交于) <point:point>"
    "|<segment:first> (meets|intersects|cuts) <segment:second> at <point:point>"
    "|<segment:first> 交 <segment:second> 于 <point:point>",
    _meeting,
)

# What a line does; the line comes first, and where it meets a side may follow.
LEXICON.add("doing", "[is] (perpendicular to|at right angles to) <side>|垂直 [于] <side>", lambda side: f"{{}}⊥{side}")
LEXICON.add("doing", "[is] parallel to <side>|平行 [于] <side>", lambda side: f"{{}}∥{side}")
LEXICON.add(
    "doing",
    f"(bisects|{_BE} the [angle|internal] bisector of|平分) <angle>|(是|为) <angle> 的 [角] 平分线",
    lambda angle: f"bisects({{}}, {angle})",
)
LEXICON.add("line_fact", "<segment> <doing>", lambda line, doing: (line, doing.replace("{}", line)))
LEXICON.add(
    "line_fact",
    "<angle:angle> 的 [角] 平分线 <pair:line>|[the] bisector <pair:line> of <angle:angle>",
    lambda angle, line: (line, f"bisects({line}, {angle})"),
)
LEXICON.add("line_fact", "<line_signs>", lambda signs: (signs[0], "".join(signs)))
LEXICON.add(
    "line_signs",
    "<maths>",
    lambda token: next((token.text.partition(sign) for sign in "⊥∥" if token.text.count(sign) == 1), None),
)
LEXICON.add("fact", "<line_fact>", lambda said: relations(said[1]))


@LEXICON.rule("fact", f"<line_fact> {_AT} <point>")
def _with_foot(said: tuple[str, str], foot: str) -> Items | None:
    line, fact = said
    base = fact.partition("⊥")[2]
    return relations(fact, role("put", foot, line, "on_line"), role("put", foot, base, "on_line")) if base else None


@LEXICON.rule("fact", "<line_fact> [,] [and|且|并] ((meets|meeting|intersects|cuts) <side> at|交 <side> 于) <point>")
def _and_meets(said: tuple[str, str], side: str, point: str) -> Items:
    line, fact = said
    return relations(fact) + _meeting(point, line, side, "on_line")


@LEXICON.rule(
    "fact",
    "[the] [angle|internal] bisector of <angle> (meets|intersects|cuts) <side> at <point>",
    "<angle> 的 [角] 平分线 (交 <side> 于|与 <side> [相] 交于) <point>",
)
def _bisector_meets(angle: str, side: str, point: str) -> Items:
    return relations(f"on_segment({point}, {side})", f"bisects({role('vertex', angle)}{point}, {angle})")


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
    f"<point:foot> {_BE} the foot of the (perpendicular|altitude|height) from <point:apex> [(to|onto|on) <side:side>]",
    "[the] (perpendicular|altitude|height) from <point:apex> [to <side:side>] meets (<side:side>|it) at <point:foot>",
)
def _foot(foot: str, apex: str, side: str = "") -> Items:
    side = side or role("opposite", apex)
    return relations(f"on_line({foot}, {side})", f"{apex}{foot}⊥{side}")


LEXICON.add(
    "fact",
    "<segment:line> (垂直平分|is the perpendicular bisector of) <side:side>"
    "|<segment:line> (是|为) <side:side> 的垂直平分线",
    lambda line, side: mentions(role("perpendicular_bisector", line, side)),
)

for _name, _english, _chinese in (
    ("altitude", "altitude|altitudes|height", "高|高线"),
    ("median", "median|medians", "中线"),
    ("bisector", "angle (bisector|bisectors)", "角平分线"),
    ("hypotenuse", "hypotenuse", "斜边"),
    ("base", "base", "底边"),
):

    @LEXICON.rule(
        "fact",
        f"<segments:lines> {_BE} [a|an|the|its] ({_english}) [of <triangle:shape>] [from <point>] {_TO_A_SIDE}",
        f"<segments:lines> (是|为) [<triangle:shape> [的|中]] [<side:side> 上的] [一条|两条] ({_chinese})",
    )
    def _plays_a_part(*_apex: str, lines: Drafts, side: str = "", shape: str = "", name: str = _name) -> Items:
        return mentions(*(role(f"named_{name}", line, side, shape) for line in lines))


@LEXICON.rule(
    "fact",
    f"<shape:shape> {_BE} [a|an] <kinds:kinds> [triangle]",
    "<shape:shape> (是|为) [一个] <kinds:kinds> 三角形",
)
def _is_of_a_kind(shape: str, kinds: Drafts) -> Items | None:
    return (Item("subject", f"{shape[:-1]},{','.join(kinds)})"),) if shape.startswith("@") else None


LEXICON.add(
    "fact",
    f"<shape> {_BE} [a] right [-] angled [triangle] at <point>",
    lambda shape, point: (Item("subject", shape), *relations(f"∠{point} = 90°")),
)
LEXICON.add(
    "clause",
    f"<triangle> [中]|(in|在) <shape> [中]|<shape> {_BE} a triangle",
    lambda shape: (Item("subject", shape),) if shape.startswith("@") else None,
)
LEXICON.add(
    "clause",
    "(join|draw|connect|连接|连结) <segments>|<segments> (is|are) (joined|drawn)",
    lambda lines: tuple(Item("object", f"segment({line})") for line in lines),
)
LEXICON.add(
    "clause",
    "(过 <point> 作|作|draw) <fact:fact>",
    lambda *_through, fact: fact,
)


@LEXICON.rule(
    "clause",
    "[内角|角] (<points:points>|<angles:points>) [所] [的] (对边|对的边) [长] [分别] (为|是) <values:sides>",
    f"<values:sides> (are|be) the sides opposite [to] [the] [angles] (<points:points>|<angles:points>) {_IN_TURN}",
    "<values:sides> [分别] (为|是) [内角|角] (<points:points>|<angles:points>) [所] [的] (对边|对的边)",
)
def _usual_letters(points: Drafts, sides: Drafts) -> Items | None:
    """That a is opposite A goes without saying; any other lettering is left unread."""
    return () if tuple(point.removeprefix("∠").lower() for point in points) == sides else None

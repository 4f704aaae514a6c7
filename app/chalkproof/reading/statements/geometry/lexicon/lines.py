"""Sentences that draw a line, and say how it lies to others."""

from chalkproof.reading.statements.geometry.lexicon.points import pairing
from chalkproof.reading.statements.geometry.meanings import BE, THE_CIRCLE, Drafts, Item, Items, relations, role
from chalkproof.reading.statements.rules import Lexicon

LEXICON = Lexicon()

_AT = "(于|于点|, 垂足 (为|是)|at|, with foot)"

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
    lambda lines, angles: pairing("bisects", lines, angles),
)


@LEXICON.rule(
    "fact",
    f"<point:foot> {BE} the foot of the (perpendicular|altitude|height) from <point:apex> [(to|onto|on) <side:side>]",
    "[the] (perpendicular|altitude|height) from <point:apex> [to <side:side>] meets (<side:side>|it) at <point:foot>",
)
def _foot(foot: str, apex: str, side: str = "") -> Items:
    side = side or role("opposite", apex)
    return relations(f"on_line({foot}, {side})", f"{apex}{foot}⊥{side}")


LEXICON.add(
    "clause",
    "(join|draw|connect|连接|连结) <segments>|<segments> (is|are) (joined|drawn)",
    lambda lines: tuple(Item("object", f"segment({line})") for line in lines),
)
LEXICON.same("clause", "(作|draw|from) <fact>")


@LEXICON.rule("clause", "过 <point> 作 <fact>")
def _drawn_through(point: str, fact: Items) -> Items | None:
    """Only if the fact says where the point comes in."""
    return fact if point.startswith("@") or any(point in item.draft for item in fact[:1]) else None


@LEXICON.rule("clause", "过 [点] <letter> 作 <line_fact>")
def _passing_through(point: str, said: tuple[str, str]) -> Items | None:
    line, fact = said
    return None if point in fact else relations(fact, f"on_line({point}, {line})")

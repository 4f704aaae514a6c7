"""Sentences that say what kind a triangle is, and what part a line or a letter plays in it."""

from chalkproof.reading.statements.geometry.lexicon.points import MIDPOINT
from chalkproof.reading.statements.geometry.meanings import (
    BE,
    IN_TURN,
    SHI,
    Drafts,
    Item,
    Items,
    mentions,
    of_both,
    relations,
    role,
)
from chalkproof.reading.statements.rules import Lexicon

LEXICON = Lexicon()

_TO_A_SIDE = "[(to|on|onto) <side:side>]"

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
    def _plays_a_part(*apex: str, lines: Drafts, side: str = "", shape: str = "", name: str = _name) -> Items:
        if any(point not in line for point in apex for line in lines):
            side = role("opposite", *apex)
        return mentions(*(role(f"named_{name}", line, side, shape) for line in lines))


@LEXICON.rule(
    "fact",
    f"<shape:shape> {BE} [a|an] <kinds:kinds> [triangle]",
    "<shape:shape> (是|为) [一个] <kinds:kinds> 三角形",
)
def _is_of_a_kind(shape: str, kinds: Drafts) -> Items | None:
    return (Item("subject", f"{shape[:-1]},{','.join(kinds)})"),) if shape.startswith("@triangle") else None


LEXICON.add(
    "fact",
    "<triangle> (and|与|和|,) <triangle> (are [both]|(都|均) (是|为)) <kinds> [triangles|三角形]"
    "|[triangles] <shape> and <shape> are [both] <kinds> [triangles]",
    of_both(_is_of_a_kind),
)


LEXICON.add(
    "fact",
    f"<points> {BE} the {MIDPOINT} of the [three] sides of <triangle>"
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


@LEXICON.rule(
    "clause",
    "[内角|角] (<points:points>|<angles:points>) [所] [的] (对边|对的边) [长] [分别] (为|是) <values:sides>",
    f"<values:sides> (are|be) the sides opposite [to] [the] [angles] (<points:points>|<angles:points>) {IN_TURN}",
    "<values:sides> [分别] (为|是) [内角|角] (<points:points>|<angles:points>) [所] [的] (对边|对的边)",
)
def _usual_letters(points: Drafts, sides: Drafts) -> Items | None:
    """That a is opposite A goes without saying; any other lettering is left unread."""
    return () if tuple(point.removeprefix("∠").lower() for point in points) == sides else None

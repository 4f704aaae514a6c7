"""Angles at a circle's centre and on it, tangents drawn from a point, and pairs of circles."""

from chalkproof.geometry.notation import points_in
from chalkproof.reading.statements.geometry.meanings import (
    BE,
    IN_TURN,
    THE_CIRCLE,
    Drafts,
    Items,
    mentions,
    relations,
    role,
)
from chalkproof.reading.statements.rules import Lexicon

LEXICON = Lexicon()

for _name, _wording in (("central_angle", "[the] central|圆心角"), ("inscribed_angle", "[the] inscribed|圆周角")):
    LEXICON.add(
        "angle",
        f"({_wording}) (<signed_angle>|<triple>)",
        lambda letters, name=_name: role(name, letters) if len(points_in(letters)) == 3 else None,
    )
for _corner, _english, _chinese in ((THE_CIRCLE, "centre|center", "圆心角"), ("", "circumference", "圆周角")):
    LEXICON.add(
        "angle",
        f"弦 <pair> 所对 [的] {_chinese}|[the] angle subtended (by [the] [chord] <pair> at the ({_english})"
        f"|at the ({_english}) by [the] [chord] <pair>)",
        lambda chord, corner=_corner: role("facing", role("being", "chord", chord, THE_CIRCLE), corner),
    )


@LEXICON.rule(
    "fact",
    "[a|the|two] (tangent|tangents) [drawn] from <point:start> [to <circle:circle>] (touches|touch|meets|meet)"
    f" (<circle:circle>|it) at <points:contacts> {IN_TURN}",
    "(从|过|由) [<circle> 外 [一]] <point:start> (作|引) [<circle:circle> 的] [一条|两条] 切线 ,"
    " 切点 [分别] (为|是) <points:contacts>",
)
def _tangents_from(*_outside: str, start: str, contacts: Drafts, circle: str = THE_CIRCLE) -> Items:
    return relations(*(f"tangent_at({point}, {start}{point}, {circle})" for point in contacts))


@LEXICON.rule(
    "fact",
    "(从|过|由) <circle:outside> 外 [一] <point:start> (作|引) [<circle:circle> 的] [一条|两条] 切线 <segments:lines>",
    "(从|过|由) <point:start> (作|引) [<circle:circle> 的] 两条切线 <segments:lines>",
    "(从|过|由) [<circle:outside> 外 [一]] <point:start> 向 <circle:circle> (作|引) [一条|两条] 切线 <segments:lines>",
    f"<segments:lines> {BE} [a|the|two] (tangent|tangents) [drawn] from [an external] <point:start> to <circle:circle>",
    f"<segments:lines> {BE} [a|the|two] (tangent|tangents) to <circle:circle> from [an external] <point:start>",
)
def _named_tangents_from(start: str, lines: Drafts, circle: str = THE_CIRCLE, outside: str = "") -> Items | None:
    if any(start not in points_in(line) for line in lines):
        return None
    circle = outside or circle
    tangents = mentions(*(role("tangent", line, circle) for line in lines))
    return relations(f"outside_circle({start}, {circle})") + tangents


@LEXICON.rule(
    "sized_circle",
    "[a|the] circle (of|with) radius <value:radius> [(and|,|with) (centre|center) <letter:centre>]",
    "[a|the] circle [,] [with] (centre|center) <letter:centre> (and|,) radius <value:radius> [,]",
    "半径为 <value:radius> 的 (圆 [<letter:centre>]|<signed_circle:centre>)",
)
def _sized_circle(radius: str, centre: str = "") -> tuple[str, Items]:
    circle = role("circle", centre)
    return circle, relations(f"radius({circle}) = {radius}")


LEXICON.add(
    "fact",
    "[a|the|two] (tangent|tangents) [drawn] from <point> (touches|touch) <sized_circle> at <points>",
    lambda start, sized, contacts: sized[1] + _tangents_from(start=start, contacts=contacts, circle=sized[0]),
)
LEXICON.add(
    "fact",
    f"<segment> ((touches|{BE} [a] tangent to) <sized_circle> at"
    "|与 <sized_circle> 相切于|切 <sized_circle> 于) <point>",
    lambda line, sized, point: sized[1] + relations(f"tangent_at({point}, {line}, {sized[0]})"),
)

LEXICON.add(
    "two_circles",
    "[the|two] circles [[,] [with] (centres|centers)] <letter> and <letter> [,]",
    lambda *centres: tuple(role("circle", centre) for centre in centres),
)
LEXICON.add("fact", "<two_circles>", lambda circles: mentions(*circles))
for _predicate, _how in (("touch_externally", "externally"), ("touch_internally", "internally")):
    LEXICON.add(
        "fact",
        f"<two_circles> (touch|are tangent) [each other] {_how}",
        lambda circles, name=_predicate: relations(f"{name}({', '.join(circles)})"),
    )
LEXICON.add(
    "fact",
    f"[their|the] radii [are|of] <value> and <value> {IN_TURN}"
    "|[它们的|两圆的] 半径分别 (为|是) <value> (和|与|,) <value>",
    lambda *radii: relations(*(f"{role('nth_radius', str(rank))} = {radius}" for rank, radius in enumerate(radii))),
)
LEXICON.add(
    "fact",
    f"(<point:centre> {BE} the (centre|center) of (a|the) circle|<circle:circle>) [that|which]"
    " [passes|passing|goes] through <points:points>|<circle:circle> (经过|过) <points:points>",
    lambda points, centre="", circle="": relations(
        *(f"on_circle({point}, {circle or role('circle', centre)})" for point in points)
    ),
)


@LEXICON.rule("fact", f"<lettered_line:line> {BE} (a|the) tangent [to <circle:circle>] at <point:contact>")
def _tangent_through(line: Drafts, contact: str, circle: str = THE_CIRCLE) -> Items | None:
    """The tangent DAE touches at A, between D and E."""
    if line[1:-1] != (contact,):
        return None
    ends = line[0] + line[-1]
    return relations(f"on_segment({contact}, {ends})", f"tangent_at({contact}, {ends}, {circle})")


LEXICON.add(
    "quantities",
    "<circle> (和|与|,) <circle> 的半径|[the] radii of <circle> and <circle>",
    lambda *circles: tuple(f"radius({circle})" for circle in circles),
)

"""Sentences that give quantities their values, or compare them."""

import itertools
import re

from chalkproof.geometry.notation import is_relation
from chalkproof.maths import tree
from chalkproof.reading.statements.geometry.lexicon.terms import parsed
from chalkproof.reading.statements.geometry.meanings import COMMA, REPEATED, Drafts, Item, Items, relations, role
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

LEXICON = Lexicon()

IS = "(=|is|equals|is equal to|measures|has length|has a length of|为|是|等于|长为|长是|长)"
_ARE = "(are|measure|have lengths|=|[分别|依次] (为|是|等于|长为|长))"

LEXICON.same("operand", "<quantity>", "<value>")
for _factor, _wording in {
    "2": "twice|double",
    "3": "three times",
    "4": "four times",
    r"\frac{1}{2}": "half [of]",
}.items():
    LEXICON.add("operand", f"({_wording}) [as (long|large|big) as] <quantity>", lambda term, n=_factor: f"{n}({term})")
LEXICON.add(
    "operand",
    "<amount:times> times <quantity:term>|<quantity:term> 的 <amount:times> 倍",
    lambda times, term: f"({times})({term})",
)
LEXICON.add("operand", "<quantity> 的一半", lambda term: rf"\frac{{1}}{{2}}({term})")
LEXICON.add("operand", "<value> (more|longer|greater|larger) than <quantity>", lambda more, term: f"{term} + {more}")
LEXICON.add("operand", "<value> (less|shorter|smaller) than <quantity>", lambda less, term: f"{term} - ({less})")

LEXICON.add("chain", f"<operand> {IS} <operand>", lambda left, right: (left, right))
LEXICON.add("chain", "<chain> = <operand>", lambda sides, last: (*sides, last))


@LEXICON.rule("fact", "<chain>")
def _equalities(sides: Drafts) -> Items:
    if sides[0][0].isdigit() and sides[0].replace(".", "").isdigit():
        sides = sides[::-1]
    return relations(*(f"{left} = {right}" for left, right in itertools.pairwise(sides)))


@LEXICON.rule("fact", "<maths>")
def _stated_in_signs(token: Token) -> Items | None:
    node = parsed(token)
    return relations(token.text) if node and is_relation(node) and not tree.is_a(node, "triangle") else None


LEXICON.add(
    "fact", "<quantity> [of|of length|of measure|measuring] <value>", lambda term, value: relations(f"{term} = {value}")
)
LEXICON.add("fact", "<quantity> 比 <quantity> (大|长|多) <value>", lambda a, b, more: relations(f"{a} = {b} + {more}"))
LEXICON.add(
    "fact", "<quantity> 比 <quantity> (小|短|少) <value>", lambda a, b, less: relations(f"{a} = {b} - ({less})")
)
LEXICON.add("fact", "<segment> (which is|,) <value> long", lambda line, value: relations(f"{line} = {value}"))
LEXICON.add("fact", "<quantity> (and|与|和) <quantity> (are equal|相等)", lambda a, b: relations(f"{a} = {b}"))
LEXICON.add("fact", "<quantity> is (longer|greater|larger) than <quantity>", lambda a, b: relations(f"{a} > {b}"))
LEXICON.add("fact", "<quantity> is (shorter|less|smaller) than <quantity>", lambda a, b: relations(f"{a} < {b}"))
# It says how large the angle is; it does not equate it with some triangle's acute angle.
LEXICON.add(
    "outranking_fact",
    "(<angle>|<letter>) (is [an] acute [angle]|(是|为) 锐角)",
    lambda angle: relations(f"{angle} < 90°"),
)
LEXICON.add(
    "fact", "(<angle>|<letter>) (is [an] obtuse [angle]|(是|为) 钝角)", lambda angle: relations(f"{angle} > 90°")
)
LEXICON.add(
    "fact",
    "<angle> (is (a|the) right angle|is right|(是|为) 直角)|[a|the] right <angle>",
    lambda angle: relations(f"{angle} = 90°"),
)
LEXICON.add(
    "fact",
    "[a|the|its] right [-] (angle|angled) [is] at <point>|<point> (是|为) 直角顶点",
    lambda point: relations(f"∠{point} = 90°"),
)


@LEXICON.rule("fact", f"<quantities> {_ARE} [respectively] <values> [[,] respectively]")
def _respectively(terms: Drafts, values: Drafts) -> Items | None:
    if len(terms) != len(values) or len(terms) < 2:
        return None
    return relations(*(f"{term} = {value}" for term, value in zip(terms, _with_last_unit(values), strict=True)))


LEXICON.add(
    "outranking_fact",
    f"[the] angles [at] <points> {_ARE} [respectively] <values> [[,] respectively]",
    lambda corners, values: _respectively(tuple(f"∠{corner}" for corner in corners), values),
)


@LEXICON.rule("fact", "<quantities> (are (both|each|all)|(都|均) (为|是|等于)) <value>")
def _all_alike(terms: Drafts, value: str) -> Items:
    return relations(*(f"{term} = {value}" for term in terms))


_SIZED_AS = f"[{_ARE}|of|of length|of lengths|with lengths|measuring|of measure]"


@LEXICON.rule("outranking_fact", f"<counted_sides> {_SIZED_AS} <value>")
def _equal_sides(sides: Drafts, value: str) -> Items:
    """“Two sides of 5”."""
    repeats = (f"{REPEATED}{side} = {value}" for side in sides[1:])
    return relations(f"{sides[0]} = {value}", *repeats)


@LEXICON.rule("fact", f"<sort> {_SIZED_AS} <values> [[,] respectively]")
def _several_of_a_sort(sort: str, values: Drafts) -> Items | None:
    is_enough = len(values) > 1 or sort.endswith((role("equal_leg"), role("side")))
    return relations(*(f"{sort} = {value}" for value in _with_last_unit(values))) if is_enough else None


LEXICON.add(
    "fact",
    "<sort> (of|are|of length|measure|measuring) [each] <value> each|<sort> (are (both|each)|(都|均) (为|是)) <value>",
    lambda sort, value: relations(*[f"{sort} = {value}"] * 2),
)


@LEXICON.rule("fact", "<sort> ([are] in [the|a] ratio [of]|(之比|的比|比) (为|是|=)) <amount>")
def _in_ratio(sort: str, shares: str) -> Items | None:
    count = 1 + shares.count(":") + shares.count("∶")
    return relations(f"{' : '.join([sort] * count)} = {shares}") if count > 1 else None


# Sizes that describe a shape: "a circle of radius 3", "边长为4的正方形".
LEXICON.add("size", f"<part> [{IS}|of] <value>", lambda part, value: relations(f"{part} = {value}"))
LEXICON.same("sizes", "<size>")
LEXICON.add("sizes", f"<sizes> {COMMA} <size>", lambda others, last: others + last)
LEXICON.same("clause", "of <size>|[在] <sizes> 的")


LEXICON.same("fact", "<sized_shape>")


@LEXICON.rule("sized_shape", "[in] <shape:shape> (with|of) <sizes:sizes>", "[在] <sizes:sizes> 的 <shape:shape> [中]")
def _sized(shape: str, sizes: Items) -> Items:
    return (Item("subject", shape), *relations(*(role("within", shape) + size.draft for size in sizes)))


for _whole, _english, _chinese in (
    ("90°", "complementary", "互余|互为余角"),
    ("180°", "supplementary", "互补|互为补角"),
):
    LEXICON.add(
        "fact",
        f"<angle> (and|与|和|,) <angle> (are {_english}|{_chinese})",
        lambda one, other, whole=_whole: relations(f"{one} + {other} = {whole}"),
    )
    LEXICON.add(
        "fact",
        f"[the] angles (<letter>|<triple>) and (<letter>|<triple>) are {_english}",
        lambda one, other, whole=_whole: relations(f"∠{one} + ∠{other} = {whole}"),
    )
for _part, _word in (("corner", "angle"), ("side", "side")):
    _SIZED = f"[{IS}|of|of length|measuring] <value>"
    LEXICON.add(
        "fact",
        f"one {_word} {_SIZED} [,] [and] (another|a second) {_SIZED}",
        lambda *sizes, part=_part: relations(*(f"{role(part)} = {size}" for size in sizes)),
    )
LEXICON.add(
    "fact",
    "<triangle> [的] (三边|三条边|各边) [长] [分别] (为|是) [:] <pair> = <value>",
    lambda shape, side, size: (Item("subject", shape), *relations(f"{side} = {size}")),
)
LEXICON.add(
    "fact",
    f"((an|one) exterior angle of <triangle>|<triangle> [的] [有] 一个外角 [的度数]) {IS} <value>",
    lambda shape, size: (Item("subject", shape), *relations(f"{role('corner')} = 180° - ({size})")),
)
LEXICON.add(
    "fact",
    "[它们的|其] 相似比 (为|是|=) <amount>|[the|a] (similarity ratio|ratio of similarity) [is|of] <amount>",
    lambda ratio: relations(role("similar_in_ratio", ratio)) if re.fullmatch(r"[^(),]+", ratio) else None,
)


def _with_last_unit(values: Drafts) -> Drafts:
    """In "3 and 4 metres" the unit belongs to both."""
    unit = values[-1].rpartition(")")[2] if values[-1].startswith("(") else ""
    return tuple(f"({value}){unit}" if unit and value.replace(".", "").isdigit() else value for value in values)

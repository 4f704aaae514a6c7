"""Polygons other than triangles: their names and kinds, and their parts."""

from chalkproof.geometry.notation import points_in
from chalkproof.reading.statements.geometry.lexicon.names import ARTICLE, spelled
from chalkproof.reading.statements.geometry.lexicon.terms import EACH, LONG, OF, ONE, SIZE, WHOSE
from chalkproof.reading.statements.geometry.meanings import BE, Item, Items, of_both, relations, role
from chalkproof.reading.statements.rules import Lexicon

LEXICON = Lexicon()
Kind = tuple[str, int]

for _kind, _wording in {
    "": "quadrilateral|[凸] 四边形",
    "parallelogram": "parallelogram|平行四边形|▱",
    "rectangle": "rectangle|矩形|长方形",
    "rhombus": "rhombus|菱形",
    "square": "square|正方形",
    "trapezoid": "trapezium|trapezoid|梯形",
    "isosceles_trapezoid": "isosceles (trapezium|trapezoid)|等腰梯形",
    "kite": "kite|筝形",
}.items():
    LEXICON.words("polygon_kind", (_kind, 4), _wording)
for _count, _wording in {
    5: "pentagon|五边形",
    6: "hexagon|六边形",
    7: "heptagon|七边形",
    8: "octagon|八边形",
    9: "nonagon|九边形",
    10: "decagon|十边形",
    12: "dodecagon|十二边形",
}.items():
    LEXICON.words("polygon_kind", ("", _count), f"[convex|凸] ({_wording})")
    LEXICON.words("polygon_kind", ("regular", _count), f"(regular|正) ({_wording})")


@LEXICON.rule("figure", f"{ARTICLE} <polygon_kind:kind> [[的] (纸片|纸)|sheet] [<polygon:name>]")
def _figure(kind: Kind, name: str = "") -> str | None:
    predicate, count = kind
    return role("polygon", name, predicate, str(count)) if len(points_in(name)) in (0, count) else None


spelled(LEXICON, "signed_parallelogram", "▱({points})")
LEXICON.add("figure", "<signed_parallelogram>", lambda name: _figure(("parallelogram", 4), name))
LEXICON.same("shape", "<figure>")
LEXICON.add("shape", "<polygon>", lambda name: _figure(("", len(points_in(name))), name))
LEXICON.add("clause", "<figure> [中]", lambda shape: (Item("subject", shape),))


@LEXICON.rule("fact", f"[quadrilateral|四边形] <polygon> ({BE}|是|为|,) [a|an|一个] <polygon_kind>")
def _is_of_a_kind(name: str, kind: Kind) -> Items | None:
    shape = _figure(kind, name)
    return (Item("subject", shape),) if shape else None


LEXICON.add(
    "fact",
    "[四边形] <polygon> (and|与|和|,) [四边形] <polygon> (are [both]|(都|均) (是|为)) <polygon_kinds>",
    of_both(_is_of_a_kind),
)


LEXICON.same("polygon_kinds", "<polygon_kind>")
for _kind in ("square", "rectangle", "parallelogram"):
    LEXICON.words("polygon_kinds", (_kind, 4), f"{_kind}s")


def _part(name: str, shape: str) -> str | None:
    return role("polygon_part", name, shape) if not shape or shape.startswith("@polygon") else None


for _name, _english, _chinese in (
    ("length", "length", "长"),
    ("width", "width|breadth", "宽"),
    ("diagonal", "diagonal", "[一条|另一条] 对角线"),
    ("upper_base", "(upper|top) base", "上底"),
    ("lower_base", "(lower|bottom) base", "下底"),
    ("apothem", "apothem", "边心距"),
    ("next_corner", "(adjacent|consecutive) angle|angle (adjacent|next) to it", "[与 (它|之|其)] 相邻的 [内] 角|邻角"),
    ("exterior", "exterior angle", "(每个|每一个|一个) 外角"),
):
    LEXICON.add(
        "part",
        f"{SIZE * (_name != 'length')} {ONE} ({_english}) {OF}|{WHOSE} ({_chinese}) {LONG}",
        lambda shape="", name=_name: _part(name, shape),
    )
LEXICON.add("part", f"{SIZE} {EACH} exterior angle {OF}", lambda shape="": _part("exterior", shape))
LEXICON.add(
    "part",
    f"{SIZE} {EACH} diagonal {OF}",
    lambda shape="": (diagonal := _part("diagonal", shape)) and role("each", diagonal, diagonal),
)
for _name, _english, _chinese in (
    ("diagonal", "diagonals", "[两|两条] 对角线"),
    ("parallel_side", "parallel sides|bases", "两底|上 [,] 下底"),
):
    LEXICON.add(
        "sort",
        f"{SIZE} [the|its] [two] ({_english}) {OF}|{WHOSE} ({_chinese}) {LONG}",
        lambda shape="", name=_name: _part(name, shape),
    )
LEXICON.add("fact", "legs (of|of length) <value>", lambda value: relations(f"{_part('leg', '')} = {value}"))
LEXICON.add(
    "fact",
    "[is] <value> long (and|,) <value> wide",
    lambda length, width: relations(f"{_part('length', '')} = {length}", f"{_part('width', '')} = {width}"),
)

LEXICON.add(
    "edge", "([the|its] (diagonal|diagonals)|[其|两条] 对角线) <pair>", lambda line: role("being", "segment", line)
)
LEXICON.add(
    "fact",
    f"[the|its] diagonals {OF} (meet|intersect|cross) at <point:point>|{WHOSE} [两条] 对角线 [相] 交于 <point:point>"
    f"|<point:point> (是|为) {WHOSE} 对角线 [的] 交点"
    f"|<point:point> {BE} the [point of] intersection of (the|its) diagonals {OF}",
    lambda point, shape="": relations(role("diagonals_meet", point, shape)),
)

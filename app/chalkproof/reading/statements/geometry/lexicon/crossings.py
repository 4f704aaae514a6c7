"""Lines, named or only described, and the points where they cross."""

from typing import NamedTuple

from chalkproof.geometry.notation import points_in
from chalkproof.reading.statements.geometry.meanings import (
    BE,
    IN_TURN,
    THE_CIRCLE,
    Drafts,
    Items,
    add_list,
    relations,
    role,
)
from chalkproof.reading.statements.rules import Lexicon

LEXICON = Lexicon()


class Locus(NamedTuple):
    """`on` puts the point `{}` on it, and `facts` are what describing it has said."""

    on: str
    facts: Drafts = ()

    def holding(self, point: str) -> str:
        return self.on.replace("{}", point)


Crossings = tuple[tuple[str, Locus], ...]


def _along(line: str, how: str, *facts: str) -> Locus:
    return Locus(role("put", "{}", line, how), facts)


LEXICON.add("locus", "[连接|连结] <edge>", lambda line: _along(line, "on_segment"))
LEXICON.add("locus", "[the] (line|直线) <pair>", lambda line: _along(line, "on_line"))
LEXICON.add("locus", "[the] (ray|射线) <pair>", lambda line: _along(line, "on_ray"))
LEXICON.add(
    "locus",
    "<edge> (produced|extended)|the extension of <edge>|<edge> [的] 延长线|(延长|extend|produce) <edge>"
    "|(连接|连结) <pair> [,] 并延长",
    lambda line: _along(line, "on_extension"),
)
LEXICON.add("locus", "<circle>", lambda circle: Locus(f"on_circle({{}}, {circle})"))
LEXICON.add(
    "locus",
    "[the] [angle|internal] bisector of <angle>|[作] <angle> 的 [角] 平分线",
    lambda angle: Locus(f"bisects({role('vertex', angle)}{{}}, {angle})"),
)
LEXICON.add(
    "locus",
    "[the] perpendicular bisector of <side>|[作] <side> 的 (垂直平分线|中垂线)",
    lambda side: Locus(role("equidistant", "{}", side)),
)
LEXICON.add(
    "locus",
    "[the|a] line (through|from) <point:point> [drawn] <doing:doing>|[the|a] line <doing:doing> through <point:point>"
    "|过 <point:point> [作|的] <doing:doing> [的直线]",
    lambda point, doing: Locus(doing.replace("{}", f"{point}{{}}")),
)
LEXICON.add(
    "locus",
    "[the] tangent [to <circle:circle>] at <point:point>|过 <point:point> (作|的) [<circle:circle> 的] 切线",
    lambda point, circle=THE_CIRCLE: Locus(f"tangent_at({point}, {point}{{}}, {circle})"),
)


@LEXICON.rule("locus", "[过 <point> 作|作|draw] <line_fact:said>")
def _drawn(*through: str, said: tuple[str, str]) -> Locus:
    line, fact = said
    passing = (role("put", point, line, "on_line") for point in through if points_in(point) and point not in line)
    return _along(line, "on_line", fact, *passing)


add_list(LEXICON, "locus", "loci")
LEXICON.add(
    "two_rays", "(rays|射线) <pair> (and|与|和|,) <pair>", lambda *rays: tuple(_along(ray, "on_ray") for ray in rays)
)


@LEXICON.rule(
    "crossing",
    f"[to] (meets|meet|meeting|intersects|cuts|crosses) <loci> [again] at <points> {IN_TURN}",
    "[分别] 交 <loci> 于 <points>",
    "[分别] (与|和) <loci> [分别] [相] 交于 <points>",
    "(与|和) <loci> 的交点 [分别] (为|是) <points>",
)
def _crossing(loci: tuple[Locus, ...], points: Drafts) -> Crossings | None:
    is_circle = len(loci) == 1 and loci[0].on.startswith("on_circle")
    crossed = loci * len(points) if is_circle else loci
    return tuple(zip(points, crossed, strict=True)) if len(crossed) == len(points) else None


LEXICON.same("crossings", "<crossing>")
LEXICON.add("crossings", "<crossings> [,] [and|且|并] <crossing>", lambda others, last: others + last)


@LEXICON.rule("fact", "<locus> [,] [and|且|并] <crossings>")
def _crosses(locus: Locus, crossings: Crossings) -> Items:
    drafts = list(locus.facts)
    for point, crossed in crossings:
        # A secant is named by either of the two points where it cuts a circle.
        is_secant = sum(other == crossed for _, other in crossings) > 1
        on_it = locus.holding(point).replace("on_segment", "on_line") if is_secant else locus.holding(point)
        drafts += (*crossed.facts, on_it, crossed.holding(point))
    return relations(*drafts)


@LEXICON.rule(
    "fact",
    "<loci> 分别 (交 <locus> 于|与 <locus> [相] 交于) <points>",
    "<loci> (meet|cut) <locus> [again] at <points> [,] respectively",
)
@LEXICON.rule(
    "outranking_fact", "<two_rays> (分别 (交 <locus> 于|与 <locus> [相] 交于)|(meet|cut) <locus> at) <points>"
)
def _each_crosses(loci: tuple[Locus, ...], crossed: Locus, points: Drafts) -> Items | None:
    if len(loci) < 2 or len(loci) != len(points):
        return None
    return tuple(item for locus, point in zip(loci, points, strict=True) for item in _meet((locus, crossed), point))


LEXICON.add("two_loci", "<locus> (and|与|和|,) <locus>", lambda one, other: (one, other))
# In "高AD和BE" the word names both lines, which outranks its naming only the first.
LEXICON.same("two_loci", "<two_of_a_sort>")
LEXICON.add("two_of_a_sort", "<line_pair>", lambda lines: tuple(_along(line, "on_segment") for line in lines))
for _part, _english, _chinese in (
    ("median", "medians", "中线"),
    ("altitude", "altitudes|heights", "高|高线"),
    ("bisector", "[angle] bisectors", "角平分线"),
):
    LEXICON.add(
        "two_of_a_sort",
        f"[the] ({_english}) <pair> and <pair>|[两条] ({_chinese}) <pair> (,|与|和) <pair>",
        lambda *lines, part=_part: tuple(_along(role(f"named_{part}", line), "on_line") for line in lines),
    )
LEXICON.add(
    "two_loci",
    "(延长 <pair> (与|和|,) <pair>)|<pair> (and|与|和|,) <pair> (的延长线|are (produced|extended) to)",
    lambda *lines: tuple(_along(line, "on_extension") for line in lines),
)


@LEXICON.rule(
    "fact",
    "<two_loci:loci> ((meet|intersect|cross) at|[相] 交于|的交点 (为|是)) <point:point>",
    f"<point:point> ({BE} the [point of] intersection of <two_loci:loci>|(是|为) <two_loci:loci> 的交点)",
)
@LEXICON.rule(
    "outranking_fact",
    "<two_of_a_sort:loci> ([相] 交于|的交点 (为|是)) <point:point>|<point:point> (是|为) <two_of_a_sort:loci> 的交点",
)
def _meet(loci: tuple[Locus, Locus], point: str) -> Items:
    one, other = loci
    return relations(*one.facts, *other.facts, one.holding(point), other.holding(point))


LEXICON.add(
    "outranking_fact",
    "[the] (lines|line|直线) <pair> (and|与|和|,) [line|直线] <pair> ((meet|intersect|cross) at|[相] 交于) <point>",
    lambda one, other, point: _meet((_along(one, "on_named_line"), _along(other, "on_named_line")), point),
)


@LEXICON.rule("fact", "<locus> , 垂足 (为|是) <point>")
def _to_its_foot(locus: Locus, foot: str) -> Items | None:
    base = locus.on.partition("⊥")[2]
    return relations(locus.holding(foot), role("put", foot, base, "on_line")) if base and not locus.facts else None

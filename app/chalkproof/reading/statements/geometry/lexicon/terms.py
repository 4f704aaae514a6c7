"""Values, and the quantities that have them."""

from collections.abc import Callable

from chalkproof.geometry.notation import is_relation, parse_formal
from chalkproof.maths import tree
from chalkproof.reading.statements.geometry.meanings import COMMA, THE_TRIANGLE, Drafts, add_list, role
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token
from chalkproof.system.errors import ChalkproofError, LimitError

LEXICON = Lexicon()

_ITS = "[the|its|a|an|它的|其]"
OF = "[(of|in) <shape:shape>]"
WHOSE = "[<shape:shape> [的]|它的|其]"


def parsed(token: Token) -> tree.Node | None:
    try:
        return parse_formal(token.text)
    except LimitError:
        raise
    except ChalkproofError:
        return None


def _formula(wanted: Callable[[tree.Node], bool]) -> Callable[[Token], str | None]:
    def text(token: Token) -> str | None:
        node = parsed(token)
        return token.text if node and not is_relation(node) and not tree.is_a(node, "list") and wanted(node) else None

    return text


def _names_points(node: tree.Node) -> bool:
    return any(name[0].isupper() for name in tree.symbols(node))


# An amount names no points; a measure does.
LEXICON.add("amount", "<maths>", _formula(lambda node: not _names_points(node)))
LEXICON.add("measure", "<maths>", _formula(_names_points))
LEXICON.add("lettered", "<maths>", _formula(lambda node: not _names_points(node) and bool(tree.symbols(node))))

for _unit, _wording in {
    "mm": "millimetres|millimeters|毫米",
    "cm": "centimetres|centimeters|centimetre|centimeter|厘米",
    "dm": "decimetres|decimeters|分米",
    "m": "metres|meters|metre|meter|米",
    "km": "kilometres|kilometers|kilometre|kilometer|千米|公里",
    "in": "inches|inch",
    "ft": "feet|foot",
    "yd": "yards|yard",
    "mi": "miles|mile",
}.items():
    LEXICON.words("length_unit", _unit, _wording, *[_unit] * (_unit != "in"))
    LEXICON.words("area_unit", _unit, f"(square|sq [.]|平方) ({_wording}|{_unit})")


@LEXICON.rule("value", "<amount> [<length_unit:unit>|<area_unit:square>|units|square units] [long]")
def _value(amount: str, unit: str = "", square: str = "") -> str:
    return f"({amount}) \\mathrm{{{unit or square}}}{'^2' * bool(square)}" if unit or square else amount


LEXICON.add("value", "<amount> (degrees|degree|deg|度)", lambda amount: f"({amount})°")
LEXICON.add("value", "<amount> (degrees|度) <amount> (minutes|分)", lambda degrees, minutes: f"{degrees}°{minutes}′")
add_list(LEXICON, "value")
# "3,4,5" with no spaces is one formula.
LEXICON.add(
    "values",
    "<maths>",
    lambda token: tuple(token.text.split(",")) if token.text.count(",") > 1 and "(" not in token.text else None,
)

LEXICON.same(
    "quantity",
    "<measure>",
    "[the] [exact] (length|lengths|distance|measure) [of] <segment>",
    "<segment> [的] (长|长度)",
    "(切线长|弦长|边长) <pair>",
    "[the] [exact] (size|sizes|measure|measures|value|degree measure) of <angle>",
    "<angle> [的] (度数|大小)",
    "[[the] (size|measure|value) of] (<numbered_angle>|[the] angle <lettered>)",
    "<numbered_angle> [的] (度数|大小)",
    "[the] [exact] (value|values) of (<measure>|<lettered>)",
    "(<measure>|<lettered>) 的值",
    "[the] (ratio|side) <lettered>",
    "[the] ratio <measure>",
    "边 <lettered> [的长]",
    "<segment>",
    "<angle>",
    "<part>",
    "<shape_measure>",
)
LEXICON.same("unbounded", "[[the] (line|side)] <pair>")
LEXICON.add("quantity", "[the] distance (from|between) <point> (to|and) <point>", lambda first, second: first + second)
LEXICON.add(
    "quantity",
    "[the] [perpendicular] distance (from <point> to|of <point> from) <side>|<point> 到 <side> 的距离"
    # The nearest point of a segment or a ray may be its end.
    "|[the] shortest distance (from <point> to|of <point> from) (<unbounded>|<plain_side>)",
    lambda point, side: role("distance", point, side),
)
for _name, _english, _chinese in (("area", "area", "面积"), ("perimeter", "perimeter", "周长")):
    LEXICON.add(
        "shape_measure",
        f"{_ITS} [exact] {_english} {OF}|<shape:shape> {_english}|{WHOSE} {_chinese}",
        lambda shape="", name=_name: f"{name}({shape})" if shape else role("its", name),
    )
LEXICON.words("quantity", f"area({THE_TRIANGLE})", "the triangle's area")
LEXICON.words("quantity", f"perimeter({THE_TRIANGLE})", "the triangle's perimeter")
for _name, _english, _chinese in (("sin", "sine", "正弦"), ("cos", "cosine", "余弦"), ("tan", "tangent", "正切")):
    LEXICON.add(
        "quantity",
        f"[the] {_english} of (<angle>|<part>)|(<angle>|<part>) 的 {_chinese} [值]",
        lambda angle, name=_name: f"\\{name}({angle})",
    )
LEXICON.add(
    "quantity",
    "[the (size|measure) of] [the|an] exterior angle at <point>|<point> 处的外角|<angle> 的外角 [的度数]",
    lambda corner: f"@exterior_angle({corner.removeprefix('∠')})",
)
for _name, _english, _chinese in (
    ("least", "minimum|least|smallest|shortest", "最小值"),
    ("greatest", "maximum|greatest|largest|longest", "最大值"),
):
    LEXICON.add(
        "quantity",
        f"[the] ({_english}) [possible] ((value|length) of <quantity>|<measure>|<shape_measure>)"
        f"|<quantity> [的] {_chinese}",
        lambda term, name=_name: f"{name}({term})",
    )
LEXICON.add(
    "quantity",
    "[the] ratio of <quantity> to <quantity>|<quantity> 与 <quantity> (之比|的比|的比值)",
    lambda top, bottom: rf"\frac{{{top}}}{{{bottom}}}",
)
for _name, _english, _chinese in (("area", "areas", "面积"), ("perimeter", "perimeters", "周长")):
    LEXICON.add(
        "quantity",
        f"[the] ratio of the {_english} of <shape> and <shape>|<shape> (与|和) <shape> 的 {_chinese} (之比|比|的比)",
        lambda top, bottom, name=_name: rf"\frac{{{name}({top})}}{{{name}({bottom})}}",
    )
for _whole, _english, _chinese in (("90°", "complement", "余角"), ("180°", "supplement", "补角")):
    LEXICON.add(
        "quantity",
        f"[the] {_english} of <angle>|<angle> 的 {_chinese} [的度数]",
        lambda angle, whole=_whole: f"({whole} - {angle})",
    )
LEXICON.add(
    "quantity",
    "[the] [perpendicular] distance of <side> from <point>",
    lambda side, point: role("distance", point, side),
)
LEXICON.add(
    "quantity",
    "[the] distance between [the] [parallel] [lines|chords] <pair> and <pair>"
    "|<segment> (与|和|,) <segment> [之] 间的距离",
    lambda line, other: role("gap", line, other),
)
LEXICON.add("quantity", "[the (size|measure) of] [the] reflex <angle>", lambda angle: f"(360° - {angle})")
add_list(LEXICON, "quantity", "quantities")


def _owned(draft: str, shape: str) -> str:
    """The draft, with the shape that it belongs to mentioned on the way."""
    return role("within", shape) + draft if shape else draft


SIZE = "[[the] [exact] (length|lengths|size|sizes|measure|measures) of]"
ONE = "[the|its|a|an|one|one of (the|its)|the other|its other|another]"
EACH = "(each|each of (the|its))"
LONG = "[[的] (长|长度|度数|大小)]"
for _name, _english, _chinese in (
    ("hypotenuse", "hypotenuse", "斜边"),
    ("leg", "leg|equal side|one of (the|its) [two] (legs|equal sides)", "[一|一条|另一|另一条] (直角边|腰)"),
    ("base", "base", "底边|底"),
    ("side", "[third|remaining|missing|unknown] side [length]", "[一|一条|另一|另一条|第三|第三条] 边"),
    ("apex", "(vertex|apex) angle", "顶角"),
    ("base_angle", "base angle|base angles", "[一个] 底角"),
    ("acute_angle", "acute angle|one of (the|its) acute angles", "[一个|另一个] 锐角"),
    (
        "corner",
        "[third|fourth|remaining|missing|unknown] [interior] angle|one of (the|its) angles",
        "(一个|另一个|第三个|第四个) [内] 角",
    ),
    ("included_angle", "included angle|angle between them", "[它们的|这两边的] 夹角"),
    ("largest_angle", "(largest|greatest|biggest) angle", "最大 [的] [内] 角"),
    ("smallest_angle", "(smallest|least) angle|smaller acute angle", "最小 [的] [内] 角|较小 [的] 锐角"),
    ("longest_side", "longest side", "最长 [的] 边"),
    ("shortest_side", "shortest side|shorter leg", "最短 [的] 边"),
):
    LEXICON.add(
        "part",
        f"{SIZE} {ONE} ({_english}) {OF}|{WHOSE} ({_chinese}) {LONG}",
        lambda shape="", name=_name: _owned(role(name), shape),
    )
for _name, _wording in (
    ("leg", f"{SIZE} ({EACH} (leg|equal side)|each of (the|its) [two] (legs|equal sides)) {OF}"),
    ("side", f"{SIZE} {EACH} side [length] {OF}"),
    ("base_angle", f"{SIZE} {EACH} base (angle|angles) {OF}"),
    ("acute_angle", f"{SIZE} {EACH} acute angle {OF}"),
    ("corner", f"{SIZE} {EACH} [remaining|missing|unknown] [interior] angle {OF}|{WHOSE} 每 [一] 个 [内] 角 {LONG}"),
):
    LEXICON.add("part", _wording, lambda shape="", name=_name: role("each", *[_owned(role(name), shape)] * 2))
# “One height” or “the other height” need not be the one to the base.
LEXICON.add(
    "part",
    f"{SIZE} [the|its|a] [perpendicular] (height|altitude) {OF}|{WHOSE} 高 {LONG}",
    lambda shape="": _owned(role("height"), shape),
)
LEXICON.add("part", f"{SIZE} an altitude {OF}", lambda shape="": _owned(role("any_altitude"), shape))
for _name, _english, _chinese in (("height", "height|altitude", "高|高线"), ("median", "median", "中线")):
    LEXICON.add(
        "part",
        f"{SIZE} {_ITS} ({_english}) [drawn] (to|on|onto) <side:side>|{WHOSE} <side:side> 上的 ({_chinese}) {LONG}",
        lambda side, shape="", name=_name: _owned(role(name, side), shape),
    )
    LEXICON.add(
        "part",
        f"{SIZE} {_ITS} ({_english}) [drawn] from <point:apex> [(to|onto) <side:side>]",
        lambda apex, side="", name=_name: role(name, side or role("opposite", apex), apex),
    )

# Several parts of one sort, whose values follow.
for _name, _english, _chinese in (
    ("leg", "legs|(shorter|perpendicular) sides", "[两|两条] 直角边"),
    ("equal_leg", "equal sides", "两腰"),
    ("side", "sides|side lengths", "[两|两条|三|三条] [邻] 边"),
    ("corner", "[interior] angles", "(两个|三个|四个|两|三) [内] 角"),
    ("acute_angle", "acute angles", "(两个|两) 锐角"),
):
    LEXICON.add(
        "sort",
        f"{SIZE} [the|its] [[other] two|three|four|(two|three) of (the|its)] ({_english}) {OF}"
        f"|{WHOSE} ({_chinese}) {LONG}",
        lambda shape="", name=_name: _owned(role(name), shape),
    )
for _count, _english, _chinese in ((2, "two", "两"), (3, "three", "三")):
    LEXICON.add(
        "counted_sides",
        f"{SIZE} [the|its] {_english} [of (the|its)] sides {OF}|{WHOSE} {_chinese} [条] 边 {LONG}",
        lambda shape="", count=_count: (_owned(role("side"), shape),) * count,
    )


@LEXICON.rule("quantities", f"{SIZE} [the] angles [at] <points>")
def _angles_by_letter(points: Drafts) -> Drafts:
    return tuple(f"∠{point}" for point in points)


LEXICON.add("quantities", f"<quantities> {COMMA} <lettered>", lambda others, last: (*others, last))
LEXICON.add("quantities", "<lettered>", lambda only: (only,))
LEXICON.words(
    "quantities",
    (role("corner"),) * 2,
    f"{SIZE} (the|its) (other two|two other|remaining [two]|other) angles",
    "[它的] (另外两个|另两个|其余两个) [内] 角 [的度数]",
)
LEXICON.words(
    "quantities",
    tuple(role("every_angle", str(rank)) for rank in range(3)),
    f"{SIZE} (all [three|the]|the [three]|its [three]) angles [of the triangle]",
    "[它的|这个三角形的|这个三角形] (各|各个|三个) [内] 角 [的度数]",
)

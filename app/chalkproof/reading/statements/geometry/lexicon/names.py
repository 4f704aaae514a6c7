"""Points, segments, angles and triangles, by their letters or by their part in a triangle."""

import re

from chalkproof.geometry.notation import POINT
from chalkproof.reading.statements.geometry.meanings import COMMA, Drafts, Stretch, add_list, role
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

LEXICON = Lexicon()


def spelled(lexicon: Lexicon, category: str, pattern: str) -> None:
    """A formula that is only a name. In the pattern, `{point}` is one point and `{points}` two or more."""
    compiled = re.compile(pattern.replace("{points}", f"(?:{POINT}){{2,}}").replace("{point}", f"(?:{POINT})"))

    def letters(token: Token) -> str | None:
        match = compiled.fullmatch(re.sub(r"[{} ]", "", token.text))
        return match[1] if match else None

    lexicon.add(category, "<maths>", letters)


spelled(LEXICON, "letter", "({point})")
spelled(LEXICON, "pair", "({point}{2})")
spelled(LEXICON, "triple", "({point}{3})")
spelled(LEXICON, "polygon", "({point}{4,})")
spelled(LEXICON, "signed_triangle", "△({point}{3})")
spelled(LEXICON, "right_triangle", "Rt△({point}{3})")
spelled(LEXICON, "signed_angle", "∠({point}|{point}{3})")
spelled(LEXICON, "numbered_angle", r"(∠\d\d?)")

LEXICON.same("point", "[[the|a] (point|points|vertex)|点|顶点] <letter>", "<letter> 点")

# A `segment` is lettered, whatever it is called. An `edge` is one that is not called a line or a ray.
LEXICON.same("edge", "[the] [side|sides|segment|segments|line segment|边|线段] <pair>", "<pair> 边")
LEXICON.same("segment", "<edge>", "[the] (line|ray|直线|射线) <pair>")
for _name, _wording in {
    "hypotenuse": "hypotenuse|斜边",
    "base": "base|底边|底",
    "leg": "leg|legs|[两] (直角边|腰)",
    "altitude": "altitude|height|高|高线",
    "median": "median|中线",
    "bisector": "[angle] bisector|角平分线",
}.items():
    LEXICON.add("edge", f"[the] ({_wording}) <pair>", lambda pair, name=_name: role(f"named_{name}", pair))
    if _name in ("altitude", "median"):
        LEXICON.add(
            "edge",
            f"<side:side> 上的 ({_wording}) <pair:pair>|[the] ({_wording}) <pair:pair> (to|on|onto) <side:side>",
            lambda pair, side, name=_name: role(f"named_{name}", pair, side),
        )

# A side that a line is drawn to, which may have no letters.
LEXICON.same("side", "<segment>|<plain_side>")
LEXICON.words("plain_side", role("hypotenuse"), "[the|its] hypotenuse", "斜边")
LEXICON.words("plain_side", role("base"), "[the|its] base", "底边")
LEXICON.words("plain_side", role("leg"), "(a|one) leg", "[一] 腰")

# Where a point may be: the predicate that puts it there, and the line. In “直线AB、AC” the word is for both.
LEXICON.add("stretch", "<edge>|<plain_side>", lambda side: ("on_segment", side))
for _how, _wording in (("on_line", "line|lines|直线"), ("on_ray", "ray|rays|射线")):
    LEXICON.add("stretch", f"[the] ({_wording}) <pair>", lambda pair, how=_how: (how, pair))
LEXICON.add("stretches", "<stretch>", lambda only: (only,))
LEXICON.add("stretches", f"<stretches> {COMMA} <pair>", lambda others, pair: (*others, (others[-1][0], pair)))


@LEXICON.rule("stretches", f"<stretches> {COMMA} <stretch>")
def _further(others: tuple[Stretch, ...], last: Stretch) -> tuple[Stretch, ...] | None:
    return None if last[0] == "on_segment" != others[-1][0] else (*others, last)


LEXICON.add("angle", "[the] <signed_angle>|[the] angle at <letter>|角 (<letter>|<triple>)", lambda name: f"∠{name}")
LEXICON.add(
    "angle", "[the] (vertex|apex) <signed_angle>|顶角 (<signed_angle>|<letter>)", lambda name: role("named_apex", name)
)

for _kind, _wording in {
    "right": "right|right [-] (angled|angle)|直角",
    "isosceles": "isosceles|等腰",
    "equilateral": "equilateral|等边|正",
    "acute": "acute [[-] angled]|锐角",
    "obtuse": "obtuse [[-] angled]|钝角",
}.items():
    LEXICON.words("kind", _kind, _wording)
LEXICON.add("kinds", "<kind>", lambda kind: (kind,))
LEXICON.add("kinds", "<kinds> [,|and] <kind>", lambda others, kind: (*others, kind))

ARTICLE = "[a|an|the|this|that|一个|一张|某|该|此|这个]"


@LEXICON.rule(
    "triangle",
    f"{ARTICLE} [<kinds:kinds>] (triangle|三角形) [纸片] [<triple:name>|<signed_triangle:name>]",
    f"{ARTICLE} [<kinds:kinds>] <signed_triangle:name>",
    f"{ARTICLE} [<kinds:kinds>] <right_triangle:right>",
    "(<triple:name>|<signed_triangle:name>) , (a|an) <kinds:kinds> triangle",
)
def _triangle(name: str = "", right: str = "", kinds: Drafts = ()) -> str:
    return role("triangle", name or right, *kinds, *["right"] * bool(right))


# Whose area or perimeter it is: there the letters alone are enough.
LEXICON.same("shape", "<triangle>")
LEXICON.add("shape", "<triple>", lambda name: role("triangle", name))

LEXICON.add(
    "edge",
    "<edge:line> of <shape:shape>|<shape:shape> (的 <edge:line>|(边|对角线) <pair:line>)",
    lambda line, shape: role("first", line, shape),
)
LEXICON.add("edge", "<triangle> 斜边 <pair>", lambda shape, line: role("named_hypotenuse", line, "", shape))

for _member in ("point", "segment", "angle", "side"):
    add_list(LEXICON, _member)
LEXICON.same("points", "<points> (两点|三点|四点)")

"""Points, segments, angles and triangles, by their letters or by their part in a triangle."""

import re

from chalkproof.geometry.notation import POINT
from chalkproof.reading.statements.geometry.meanings import Drafts, add_list, role
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

LEXICON = Lexicon()


def _spelled(category: str, pattern: str) -> None:
    def letters(token: Token) -> str | None:
        match = re.fullmatch(pattern, re.sub(r"[{} ]", "", token.text))
        return match[1] if match else None

    LEXICON.add(category, "<maths>", letters)


_spelled("letter", f"({POINT})")
_spelled("pair", f"((?:{POINT}){{2}})")
_spelled("triple", f"((?:{POINT}){{3}})")
_spelled("polygon", f"((?:{POINT}){{4,}})")
_spelled("signed_triangle", f"△((?:{POINT}){{3}})")
_spelled("right_triangle", f"Rt△((?:{POINT}){{3}})")
_spelled("signed_angle", f"∠({POINT}|(?:{POINT}){{3}})")

LEXICON.same("point", "[[the|a] (point|points|vertex)|点|顶点] <letter>", "<letter> 点")

LEXICON.same(
    "segment", "[the] [side|sides|segment|segments|line|line segment|ray|边|线段|直线|射线] <pair>", "<pair> 边"
)
for _name, _wording in {
    "hypotenuse": "hypotenuse|斜边",
    "base": "base|底边|底",
    "leg": "leg|legs|直角边|腰",
    "altitude": "altitude|height|高|高线",
    "median": "median|中线",
    "bisector": "[angle] bisector|角平分线",
}.items():
    LEXICON.add("segment", f"[the] ({_wording}) <pair>", lambda pair, name=_name: role(f"named_{name}", pair))
    if _name in ("altitude", "median"):
        LEXICON.add(
            "segment",
            f"<side:side> 上的 ({_wording}) <pair:pair>|[the] ({_wording}) <pair:pair> (to|on|onto) <side:side>",
            lambda pair, side, name=_name: role(f"named_{name}", pair, side),
        )

# A side that a line is drawn to, which may have no letters.
LEXICON.same("side", "<segment>")
LEXICON.words("side", role("hypotenuse"), "[the|its] hypotenuse", "斜边")
LEXICON.words("side", role("base"), "[the|its] base", "底边")
LEXICON.words("side", role("leg"), "(a|one) leg", "[一] 腰")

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

_ARTICLE = "[a|an|the|this|that|一个|某|该|此|这个]"


@LEXICON.rule(
    "triangle",
    f"{_ARTICLE} [<kinds:kinds>] (triangle|三角形) [<triple:name>|<signed_triangle:name>]",
    f"{_ARTICLE} [<kinds:kinds>] <signed_triangle:name>",
    f"{_ARTICLE} [<kinds:kinds>] <right_triangle:right>",
    "(<triple:name>|<signed_triangle:name>) , (a|an) <kinds:kinds> triangle",
)
def _triangle(name: str = "", right: str = "", kinds: Drafts = ()) -> str:
    return role("triangle", name or right, *kinds, *["right"] * bool(right))


# Whose area or perimeter it is: there the letters alone are enough.
LEXICON.same("shape", "<triangle>", "[[the] quadrilateral|四边形] <polygon>")
LEXICON.add("shape", "<triple>", lambda name: role("triangle", name))

for _member in ("point", "segment", "angle", "side"):
    add_list(LEXICON, _member)

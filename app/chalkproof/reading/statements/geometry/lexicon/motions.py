"""Folding, reflecting and rotating; and shapes that are congruent or similar."""

import re

from chalkproof.geometry.notation import POINT
from chalkproof.reading.statements.geometry.meanings import (
    BE,
    IN_TURN,
    Drafts,
    Item,
    Items,
    Stretch,
    mentions,
    relations,
    role,
)
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

LEXICON = Lexicon()

_FOLD = "(折叠|翻折|对折) [后]"
_JUST = "[恰好|正好|刚好|恰]"

LEXICON.same("moving", "<shape>|<segment>")


@LEXICON.rule(
    "clause",
    f"[将|把] [<moving:shape>|纸片|它] [沿 [着] <segment:crease> [所在 [的] 直线]] {_FOLD}",
    "[<moving:shape>|it] is folded [(along|about|over) <segment:crease>]",
    "fold <moving:shape> [(along|about|over) <segment:crease>]",
    "折叠 <moving:shape>",
    "折痕 (为|是) <segment:crease>|[the] crease is <segment:crease>",
)
def _folded(shape: str = "", crease: str = "") -> Items:
    is_named_polygon = shape.startswith("@polygon")
    said = mentions(*[role("moved", shape)] * bool(shape), *[role("crease", crease)] * bool(crease))
    return (Item("subject", shape), *said) if is_named_polygon else said


# Which way a figure turns depends on how it is drawn, so both ways are cases.
_WAY = "[[按] (顺时针|逆时针) [方向]|clockwise|anticlockwise|counterclockwise|(anti|counter) - clockwise]"


@LEXICON.rule(
    "clause",
    f"[将|把] <moving:shape> 绕 [着] [其|它的] <point:pivot> {_WAY} 旋转 [<value:angle>] [后]",
    f"(<moving:shape> is rotated|rotate <moving:shape>) {_WAY} [[by|through] <value:angle>] {_WAY}"
    f" (about|around) <point:pivot> {_WAY}",
    f"(<moving:shape> is rotated|rotate <moving:shape>) {_WAY} (about|around) <point:pivot> {_WAY}"
    f" (by|through) <value:angle> {_WAY}",
)
def _rotated(shape: str, pivot: str, angle: str = "") -> Items:
    return mentions(role("moved", shape), role("pivot", pivot)) + relations(
        *[f"{role('turn')} = {angle}"] * bool(angle)
    )


LEXICON.add(
    "clause",
    f"[将|把] <triangle> 绕 [着] [其|它的] 直角顶点 <letter> {_WAY} 旋转 [<value>] [后]",
    lambda shape, pivot, angle="": (
        Item("subject", shape),
        *relations(f"∠{pivot} = 90°"),
        *_rotated(shape, pivot, angle),
    ),
)
LEXICON.words("part", role("turn"), "旋转角 [的度数]", "the angle of rotation")
LEXICON.add(
    "clause",
    "(得到|得|至|到) <moving> [的位置|处]|(to [give|get|form|become]|onto|giving) <moving>",
    lambda shape: relations(role("image_of_it", shape)),
)


@LEXICON.rule(
    "fact",
    f"<points:points> [分别] {_JUST} 落 (在|到) [<stretch:place> 上 [的]] <points:images> [处|上|的位置 [上]]",
    f"<points:points> {_JUST} 与 [<stretch:place> 上的] <points:images> 重合",
    f"<points:points> 的对应点 [分别] (为|是|{_JUST} 落在 [<stretch:place> 上的]) <points:images> [处]",
    f"<points:points> 的对应点 <points:images> {_JUST} 落在 <stretch:place> 上",
    "<points:points> (lands|land|falls|fall|goes|is mapped|is taken|coincides) (at|on|to|onto|with) <points:images>"
    f" [on <stretch:place>] {IN_TURN}",
)
def _lands(points: Drafts, images: Drafts, place: Stretch | None = None) -> Items | None:
    if len(points) != len(images):
        return None
    moves = (role("image", point, image) for point, image in zip(points, images, strict=True))
    return relations(*moves, *(f"{place[0]}({image}, {place[1]})" for image in images if place))


LEXICON.add(
    "fact",
    f"<point:image> {BE} the (reflection|mirror image|image) of <point:point> (in|across|over|about) <segment:line>"
    "|<point:point> 关于 <segment:line> 的对称点 [为|是] <point:image>"
    "|<point:image> (是|为) <point:point> 关于 <segment:line> 的对称点"
    "|<point:point> (与|和|,) <point:image> 关于 <segment:line> 对称",
    lambda point, image, line: relations(f"reflection({image}, {point}, {line})"),
)


def _alike(predicate: str, one: str, other: str) -> Items:
    return (Item("shape", one), Item("shape", other), *relations(f"{predicate}({one}, {other})"))


# "△ABC与△DEF相似" leaves open which corners correspond, so it is not read.
for _predicate, _sign in (("congruent", "全等于"), ("similar", "相似于")):
    LEXICON.add(
        "fact",
        f"<shape> (is {_predicate} to|{_sign}) <shape>|[triangles] <shape> and <shape> are {_predicate}",
        lambda one, other, name=_predicate: _alike(name, one, other),
    )

_ALIKE = re.compile(rf"△((?:{POINT}){{3}})([≅∽])△((?:{POINT}){{3}})")


@LEXICON.rule("outranking_fact", "<maths>")
def _alike_in_signs(token: Token) -> Items | None:
    if match := _ALIKE.fullmatch(re.sub("[{} ]", "", token.text)):
        return _alike(
            "congruent" if match[2] == "≅" else "similar", role("triangle", match[1]), role("triangle", match[3])
        )
    return None

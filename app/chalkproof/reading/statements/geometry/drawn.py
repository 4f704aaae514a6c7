"""Adds what a printed figure says to what the statement says."""

import re
from collections.abc import Sequence

from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.geometry.drafts import roles_in
from chalkproof.reading.statements.geometry.meanings import Item
from chalkproof.reading.statements.geometry.passages import Parsed, Said
from chalkproof.reading.statements.geometry.polygon_parts import POLYGON
from chalkproof.reading.statements.geometry.triangle_parts import PART_ROLES
from chalkproof.system.language import Language, Words

_NAMED_SHAPE = re.compile(r"@(?:triangle|polygon)\([A-Z]")
_UNNAMED_SHAPE = re.compile(r"@(?:triangle|polygon)\([,)]")
_WHICH_SHAPE = Words(
    "I cannot tell which shape of the figure the statement means.", "无法确定题目指的是图中的哪个图形。"
)


def with_drawn(passages: Sequence[Parsed], drawn: Sequence[Item], language: Language) -> list[Parsed]:
    """The stem, then the parts. The figure's outline is "the triangle", unless the statement names a shape itself."""
    if not drawn:
        return list(passages)
    outlines = [item for item in drawn if _NAMED_SHAPE.match(item.draft)]
    is_named = bool(_NAMED_SHAPE.search(_drafts(passages)))
    if outlines and not is_named:
        passages = [Parsed([_lettered(said, outlines[0]) for said in each.said], each.doubts) for each in passages]
    stated, (stem, *parts) = _drafts(passages), passages
    has_a_shape = bool(_NAMED_SHAPE.search(stated))
    said = [Said(item, ()) for item in drawn if not (has_a_shape and item in outlines)]
    is_lost = _UNNAMED_SHAPE.search(stated) or (PART_ROLES & {*roles_in(stated)} and not outlines)
    unclear = [doubts.missing(_WHICH_SHAPE, language)] if is_lost and not is_named else []
    return [Parsed([*stem.said, *said], [*stem.doubts, *unclear]), *parts]


def _drafts(passages: Sequence[Parsed]) -> str:
    return " ".join(said.item.draft for passage in passages for said in passage.said)


def _lettered(said: Said, outline: Item) -> Said:
    """With the outline's letters for a shape that has as many corners and no letters."""
    if polygon := POLYGON.fullmatch(outline.draft):
        draft = re.sub(rf"(?<=@polygon\()(?=,\w*,{polygon[3]}\))", polygon[1], said.item.draft)
    else:
        draft = re.sub(r"(?<=@triangle\()(?=[,)])", outline.draft.removeprefix("@triangle(")[:-1], said.item.draft)
    return said._replace(item=said.item._replace(draft=draft))

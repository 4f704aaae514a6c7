"""Adds what a printed figure says to what the statement says."""

import re
from collections.abc import Sequence

from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.geometry.drafts import roles_in
from chalkproof.reading.statements.geometry.meanings import Item
from chalkproof.reading.statements.geometry.passages import Parsed, Said
from chalkproof.reading.statements.geometry.triangle_parts import PART_ROLES
from chalkproof.system.language import Language, Words

_NAMED_SHAPE = re.compile(r"@(?:triangle|polygon)\([A-Z]")
_UNNAMED_SHAPE = re.compile(r"@(?:triangle|polygon)\([,)]")
_WHICH_SHAPE = Words(
    "I cannot tell which shape of the figure the statement means.", "无法确定题目指的是图中的哪个图形。"
)


def with_drawn(stem: Parsed, parts: Sequence[Parsed], drawn: Sequence[Item], language: Language) -> Parsed:
    """The figure's outline is "the triangle", unless the statement names a shape of its own."""
    if not drawn:
        return stem
    stated = " ".join(said.item.draft for passage in (stem, *parts) for said in passage.said)
    outlines = [item for item in drawn if _NAMED_SHAPE.match(item.draft)]
    is_named = bool(_NAMED_SHAPE.search(stated))
    said = [Said(item, ()) for item in drawn if not (is_named and item in outlines)]
    is_unnamed = _UNNAMED_SHAPE.search(stated) or PART_ROLES & {*roles_in(stated)}
    unclear = [doubts.missing(_WHICH_SHAPE, language)] if is_unnamed and not (is_named or outlines) else []
    return Parsed([*stem.said, *said], [*stem.doubts, *unclear])

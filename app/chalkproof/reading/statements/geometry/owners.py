"""Whose side, base or angle a statement means. The words are a triangle's unless another shape has the better claim."""

import re
from collections.abc import Sequence

from chalkproof.reading.statements.geometry.meanings import REPEATED
from chalkproof.reading.statements.geometry.passages import Said

_SHARED_PART = r"@(side|base|height|corner|leg|equal_leg)\(\)"
_OF_A_POLYGON = re.compile(rf"@within\((@polygon\([^()]*\))\)(?:{_SHARED_PART}|@polygon_part\((\w+),\))")
_UNOWNED = re.compile(rf"(?<!\)\)){_SHARED_PART}")
_SETTLES_ALTITUDE = re.compile(r"@base\(\) = |@triangle\([^()]*equilateral")


def with_owners(said: Sequence[Said]) -> list[Said]:
    def speaks_of(shape: str, *kinds: str) -> bool:
        return any(f"@{shape}(" in entry.item.draft for entry in said if not kinds or entry.item.kind in kinds)

    has_triangle = speaks_of("triangle", "subject") or (speaks_of("triangle") and not speaks_of("polygon", "subject"))
    # “An altitude” of a triangle may be any of the three, unless they are alike or a base is given.
    is_one_altitude = not has_triangle or any(_SETTLES_ALTITUDE.search(entry.item.draft) for entry in said)

    def owned(draft: str) -> str:
        draft = draft.replace("@any_altitude()", "@height()") if is_one_altitude else draft
        draft = _OF_A_POLYGON.sub(lambda match: f"@polygon_part({match[2] or match[3]},{match[1]})", draft)
        if has_triangle:
            return draft
        if speaks_of("sector"):
            return draft.replace("@corner()", "arc_angle(@sector())")
        return _UNOWNED.sub(r"@polygon_part(\1,)", draft) if speaks_of("polygon") else draft

    drafts = [owned(entry.item.draft) for entry in said]
    # A polygon's equal sides may be opposite, so the second is not the next one round.
    return [
        entry._replace(item=entry.item._replace(draft=draft.removeprefix(REPEATED)))
        for entry, draft in zip(said, drafts, strict=True)
        if not (draft.startswith(REPEATED) and "@polygon_part" in draft)
    ]

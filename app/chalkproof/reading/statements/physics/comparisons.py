"""Reads two states of one thing: “A spring stretches 4 cm under 6 N. How far does it stretch under 15 N?”

That all else stays the same is taken on trust, so such a reading is always given with a doubt.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from chalkproof.physics.laws.proportions import COMPARISONS, Proportion
from chalkproof.physics.measures import PERCENT
from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.nouns import nouns_in
from chalkproof.reading.statements.physics.proportions import changes_in

_BY_PERCENT = re.compile(r"(?i)(?:(?P<rise>increase[sd])|decrease[sd]|reduced) (?P<lead>by|to) $")
# With these, more than one thing changes, or the quantities are not those of one thing.
_UNLIKE = ("series", "parallel", "transformer", "motor", "falling", "strained", "collision", "towed", "pulley")


def compared(draft: Draft, text: str) -> Draft | None:
    if len(draft.asks) != 1 or not draft.scenes.keys().isdisjoint(_UNLIKE):
        return None
    for proportion in (each for each in COMPARISONS if not each.situation or each.situation in draft.scenes):
        # A falling or a towed body's acceleration does not follow its mass.
        if proportion.subject == "a" and not re.search("(?i)force|力", text):
            continue
        other = replace(draft, slots=list(draft.slots), implied=[], unsure=[*draft.unsure, draft.asks[0].words.strip()])
        if changed := _name_states(other, proportion) or _name_factors(other, proportion, text):
            scaled = f"scaled({', '.join((proportion.subject, *changed))})"
            other.scenes = {scene: draft.scenes.get(scene, "") for scene in (scaled, proportion.situation) if scene}
            return other
    return None


def _name_states(draft: Draft, proportion: Proportion) -> list[str]:
    """Three values of two quantities, with the fourth asked for."""
    subject, ask = proportion.subject, draft.asks[0]
    for role in proportion.powers if len(draft.slots) == 3 else ():
        for asked, paired in ((subject, role), (role, subject)):
            lone, pair = (_that_may_be(name, draft) for name in (asked, paired))
            if asked in ask.roles[:2] and len(lone) == 1 and len(pair) == 2 and lone[0] not in pair:
                # The first state is the one that is told whole.
                is_whole_later = lone[0].mention.start > pair[1].mention.start > ask.start
                for slot, name in zip(pair[::-1] if is_whole_later else pair, ("_1", "_2"), strict=True):
                    draft.rename(slot, paired + name)
                draft.rename(lone[0], f"{asked}_1")
                draft.asks = [replace(ask, roles=(f"{asked}_2",))]
                return [role]
    return []


def _that_may_be(role: str, draft: Draft) -> list[Slot]:
    return [slot for slot in draft.slots if role in (slot.names[:1] if slot.is_cued else slot.names)]


def _name_factors(draft: Draft, proportion: Proportion, text: str) -> list[str]:
    """One value, and words or percentages that tell how its causes change."""
    values = [slot for slot in draft.slots if slot.mention.unit != PERCENT]
    changes = [*((each.noun.roles, each.factor, each.clause) for each in changes_in(text)), *_percentages(draft)]
    roles = [next((role for role in roles if role in proportion.powers), "") for roles, _, _ in changes]
    is_one_value = len(values) == 1 and proportion.subject in values[0].names[:1]
    # Of two charges or masses, only the words could tell whether one changes or both.
    is_unclear = proportion.subject == "F" and roles != ["r"]
    if not is_one_value or proportion.subject not in draft.asks[0].roles[:2] or not all(roles) or is_unclear:
        return []
    draft.slots = [replace(values[0], names=(f"{proportion.subject}_1",))]
    draft.asks = [replace(draft.asks[0], roles=(f"{proportion.subject}_2",))]
    for rank, (_, factor, words) in enumerate(changes, 1):
        draft.imply(f"factor_{rank} = {factor}", words)
    return roles


def _percentages(draft: Draft) -> Iterator[tuple[tuple[str, ...], Decimal, str]]:
    """One that tells of no change has no roles."""
    for mention in (slot.mention for slot in draft.slots if slot.mention.unit == PERCENT):
        change, nouns, share = _BY_PERCENT.search(mention.before), nouns_in(mention.before), mention.amount / 100
        if change and nouns:
            factor = share if change["lead"] == "to" else 1 + share if change["rise"] else 1 - share
            yield nouns[-1].roles, factor, mention.source
        else:
            yield (), share, mention.source

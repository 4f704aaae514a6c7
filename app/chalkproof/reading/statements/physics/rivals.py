"""Where a shared stem gives one quantity twice and the laws need it once, which of the two the question means."""

import re
from dataclasses import replace
from difflib import SequenceMatcher

from chalkproof.physics.roles import split_owner
from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.nouns import nouns_in

_PROPERTIES = ("c", "q_fuel", "q_gas", "rho")
_IDLE = re.compile(r"[^\u3400-\u9fff]|[的为是了求]|已知")
_NEAR = 8


def without_rivals(draft: Draft) -> Draft | None:
    """None if the words choose nothing. What is set aside stays a given, so that it is reported as unused."""
    narrowed = replace(draft, slots=list(draft.slots), unsure=list(draft.unsure))
    for role in dict.fromkeys(slot.names[0] for slot in draft.slots if not split_owner(slot.names[0])[1]):
        rivals = draft.having(role)
        if len(rivals) == 2 and (meant := _meant(rivals, draft)):
            narrowed.rename(rivals[1 - rivals.index(meant)], f"{role}_3")
            narrowed.unsure.append(meant.mention.source)
    return narrowed if narrowed.slots != draft.slots else None


def _meant(rivals: list[Slot], draft: Draft) -> Slot | None:
    """The one in the question itself, the fuel that is burnt, or else the one whose words the question repeats."""
    asked = [slot for slot in rivals if any(ask.start <= slot.mention.start < ask.end for ask in draft.asks)]
    if len(asked) == 1:
        return asked[0]
    burnt = [slot for slot in rivals if re.search("消耗|燃烧|耗油", slot.mention.clause_before)]
    if len(burnt) == 1 and rivals[0].names[0] in ("m_fuel", "V_fuel"):
        return burnt[0]
    is_property = rivals[0].names[0] in _PROPERTIES
    amounts = draft.having("m_fuel", "V_fuel") if rivals[0].names[0][0] == "q" else draft.having("m", "V")
    subjects = [*(ask.words for ask in draft.asks), *(map(_words_of, amounts) if is_property else ())]
    first, second = (max((_shared(_words_of(slot), each) for each in subjects), default=0) for slot in rivals)
    is_told = first != second and max(first, second) >= (1 if is_property else 2)
    return rivals[second > first] if is_told else None


def _words_of(slot: Slot) -> str:
    return f"{slot.mention.clause_before.rpartition('#')[2][-_NEAR:]} {slot.mention.after.partition('#')[0][:_NEAR]}"


def _shared(words: str, others: str) -> int:
    """The longest run in common, apart from the names of quantities."""
    for noun in reversed(nouns_in(words)):
        words = f"{words[: noun.start]} {words[noun.end :]}"
    return SequenceMatcher(None, _IDLE.sub("|", words), _IDLE.sub(" ", others)).find_longest_match().size

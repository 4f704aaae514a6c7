"""Where a shared stem gives one quantity twice and the laws need it once, which of the two the question means."""

import re
from dataclasses import replace
from difflib import SequenceMatcher

from chalkproof.physics.roles import split_owner
from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.nouns import nouns_in
from chalkproof.system.language import Language

_PROPERTIES = ("c", "q_fuel", "q_gas", "rho")
_IDLE = re.compile(r"[^\u3400-\u9fff]|[的为是了求]|已知")
_NEAR = 8
_IN_USE = r"(?:消耗|燃烧)了?\w{0,3}$|耗油|实际"


def without_rivals(draft: Draft, language: Language) -> Draft | None:
    """None if the words choose nothing. What is set aside stays a given, so that it is reported as unused."""
    # In English a spare is rare, but a force that follows from a motion needs only the mass on which it acts.
    is_of_a_rider = [ask.roles[0] for ask in draft.asks] == ["F"] and not draft.having("F", "F_f", "F_T", "F_net", "mu")
    if language == "en" and not (is_of_a_rider and "braking" in draft.scenes):
        return None
    narrowed = replace(draft, slots=list(draft.slots), unsure=list(draft.unsure))
    for role in dict.fromkeys(slot.names[0] for slot in draft.slots if not split_owner(slot.names[0])[1]):
        rivals = draft.having(role)
        if len(rivals) == 2 and (meant := _meant(rivals, draft)):
            narrowed.rename(rivals[1 - rivals.index(meant)], f"{role}_3")
            narrowed.unsure.append(meant.mention.source)
    return narrowed if narrowed.slots != draft.slots else None


def _meant(rivals: list[Slot], draft: Draft) -> Slot | None:
    """The one in the question itself, the one that is in use, or else the one whose words the question repeats."""
    asked = [slot for slot in rivals if any(ask.start <= slot.mention.start < ask.end for ask in draft.asks)]
    if len(asked) == 1:
        return asked[0]
    in_use = [slot for slot in rivals if re.search(_IN_USE, slot.mention.clause_before[-_NEAR:])]
    if len(in_use) == 1 and rivals[0].names[0] in ("m_fuel", "V_fuel", "P"):
        return in_use[0]
    is_property = rivals[0].names[0] in _PROPERTIES
    amounts = draft.having("m_fuel", "V_fuel") if rivals[0].names[0][0] == "q" else draft.having("m", "V")
    for subjects in ([ask.words for ask in draft.asks], list(map(_words_of, amounts)) if is_property else []):
        first, second = (max((_shared(_words_of(slot), each) for each in subjects), default=0) for slot in rivals)
        if first != second and max(first, second) >= (1 if is_property or rivals[0].names[0] == "m" else 2):
            return rivals[second > first]
    return None


def _words_of(slot: Slot) -> str:
    """Those of the thing that it belongs to: “2 kg的水”, or else “水的质量为2 kg”."""
    if named := re.match(r"的\w{1,3}", slot.mention.after):
        return named[0]
    return slot.mention.clause_before.rpartition("#")[2][-_NEAR:]


def _shared(words: str, others: str) -> int:
    """The longest run in common, apart from the names of quantities."""
    for noun in reversed(nouns_in(words)):
        words = f"{words[: noun.start]} {words[noun.end :]}"
    return SequenceMatcher(None, _IDLE.sub("|", words), _IDLE.sub(" ", others)).find_longest_match().size

"""Whose the quantities are where there are two temperatures, or two states of one circuit."""

import re
from dataclasses import replace

from chalkproof.physics.situations import NETWORKS
from chalkproof.reading.statements.physics.draft import Draft, Slot

_TEMPERATURES = ("T", "T_0", "T_hot")
_DIRECTIONS = {
    "W": re.compile(r"(?i)\b(?:does|did|doing|performs) @|done by (?:it|the (?:gas|system))|对外"),
    "Q": re.compile(r"(?i)(?:absorb\w*|takes in|receives|gains|吸收了?) ?@|@[^#]*(?:into|added|supplied|absorbed)"),
}
_SWITCHED = {
    "series": re.compile(r"R_?2 ?(?:is short|被短路)|short(?:s|-circuits) R_?2"),
    "parallel": re.compile(r"switch (?:is )?in the branch of R_?2|开关\w?控制R_?2"),
}
_RHEOSTAT = re.compile(r"(?i)rheostat|variable resistor|变阻器")


def _by_size(slots: list[Slot]) -> list[Slot]:
    return sorted(slots, key=lambda slot: slot.given("T").value)


def name_hot_and_cold(draft: Draft) -> None:
    """Of a wall that conducts, or of a body that radiates to cooler surroundings."""
    is_conducting = "conduction" in draft.scenes
    temperatures = _by_size(draft.having(*_TEMPERATURES))
    names = ("T_cold", "T_hot" if is_conducting else "T")
    for slot, name in zip(temperatures[::-1], names[::-1], strict=False):
        draft.rename(slot, name)
    if not is_conducting and not draft.having("emissivity") and (black := re.search("(?i)black ?body", draft.masked)):
        draft.imply("emissivity = 1", black[0])


def name_entropy_flow(draft: Draft) -> None:
    """Heat that passes from a warm place to a cold one."""
    temperatures, heats = _by_size(draft.having(*_TEMPERATURES)), draft.having("Q", "Q_out")
    if len(temperatures) == 2 and len(heats) == 1 and any(ask.roles[0] == "ΔS" for ask in draft.asks):
        for slot, name in zip((*temperatures, *heats), ("T_cold", "T_hot", "Q"), strict=True):
            draft.rename(slot, name)


def doubt_first_law(draft: Draft) -> None:
    """Work and heat count with opposite signs going in and coming out, so the words must say which."""
    if draft.having("ΔU") or any(ask.roles[0] == "ΔU" for ask in draft.asks):
        for role, direction in _DIRECTIONS.items():
            unsaid = (slot.mention for slot in draft.having(role) if not direction.search(slot.mention.in_context))
            draft.unsure += [mention.source for mention in unsaid]


def name_two_states(draft: Draft) -> None:
    """Each reading is numbered as it comes."""
    pairs = {role: slots for role in ("U", "I", "R") if len(slots := draft.having(role)) == 2}
    is_of_a_source = draft.having("emf", "r_int") or any(ask.roles[0] in ("emf", "r_int") for ask in draft.asks)
    rheostat = _RHEOSTAT.search(draft.masked)
    is_one_load = draft.scenes.keys().isdisjoint(NETWORKS)
    is_of_a_rheostat = rheostat and "I" in pairs and "series" in draft.scenes and "parallel" not in draft.scenes
    if len(pairs) != 2 or not (is_one_load if is_of_a_source else is_of_a_rheostat):
        return
    words = rheostat[0] if rheostat else draft.scenes.get("circuit", "")
    draft.scenes = {"two_readings" if is_of_a_source else "two_settings": words}
    for role, slots in pairs.items():
        for number, slot in enumerate(slots, 1):
            draft.rename(slot, f"{role}_{number}")
    if not is_of_a_source and "U" in pairs:
        # The voltmeter may as well be across the fixed resistor.
        draft.unsure.append(pairs["U"][0].mention.source)
    draft.asks = [replace(ask, roles=ask.roles[:1]) for ask in draft.asks]


def name_switched(draft: Draft) -> None:
    """A switch shorts R_2 or opens its branch. In series R_1 alone draws the larger current; in parallel, the less."""
    currents, resistances = draft.having("I"), draft.having("R")
    joins = [join for join, cue in _SWITCHED.items() if join in draft.scenes and cue.search(draft.masked)]
    is_labelled = all(slot.mention.label in ("R_1", "R_2") for slot in resistances)
    if len(joins) != 1 or len(currents) != 2 or not is_labelled or re.search(r"R_?[3-9]", draft.masked):
        return
    draft.scenes = {f"switched_in_{joins[0]}": draft.scenes[joins[0]]}
    currents.sort(key=lambda slot: slot.given("I").value, reverse=joins == ["series"])
    for number, slot in enumerate(currents, 1):
        draft.rename(slot, f"I_{number}")
    for slot in resistances:
        draft.rename(slot, slot.mention.label)
    for index, ask in enumerate(draft.asks):
        member = re.search(r"R_?([12])", ask.words)
        if member and ask.roles[0] == "R":
            draft.asks[index] = replace(ask, roles=(f"R_{member[1]}",))
        elif member or ask.roles[0] != "U":
            draft.unsure.append(ask.words)


def name_daily_use(draft: Draft) -> None:
    """So many hours a day, for so many days."""
    times = draft.having("t")
    days = [slot for slot in times if slot.mention.unit.factors == (("day", 1),)]
    daily = [slot for slot in times if re.search(r"(?i)每天[^#,]{0,6}@|@ (?:a|per|each) day", slot.mention.in_context)]
    if len(times) == 2 and len(days) == len(daily) == 1 and days != daily:
        draft.slots.remove(days[0])
        total = replace(daily[0].mention, amount=daily[0].mention.amount * days[0].mention.amount)
        draft.exchange(daily[0], Slot(total, ("t",), is_cued=True))


def name_reservoirs(draft: Draft) -> None:
    pair = [slot for slot in draft.slots if slot.names == ("T_hot", "T_cold")]
    if len(pair) == 2:
        for slot, name in zip(sorted(pair, key=lambda slot: slot.given("T").value), ("T_cold", "T_hot"), strict=True):
            draft.rename(slot, name)


def drop_usual_speed_of_sound(draft: Draft) -> None:
    """The temperature fixes the speed of sound, so the usual value is not wanted."""
    if draft.having("T", "T_0"):
        draft.implied = [each for each in draft.implied if each.given.name != "v"]


def name_cooling(draft: Draft) -> None:
    """A body that gives out heat as it cools starts at the higher temperature, in whatever order they are told."""
    temperatures = _by_size(draft.having("T", "T_0"))
    gives_out = any(re.search(r"放[出热]|释放", ask.words) for ask in draft.asks)
    if len(temperatures) == 2 and gives_out and draft.scenes.keys().isdisjoint(("fuel", "mixing")):
        for slot, name in zip(temperatures, ("T", "T_0"), strict=True):
            draft.rename(slot, name)

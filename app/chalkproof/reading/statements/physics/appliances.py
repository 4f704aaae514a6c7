"""Whose the quantities are in a transformer, a rated lamp or a machine with an efficiency."""

import re
from dataclasses import replace

from chalkproof.maths.units import Unit
from chalkproof.reading.statements.physics.draft import Draft, Slot


def count_turns(draft: Draft) -> None:
    """The turns of a coil are a count, not an angle."""
    for slot in draft.having("N"):
        draft.exchange(slot, replace(slot, mention=replace(slot.mention, unit=Unit())))


def name_windings(draft: Draft) -> None:
    def winding(*texts: str) -> str:
        for text in texts:
            if sides := re.findall(r"(?i)(primary|input|原线圈|输入)|(secondary|output|副线圈|输出)", text):
                return "_1" if sides[-1][0] else "_2"
        return ""

    for slot in draft.having("N", "U", "I"):
        near = re.split(r"#|\band\b", slot.mention.after)[0][:25]
        if owner := winding(near, slot.mention.clause_before.rpartition("#")[2]):
            draft.rename(slot, slot.names[0] + owner)
        else:
            draft.exchange(slot, Slot(slot.mention, (f"{slot.names[0]}_1", f"{slot.names[0]}_2"), False))
    draft.asks = [
        replace(ask, roles=(ask.roles[0] + (winding(re.split(r"[#,]| if ", ask.words)[0]) or "_2"),))
        for ask in draft.asks
    ]


def name_rating(draft: Draft) -> None:
    """The 60 W of “a 60 W bulb rated at 120 V” is a rating too."""
    if draft.having("U_rated") and not draft.having("P_rated", "I_rated"):
        for slot in draft.having("P")[:1]:
            draft.rename(
                slot,
                "P_rated" if re.match(r" (?:light )?(?:bulb|lamp|heater|kettle)", slot.mention.after) else "P",
            )


def name_sunshine(draft: Draft) -> None:
    """So much energy in each hour, for so many hours."""
    times, energies = draft.having("t"), draft.having("Q_sun", "Q")
    if len(times) == 2 and len(energies) == 1 and (each := next((t for t in times if t.mention.amount == 1), None)):
        draft.slots.remove(each)
        power = "P" if energies[0].names[0] == "Q" else "P_in"
        rate = replace(energies[0].mention, unit=energies[0].mention.unit / each.mention.unit)
        draft.exchange(energies[0], Slot(rate, (power,), is_cued=True))


def name_input_and_output(draft: Draft) -> None:
    """Where an efficiency is asked for between two powers or two amounts of work, the larger goes in."""
    for role, names in (("P", ("P", "P_in")), ("W", ("W_useful", "W"))):
        pair = sorted(draft.having(role), key=lambda slot: slot.given(slot.names[0]).value)
        if len(pair) == len(draft.slots) == 2 and any(ask.roles[0] == "eta" for ask in draft.asks):
            for slot, name in zip(pair, names, strict=True):
                draft.rename(slot, name)

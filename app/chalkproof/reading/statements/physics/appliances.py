"""Whose the quantities are in a transformer, a rated lamp or a machine with an efficiency."""

import re
from dataclasses import replace

from chalkproof.maths.units import Unit
from chalkproof.reading.statements.physics.draft import Draft, Slot

_OF_EACH_LAMP = re.compile(r"(?<![共计])@的?\w{0,3}灯|每盏[^#@,]*@|@ (?:light )?(?:bulbs|lamps)")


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


def name_shunt(draft: Draft) -> None:
    """The galvanometer takes the smaller current."""
    currents = sorted(draft.having("I"), key=lambda slot: slot.given("I").value)
    if len(currents) == 2 and len(resistances := draft.having("R")) == 1 and draft.ask_for(("R",), "R_2"):
        for slot, name in zip((*currents, *resistances), ("I_1", "I", "R_1"), strict=True):
            draft.rename(slot, name)


def name_bridge(draft: Draft) -> None:
    """The arms must be labelled, and even so only a figure shows which faces which."""
    arms = draft.having("R")
    if sorted(slot.mention.label for slot in arms) == ["R_1", "R_2", "R_3"] and draft.ask_for(("R",), "R_4"):
        draft.unsure.append(draft.scenes["bridge"])
        for slot in arms:
            draft.rename(slot, slot.mention.label)


def name_potentiometer(draft: Draft) -> None:
    """The standard cell balances against R_s, and the unknown one against R_x."""
    resistances = {slot.mention.label: slot for slot in draft.having("R")}
    cells = draft.having("emf", "U")
    if resistances.keys() == {"R_s", "R_x"} and len(cells) == 1 and draft.ask_for(("emf",), "emf_2"):
        for slot, name in ((cells[0], "emf_1"), (resistances["R_s"], "R_1"), (resistances["R_x"], "R_2")):
            draft.rename(slot, name)


def name_useful_work(draft: Draft) -> None:
    """The work of a motor's drive is only a part of the electrical work."""
    if draft.having("eta") and draft.having("U", "U_rated") and not draft.having("F", "F_f"):
        draft.asks = [
            replace(ask, roles=("W_useful",)) if ask.roles[0] == "W" and re.search("[引阻]力", ask.words) else ask
            for ask in draft.asks
        ]


def name_each_lamp(draft: Draft) -> None:
    """The power told of several like lamps is that of each."""
    counts = [slot for slot in draft.having("N") if slot.mention.after.startswith("盏")]
    is_counted = counts or any(ask.roles == ("N",) for ask in draft.asks)
    powers = draft.having("P")
    if is_counted and len(powers) == 1 and _OF_EACH_LAMP.search(powers[0].mention.in_context):
        draft.rename(powers[0], "P_rated")


def name_heat_produced(draft: Draft) -> None:
    """What a heater produces is its electrical work, of which the water may take in less."""
    if "fuel" not in draft.scenes and draft.having("m", "V") and draft.having("t"):
        draft.asks = [replace(ask, roles=("W",)) if "产生的热量" in ask.words else ask for ask in draft.asks]

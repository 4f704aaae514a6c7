"""Whose the quantities are where two substances share their heat, or two fuels give the same."""

import re

from chalkproof.physics.constants import CONSTANTS
from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.materials import amount_of
from chalkproof.reading.statements.physics.scenes import FUELS

_TEMPERATURES = ("T", "T_0", "T_hot")
_BOILS = 373.15
_SUBSTANCE = re.compile(
    r"(?i)water|copper|iron|steel|alumini?um|lead|brass|glass|metal|oil|\bice\b|steam|冰|水|铜|铁|钢|铝|铅|金属|油|酒精|沙|砂"
)
_FUEL = re.compile(FUELS)
_PROPERTIES = ((("m",), ("c",), _SUBSTANCE), (("m_fuel", "V_fuel"), ("q_fuel", "q_gas"), _FUEL))
_COMMON = re.compile(
    r"(?i)(?:final|equilibrium|common) temperature[^#@]*@|(?:共同|混合后|最终|最后|平衡)[^#@]*@|水温\w{0,3}到@"
)
_NOT_ONLY_ICE = re.compile(r"(?i)steam|vapo|\b(?:put|placed|dropped|added|mixed)\b")
# These may stand for any of their kind.
_GENERAL = ("metal", "金属", "燃料", "燃气", "燃油", "油", "耗油", "油耗", "fuel")
_PASSES_ON = re.compile(r"这些热量|相同的?热量|同样多?的热量|same (?:amount of )?heat")


def name_mixture(draft: Draft) -> None:
    """Bodies are numbered as they come. Of three temperatures, the one between the others is the common one."""
    masses, temperatures = draft.having("m"), draft.having(*_TEMPERATURES)
    by_size = sorted(temperatures, key=lambda slot: slot.given("T").value)
    if len(masses) == 1 and len(temperatures) == 3:
        _name_missing_mass(draft, masses[0], by_size)
    if len(masses) != 2 or len(temperatures) not in (2, 3):
        return
    told = [slot for slot in temperatures[-1:] if _COMMON.search(slot.mention.in_context)]
    for common in by_size[1:2] if len(temperatures) == 3 else told:
        temperatures.remove(common)
        draft.rename(common, "T")
    substances = [_substance_of(slot, draft) for slot in masses]
    for number, mass in enumerate(masses, 1):
        draft.rename(mass, f"m_{number}")
    if len(temperatures) == 1:
        _name_lone_start(draft, temperatures[0], masses)
    else:
        _name_starts(draft, temperatures, masses)
    draft.implied = []
    if not {"ice", "steam", "冰"}.isdisjoint(substances):
        # It melts or condenses on the way, which the heat balance leaves out.
        draft.asks = []
    elif any(ask.roles[0] in ("Q", "Q_fuel") for ask in draft.asks):
        _ask_for_one_heat(draft, substances)
    elif substances[0] != substances[1] or not substances[0]:
        _specific_heats(draft, substances)


def _name_missing_mass(draft: Draft, mass: Slot, temperatures: list[Slot]) -> None:
    """How much water must be mixed with so much other water."""
    is_all_water = {each.lower() for each in _SUBSTANCE.findall(draft.masked)} in ({"water"}, {"水"})
    if is_all_water and draft.ask_for(("m",), "m_2"):
        starts = sorted(temperatures[::2], key=lambda slot: abs(slot.mention.start - mass.mention.start))
        for slot, name in zip((mass, temperatures[1], *starts), ("m_1", "T", "T_1", "T_2"), strict=True):
            draft.rename(slot, name)


def _name_starts(draft: Draft, temperatures: list[Slot], masses: list[Slot]) -> None:
    for number, temperature in enumerate(temperatures, 1):
        draft.rename(temperature, f"T_{number}")
    if (
        temperatures[1].mention.start < masses[0].mention.start
        or masses[1].mention.start < temperatures[0].mention.start
    ):
        draft.unsure.append(temperatures[0].mention.source)
    draft.ask_for(_TEMPERATURES, "T")


def _name_lone_start(draft: Draft, temperature: Slot, masses: list[Slot]) -> None:
    """It is that of the nearer mass, and the other's is asked for."""
    first, second = (abs(mass.mention.start - temperature.mention.start) for mass in masses)
    number = 1 if first < second else 2
    draft.rename(temperature, f"T_{number}")
    draft.ask_for(_TEMPERATURES, f"T_{3 - number}")


def _ask_for_one_heat(draft: Draft, substances: list[str]) -> None:
    """The heat of the one substance that the question names."""
    named = _SUBSTANCE.findall(draft.asks[0].words.lower())
    if len(named) != 1 or substances.count(named[0]) != 1:
        draft.asks = []
        return
    _specific_heats(draft, substances, needed=named)
    draft.ask_for(("Q", "Q_fuel"), f"Q_{substances.index(named[0]) + 1}")


def name_melting(draft: Draft) -> None:
    """Ice and water have each their own specific heat, on each side of the melting point."""
    temperatures = sorted(draft.having(*_TEMPERATURES), key=lambda slot: slot.given("T").value)
    is_of_ice = re.search(r"(?i)\bice\b", draft.masked) and not _NOT_ONLY_ICE.search(draft.masked)
    if not is_of_ice or len(temperatures) != 2 or len(draft.having("m")) != 1 or draft.having("c"):
        return
    cold, hot = (slot.given("T").value for slot in temperatures)
    if cold <= CONSTANTS["T_ice"].value <= hot <= _BOILS:
        draft.scenes["through_melting"] = draft.scenes["phase_change"]
        for slot, name in zip(temperatures, ("T_cold", "T_hot"), strict=True):
            draft.rename(slot, name)
        for number, phase in enumerate(("ice", "water"), 1):
            draft.imply(f"c_{number} = {amount_of('c', phase)} J/(kg·K)", phase)


def name_same_heat(draft: Draft) -> None:
    """The heat that changes one body's temperature by so much goes to another."""
    masses, changes, words = draft.having("m"), draft.having("ΔT"), _PASSES_ON.search(draft.masked)
    if not words or len(masses) != 2 or len(changes) != 1 or not masses[0].mention.start < words.start():
        return
    if changes[0].mention.start < words.start() < masses[1].mention.start and draft.ask_for(("ΔT",), "ΔT_2"):
        draft.scenes["same_heat"] = words[0]
        substances = [_substance_of(slot, draft) for slot in masses]
        for slot, name in zip((*masses, *changes), ("m_1", "m_2", "ΔT_1"), strict=True):
            draft.rename(slot, name)
        draft.implied = []
        draft.ask_for(("Q", "Q_fuel"), "Q_1")
        _specific_heats(draft, substances)


def name_equivalent_fuel(draft: Draft) -> None:
    """How much of the second fuel gives the heat of the first."""
    for amount, heat in (("m_fuel", "q_fuel"), ("V_fuel", "q_gas")):
        burnt, heats = draft.having(amount), draft.having(heat)
        if len(burnt) != 1 or len(heats) != 2 or len(draft.slots) != 3:
            continue
        own = [slot for slot in heats if _is_same_fuel(slot, burnt[0])]
        own = own or [slot for slot in heats if not any(a.start <= slot.mention.start < a.end for a in draft.asks)]
        if len(own) == 1 and draft.ask_for((amount,), f"{amount}_2"):
            draft.scenes["same_heat"] = draft.scenes["fuel"]
            draft.rename(burnt[0], f"{amount}_1")
            for slot in heats:
                draft.rename(slot, f"{heat}_{1 if slot in own else 2}")


def drop_foreign_properties(draft: Draft) -> None:
    """Water's specific heat says nothing of iron, nor petrol's heat of combustion of coal."""
    for amounts, properties, names in _PROPERTIES:
        if len(slots := draft.having(*amounts)) != 1:
            continue
        own = _named_by(slots[0], names)
        if len(stated := draft.having(*properties)) == 1 and _differ(own, _named_by(stated[0], names)):
            draft.rename(stated[0], f"{stated[0].names[0]}_3")
        draft.implied = [
            each
            for each in draft.implied
            if not (each.given.name in properties and names.fullmatch(each.source) and _differ(own, each.source))
        ]


def _differ(first: str, second: str) -> bool:
    shorter, longer = sorted((first.lower(), second.lower()), key=len)
    may_be_one = not {shorter, longer}.isdisjoint(_GENERAL) and {shorter, longer}.isdisjoint(("水", "water"))
    return not (may_be_one or longer.endswith(shorter))


def _is_same_fuel(first: Slot, second: Slot) -> bool:
    shorter, longer = sorted((_named_by(slot, _FUEL) for slot in (first, second)), key=len)
    return bool(shorter) and shorter in longer


def _substance_of(slot: Slot, draft: Draft) -> str:
    """In “质量为230 g、温度为20 °C的水”, a pause parts the mass from its substance."""
    paused = re.match(r"、[^,。;]*?的\w{0,2}", draft.masked[slot.mention.end :])
    found = _SUBSTANCE.search(paused[0] if paused else slot.mention.after)
    found = found or _SUBSTANCE.search(slot.mention.clause_before)
    return found[0].lower() if found else ""


def _named_by(slot: Slot, names: re.Pattern[str]) -> str:
    """The name just after the number, or else the one just before it."""
    beside = re.match(r"的?[\u3400-\u9fff]{1,3}| of \w+", slot.mention.after)
    ahead = names.search(beside[0]) if beside else None
    lead = re.search(
        r"(?:\w{1,4}的\w{2,3}|_\w{1,3}|[\u3400-\u9fff]{1,3}| of \w+ )(?:[为是=]|is )?$", slot.mention.before
    )
    found = [ahead] if ahead else list(names.finditer(lead[0] if lead else ""))
    return found[-1][0].lower() if found else ""


def _specific_heats(draft: Draft, substances: list[str], needed: list[str] | None = None) -> None:
    left = dict(enumerate(substances, 1))
    for slot in draft.having("c"):
        named = [each.lower() for each in _SUBSTANCE.findall(slot.mention.before)][-1:]
        if number := next((number for number, substance in left.items() if [substance] == named), None):
            draft.rename(slot, f"c_{number}")
            del left[number]
    for number, substance in left.items():
        is_asked = substance not in ("water", "水") and draft.ask_for(("c",), f"c_{number}")
        if not is_asked and (amount := "4200" if substance == "水" else amount_of("c", substance)):
            draft.imply(f"c_{number} = {amount} J/(kg·K)", substance)
        elif not is_asked and substance in (needed or substances):
            draft.asks = []

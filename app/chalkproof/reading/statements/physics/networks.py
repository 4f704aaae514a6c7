"""The members of a series or parallel circuit, and which of them each voltage, current and power belongs to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.mentions import Mention

_OWNED = ("U", "I", "P", "W", "Q", "R", "q")
_LABELLED = re.compile(r"(?<![A-Za-z])[RC]_?(\d)")
_WHOLE = re.compile(r"(?i)total|equivalent|combined|effective|battery|supply|source|circuit|总|电源|干路|电路|等效")
_SUPPLY = re.compile(r"(?i) ?的?(?:battery|supply|source|电源|电路)")
_OF_ONE = (
    r"(?i)through|\bone\b|meter|across (?:the|a) (?:resistor|lamp|bulb)"
    r"|in (?:the|a) (?:resistor|lamp|bulb)|两端|通过|其中|表"
)
_NEAR = 25
_LAMP = re.compile(r"(?i)lamp|bulb|灯")
_SEVERAL = re.compile(
    r"(?i)(two|pair of|three|four|five|six|ten|两|三|四|五)[个只]? ?(?:identical |equal |阻值均?[为是]"
    r"|相同的)?(?:\w+s (?:of|each) )?$"
)
_COUNTS = {
    "two": 2,
    "pair of": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "ten": 10,
    "两": 2,
    "三": 3,
    "四": 4,
    "五": 5,
}


def name_network(draft: Draft) -> None:
    has_lamp = any(slot.names[0] == "U_rated" for slot in draft.slots)
    if has_lamp and "rated" in draft.scenes and "parallel" not in draft.scenes and _is_overdriven(draft):
        draft.scenes.setdefault("series", draft.scenes["rated"])
    joins = [join for join in ("series", "parallel") if join in draft.scenes]
    part = "C" if any(slot.names[0] == "C" for slot in draft.slots) else "R"
    if not joins:
        _one_resistor(draft)
        return
    members, echoes = _members(draft, part)
    numbers = {*members, *map(int, _LABELLED.findall(draft.masked))}
    lamp = next(n for n in range(1, len(numbers) + 2) if n not in numbers) if has_lamp else None
    numbers |= {lamp} if lamp else set()
    is_whole_alone = len(numbers) < 2 and not has_lamp and not _is_asked(draft, part)
    if is_whole_alone or not numbers:
        # One resistor “in series with a battery” is a plain circuit.
        if len(numbers) == 1 and len(re.findall(r"(?i)resist|lamp|bulb|batteries|cells|电阻|灯", draft.masked)) == 1:
            draft.scenes.pop("series", None)
        return
    numbers |= {next(n for n in (1, 2) if n not in numbers)} if len(numbers) < 2 else set()
    if not (network := _network(draft, joins, [f"{part}_{number}" for number in sorted(numbers)])):
        return
    words = " ".join(draft.scenes.pop(join) for join in joins)
    draft.scenes |= {"circuit": words, network: words, **({f"lamp(R_{lamp})": ""} if lamp else {})}
    others = sorted(number for number in numbers if number != lamp)
    circuit = _Circuit(part, members, echoes, lamp, others)
    _own_givens(draft, circuit, shared={"series": "I", "parallel": "U"}[joins[0]] if len(joins) == 1 else "")
    _own_asks(draft, circuit)


@dataclass(frozen=True)
class _Circuit:
    part: str
    members: dict[int, Mention]
    echoes: dict[Mention, int]
    lamp: int | None
    others: list[int]

    def owner_in(self, words: str) -> int | None:
        return _owner(words, self.lamp, self.others[0] if self.lamp and len(self.others) == 1 else None)


def _own_givens(draft: Draft, circuit: _Circuit, shared: str) -> None:
    """What all members share needs no owner."""
    slots = [Slot(mention, (f"{circuit.part}_{number}",), is_cued=True) for number, mention in circuit.members.items()]
    for slot in draft.slots:
        mention, role = slot.mention, slot.names[0]
        if mention in (*circuit.members.values(), *circuit.echoes):
            continue
        # In “电流表测R_1的电流，示数为0.6 A”, the clause before tells whose reading it is.
        lead = mention.before if re.fullmatch(r"其?[示读]数[为是]", mention.clause_before) else mention.clause_before
        owner = circuit.owner_in(lead.rpartition("#")[2] or mention.label)
        owner = owner or _owner_by_value(mention.end, mention.end + _NEAR, circuit.echoes)
        is_owned = owner and role in _OWNED and not _SUPPLY.match(mention.after)
        slots.append(Slot(mention, (f"{role}_{owner}",), is_cued=True) if is_owned else slot)
        words = mention.clause_before.rpartition("#")[2] + mention.after[:_NEAR].partition("#")[0]
        if (
            not is_owned
            and role in _OWNED
            and role != shared
            and not _WHOLE.search(words)
            and re.search(_OF_ONE, words)
        ):
            draft.unsure.append(mention.source)
    draft.slots = slots


def _own_asks(draft: Draft, circuit: _Circuit) -> None:
    unvalued = [number for number in circuit.others if number not in circuit.members]
    for index, ask in enumerate(draft.asks):
        owner = _owner_by_value(ask.start, ask.end, circuit.echoes) or _owner_by_rank(ask.words, circuit.members)
        owner = owner or circuit.owner_in(ask.words)
        if (
            ask.roles[0] == circuit.part
            and not owner
            and unvalued
            and not re.search(r"(?i)total|equivalent|总", ask.words)
        ):
            owner = unvalued[0]
        if owner and ask.roles[0] in _OWNED:
            draft.asks[index] = replace(ask, roles=(f"{ask.roles[0]}_{owner}",))
        elif not _WHOLE.search(ask.words) and re.search(_OF_ONE, ask.words):
            draft.unsure.append(ask.words)


def _one_resistor(draft: Draft) -> None:
    if len({slot.mention.amount for slot in draft.slots if slot.names[0] == "R"}) > 1:
        draft.unsure.append(draft.scenes["circuit"])


def _is_overdriven(draft: Draft) -> bool:
    volts = {slot.names[0]: slot.given("U").value for slot in draft.slots if slot.names[0] in ("U", "U_rated")}
    return volts.get("U", 0) > volts["U_rated"]


def _is_asked(draft: Draft, part: str) -> bool:
    return any(ask.roles[0] == part for ask in draft.asks)


def _members(draft: Draft, part: str) -> tuple[dict[int, Mention], dict[Mention, int]]:
    """Each member by its number, and the later mentions that only point to one: “the 4 Ω resistor”."""
    members: dict[int, Mention] = {}
    echoes: dict[Mention, int] = {}
    for mention in (slot.mention for slot in draft.slots if slot.names[0] == part):
        lead = mention.clause_before.rpartition("#")[2]
        is_listed_after = re.match(r",? (?:and )?#|$", mention.after) and lead.lower().startswith(("find", "what"))
        if re.search(r"(?i)(?:total|equivalent|combined) \w+ (?:of|is) $|总电阻\w?$", lead) and not is_listed_after:
            continue
        same = [number for number, other in members.items() if other.amount == mention.amount]
        if same and (lead.lower().endswith("the ") or any(ask.start <= mention.start < ask.end for ask in draft.asks)):
            echoes[mention] = same[0]
            continue
        labels = _LABELLED.findall(lead) or re.findall(r"^的电阻R_?(\d)", mention.after)
        several = _SEVERAL.search(lead)
        is_alone = sum(slot.names[0] == part for slot in draft.slots) == 1
        for _ in range(_COUNTS[several[1].lower()] if several and is_alone else 1):
            free = next(number for number in range(1, len(members) + 2) if number not in members)
            is_listed = len(labels) > 1 and "分别" in lead
            members[int(labels[-1]) if labels and not is_listed and int(labels[-1]) not in members else free] = mention
    return members, echoes


def _network(draft: Draft, joins: Sequence[str], names: list[str]) -> str | None:
    if len(joins) == 1:
        return f"{joins[0]}({', '.join(names)})"
    if len(names) != 3:
        return None
    first, second = sorted(joins, key=lambda join: draft.masked.find(draft.scenes[join]))
    ahead = draft.masked[: draft.masked.find(draft.scenes[first])]
    named = len(set(_LABELLED.findall(ahead))) or sum(
        s.mention.start < len(ahead) and s.names[0] in ("R", "C") for s in draft.slots
    )
    if named == 2:
        return f"{second}({first}({names[0]}, {names[1]}), {names[2]})"
    if not re.search(r"(?i)combination|pair", draft.masked):
        draft.unsure.append(draft.scenes[second])
    return f"{first}({names[0]}, {second}({names[1]}, {names[2]}))" if named == 1 else None


def _owner(words: str, lamp: int | None, resistor: int | None) -> int | None:
    """The member named last, unless the whole is named after it."""
    words = re.sub(r"正常发光", "", words)
    named: list[tuple[int, int | None]] = [(found.end(), None) for found in _WHOLE.finditer(words)]
    named += [(found.end(), int(found[1])) for found in re.finditer(r"(?<![A-Za-z])[RCUIP]_?([1-9])", words)]
    named += [(found.end(), lamp) for found in _LAMP.finditer(words) if lamp]
    named += [(found.end(), resistor) for found in re.finditer(r"(?i)resistor|(?<![的总])电阻", words) if resistor]
    return max(named, key=lambda each: each[0])[1] if named else None


def _owner_by_rank(words: str, members: dict[int, Mention]) -> int | None:
    by_size = sorted(members, key=lambda number: members[number].amount)
    is_comparable = len({mention.unit for mention in members.values()}) == 1
    ranks = {
        "first": 1,
        "second": 2,
        "third": 3,
        **({"small": by_size[0], "large": by_size[-1]} if is_comparable else {}),
    }
    return next((number for word, number in ranks.items() if f"the {word}" in words), None)


def _owner_by_value(start: int, end: int, echoes: dict[Mention, int]) -> int | None:
    return next((number for mention, number in echoes.items() if start <= mention.start < end), None)

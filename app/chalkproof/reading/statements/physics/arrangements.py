"""Whose the quantities are where bodies are joined, hung, levered or bounced, or act on each other."""

import re
from dataclasses import replace

from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.mentions import unfilled

_IN_CONTACT = re.compile(r"(?i)in contact|touching|side by side|紧靠|靠在一起|并排")
_TOWS = re.compile(r"(?i)\b(?:tow|pull)(?:s|ing)\b")
_NATURAL = re.compile(r"(?i)(?:(?:natural|original|unstretched) length|原长)[^#@]{0,24}@")
_NEW_LENGTH = re.compile(r"(?i)(?:\bto|length (?:of|is|becomes)|长度?(?:变为|变成|为|是)|[到至]) ?@")
_FORCES = ("F", "F_T", "F_net", "F_N", "F_f", "F_g", "F_contact")
_SENTENCE_END = re.compile(r"[;。?]|\.(?!\d)")
_OPPOSED = re.compile(
    r"(?i)opposite directions|# (?:to the )?(?:right|east) and [^#]*# (?:to the )?(?:left|west)"
    r"|# (?:to the )?(?:left|west) and [^#]*# (?:to the )?(?:right|east)|方向相反"
)
_GRAVITY = {"moon": "1.625", "earth": "9.8"}


def name_towed(draft: Draft) -> None:
    """The first body is the one on which the outside force acts: the one named again in that force's sentence."""
    masses, forces = draft.having("m"), draft.having("F")
    if len(masses) != 2 or len(forces) != 1 or not draft.scenes.keys().isdisjoint(("pulley", "incline", "hanging")):
        del draft.scenes["towed"]
        return
    again = [
        mention.amount
        for mention in draft.repeats
        if not _SENTENCE_END.search(draft.masked, *sorted((mention.start, forces[0].mention.start)))
        and not any(ask.start <= mention.start < ask.end for ask in draft.asks)
    ]
    pushed = [slot for slot in masses if again == [slot.mention.amount]]
    if _TOWS.search(draft.masked, masses[0].mention.end, masses[1].mention.start):
        pushed = masses[:1]
    if not pushed and any(ask.roles[0] != "a" for ask in draft.asks):
        draft.unsure.append(forces[0].mention.source)
    for number, slot in enumerate(sorted(masses, key=lambda slot: slot not in pushed), 1):
        draft.rename(slot, f"m_{number}")
    draft.rename(forces[0], "F")
    draft.scenes.pop("accelerating", None)
    draft.unsure += [ask.words for ask in draft.asks if ask.roles[0] == "F" and "between" not in ask.words]
    draft.ask_for(("F", "F_T", "F_contact"), "F_contact" if _IN_CONTACT.search(draft.masked) else "F_T")


def name_strings(draft: Draft) -> None:
    """The strings are numbered as their angles come."""
    angles = draft.having("theta", "theta_v")
    draft.scenes.pop("hanging", None)
    if len(angles) != 2:
        is_even = angles and re.search(r"(?i)\b(?:each|both)\b|[均都各]", angles[0].mention.before)
        draft.asks = draft.asks if is_even else []
        return
    for number, slot in enumerate(angles, 1):
        # In “30° and 60° to the vertical”, the second tells of both.
        is_bare = re.fullmatch(r" ?(?:and|和|、) ?#.*", slot.mention.after)
        draft.rename(slot, f"{(angles[-1] if is_bare else slot).names[0]}_{number}")
    if len(draft.asks) == 1 and draft.asks[0].roles[0] in ("F_T", "F"):
        (ask,) = draft.asks
        numbers = [number for number, word in ((1, "first"), (2, "second")) if word in ask.words]
        draft.asks = [replace(ask, roles=(f"F_T_{number}",)) for number in numbers or (1, 2)]
        if not numbers and not re.search(r"(?i)each|both|tensions|两|各", ask.words):
            draft.unsure.append(ask.words)


def name_rebound(draft: Draft) -> None:
    speeds = draft.having("v", "v_0")
    if len(speeds) == 1 and re.search(r"(?i)same speed|原速率|相同的速率|同样大小", draft.masked):
        draft.slots.append(twin := replace(speeds[0], names=("v_avg",)))
        speeds.append(twin)
    if len(speeds) != 2 or len(draft.having("m")) != 1:
        del draft.scenes["rebound"]
        return
    for slot, name in zip(speeds, ("v_0", "v"), strict=True):
        draft.rename(slot, name, is_size=True)
    # On a floor, the weight acts too while they touch.
    if any(ask.roles[0] != "J" for ask in draft.asks):
        draft.unsure += re.findall(r"(?i)floor|ground|地面", draft.masked)


def name_spring_lengths(draft: Draft) -> None:
    """A natural length and a new one, neither of which is the extension."""
    lengths = draft.having("L", "x", "s")
    cues = (_NATURAL, _NEW_LENGTH)
    if len(lengths) == 2 and all(cue.search(slot.mention.in_context) for cue, slot in zip(cues, lengths, strict=True)):
        for number, slot in enumerate(lengths, 1):
            draft.rename(slot, f"L_{number}")


def name_equal_masses(draft: Draft) -> None:
    """“Two 5 kg spheres” gives both masses."""
    masses = draft.having("m")
    if len(masses) == 1 and re.search(r"(?i)(?:\btwo (?:identical )?|两个质量[均都]为)@", masses[0].mention.in_context):
        draft.slots.append(masses[0])


def name_lever(draft: Draft) -> None:
    """The effort is the first, and the load the second."""

    def side_of(words: str) -> int | None:
        sides = re.findall(r"(?i)(effort|动力)|(load|阻力)", words)
        return (1 if sides[-1][0] else 2) if sides else None

    arms = draft.having("L", "r", "s")
    for slot in (*arms, *draft.having(*_FORCES)):
        if side := side_of(slot.mention.clause_before.rpartition("#")[2][-20:]):
            draft.rename(slot, f"{'L' if slot in arms else 'F'}_{side}")
    for index, ask in enumerate(draft.asks):
        if (side := side_of(ask.words)) and ask.roles[0] in ("L", *_FORCES):
            draft.asks[index] = replace(ask, roles=(f"{'L' if ask.roles[0] == 'L' else 'F'}_{side}",))


def name_pulley_block(draft: Draft) -> None:
    draft.scenes.setdefault("pulley", draft.scenes["pulley_block"])
    for slot in draft.having("F_T"):
        draft.rename(slot, "F")
    draft.ask_for(("F_T",), "F")
    if not draft.having("N") and not re.search(r"(?i)滑轮组|tackle|system", draft.masked):
        draft.imply("N = 2", draft.scenes["pulley_block"])


def name_equals(draft: Draft) -> None:
    """Of two bodies with the same energy or momentum, the speed is that of the one named last before it."""
    masses, speeds = draft.having("m"), draft.having("v", "v_0")
    if len(masses) == 2 and len(speeds) == 1:
        moving = 2 if masses[1].mention.start < speeds[0].mention.start else 1
        draft.rename(speeds[0], f"v_{moving}")
        draft.ask_for(("v",), f"v_{3 - moving}")


def name_perpendiculars(draft: Draft) -> None:
    """Two forces, velocities or displacements, and their resultant."""
    for roles, part, whole in ((_FORCES, "F", "F_net"), (("v", "v_0"), "v", "v"), (("s", "r"), "s", "s")):
        pair: list[Slot] = draft.having(*roles)
        if len(pair) == len(draft.slots) == 2:
            for number, slot in enumerate(pair, 1):
                draft.rename(slot, f"{part}_{number}")
            draft.ask_for(("F_net", *roles), whole)
            return
    del draft.scenes["right_angles"]


def name_pulley(draft: Draft) -> None:
    """The body on the table or the slope is the first."""
    masses = draft.having("m")
    if len(masses) == 2 and (surface := draft.scenes.get("floor") or draft.scenes.get("incline")):
        table = draft.masked.find(surface)
        ordered = masses if table < masses[1].mention.start else masses[::-1]
        for rank, slot in enumerate(ordered, 1):
            draft.rename(slot, f"m_{rank}")


def name_charges(draft: Draft) -> None:
    """“Equal charges of 3 nC” gives two. The force between them is asked for by its size."""
    charges = draft.having("q")
    if "midway" in draft.scenes and len(charges) == 1 and re.search(r"(?i)equal (?:but|and) opposite", draft.masked):
        draft.slots.append(replace(charges[0], mention=replace(charges[0].mention, amount=-charges[0].mention.amount)))
    has_force = draft.having("F") or any(ask.roles[0] == "F" for ask in draft.asks)
    if len(charges) == 1 and has_force and re.search(r"(?i)\btwo\b|两个", draft.masked):
        draft.slots.append(charges[0])
    for slot in draft.having("d"):
        draft.rename(slot, "r")


def name_ring(draft: Draft) -> None:
    if len(radii := draft.having("r")) == 2:
        for number, slot in enumerate(radii, 1):
            draft.rename(slot, f"r_{number}")


def name_pistons(draft: Draft) -> None:
    """A load on a piston is a force on it, and the effort is on the smaller one."""
    sizes = draft.having("D", "r", "A")
    forces = draft.having("F", "F_g")
    if len(sizes) != 2 or len(forces) + len(draft.having("m")) != 1 or sizes[0].names[0] != sizes[1].names[0]:
        return
    for rank, slot in enumerate(sorted(sizes, key=lambda slot: slot.given(slot.names[0]).value), 1):
        draft.rename(slot, f"{slot.names[0]}_{rank}")
    if not forces:
        draft.ask_for(("F",), "F_1")
        return
    is_load = forces[0].names[0] == "F_g" or re.search(
        r"(?i)large|load|car\b|大活塞", forces[0].mention.clause_before[-30:] + forces[0].mention.after[:30]
    )
    draft.rename(forces[0], "F_2" if is_load else "F_1")
    draft.unsure += (
        [] if is_load or re.search(r"(?i)small|小活塞", forces[0].mention.in_context) else [forces[0].mention.source]
    )
    draft.asks = [
        replace(ask, roles=("F_1" if is_load else "F_2",)) if ask.roles[0] in ("F", "F_g") else ask
        for ask in draft.asks
    ]


def name_opposed(draft: Draft) -> None:
    """Two forces on one body, which the words set against each other."""
    forces = draft.having("F")
    if len(forces) == 2 and len(draft.slots) <= 3 and (words := _OPPOSED.search(unfilled(draft.masked))):
        draft.scenes["opposed"] = words[0]
        for number, slot in enumerate(forces, 1):
            draft.rename(slot, f"F_{number}")
        draft.ask_for(("F",), "F_net")


def name_worlds(draft: Draft) -> None:
    """A weight on the Moon and one on the Earth, of which the first is given."""
    weights, worlds = draft.having("F_g"), re.findall(r"(?i)\bon (?:the )?(moon|earth)\b", draft.masked)
    is_between_both = len(worlds) == 2 and {world.lower() for world in worlds} == set(_GRAVITY)
    if is_between_both and len(weights) == len(draft.slots) == 1 and draft.ask_for(("F_g",), "F_g_2"):
        draft.rename(weights[0], "F_g_1")
        is_asked_first = draft.asks[0].start < weights[0].mention.start
        for number, world in enumerate(worlds[::-1] if is_asked_first else worlds, 1):
            draft.imply(f"g_{number} = {_GRAVITY[world.lower()]} m/s^2", world)


def name_slowing_lift(draft: Draft) -> None:
    """A lift that slows accelerates against its motion."""
    headings = [heading for heading in ("upwards", "downwards") if heading in draft.scenes]
    if "braking" in draft.scenes and len(headings) == 1 and draft.having("a") and not draft.having("v", "v_0"):
        del draft.scenes[headings[0]]
        draft.scenes["downwards" if headings == ["upwards"] else "upwards"] = draft.scenes.pop("braking")


def name_twin_wires(draft: Draft) -> None:
    """Where one current is given and the other is asked for, they are not the same."""
    if len(currents := draft.having("I")) == 1 and draft.ask_for(("I",), "I_2"):
        del draft.scenes["twin_wires"]
        draft.rename(currents[0], "I_1")

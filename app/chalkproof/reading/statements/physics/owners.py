"""Whose a quantity is, where there are several of a kind: resistors, colliding bodies, media, windings."""

import re
from collections.abc import Callable
from dataclasses import replace

from chalkproof.maths.units import Unit
from chalkproof.physics.notation import parse_given
from chalkproof.reading.statements.physics import arrangements, journeys, states
from chalkproof.reading.statements.physics.asking import Ask
from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.implied import Implied, index_of
from chalkproof.reading.statements.physics.networks import name_network

_AT_REST = re.compile(r"(?i)at rest|stationary|motionless|parked|静止")
_OPPOSED = re.compile(r"(?i)opposite direction|towards? each other|the (?:other|opposite) way|oncoming|相向|反向|相反")
_HEAD_ON = re.compile(r"(?i)head[- ]on|迎面")
_BEFORE_OR_AFTER = re.compile(r"(?i)rebound|bounc|\bback|west|left|south|反弹|弹回")
_MEDIUM = (
    r"air|vacuum|water|ice|diamond|(?:crown |flint )?glass|oil|plastic|liquid|medium|material|substance|polystyrene"
    r"|空气|真空|水|玻璃|介质|液体"
)
_SPEEDS = ("v", "v_0")


def name_owners(draft: Draft) -> None:
    for scenes, name in _BY_SCENE:
        if not scenes or any(scene in draft.scenes for scene in scenes):
            name(draft)


def _collision(draft: Draft) -> None:
    """Each speed is that of the body last named; where that has one already, it is its speed afterwards."""
    masses = draft.having("m")
    if len(masses) != 2:
        return

    def body_at(place: int) -> int:
        return 2 if place > masses[1].mention.start else 1

    is_recoil = bool(re.search("(?i)recoil|反冲", draft.masked))
    resting = {1, 2} if is_recoil else {body_at(rest.end() + _ahead(rest)) for rest in _AT_REST.finditer(draft.masked)}
    draft.implied = [Implied(parse_given(f"u_{body} = 0 m/s"), "", is_stated=True) for body in sorted(resting)]
    is_opposed = _OPPOSED.search(draft.masked) or (
        _HEAD_ON.search(draft.masked) and not re.search(r"(?i)same direction|同向", draft.masked)
    )
    taken = {f"u_{body}" for body in resting}
    for slot in draft.having(*_SPEEDS):
        # “以3 m/s运动的2 kg小车” names the body after its speed.
        body = body_at(slot.mention.end + (8 if re.match(r"\w{0,6}的#", slot.mention.after) else 0))
        name = f"u_{body}" if f"u_{body}" not in taken else "v" if "sticking" in draft.scenes else f"v_{body}"
        if name[0] == "v" and name != "v" and not is_recoil:
            name = "v_2" if re.search(r"(?i)second|other", slot.mention.clause_before) else "v_1"
            draft.unsure.append(slot.mention.source)
        taken.add(name)
        is_reversed = name == "u_2" and is_opposed and slot.mention.amount > 0
        mention = replace(slot.mention, amount=-slot.mention.amount) if is_reversed else slot.mention
        draft.slots[draft.slots.index(slot)] = Slot(mention, (name,), is_cued=True)
    draft.unsure += _BEFORE_OR_AFTER.findall(draft.masked)
    if "u_2" in taken and 2 not in resting and not _OPPOSED.search(draft.masked):
        draft.unsure += _HEAD_ON.findall(draft.masked)
    wanted = ("v", "u_1", "u_2") if "sticking" in draft.scenes else ("v_2", "v_1")
    left = tuple(name for name in wanted if name not in taken)
    asks_earlier = any(re.search(r"(?i)before|碰撞?前", ask.words) for ask in draft.asks)
    if left and ((left[0][0] == "u") != asks_earlier or (len(left) > 1 and "sticking" not in draft.scenes)):
        draft.unsure += [ask.words for ask in draft.asks]
    draft.asks = [
        replace(ask, roles=_as_asked(left, ask)) if ask.roles[0] in _SPEEDS and left else ask for ask in draft.asks
    ]


def _as_asked(velocities: tuple[str, ...], ask: Ask) -> tuple[str, ...]:
    """A speed has no sign."""
    is_size = re.search(r"(?i)speed|how fast|magnitude|大小|速率", ask.words)
    return tuple(name.replace("v", "speed") for name in velocities) if is_size else velocities


def _ahead(rest: re.Match[str]) -> int:
    """How far on the body is named, as in “a stationary 2 kg cart”."""
    follows = re.match(r"(?:的\w{0,6}| (?:\w+ of mass |\w+ of )?)#", rest.string[rest.end() :])
    return follows.end() if follows and rest[0].lower() != "at rest" else 0


def _refraction(draft: Draft) -> None:
    """The first medium named is the one that the light leaves, unless “from” says otherwise."""
    is_critical = any("theta_c" in each for each in (*(a.roles for a in draft.asks), *(s.names for s in draft.slots)))
    if not is_critical and not any(slot.names[0].startswith("theta") for slot in draft.slots):
        return
    places = {
        found[0].lower(): found.start()
        for found in reversed(list(re.finditer(rf"(?i)(?<![a-z])(?:{_MEDIUM})(?![a-z])", draft.masked)))
    }
    media = sorted(places, key=places.__getitem__)
    if len(media) < 2 and not any(index_of(medium) == "1" for medium in media):
        media = [*(media or ["medium"]), "air"][:: 1 if is_critical else -1]
        draft.unsure += [] if is_critical else [draft.scenes["refraction"]]
    if len(media) != 2:
        return
    leaves = re.search(rf"(?i)(?:from |[从由])(?:the |an? )?({_MEDIUM})", draft.masked)
    leaves = leaves or (None if is_critical else re.search(rf"(?i)immersed in ({_MEDIUM})", draft.masked))
    if (leaves and leaves[1].lower() == media[1]) or (is_critical and index_of(media[0]) == "1"):
        media.reverse()
    open_media = [medium for medium in media if index_of(medium) != "1"]
    stated = set()
    for slot in draft.having("n"):
        earlier = [medium for medium in open_media if places.get(medium, 0) < slot.mention.start]
        ahead = [medium for medium in open_media if re.match(rf"的{medium}", slot.mention.after)]
        if owner := next(iter(ahead), None) or max(earlier or open_media, key=lambda m: places.get(m, 0), default=None):
            stated.add(owner)
            draft.rename(slot, f"n_{media.index(owner) + 1}")
    unknown = tuple(f"n_{media.index(medium) + 1}" for medium in open_media if medium not in stated)
    unknown = tuple(sorted(unknown, key=lambda name: index_of(media[int(name[-1]) - 1]) is not None))
    draft.asks = [replace(ask, roles=unknown[:1]) if ask.roles == ("n",) and unknown else ask for ask in draft.asks]
    draft.implied = [
        Implied(parse_given(f"n_{rank} = {index}"), medium, is_stated=False)
        for rank, medium in enumerate(media, 1)
        if (index := index_of(medium))
    ]


def _transformer(draft: Draft) -> None:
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
            draft.slots[draft.slots.index(slot)] = Slot(
                slot.mention, (f"{slot.names[0]}_1", f"{slot.names[0]}_2"), False
            )
    draft.asks = [
        replace(ask, roles=(ask.roles[0] + (winding(re.split(r"[#,]| if ", ask.words)[0]) or "_2"),))
        for ask in draft.asks
    ]


def _windings(draft: Draft) -> None:
    """The turns of a coil are a count, not an angle."""
    for slot in draft.having("N"):
        draft.slots[draft.slots.index(slot)] = replace(slot, mention=replace(slot.mention, unit=Unit()))


def _braking(draft: Draft) -> None:
    """Its laws take the size of the deceleration; an acceleration that is asked for by that name keeps its sign."""
    for slot in draft.having("a"):
        draft.slots[draft.slots.index(slot)] = replace(
            slot, mention=replace(slot.mention, amount=abs(slot.mention.amount))
        )
    is_open_ended = len(draft.having(*_SPEEDS)) == 1 and not draft.having("t", "s")
    if is_open_ended and (slide := re.search(r"滑行的?(?:最大)?距离", draft.masked)):
        draft.imply("v = 0 m/s", slide[0])
    asked = [ask.words for ask in draft.asks if ask.roles[0] == "a"]
    if asked and not re.search(r"(?i)decel|retard|magnitude|大小", asked[0]) and not draft.having("mu", "F", "F_f"):
        draft.scenes["accelerating"] = draft.scenes.pop("braking")


def _reservoirs(draft: Draft) -> None:
    pair = [slot for slot in draft.slots if slot.names == ("T_hot", "T_cold")]
    if len(pair) == 2:
        for slot, name in zip(sorted(pair, key=lambda slot: slot.given("T").value), ("T_cold", "T_hot"), strict=True):
            draft.rename(slot, name)


def _charges(draft: Draft) -> None:
    """“Equal charges of 3 nC” gives two. The force between them is asked for by its size."""
    charges = draft.having("q")
    has_force = draft.having("F") or any(ask.roles[0] == "F" for ask in draft.asks)
    if len(charges) == 1 and has_force and re.search(r"(?i)\btwo\b|两个", draft.masked):
        draft.slots.append(charges[0])
    for slot in draft.having("d"):
        draft.rename(slot, "r")


def _pistons(draft: Draft) -> None:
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


def _sunshine(draft: Draft) -> None:
    """So much energy in each hour, for so many hours."""
    times, energies = draft.having("t"), draft.having("Q_sun", "Q")
    if len(times) == 2 and len(energies) == 1 and (each := next((t for t in times if t.mention.amount == 1), None)):
        draft.slots.remove(each)
        power = "P" if energies[0].names[0] == "Q" else "P_in"
        rate = replace(energies[0].mention, unit=energies[0].mention.unit / each.mention.unit)
        draft.slots[draft.slots.index(energies[0])] = Slot(rate, (power,), is_cued=True)


def _rating(draft: Draft) -> None:
    """The 60 W of “a 60 W bulb rated at 120 V” is a rating too."""
    if draft.having("U_rated") and not draft.having("P_rated", "I_rated"):
        for slot in draft.having("P")[:1]:
            draft.rename(
                slot,
                "P_rated" if re.match(r" (?:light )?(?:bulb|lamp|heater|kettle)", slot.mention.after) else "P",
            )


def _warm_air(draft: Draft) -> None:
    """The temperature fixes the speed of sound, so the usual value is not wanted."""
    if draft.having("T", "T_0"):
        draft.implied = [each for each in draft.implied if each.given.name != "v"]


def _input_and_output(draft: Draft) -> None:
    """Where an efficiency is asked for between two powers or two amounts of work, the larger goes in."""
    for role, names in (("P", ("P", "P_in")), ("W", ("W_useful", "W"))):
        pair = sorted(draft.having(role), key=lambda slot: slot.given(slot.names[0]).value)
        if len(pair) == len(draft.slots) == 2 and any(ask.roles[0] == "eta" for ask in draft.asks):
            for slot, name in zip(pair, names, strict=True):
                draft.rename(slot, name)


def _pulley(draft: Draft) -> None:
    """The body on the table or the slope is the first."""
    masses = draft.having("m")
    if len(masses) == 2 and (surface := draft.scenes.get("floor") or draft.scenes.get("incline")):
        table = draft.masked.find(surface)
        ordered = masses if table < masses[1].mention.start else masses[::-1]
        for rank, slot in enumerate(ordered, 1):
            draft.rename(slot, f"m_{rank}")


_BY_SCENE: tuple[tuple[tuple[str, ...], Callable[[Draft], None]], ...] = (
    ((), journeys.name_stages),
    (("chasing", "meeting"), journeys.name_travellers),
    (("crossing",), journeys.name_crossing),
    (("towed",), arrangements.name_towed),
    (("two_strings",), arrangements.name_strings),
    (("rebound",), arrangements.name_rebound),
    (("spring",), arrangements.name_spring_lengths),
    (("gravitation",), arrangements.name_equal_masses),
    (("lever",), arrangements.name_lever),
    (("pulley_block",), arrangements.name_pulley_block),
    (("right_angles",), arrangements.name_perpendiculars),
    (("same_energy", "same_momentum"), arrangements.name_equals),
    (("mixing",), states.name_mixture),
    (("conduction", "radiation"), states.name_hot_and_cold),
    ((), states.name_entropy_flow),
    ((), states.doubt_first_law),
    ((), states.name_two_states),
    (("series", "parallel"), states.name_switched),
    ((), states.name_daily_use),
    (("collision",), _collision),
    (("refraction",), _refraction),
    (("coil", "solenoid", "transformer"), _windings),
    (("transformer",), _transformer),
    (("braking",), _braking),
    (("heat_engine", "heat_pump", "refrigerator"), _reservoirs),
    (("pulley",), _pulley),
    (("point_charge",), _charges),
    (("hydraulic",), _pistons),
    (("solar",), _sunshine),
    (("wave", "echo", "open_pipe", "closed_pipe"), _warm_air),
    ((), _input_and_output),
    (("circuit",), _rating),
    (("circuit", "series", "parallel"), name_network),
)

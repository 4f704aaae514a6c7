"""Whose each velocity is in a collision, and whether it is before or after."""

import re
from dataclasses import replace

from chalkproof.physics.notation import parse_given
from chalkproof.reading.statements.physics.asking import Ask
from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.implied import Implied

_AT_REST = re.compile(r"(?i)at rest|stationary|motionless|parked|静止")
_OPPOSED = re.compile(r"(?i)opposite direction|towards? each other|the (?:other|opposite) way|oncoming|相向|反向|相反")
_HEAD_ON = re.compile(r"(?i)head[- ]on|迎面")
_BEFORE_OR_AFTER = re.compile(r"(?i)rebound|bounc|\bback|west|left|south|反弹|弹回")
_SPEEDS = ("v", "v_0")


def name_colliders(draft: Draft) -> None:
    """Each speed is that of the body last named; where that has one already, it is its speed afterwards."""
    masses = draft.having("m")
    if not masses:
        # With no mass, a collision is only a part of the story.
        del draft.scenes["collision"]
    if len(masses) != 2:
        return

    def body_at(place: int) -> int:
        return 2 if place > masses[1].mention.start else 1

    is_recoil = bool(re.search("(?i)recoil|反冲", draft.masked)) and "sticking" not in draft.scenes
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
        draft.exchange(slot, Slot(mention, (name,), is_cued=True))
    draft.unsure += _BEFORE_OR_AFTER.findall(draft.masked)
    if "u_2" in taken and 2 not in resting and not _OPPOSED.search(draft.masked):
        draft.unsure += _HEAD_ON.findall(draft.masked)
    _name_what_is_asked(draft, taken)


def _name_what_is_asked(draft: Draft, taken: set[str]) -> None:
    """It is one of the velocities that are not given."""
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

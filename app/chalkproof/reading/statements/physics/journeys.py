"""Whose and when the quantities are in a motion of several stages, or of two travellers."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from chalkproof.reading.statements.physics.asking import Ask
from chalkproof.reading.statements.physics.draft import Draft, Slot

_NEXT_STAGE = re.compile(
    r"(?i)\b(?:then|finally|after which|before(?= \w+ing))\b|然后|接着|随后|此后|之后|最后|再"
    r"|(?:,|\band)(?= \w+s (?:at )?(?:this|that) (?:speed|velocity))"
)
_KINDS = {
    "braking": re.compile(r"(?i)\bbrak|decelerat|\bslow|comes to (?:a )?(?:rest|stop|halt)|刹车|制动|减速"),
    "accelerating": re.compile(r"(?i)accelerat|speeds up|加速"),
    "steady": re.compile(r"(?i)(?:constant|steady|uniform|this|that) (?:speed|velocity)|cruis|匀速"),
}
_OF_THE_WHOLE = re.compile(r"(?i)total|whole|entire|altogether|overall|final|全程|总|共|整个")
_OF_A_STRETCH = re.compile(r"(?i)#|\b(?:before|after)\b|之?[前后]")
_STAGE_ASKED = {
    "accelerating": re.compile(r"(?i)(?:maximum|top) (?:speed|velocity)|最大速度"),
    "braking": re.compile(r"(?i)stopping distance"),
    "steady": re.compile(r"(?i)thinking distance|reaction time|反应时间内"),
}
_TOWARDS = re.compile(r"(?i)towards? each other|相向")
_FROM_REST = re.compile(r"(?i)(?:from|starts at) rest|[从由]静止")
_TO_REST = re.compile(r"(?i)to (?:a )?(?:rest|stop|halt)|\bstop(?:s|ping)?\b|停[下止车]")
_REACTS = re.compile(r"(?i)react|反应")
_SPEEDS = ("v", "v_0", "v_avg")
_TIMES = ("t", "t_top", "T_period")
_LENGTHS = ("s", "d", "r", "L")
_PLAIN_MOTION = frozenset(("steady", "accelerating", "braking", "floor"))


class _Stage(NamedTuple):
    kind: str
    places: range


def name_stages(draft: Draft) -> None:
    if not draft.scenes.keys() <= _PLAIN_MOTION or not draft.asks:
        return
    if _REACTS.search(draft.masked):
        _reaction(draft)
        return
    stages = _stages_in(draft.masked[: draft.asks[0].start])
    if len(stages) < 2 or any(one.kind == other.kind == "steady" for one, other in pairwise(stages)):
        return
    for number, stage in enumerate(stages, 1):
        for slot in [slot for slot in draft.slots if slot.mention.start in stage.places]:
            _place_in_stage(draft, slot, number, stage.kind)
    _set_stages(draft, [stage.kind for stage in stages], draft.masked[stages[-1].places.start :])


def _stages_in(story: str) -> list[_Stage]:
    """None unless every part of the story tells how the body moves."""
    cuts = [0, *(found.start() for found in _NEXT_STAGE.finditer(story)), len(story)]
    pieces = [range(start, end) for start, end in pairwise(cuts)]
    kinds = [_kind_of(story[piece.start : piece.stop]) for piece in pieces]
    return [_Stage(kind, piece) for kind, piece in zip(kinds, pieces, strict=True)] if all(kinds) else []


def _kind_of(words: str) -> str:
    return next((kind for kind, cue in _KINDS.items() if cue.search(words)), "")


def _place_in_stage(draft: Draft, slot: Slot, number: int, kind: str) -> None:
    role = slot.names[0]
    if role in _SPEEDS:
        is_reached = kind == "steady" or re.search(
            r"(?i)(?:\bto|reach\w*|[到至])[\w ]{0,12}$", slot.mention.clause_before
        )
        draft.rename(slot, f"v_{number if is_reached else number - 1}")
    elif role in ("a", "s", *_TIMES):
        draft.rename(slot, f"{role if role in 'as' else 't'}_{number}", is_size=kind == "braking")
    if _OF_THE_WHOLE.search(slot.mention.clause_before.rpartition("#")[2].replace("finally", "")):
        draft.unsure.append(slot.mention.source)


def _reaction(draft: Draft) -> None:
    """The car keeps its speed until the driver reacts."""
    speeds, times = draft.having(*_SPEEDS), draft.having(*_TIMES)
    if len(speeds) != 1 or len(times) != 1 or not _REACTS.search(times[0].mention.in_context):
        return
    draft.rename(speeds[0], "v_0")
    draft.rename(times[0], "t_1")
    for slot in draft.having("a"):
        draft.rename(slot, "a_2", is_size=True)
    draft.unsure += [slot.mention.source for slot in draft.having(*_LENGTHS)]
    _set_stages(draft, ["steady", "braking"], draft.masked)


def _set_stages(draft: Draft, kinds: list[str], ending: str) -> None:
    words = " ".join(draft.scenes.values())
    draft.scenes, draft.implied = {f"stages({', '.join(kinds)})": words}, []
    if rest := _FROM_REST.search(draft.masked):
        draft.imply("v_0 = 0 m/s", rest[0])
    if kinds[-1] == "braking" and (stop := _TO_REST.search(ending)):
        draft.imply(f"v_{len(kinds)} = 0 m/s", stop[0])
    names = [_asked_of_stages(draft, ask, kinds) for ask in draft.asks]
    # An answer about another stretch of the journey than the one meant would be worse than none.
    draft.asks = [replace(ask, roles=(name,)) for ask, name in zip(draft.asks, names, strict=True) if all(names)]


def _asked_of_stages(draft: Draft, ask: Ask, kinds: list[str]) -> str:
    """Empty where the question is neither about the whole journey nor about one stage."""
    role = "t" if ask.roles[0] in _TIMES else ask.roles[0]
    is_reacting = bool(_REACTS.search(draft.masked))
    if _OF_A_STRETCH.search(ask.words):
        return ""
    if is_reacting and re.search(r"(?i)stopping distance|从(?:发现|看[到见])", ask.words):
        return role
    kind = next((kind for kind, cue in _STAGE_ASKED.items() if cue.search(ask.words)), _kind_of(ask.words))
    if kind:
        return f"{role}_{kinds.index(kind) + 1}" if kinds.count(kind) == 1 and role in ("a", "s", "t", "v") else ""
    if role != "v_avg" and not _OF_THE_WHOLE.search(ask.words):
        draft.unsure.append(ask.words)
    return role


def name_travellers(draft: Draft) -> None:
    """The first is the one that comes from behind. Where the words do not tell, there is no answer."""
    scene = "chasing" if "chasing" in draft.scenes else "meeting"
    movers = draft.having("a", *_SPEEDS)
    gaps, rest = draft.having(*_LENGTHS), _FROM_REST.search(draft.masked)
    if len(movers) != 2 or len(gaps) > 1 or "braking" in draft.scenes:
        return
    order = _in_order(draft, scene, movers, has_gap=bool(gaps))
    if not order or order[1].names[0] == "a" or (order[0].names[0] == "a" and not rest):
        draft.asks = []
        return
    draft.scenes, draft.implied = {scene: draft.scenes[scene]}, []
    if rest and order[0].names[0] == "a":
        draft.imply("v_1 = 0 m/s", rest[0])
    draft.rename(order[0], "a_1" if order[0].names[0] == "a" else "v_1")
    draft.rename(order[1], "v_2")
    for gap in gaps:
        draft.rename(gap, "d")
    # A time is the same for both, and so is a distance if they start together. Anything else may be either's.
    shared = (*_TIMES, *(() if gaps else _LENGTHS))
    draft.unsure += [ask.words for ask in draft.asks if ask.roles[0] not in shared]
    draft.ask_for(_TIMES, "t")
    draft.ask_for(_LENGTHS, "s_1")


def _in_order(draft: Draft, scene: str, movers: list[Slot], *, has_gap: bool) -> list[Slot]:
    if scene == "meeting":
        return movers if _TOWARDS.search(draft.masked) else []
    if not has_gap:
        return sorted(movers, key=lambda slot: slot.names[0] != "a")
    between = draft.masked[movers[0].mention.end : movers[1].mention.start]
    if re.search(r"(?i)\bbehind (?:an?|the)\b|追\w{0,2}前[方面]", between):
        return movers
    return movers[::-1] if re.search(r"(?i)\b(?:ahead|in front) of\b", between) else []


def name_crossing(draft: Draft) -> None:
    """The train's own length and that of the bridge add up, so it does not matter which is which."""
    lengths = draft.having(*_LENGTHS)
    asks_one = any(ask.roles[0] in _LENGTHS for ask in draft.asks)
    if len(lengths) + asks_one == 2:
        for slot, name in zip(lengths, ("L", "d"), strict=False):
            draft.rename(slot, name)
        draft.ask_for(_LENGTHS, "d")


def name_deceleration(draft: Draft) -> None:
    """Its laws take the size of the deceleration; an acceleration that is asked for by that name keeps its sign."""
    for slot in draft.having("a"):
        draft.exchange(slot, replace(slot, mention=replace(slot.mention, amount=abs(slot.mention.amount))))
    is_open_ended = len(draft.having("v", "v_0")) == 1 and not draft.having("t", "s")
    if is_open_ended and (slide := re.search(r"滑行的?(?:最大)?距离", draft.masked)):
        draft.imply("v = 0 m/s", slide[0])
    asked = [ask.words for ask in draft.asks if ask.roles[0] == "a"]
    if asked and not re.search(r"(?i)decel|retard|magnitude|大小", asked[0]) and not draft.having("mu", "F", "F_f"):
        draft.scenes["accelerating"] = draft.scenes.pop("braking")

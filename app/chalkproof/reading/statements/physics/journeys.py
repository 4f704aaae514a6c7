"""Whose and when the quantities are in a motion of several stages, or of two travellers."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.scenes import cues_of

_NEXT_STAGE = re.compile(r"(?i)\b(?:then|finally|after which|before(?= \w+ing))\b|然后|接着|随后|此后|之后|最后|再")
_KINDS = {
    "braking": re.compile(r"(?i)\bbrak|decelerat|\bslow|to (?:a )?(?:rest|stop|halt)|刹车|制动|减速"),
    "accelerating": re.compile(r"(?i)accelerat|speeds up|加速"),
    "steady": re.compile(r"(?i)(?:constant|steady|uniform|this|that) (?:speed|velocity)|cruis|匀速"),
}
_OF_THE_WHOLE = re.compile(r"(?i)total|whole|entire|altogether|overall|stopping|final|全程|总|共|整个|从\w+到")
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
    for index, ask in enumerate(draft.asks):
        role = "t" if ask.roles[0] in _TIMES else ask.roles[0]
        is_whole = role == "v_avg" or bool(_OF_THE_WHOLE.search(ask.words))
        kind = "accelerating" if re.search(r"(?i)maximum|top speed|最大", ask.words) else _kind_of(ask.words)
        if not is_whole and kinds.count(kind) == 1 and role in ("a", "s", "t", "v"):
            role = f"{role}_{kinds.index(kind) + 1}"
        elif not is_whole or (kind and "stopping" not in ask.words):
            draft.unsure.append(ask.words)
        draft.asks[index] = replace(ask, roles=(role,))


def name_travellers(draft: Draft) -> None:
    """The one that catches up is the faster, or the one that accelerates."""
    scene = "chasing" if "chasing" in draft.scenes else "meeting"
    speeds = sorted(draft.having(*_SPEEDS), key=lambda slot: -slot.given("v").value)
    rates, gaps, rest = draft.having("a"), draft.having(*_LENGTHS), _FROM_REST.search(draft.masked)
    is_from_rest = scene == "chasing" and len(rates) == len(speeds) == 1 and "braking" not in draft.scenes
    if len(gaps) > 1 or not ((len(speeds) == 2 and not rates) or (is_from_rest and rest)):
        return
    draft.scenes, draft.implied = {scene: draft.scenes[scene]}, []
    for slot, name in zip(speeds, ("v_1", "v_2")[-len(speeds) :], strict=True):
        draft.rename(slot, name)
    for slot, name in ((slot, name) for slots, name in ((rates, "a_1"), (gaps, "d")) for slot in slots):
        draft.rename(slot, name)
    if rest and rates:
        draft.imply("v_1 = 0 m/s", rest[0])
    draft.ask_for(_TIMES, "t")
    # Whose distance is meant matters unless they start and end together.
    if draft.ask_for(_LENGTHS, "s_1") and gaps:
        draft.unsure += [draft.masked[start:end] for start, end in cues_of(scene, draft.masked)]


def name_crossing(draft: Draft) -> None:
    """The train's own length and that of the bridge add up, so it does not matter which is which."""
    lengths = draft.having(*_LENGTHS)
    asks_one = any(ask.roles[0] in _LENGTHS for ask in draft.asks)
    if len(lengths) + asks_one == 2:
        for slot, name in zip(lengths, ("L", "d"), strict=False):
            draft.rename(slot, name)
        draft.ask_for(_LENGTHS, "d")

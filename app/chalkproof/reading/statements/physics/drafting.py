"""A first draft of one part: its situations, its numbers with their likely roles, and what it asks."""

from collections.abc import Sequence

from chalkproof.physics.measures import fits
from chalkproof.physics.notation import Given
from chalkproof.physics.roles import role_of
from chalkproof.reading.statements.physics.asking import asks_in, conversion_in
from chalkproof.reading.statements.physics.cues import candidates_of
from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.implied import implied_by
from chalkproof.reading.statements.physics.mentions import Mention, mentions_in, unfilled
from chalkproof.reading.statements.physics.owners import name_owners
from chalkproof.reading.statements.physics.scenes import scenes_in
from chalkproof.system.language import Language

_RELATIVISTIC_SPEED = 7.5e7


def draft_of(text: str, language: Language) -> tuple[Draft, list[Mention]]:
    """The draft, and the numbers that can have no role."""
    mentions, masked = mentions_in(text)
    scenes = scenes_in(unfilled(masked))
    scenes |= _change_of_speed(mentions, scenes)
    scenes |= _near_light_speed(mentions, scenes)
    slots: list[Slot] = []
    strays, repeats = [], []
    for mention in mentions:
        roles, is_cued = candidates_of(mention, scenes)
        if not roles:
            strays.append(mention)
        elif _is_repeated(mention, roles, slots, language):
            repeats.append(mention)
        else:
            slots.append(Slot(mention, roles, is_cued))
    asks = asks_in(masked, scenes, is_chinese=language == "zh")
    implied = implied_by(unfilled(masked), scenes)
    is_alone = len(mentions) == len(slots) == 1 and not any(each.given.name == "factor" for each in implied)
    is_own_kind = is_alone and all(ask.roles[0] in slots[0].names for ask in asks)
    if is_own_kind and (conversion := conversion_in(masked, asks[0].roles if asks else slots[0].names)):
        asks, scenes, slots = [conversion], {"conversion": ""}, [Slot(mentions[0], conversion.roles, is_cued=True)]
        implied = []
    draft = Draft(masked, scenes, slots, asks, implied, repeats=repeats)
    name_owners(draft)
    return draft, strays


def _change_of_speed(mentions: Sequence[Mention], scenes: dict[str, str]) -> dict[str, str]:
    """An acceleration tells of one, and a negative one of braking, where no words do."""
    rates = [mention for mention in mentions if candidates_of(mention, scenes).roles[:1] == ("a",)]
    if len(rates) != 1 or not {"braking", "circular", "steady", "falling", "thrown_up"}.isdisjoint(scenes):
        return {}
    is_against = [mention for mention in mentions if mention.amount < 0] == rates
    has_speed = any(candidates_of(mention, scenes).roles[:1] in (("v",), ("v_0",)) for mention in mentions)
    if is_against and has_speed:
        scenes.pop("accelerating", None)
    return {"braking" if is_against else "accelerating": rates[0].source} if has_speed else {}


def _near_light_speed(mentions: Sequence[Mention], scenes: dict[str, str]) -> dict[str, str]:
    """Newton's laws are far out for a body as fast as this, whether or not the words say so."""
    speeds = (Given("v", each.amount, each.unit) for each in mentions if fits(each.unit, role_of("v").unit))
    is_fast = any(speed.value > _RELATIVISTIC_SPEED for speed in speeds)
    return {"relativity": ""} if is_fast and {"relativity", "light", "wave", "photon"}.isdisjoint(scenes) else {}


def _is_repeated(mention: Mention, roles: Sequence[str], slots: Sequence[Slot], language: Language) -> bool:
    """Whether it only says again what was said. Two resistors or two carts may well be equal."""
    may_be_twin = roles[0] in ("R", "C", "q") or (roles[0] in ("m", "v", "v_0", "s", "I") and language == "en")
    if may_be_twin and (roles[0] in ("R", "C") or not mention.before.lower().endswith(("the ", "this ", "these "))):
        return False
    return any(
        (s.mention.amount, s.mention.unit) == (mention.amount, mention.unit) and s.names[0] in roles for s in slots
    )

"""Whose the quantities are. Laws of one body hold only if the mass, the motion and the question are all that body's."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chalkproof.reading.statements.physics.account.context import Context
from chalkproof.reading.statements.physics.account.phrases import Occurrence, is_inside, phrases_of
from chalkproof.reading.statements.physics.account.tokens import MARK, Token
from chalkproof.reading.statements.physics.account.words import Gap
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.lexicon import electricity, names

_OF_ONE_BODY = "moving|F_g !several !thermal !electrical !lambda !echo"
_ASKS_A_PROPERTY = "a?|v?|m?|F_g?|E_k?|E_p?|momentum?|p?|s?"
# So many tokens may part a mass from the body named after it: “2 kg wooden block”, “2 kg的小木块”.
_REACH = 3
_INTRODUCES = re.compile(r"(?:\b[Aa]n? (?:(?!the |of )\S+ ){0,2}|一[辆个只列块颗名艘架]小?)$")
# After a name, these tell that it adds a mass of its own, that it only acts, or that it has a motion of its own.
_LOADING = "[] (on|in|with|ride|carry)-<m> 骑"
_PULLING = "[] (pull|push|tow)-<m>"
_WALKING = "[] walk run swim jog 走 跑 步行 游"


class _Body(NamedTuple):
    places: range
    name: str
    """Its last token, so that 小球 and 球 are one."""
    is_agent: bool

    def may_be(self, other: "_Body") -> bool:
        """As a football may be “the ball”."""
        return self.name.endswith(other.name) or other.name.endswith(self.name)


def other_bodies(tokens: Sequence[Token], draft: Draft, context: Context) -> Iterator[Gap]:
    """Where a body is named that the route has no place for. An agent may push or throw the one body."""
    bodies = _bodies_in(tokens)
    if not bodies or not context.meets(_OF_ONE_BODY):
        return
    owner = _owner_of_mass(tokens, bodies)
    main = owner or next((body for body in bodies if not body.is_agent), bodies[0])
    first = next(body for body in bodies if body.may_be(main))
    loading, walking, pulling = (
        {each.places.start for each in phrases_of(table).occurrences(tokens)}
        for table in (_LOADING, _WALKING, _PULLING)
    )
    is_idle = context.meets("F_N|p !F !moving")
    for body in (body for body in bodies if body != first):
        start, end = tokens[body.places[0]].start, tokens[body.places[-1]].end
        if body.may_be(main) and not _INTRODUCES.search(draft.masked, 0, start):
            continue
        is_asked = context.meets(_ASKS_A_PROPERTY) and any(ask.start <= start < ask.end for ask in draft.asks)
        takes_part = body.places.stop in (loading if owner else walking) or (owner and (is_asked or is_idle))
        is_agent = body.is_agent or (owner and body.places.stop in pulling and not is_asked)
        if not is_agent or (main.is_agent and not owner) or takes_part:
            is_named_again = sum(other.name == body.name for other in bodies) > 1
            yield Gap(start, end, "structural" if is_asked and is_named_again else "physical")


def other_loads(tokens: Sequence[Token], context: Context) -> Iterator[Gap]:
    """Where a circuit has a kind of load that no resistance of the route stands for."""
    loads = _heads(electricity.LOADS, tokens)
    if not context.meets("electrical !transformer") or len({load.conditions for load in loads}) < 2:
        return
    valued = {
        load.conditions
        for load in loads
        if any(token.is_quantity for token in tokens[max(load.places.start - 2, 0) : load.places.stop + _REACH + 2])
    }
    for load in loads:
        if load.conditions not in (valued if context.meets("several") else {loads[0].conditions}):
            yield Gap(tokens[load.places[0]].start, tokens[load.places[-1]].end, "physical")


def _bodies_in(tokens: Sequence[Token]) -> list[_Body]:
    heads = _heads(names.BODIES, tokens)
    return [_Body(each.places, tokens[each.places[-1]].key, "agent" in each.conditions) for each in heads]


def _heads(table: str, tokens: Sequence[Token]) -> list[Occurrence]:
    """Of “toy car” or “fan heater”, the last word names the thing."""
    found = list(phrases_of(table).occurrences(tokens))
    whole = [each for each in found if not is_inside(each.places, (other.places for other in found))]
    return [each for each in whole if not any(other.places.start == each.places.stop for other in whole)]


def _owner_of_mass(tokens: Sequence[Token], bodies: Sequence[_Body]) -> _Body | None:
    place = next((place for place, token in enumerate(tokens) if token.key in ("<m>", "<F_g>")), None)
    if place is None:
        return None
    after = next((body for body in bodies if 0 < body.places.start - place <= _REACH), None)
    before = next((body for body in reversed(bodies) if body.places.start < place), None)
    between = [token.key for token in tokens[place + 1 : after.places.start]] if after else [MARK]
    lead = {token.key for token in tokens[max(place - 2, 0) : place]}
    if between[:1] == ["的"] or (MARK not in between and lead.isdisjoint(("mass", "weigh", "weight", "为"))):
        return after
    return before

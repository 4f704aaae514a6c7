"""Whose the quantities are. Laws of one body hold only if the mass, the motion and the question are all that body's."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from chalkproof.reading.statements.physics.account.context import Context
from chalkproof.reading.statements.physics.account.phrases import Phrases, is_within
from chalkproof.reading.statements.physics.account.tokens import MARK, Token
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.lexicon import names

_OF_ONE_BODY = "moving|F_g !several !thermal !electrical !lambda !echo"
_ASKS_A_PROPERTY = "a?|v?|m?|F_g?|E_k?|E_p?|momentum?|p?|s?"
# So many tokens may part a mass from the body named after it: “2 kg wooden block”, “2 kg的小木块”.
_REACH = 3


class _Body(NamedTuple):
    places: range
    name: str
    """Its last token, so that 小球 and 球 are one."""
    is_agent: bool


@cache
def _names() -> Phrases:
    return Phrases(f"[agent] {names.PEOPLE} {names.MACHINES} [thing] {names.VEHICLES} {names.THINGS}")


def other_bodies(tokens: Sequence[Token], draft: Draft, context: Context) -> Iterator[tuple[int, int]]:
    """Where a body is named that the route has no place for. An agent may push or throw the one body."""
    bodies = _bodies_in(tokens)
    if not bodies or not context.meets(_OF_ONE_BODY):
        return
    things = [body for body in bodies if not body.is_agent]
    owner = _owner_of_mass(tokens, bodies)
    main = owner or (things or bodies)[0]
    for body in (body for body in bodies if body.name != main.name):
        start, end = tokens[body.places[0]].start, tokens[body.places[-1]].end
        is_asked = context.meets(_ASKS_A_PROPERTY) and any(ask.start <= start < ask.end for ask in draft.asks)
        if not body.is_agent or (main.is_agent and not owner) or (is_asked and owner):
            yield start, end


def _bodies_in(tokens: Sequence[Token]) -> list[_Body]:
    found = list(_names().occurrences(tokens))
    whole = [each for each in found if not any(is_within(each.places, other.places) for other in found)]
    # Of “toy car”, the last word names the body.
    heads = [each for each in whole if not any(other.places.start == each.places.stop for other in whole)]
    return [_Body(each.places, tokens[each.places[-1]].key, "agent" in each.conditions) for each in heads]


def _owner_of_mass(tokens: Sequence[Token], bodies: Sequence[_Body]) -> _Body | None:
    place = next((place for place, token in enumerate(tokens) if token.key in ("<m>", "<F_g>")), None)
    if place is None:
        return None
    after = next((body for body in bodies if 0 < body.places.start - place <= _REACH), None)
    before = next((body for body in reversed(bodies) if body.places.start < place), None)
    between = [token.key for token in tokens[place + 1 : after.places.start]] if after else [MARK]
    lead = tokens[place - 1].key if place else ""
    if between[:1] == ["的"] or (MARK not in between and lead not in ("mas", "mass", "of", "weigh", "为")):
        return after
    return before

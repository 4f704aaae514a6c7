"""Which words of a statement nothing accounts for."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from chalkproof.physics.roles import role_of
from chalkproof.reading.statements.physics.account.context import Context
from chalkproof.reading.statements.physics.account.phrases import Occurrence, Phrases, is_within
from chalkproof.reading.statements.physics.account.tokens import MARK, UNPLACED, Token
from chalkproof.reading.statements.physics.asking import units_asked
from chalkproof.reading.statements.physics.assigning import Assignment
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.lexicon import (
    electricity,
    forces,
    grammar,
    matter,
    motion,
    names,
    systems,
    waves,
)
from chalkproof.reading.statements.physics.nouns import nouns_in
from chalkproof.reading.statements.physics.scenes import cues_of

Kind = Literal["unfamiliar", "physical", "structural"]
# The cue of a situation may span a whole clause, and then says nothing of the words in between.
_LONGEST_CUE = 3


class Gap(NamedTuple):
    start: int
    end: int
    kind: Kind


@cache
def _lexicon() -> Phrases:
    return Phrases(*(area.TABLE for area in (grammar, names, motion, forces, matter, electricity, waves, systems)))


@cache
def _structural() -> Phrases:
    return Phrases(grammar.STRUCTURAL)


@cache
def _qualifiers() -> Phrases:
    return Phrases(grammar.QUALIFIERS)


class Account:
    """The longest phrase decides: where “hits the ground” does not hold, “hits” and “ground” cannot stand in for it."""

    def __init__(self, tokens: Sequence[Token], draft: Draft, chosen: Assignment, context: Context) -> None:
        self._tokens = tokens
        asked = (noun for noun in nouns_in(draft.masked) if any(a.start <= noun.start < a.end for a in draft.asks))
        self._asked = {self._places(noun.start, noun.end).start for noun in asked}
        self._qualifiers = {each.places[-1] for each in _qualifiers().occurrences(tokens)}
        listed = {each.places: each for each in _lexicon().occurrences(tokens)}
        found = [*listed.values(), *(each for each in self._read(draft, chosen, context) if each.places not in listed)]
        held = [each.places for each in found if any(map(context.meets, each.conditions))]
        failed = [each.places for each in found if each.places not in held]
        idle = {each.places.start for each in found if len(each.places) == 1 and "" in each.conditions}
        idle |= {place for place, token in enumerate(tokens) if token.is_quantity or token.key in grammar.LEADING}
        # One word beside idle ones, as in “of the base”, is no phrase of its own.
        overruling = [p for p in failed if len(set(p) - idle) > 1 and not any(is_within(p, other) for other in held)]
        self._held = [places for places in held if not any(is_within(places, other) for other in overruling)]
        self._failed = failed

    def frames(self, place: int) -> bool:
        """Whether a phrase that holds names the role of the quantity here."""
        return any(place in places and len(places) > 1 for places in self._held)

    def gaps(self) -> Iterator[Gap]:
        found = (each.places for each in _structural().occurrences(self._tokens))
        structural = {place for p in found if not any(is_within(p, other) for other in self._failed) for place in p}
        for place, token in enumerate(self._tokens):
            if token.key == MARK or token.is_quantity:
                continue
            covering = [places for places in self._held if place in places]
            if loose := [bound for bound in self._bound_by(place) if not any(bound in each for each in covering)]:
                yield Gap(
                    self._tokens[min(place, *loose)].start,
                    self._tokens[max(place, *loose)].end,
                    "physical" if place in self._qualifiers else "structural",
                )
            elif not covering:
                kind: Kind = "physical" if any(place in places for places in self._failed) else "unfamiliar"
                yield Gap(token.start, token.end, "structural" if place in structural else kind)

    def _bound_by(self, place: int) -> Iterator[int]:
        """The quantities whose sense turns on the word here: “by 5 m/s”, “30° to”, “2 m from”, “total energy”."""
        key = self._tokens[place].key
        before, after = (
            self._tokens[near] if 0 <= near < len(self._tokens) else None for near in (place - 1, place + 1)
        )
        if key in grammar.LEADING and after and after.is_quantity and after.key != UNPLACED:
            yield place + 1
        if place + 1 in self._asked and place in self._qualifiers:
            yield place + 1
        is_placed = before and before.is_quantity and before.key != UNPLACED
        if before and is_placed and key in grammar.TRAILING.get(role_of(before.key[1:-1]).si_unit, ()):
            yield place - 1

    def _read(self, draft: Draft, chosen: Assignment, context: Context) -> Iterator[Occurrence]:
        """The phrases that the reader itself took: nouns, cues of situations, implied givens and units."""
        text = draft.masked
        for noun in nouns_in(text):
            yield Occurrence(self._places(noun.start, noun.end), ("|".join(f"{role}|~{role}" for role in noun.roles),))
        for scene in (scene for scene in draft.scenes if scene in context.facts):
            spans = (self._places(*span) for span in cues_of(scene, text))
            yield from (Occurrence(places, (scene,)) for places in spans if len(places) <= _LONGEST_CUE)
        for implied in chosen.implied:
            if (start := text.find(implied.source)) >= 0:
                yield Occurrence(self._places(start, start + len(implied.source)), ("",))
        yield from (Occurrence(self._places(*span), ("",)) for span in units_asked(text))

    def _places(self, start: int, end: int) -> range:
        touched = [place for place, token in enumerate(self._tokens) if token.start < end and start < token.end]
        return range(touched[0], touched[-1] + 1) if touched and start < end else range(0)

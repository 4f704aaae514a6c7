"""Which words of a statement nothing accounts for."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from chalkproof.physics.roles import role_of
from chalkproof.reading.statements.physics.account.context import Context
from chalkproof.reading.statements.physics.account.phrases import Occurrence, is_inside, phrases_of
from chalkproof.reading.statements.physics.account.tokens import MARK, Token
from chalkproof.reading.statements.physics.asking import Ask, units_asked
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
_ASIDE = re.compile(r"(?i)\b(?:if|when|where|given|assuming|supplying|using)\b")
TABLES = tuple(area.TABLE for area in (grammar, names, motion, forces, matter, electricity, waves, systems))


class Gap(NamedTuple):
    start: int
    end: int
    kind: Kind


class Account:
    """The phrases of a statement that hold for its route, and the words that they leave over."""

    def __init__(self, tokens: Sequence[Token], draft: Draft, chosen: Assignment, context: Context) -> None:
        self._tokens = tokens
        self._decisive = {role for role in grammar.LEVELS_AND_ANGLES if context.meets(role)}
        self._asking = {place for ask in draft.asks for place in self._places(ask.start, ask.end)}
        self._heads = {place for ask in draft.asks for place in self._places(ask.start, _head_end(ask, draft))}
        self._is_several = context.meets("several")
        self._nouns = [self._places(noun.start, noun.end) for noun in nouns_in(draft.masked)]
        self._qualifiers = {each.places[-1] for each in phrases_of(grammar.QUALIFIERS).occurrences(tokens)}
        found = [*phrases_of(*TABLES).occurrences(tokens), *self._read(draft, chosen, context)]
        held = [each for each in found if any(map(context.meets, each.conditions))]
        wholes = [each.places for each in held]
        failed = [each for each in found if each not in held and not is_inside(each.places, wholes)]
        self._failed = [each.places for each in failed]
        strict = [each.places for each in failed if each.is_strict]
        # The name of a quantity that the route lacks, such as “normal force”, is strict too.
        names_lacking = [places for places in self._nouns if places in self._failed and places not in wholes]
        self._held = [p for p in wholes if p not in strict and not is_inside(p, (*strict, *names_lacking))]

    def frames(self, place: int) -> bool:
        """Whether a phrase that holds names the role of the quantity here."""
        return any(place in places and len(places) > 1 for places in self._held)

    def gaps(self) -> Iterator[Gap]:
        structural = self._structural()
        for place, token in enumerate(self._tokens):
            if token.key == MARK or token.is_quantity:
                continue
            covering = [places for places in self._held if place in places]
            if loose := [bound for bound in self._bound_by(place) if not any(bound in each for each in covering)]:
                start, end = self._tokens[min(place, *loose)].start, self._tokens[max(place, *loose)].end
                is_grave = any(self._role_at(bound) in self._decisive for bound in loose)
                yield Gap(start, end, "structural" if is_grave else "physical")
            elif not covering:
                kind: Kind = "physical" if any(place in places for places in self._failed) else "unfamiliar"
                yield Gap(token.start, token.end, "structural" if place in structural else kind)

    def _structural(self) -> set[int]:
        """The words that change the problem if they are left over. In the question, so does the name of a quantity."""
        anywhere = [each.places for each in phrases_of(grammar.STRUCTURAL).occurrences(self._tokens)]
        if not self._is_several:
            anywhere += [each.places for each in phrases_of(grammar.PLURAL).occurrences(self._tokens)]
        narrowing = [each.places for each in phrases_of(grammar.NARROWING).occurrences(self._tokens)]
        return {
            *(place for places in anywhere if not is_inside(places, self._failed) for place in places),
            *(place for places in narrowing for place in places if place in self._asking),
            *(place for places in self._nouns for place in places if place in self._heads),
        }

    def _bound_by(self, place: int) -> Iterator[int]:
        """The tokens whose sense turns on the word here: “by 5 m/s”, “30° to”, “2 m from”, “total energy”."""
        key = self._tokens[place].key
        if key in grammar.LEADING and self._role_at(place + 1):
            yield place + 1
        if (role := self._role_at(place - 1)) and key in grammar.TRAILING.get(role_of(role).si_unit, ()):
            yield place - 1
        if place in self._qualifiers and place in self._asking and any(n.start == place + 1 for n in self._nouns):
            yield place + 1

    def _role_at(self, place: int) -> str:
        is_quantity = 0 <= place < len(self._tokens) and self._tokens[place].is_quantity
        return self._tokens[place].key[1:-1] if is_quantity else ""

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


def _head_end(ask: Ask, draft: Draft) -> int:
    """Where a question ends, or turns to its circumstances."""
    aside = _ASIDE.search(draft.masked, ask.start + 1, ask.end)
    return aside.start() if aside else ask.end

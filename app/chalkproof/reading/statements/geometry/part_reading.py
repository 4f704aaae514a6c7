"""The givens and goals of one part, from all that the stem and the part say."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.geometry.drafts import Drafting, roles_in
from chalkproof.reading.statements.geometry.meanings import role
from chalkproof.reading.statements.geometry.owners import with_owners
from chalkproof.reading.statements.geometry.passages import Said
from chalkproof.reading.statements.geometry.polygon_parts import POLYGON
from chalkproof.reading.statements.geometry.sketch import TooEarlyError, UnclearError
from chalkproof.reading.statements.geometry.triangle_parts import KIND_PREDICATES, PART_ROLES, TriangleParts
from chalkproof.reading.statements.tokens import Tokens, prose
from chalkproof.spec import Fact, Task, Uncertainty
from chalkproof.system.errors import ChalkproofError, LimitError
from chalkproof.system.language import Language, Words

_FOR_THEIR_ROLES = ("subject", "shape", "mention")
_OTHERS = {
    "largest_angle": ("corner",),
    "smallest_angle": ("corner", "acute_angle"),
    "longest_side": ("side",),
    "shortest_side": ("side", "leg"),
}


class PartReading:
    def __init__(self, said: Sequence[Said], language: Language) -> None:
        said = with_owners(said)
        self.asked: dict[Task, list[str]] = {}
        self.doubts: list[Uncertainty] = []
        self.form = tuple(dict.fromkeys(entry.item.draft for entry in said if entry.item.kind == "form"))
        units = {entry.item.draft: entry.tokens for entry in said if entry.item.draft.startswith("unit(")}
        if len(units) > 1:
            self.doubts.append(doubts.ambiguous([token for tokens in units.values() for token in tokens], language))
        self._said = said
        self._language = language
        self._drafting = Drafting([entry.item for entry in said])
        self._sketch = self._drafting.sketch
        self.facts = self._sketch.facts
        self._waiting: list[Said] = []
        self._read_givens()
        for entry in said:
            if entry.item.kind in ("target", "claim"):
                self._read_goal(entry)

    def _read_givens(self) -> None:
        """Those in letters come first, since they settle which side is the hypotenuse or the base."""
        givens = [said for said in self._said if said.item.kind in (*_FOR_THEIR_ROLES, "object", "relation")]
        by_role = [said for said in givens if PART_ROLES & {*roles_in(said.item.draft)}]
        parts = self._drafting.parts
        source = next((said.tokens for said in self._said if "triangle" in roles_in(said.item.draft)), ())
        if parts:
            with self._reading(source):
                self._state(f"triangle({self._drafting.name})", source)
        for said in givens:
            if said not in by_role:
                self._read_given(said)
        if parts:
            parts.orient(self.facts)
            with self._reading(source):
                for draft in parts.kind_relations():
                    self._state(draft, source)
            by_role = self._without_open_parts(by_role, parts)
        for said in by_role:
            self._read_given(said)
        self._sketch.is_complete = True
        for said in self._waiting:
            self._read_given(said)

    def _without_open_parts(self, givens: list[Said], parts: TriangleParts) -> list[Said]:
        """Reads sides and corners whose places are not said, as one alternative for each way that they may lie."""
        for sort in ("side", "corner"):
            loose = [said for said in givens if f"{role(sort)} = " in said.item.draft and ":" not in said.item.draft]
            if loose and (parts.is_open(sort) or self._may_be_the_hypotenuse(sort)):
                givens = [said for said in givens if said not in loose]
                drafts = [said.item.draft for said in loose]
                ways = [
                    r" \land ".join(draft.replace(role(sort), place) for draft, place in zip(drafts, way, strict=True))
                    for way in parts.open_places(sort, len(loose))
                ]
                with self._reading(loose[0].tokens):
                    if not ways or any(draft.count(role(sort)) > 1 for draft in drafts):
                        raise UnclearError
                    self._state(r" \lor ".join(ways), loose[0].tokens)
                parts.give_up(sort)
        return givens

    def _may_be_the_hypotenuse(self, sort: str) -> bool:
        """English calls the legs "sides" beside a hypotenuse. Chinese has a word for each, so 边 may be either."""
        is_asked = any(said.item.kind == "target" and "hypotenuse" in roles_in(said.item.draft) for said in self._said)
        return sort == "side" and is_asked and self._language == "zh"

    def _read_given(self, said: Said) -> None:
        with self._reading(said.tokens):
            try:
                if said.item.kind in _FOR_THEIR_ROLES:
                    self._drafting.filled(said.item.draft)
                else:
                    self._state(said.item.draft, said.tokens)
            except TooEarlyError:
                self._waiting.append(said)

    def _read_goal(self, said: Said) -> None:
        with self._reading(said.tokens):
            if said.item.kind == "target":
                self._require_a_place(said.item.draft)
                target = self._drafting.term(said.item.draft)
                self.asked.setdefault("evaluate", []).append(target)
            else:
                claims = self._claims(said.item.draft)
                self.asked.setdefault("prove", []).extend(claims)

    def _require_a_place(self, target: str) -> None:
        """The smallest angle has no letters of its own, so “the other angle” has none either."""
        given = (name for said in self._said if said.item.kind == "relation" for name in roles_in(said.item.draft))
        if any(other in roles_in(target) for name in given for other in _OTHERS.get(name, ())):
            raise UnclearError

    def _claims(self, draft: str) -> list[str]:
        if shape := re.fullmatch(r"@triangle\(([^()]*)\)", draft):
            name, *kinds = shape[1].split(",")
            return [f"{KIND_PREDICATES[kind]}({self._drafting.filled(role('triangle', name))})" for kind in kinds]
        if (polygon := POLYGON.fullmatch(draft)) and polygon[2]:
            return [f"{polygon[2]}({polygon[1]})"]
        claims = [relation.formal() for relation in self._drafting.relations(draft)]
        # What a claim's words imply would be assumed, and might be the very thing to prove.
        if any(not implied.startswith(("triangle(", "circle(", "polygon(")) for implied in self._sketch.implied):
            raise UnclearError
        return claims

    def _state(self, draft: str, tokens: Tokens) -> None:
        for relation in self._drafting.relations(draft):
            if not any(option in self.facts for option in relation.alternatives()):
                self.facts.setdefault(relation, Fact(formal=relation.formal(), source=prose(tokens)))

    @contextmanager
    def _reading(self, tokens: Tokens) -> Iterator[None]:
        """States what the block's roles imply; or, if it fails, notes that its words were not read."""
        try:
            yield
            while self._sketch.implied:
                self._state(self._sketch.implied.pop(0), tokens)
        except LimitError:
            raise
        except UnclearError:
            words = Words(
                f"The statement does not say which part of the figure “{prose(tokens)}” means.",
                f"题目没有说明“{prose(tokens)}”指的是图形的哪一部分。",
            )
            self.doubts.append(doubts.missing(words, self._language).but(source=prose(tokens)))
        except ChalkproofError as error:
            doubt = doubts.unread(tokens, self._language)
            self.doubts.append(doubt.but(message=f"{doubt.message} {error.words.say(self._language)}"))
        self._sketch.implied.clear()

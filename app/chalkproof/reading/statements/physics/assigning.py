"""Chooses, among the roles that the words allow, those under which the laws answer the question from every given."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from chalkproof.physics.constants import CONSTANTS
from chalkproof.physics.notation import parse_situation
from chalkproof.physics.roles import split_owner
from chalkproof.physics.setting import Route, route_for
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.implied import Implied

_MOST_TRIED = 400
_EARLIER_STATE = re.compile(r"(?i)\b(?:initial|original)|原来|最初")


@dataclass(frozen=True)
class Assignment:
    names: tuple[str, ...]
    """Of the slots, in order."""
    targets: tuple[str, ...]
    implied: tuple[Implied, ...]
    route: Route
    rank: int

    @property
    def is_solved(self) -> bool:
        return bool(self.targets) and all(map(self.route.finds, self.targets))

    @property
    def unused(self) -> list[str]:
        used = self.route.uses(self.targets)
        return [name for name in self.names if name not in used and name not in CONSTANTS]


def assign(draft: Draft) -> Assignment | None:
    """The best assignment. That it fits proves nothing: `account/roles.py` tells whether the words bear it out."""
    tried = sorted(_assignments(draft), key=lambda each: each.rank)
    solved = [each for each in tried if each.is_solved]
    if not solved:
        return _without_spares(tried[0], draft) if tried else None
    # In Chinese exams several questions share one stem, so a spare given is no sign of a misreading.
    spares_are_usual = bool(re.search("[\u3400-\u9fff]", draft.masked))
    best = min(solved, key=lambda each: _assumes_what_is_told(each, draft) if spares_are_usual else len(each.unused))
    return _without_spares(best, draft)


def _assumes_what_is_told(chosen: Assignment, draft: Draft) -> bool:
    """Whether it assumes a value, such as water's density, and leaves aside a given that says just that."""
    spare = (slot for slot, name in zip(draft.slots, chosen.names, strict=True) if name in chosen.unused)
    assumed = {each.given.name: each.given.value for each in chosen.implied}
    return any(name in assumed and slot.given(name).value == assumed[name] for slot in spare for name in slot.names)


def _without_spares(chosen: Assignment, draft: Draft) -> Assignment:
    """With the route that the solver will take, for it is not told the implied givens that were not needed."""
    givens = [*chosen.names, *(each.given.name for each in chosen.implied)]
    return replace(chosen, route=route_for(givens, chosen.targets, [parse_situation(scene) for scene in draft.scenes]))


def _assignments(draft: Draft) -> Iterator[Assignment]:
    situations = [parse_situation(scene) for scene in draft.scenes]
    options = [*(slot.names for slot in draft.slots), *(ask.roles for ask in draft.asks)]
    stated = {each.given.name for each in draft.implied if each.is_stated}
    is_network = any(situation.arguments for situation in situations)
    every = islice(product(*(range(len(each)) for each in options)), 50 * _MOST_TRIED)
    for ranks in sorted(every, key=sum)[:_MOST_TRIED]:
        roles = [each[rank] for each, rank in zip(options, ranks, strict=True)]
        numbered = _numbered(roles, draft)
        # In a network the numbers are its members', and cannot be handed out in order.
        if len(set(numbered)) < len(numbered) or stated & set(roles) or (is_network and numbered != roles):
            continue
        names, targets = numbered[: len(draft.slots)], numbered[len(draft.slots) :]
        implied = [each for each in draft.implied if each.given.name not in (*numbered, *roles)]
        route = route_for([*names, *(each.given.name for each in implied)], targets, situations)
        used = route.uses(targets)
        needed = tuple(each for each in implied if each.given.name in used)
        rank = sum(ranks) + 2 * sum(ranks[len(names) :]) + (numbered != roles)
        yield Assignment(tuple(names), tuple(targets), needed, route, rank)


def _numbered(roles: Sequence[str], draft: Draft) -> list[str]:
    """A role that occurs twice belongs to two bodies or states, numbered as they are labelled or as they come."""
    count = len(draft.slots)
    names = list(roles)
    is_reversed = any(_EARLIER_STATE.search(ask.words[:40]) for ask in draft.asks)
    asked = [index for index in range(count) if roles[index] in roles[count:]]
    # “What is the volume at 3 atm of a gas that fills 2 L at 1 atm?” gives the second state first.
    asks_first = bool(asked and draft.asks) and draft.asks[0].start < draft.slots[0].mention.start
    for role in dict.fromkeys(roles):
        places = [index for index, each in enumerate(roles) if each == role]
        if len(places) < 2 or split_owner(role)[1] or role in CONSTANTS:
            continue
        if is_reversed if places[-1] >= count else (asks_first and places[0] < asked[0] < places[-1]):
            places.reverse()
        for number, index in enumerate(places, 1):
            names[index] = f"{role}_{number}"
    return names

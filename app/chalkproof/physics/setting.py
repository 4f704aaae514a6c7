"""One part of a physics problem: what is given and asked, the laws that hold, and which of them lead to an answer."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from chalkproof.maths.errors import malformed
from chalkproof.maths.tree import Apply, walk
from chalkproof.physics.constants import CONSTANTS
from chalkproof.physics.eliminating import eliminations
from chalkproof.physics.laws.angles import COMPLEMENTS
from chalkproof.physics.laws.law import Law, named
from chalkproof.physics.laws.networks import network_laws
from chalkproof.physics.laws.proportions import proportion_laws
from chalkproof.physics.laws.registry import LAWS
from chalkproof.physics.laws.stages import stage_laws
from chalkproof.physics.notation import Given, is_sound, name_in, parse_given, parse_situation
from chalkproof.physics.roles import role_of, split_owner
from chalkproof.spec import ProblemSpec, Question
from chalkproof.spec.prose import literal


class Link(NamedTuple):
    """A law, and the one quantity in it that is not yet known."""

    name: str
    law: Law


@dataclass(frozen=True)
class Route:
    """Which laws lead from the givens to the targets. It holds no numbers."""

    laws: tuple[Law, ...]
    """All that hold."""
    links: tuple[Link, ...]
    """All that can be found, in order."""

    def to(self, targets: Iterable[str]) -> tuple[Link, ...]:
        wanted, needed = set(targets), []
        for link in reversed(self.links):
            if link.name in wanted:
                needed.append(link)
                wanted.update(link.law.names)
        return tuple(reversed(needed))

    def finds(self, target: str) -> bool:
        return any(link.name == target for link in self.links)

    def uses(self, targets: Iterable[str]) -> set[str]:
        return {name for link in self.to(targets) for name in link.law.names}


def route_for(given: Collection[str], targets: Sequence[str], situations: Sequence[Apply]) -> Route:
    context = _context(given, targets, situations)
    written_out = (*network_laws(situations), *stage_laws(situations), *proportion_laws(situations))
    table = (*LAWS, *written_out, *_conversions(targets))
    holding = tuple(law for law in table if law.holds_in(context))
    known = {*given, *(name for name in CONSTANTS if name not in targets)}
    strict = tuple(law for law in holding if not law.is_last_resort)
    route = Route(strict, links_from(known, strict))
    if len(strict) == len(holding) or all(map(route.finds, targets)):
        return route
    further = links_from(known | {link.name for link in route.links}, holding)
    return Route(holding, route.links + further)


def _context(given: Collection[str], targets: Sequence[str], situations: Sequence[Apply]) -> set[str]:
    """The words to which the conditions of laws answer. A stage's own situation is not that of the whole motion."""
    nodes = (node for each in situations for node in ((each,) if each.operator == "stages" else walk(each)))
    context = {node.operator for node in nodes if isinstance(node, Apply)}
    for names, mark in ((given, "="), (targets, "?")):
        for name in (*names, *(COMPLEMENTS[name] for name in names if name in COMPLEMENTS)):
            context |= {name, name + mark}
    return context


def _conversions(targets: Sequence[str]) -> Iterator[Law]:
    for role, owner in map(split_owner, targets):
        if owner == "2":
            yield from named("Converting units", "单位换算", f"{role}_2 = {role}_1", when="conversion")


def links_from(known: Collection[str], laws: Sequence[Law]) -> tuple[Link, ...]:
    """Breadth first, so that each quantity is found in the fewest rounds."""
    reached = set(known)
    links: list[Link] = []
    while True:
        found: dict[str, Law] = {}
        for law in laws:
            unknown = [name for name in law.names if name not in reached]
            if len(unknown) == 1 and unknown[0] in law.yields:
                found.setdefault(unknown[0], law)
        if not found:
            for law in eliminations(laws, reached):
                found.setdefault(next(name for name in law.names if name not in reached), law)
        if not found:
            return tuple(links)
        links += [Link(*each) for each in found.items()]
        reached.update(found)


@dataclass(frozen=True)
class Setting:
    givens: Mapping[str, Given]
    targets: tuple[str, ...]
    situations: tuple[Apply, ...]
    route: Route

    @classmethod
    def of(cls, problem: ProblemSpec, question: Question) -> Self:
        """Raises NotationError. A part's own given replaces the shared one of the same name."""
        givens = {**_givens(f.formal for f in problem.conditions), **_givens(f.formal for f in question.conditions)}
        targets = tuple(map(_target, question.targets))
        givens = {name: given for name, given in givens.items() if name not in targets}
        situations = tuple(parse_situation(fact.formal) for fact in (*problem.objects, *problem.relations))
        return cls(givens, targets, situations, route_for(givens, targets, situations))

    @property
    def known(self) -> dict[str, Given]:
        """The givens, and the constants that they do not replace."""
        return {**{name: each for name, each in CONSTANTS.items() if name not in self.targets}, **self.givens}


def _givens(formals: Iterable[str]) -> dict[str, Given]:
    givens: dict[str, Given] = {}
    for formal in formals:
        given, shown = parse_given(formal), literal(formal)
        if not is_sound(given):
            what = role_of(given.name).words
            raise malformed(
                f"The unit in “{shown}” does not measure {what.en}.", f"“{shown}”的单位不是{what.zh}的单位。"
            )
        if givens.setdefault(given.name, given).value != given.value:
            raise malformed(f"“{shown}” gives a quantity a second value.", f"“{shown}”使同一个量有了两个值。")
    return givens


def _target(formal: str) -> str:
    if name := name_in(formal):
        return name
    raise malformed(f"“{literal(formal)}” is not a known quantity.", f"“{literal(formal)}”不是已知的物理量。")

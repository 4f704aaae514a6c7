"""Finds the series and parallel structure of a netlist."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from chalkproof.spec.diagrams.circuit import Component


class Single(NamedTuple):
    """A component, which is `reversed` if it is met from its end."""

    part: Component
    is_reversed: bool = False


class Group(NamedTuple):
    is_series: bool
    members: tuple["Single | Group", ...]


Network = Single | Group


class _Branch(NamedTuple):
    start: int
    end: int
    network: Network

    def leaving(self, node: int) -> "_Branch":
        return self if self.start == node else _Branch(self.end, self.start, turned_round(self.network))


def turned_round(network: Network) -> Network:
    if isinstance(network, Single):
        return Single(network.part, not network.is_reversed)
    members = tuple(map(turned_round, network.members))
    return Group(network.is_series, members[::-1] if network.is_series else members)


def in_line(network: Network, *, is_series: bool = True) -> tuple[Network, ...]:
    return network.members if isinstance(network, Group) and network.is_series == is_series else (network,)


def reduced(parts: Sequence[Component], start: int, end: int) -> Network | None:
    """As seen between two nodes. None for a bridge, or where something dangles."""
    branches = [_Branch(part.start, part.end, Single(part)) for part in parts]
    while merger := _merger(branches, {start, end}):
        first, second, branches[first] = merger
        del branches[second]
    is_whole = len(branches) == 1 and {branches[0].start, branches[0].end} == {start, end}
    return branches[0].leaving(start).network if is_whole else None


def _merger(branches: Sequence[_Branch], terminals: set[int]) -> tuple[int, int, _Branch] | None:
    nodes = [node for branch in branches for node in branch[:2]]
    for (first, one), (second, other) in combinations(enumerate(branches), 2):
        shared = {one.start, one.end} & {other.start, other.end}
        if len(shared) == 2:
            return first, second, one._replace(network=_joined(one, other.leaving(one.start), is_series=False))
        if shared - terminals and nodes.count(joint := min(shared)) == 2:
            before, after = one.leaving(one.start + one.end - joint), other.leaving(joint)
            return first, second, _Branch(before.start, after.end, _joined(before, after, is_series=True))
    return None


def _joined(one: _Branch, other: _Branch, *, is_series: bool) -> Group:
    return Group(is_series, (*in_line(one.network, is_series=is_series), *in_line(other.network, is_series=is_series)))

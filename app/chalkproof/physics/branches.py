"""A network of resistors or capacitors as a tree, in which every member and every group has a number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from chalkproof.maths.tree import Apply, Node, Symbol, symbols
from chalkproof.physics.roles import split_owner
from chalkproof.physics.situations import NETWORKS


@dataclass(frozen=True)
class Branch:
    part: str
    """R or C."""
    owner: str
    """The ending of its quantities' names, such as _2. The whole network has none."""
    join: str = ""
    members: tuple["Branch", ...] = ()

    @property
    def name(self) -> str:
        return self.part + self.owner

    def all_within(self) -> Iterator["Branch"]:
        """Itself first."""
        yield self
        for member in self.members:
            yield from member.all_within()


def network_of(situations: Sequence[Apply]) -> Branch | None:
    """None unless there is just one, of numbered members of one kind."""
    networks = [each for each in situations if each.operator in NETWORKS and each.arguments]
    members = [split_owner(name) for name in symbols(*networks)]
    if len(networks) != 1 or {role for role, _ in members} not in ({"R"}, {"C"}) or not all(n for _, n in members):
        return None
    # A group inside the network is numbered after the last member.
    spare = (f"_{number}" for number in count(max(int(owner) for _, owner in members) + 1))
    return _branch(networks[0], members[0][0], "", spare)


def _branch(node: Node, part: str, owner: str, spare: Iterator[str]) -> Branch:
    if not isinstance(node, Apply):
        return Branch(part, owner)
    owners = [f"_{split_owner(each.name)[1]}" if isinstance(each, Symbol) else next(spare) for each in node.arguments]
    members = (_branch(each, part, own, spare) for each, own in zip(node.arguments, owners, strict=True))
    return Branch(part, owner, node.operator, tuple(members))

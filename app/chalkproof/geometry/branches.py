"""The givens with every choice among alternatives made."""

from collections.abc import Sequence
from typing import NamedTuple

from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.relations.base import Relation
from chalkproof.system.errors import LimitError
from chalkproof.system.language import Words

MAX_BRANCHES = 256


class Branch(NamedTuple):
    """`chosen` are the alternatives that were taken."""

    relations: tuple[Relation, ...]
    chosen: tuple[Relation, ...] = ()


def branches_of(relations: Sequence[Relation]) -> list[Branch]:
    branches = [Branch(())]
    for relation in relations:
        if options := relation.alternatives():
            ways = [Branch(way.relations, way.chosen or (o,)) for o in options for way in branches_of([o])]
        elif any(part.alternatives() for part in with_parts(relation.parts())):
            ways = branches_of(relation.parts())
        else:
            ways = [Branch((relation,))]
        branches = [Branch(old.relations + way.relations, old.chosen + way.chosen) for old in branches for way in ways]
        if len(branches) > MAX_BRANCHES:
            raise LimitError(
                "LIMIT_FIGURE",
                Words(
                    f"The givens leave too many choices: the limit is {MAX_BRANCHES} cases.",
                    f"需要讨论的情况过多：最多 {MAX_BRANCHES} 种。",
                ),
            )
    return branches

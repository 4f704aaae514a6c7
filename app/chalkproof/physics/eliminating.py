"""Laws that can only be solved together: all their unknowns but one are eliminated."""

from collections.abc import Iterator, Sequence, Set
from itertools import combinations, groupby

from chalkproof.maths.tree import contains, substitute, symbols
from chalkproof.physics.laws.law import Law
from chalkproof.physics.rearranging import subject_of

_SIZES = (2, 3)


def eliminations(laws: Sequence[Law], known: Set[str]) -> Iterator[Law]:
    """For as many laws of one system as they have unknowns, what they say of one of those unknowns alone."""
    open_laws = (law for law in laws if law.system and not set(law.names) <= known)
    for _, group in groupby(open_laws, key=lambda law: law.system):
        system = tuple(group)
        for parts in (parts for size in _SIZES for parts in combinations(system, size)):
            unknowns = [name for name in symbols(*(side for law in parts for side in law.sides)) if name not in known]
            if len(unknowns) == len(parts) and (joined := _eliminated(parts, unknowns)):
                yield joined
                break


def _eliminated(parts: tuple[Law, ...], unknowns: Sequence[str]) -> Law | None:
    laws, left = list(parts), list(unknowns)
    while len(laws) > 1:
        ways = [(law, name, formula) for law in laws for name in left if (formula := subject_of(law, name))]
        if not ways:
            return None
        # As on paper, the substitution that brings in no fraction comes first.
        used, name, formula = min(ways, key=lambda way: contains(way[2], "divide"))
        laws = [
            Law(law.name, (substitute(law.sides[0], {name: formula}), substitute(law.sides[1], {name: formula})))
            for law in laws
            if law is not used
        ]
        left.remove(name)
    when = " ".join(law.when for law in parts)
    return Law(parts[0].name, laws[0].sides, when, parts[0].assumes, parts=parts) if left[0] in laws[0].names else None

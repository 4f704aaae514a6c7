"""What follows from some equations together, when each monomial is taken as an unknown of its own."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Generic, TypeVar

from chalkproof.solving.geometry.polynomials import Monomial, Polynomial, add

Source = TypeVar("Source", bound=Hashable)


class Elimination(Generic[Source]):
    """Gaussian elimination that remembers which equations each result came from. Earlier equations are preferred,
    and the atoms with the lowest numbers are the ones left free."""

    def __init__(self, cost_of: Callable[[Source], float]) -> None:
        self.pivots: dict[Monomial, tuple[Polynomial, dict[Source, float]]] = {}
        self._cost_of = cost_of
        self._redundant: list[tuple[Source, list[tuple[Monomial, float]]]] = []

    def add(self, row: Polynomial, source: Source) -> None:
        row, subtracted = self._reduce(row)
        if pivot := max(row, default=()):
            scale, mix = row[pivot], self._mixed({source: 1.0}, subtracted)
            self.pivots[pivot] = ({m: c / scale for m, c in row.items()}, {s: c / scale for s, c in mix.items()})
        elif not row:
            self._redundant.append((source, subtracted))

    def rest(self, row: Polynomial) -> Polynomial:
        """What is left of a row in the monomials that stay free."""
        return self._reduce(row)[0]

    def sources(self, row: Polynomial) -> tuple[Source, ...]:
        """The equations that take a row to its rest: as few as exchanging them for redundant ones makes them."""
        mix = self._mixed({}, self._reduce(row)[1])
        while len(mix) > 1 and (better := self._shortened(mix)):
            mix = better
        return tuple(mix)

    @cached_property
    def _identities(self) -> dict[Source, list[dict[Source, float]]]:
        """For each equation, the sums of equations that hold it and come to nothing."""
        identities = defaultdict(list)
        for source, subtracted in self._redundant:
            for member in (identity := self._mixed({source: 1.0}, subtracted)):
                identities[member].append(identity)
        return identities

    def _shortened(self, mix: dict[Source, float]) -> dict[Source, float] | None:
        best, least = None, sum(map(self._cost_of, mix)) - 1e-9
        for source, amount in mix.items():
            for identity in self._identities[source]:
                if 2 * len(identity.keys() & mix.keys()) > len(identity):
                    add(other := dict(mix), identity, -amount / identity[source])
                    if (cost := sum(map(self._cost_of, other))) < least:
                        best, least = other, cost
        return best

    def _mixed(self, mix: dict[Source, float], subtracted: list[tuple[Monomial, float]]) -> dict[Source, float]:
        for pivot, amount in subtracted:
            add(mix, self.pivots[pivot][1], -amount)
        return mix

    def _reduce(self, row: Polynomial) -> tuple[Polynomial, list[tuple[Monomial, float]]]:
        row, pivots, subtracted = dict(row), self.pivots, []
        while pivot := max(row.keys() & pivots.keys(), default=()):
            subtracted.append((pivot, row[pivot]))
            add(row, pivots[pivot][0], -row[pivot])
        return row, subtracted

"""What follows from some equations together, when each monomial is taken as an unknown of its own."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from chalkproof.solving.geometry.polynomials import Monomial, Polynomial, add

Source = TypeVar("Source", bound=Hashable)


class Elimination(Generic[Source]):
    """Gaussian elimination that remembers which equations each result came from. Earlier equations are preferred,
    and the atoms with the lowest numbers are the ones left free."""

    def __init__(self) -> None:
        self.pivots: dict[Monomial, tuple[Polynomial, dict[Source, float]]] = {}

    def add(self, row: Polynomial, source: Source) -> None:
        row, subtracted = self._reduce(row)
        if pivot := max(row, default=()):
            scale, mix = row[pivot], {source: 1.0}
            self._mix(mix, subtracted)
            self.pivots[pivot] = ({m: c / scale for m, c in row.items()}, {s: c / scale for s, c in mix.items()})

    def rest(self, row: Polynomial) -> Polynomial:
        """What is left of a row in the monomials that stay free."""
        return self._reduce(row)[0]

    def sources(self, row: Polynomial) -> tuple[Source, ...]:
        """The equations that take a row to its rest."""
        mix: dict[Source, float] = {}
        self._mix(mix, self._reduce(row)[1])
        return tuple(mix)

    def _mix(self, mix: dict[Source, float], subtracted: list[tuple[Monomial, float]]) -> None:
        for pivot, amount in subtracted:
            add(mix, self.pivots[pivot][1], -amount)

    def _reduce(self, row: Polynomial) -> tuple[Polynomial, list[tuple[Monomial, float]]]:
        row, pivots, subtracted = dict(row), self.pivots, []
        while pivot := max(row.keys() & pivots.keys(), default=()):
            subtracted.append((pivot, row[pivot]))
            add(row, pivots[pivot][0], -row[pivot])
        return row, subtracted

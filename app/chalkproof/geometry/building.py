"""Builds a start as with ruler and compasses: each point in turn is fitted to those before it."""

import cmath
from collections.abc import Iterator, Sequence
from contextlib import suppress

from chalkproof.geometry.circle_measures import Radius
from chalkproof.geometry.effort import Effort
from chalkproof.geometry.least_squares import Constraint, Fit, System, extent, is_point, push
from chalkproof.geometry.starts import Guesser
from chalkproof.geometry.terms import Placement

_GUESSES = 10
# Near enough for the solver to finish from.
_NEAR = 1e-6


class _Step:
    """Places one unknown, or one point with the radius of its circle, by the constraints that this completes."""

    def __init__(
        self, names: Sequence[str], equations: list[Constraint], bounds: list[Constraint], effort: Effort
    ) -> None:
        self.names = names
        self._bounds = bounds
        self._exact = System(equations, names, effort=effort)
        self._inside = System([*equations, *map(push, bounds)], names, effort=effort)

    def tries(self, at: Placement, guesser: Guesser, scale: float) -> Iterator[Fit]:
        for attempt in range(_GUESSES):
            start = dict(at)
            for name in self.names:
                start[name] = guesser.guess(name, start, scale * (1, 0.4, 2)[attempt % 3])
            yield self._exact.solve(self._inside.solve(start, iterations=8).at if attempt else start, iterations=15)

    def accepts(self, fit: Fit) -> bool:
        with suppress(ArithmeticError, ValueError):
            return fit.error < _NEAR and all(m > _NEAR for bound in self._bounds for m in bound.residuals(fit.at))
        return False


class Builder:
    def __init__(
        self, names: Sequence[str], equations: Sequence[Constraint], bounds: Sequence[Constraint], effort: Effort
    ) -> None:
        self._effort = effort
        self._names, self._equations, self._bounds = names, equations, bounds
        self._plans: dict[frozenset[str], list[_Step]] = {}

    def built(self, guesser: Guesser, known: Placement) -> Placement:
        at, placed = known, frozenset(known)
        if placed not in self._plans:
            self._plans[placed] = list(self._plan(set(placed)))
        for step in self._plans[placed]:
            fits = []
            for fit in step.tries(at, guesser, extent(at) if len(at) > 2 else guesser.size):
                fits.append(fit)
                if step.accepts(fit):
                    at = fit.at
                    break
            else:
                at = min(fits, key=lambda fit: fit.error).at
                at = at if known or not self._effort.has_left() else self._refitted(at)
        return {name: at[name] for name in self._names}

    def _plan(self, placed: set[str]) -> Iterator[_Step]:
        """Next comes a point that those before it fix, or failing that the first that is named."""
        counts = self._residual_counts() if not placed.issuperset(self._names) else {}

        def is_fixed(names: Sequence[str]) -> bool:
            held_by = sum(counts[equation] for equation in _completed(self._equations, names, placed))
            return held_by >= len(names) + is_point(names[0])

        while waiting := [self._with_radius(name, placed) for name in self._names if name not in placed]:
            names = next(filter(is_fixed, waiting), waiting[0])
            equations, bounds = (_completed(group, names, placed) for group in (self._equations, self._bounds))
            yield _Step(names, equations, bounds, self._effort)
            placed.update(names)

    def _with_radius(self, name: str, placed: set[str]) -> tuple[str, ...]:
        radius = Radius((name,)).entry
        return (name, radius) if radius in self._names and radius not in placed else (name,)

    def _residual_counts(self) -> dict[Constraint, int]:
        spiral = {name: cmath.rect(1 + rank, rank * is_point(name)) for rank, name in enumerate(self._names)}
        counts = dict.fromkeys(self._equations, 1)
        for equation in self._equations:
            with suppress(ArithmeticError, ValueError):
                counts[equation] = len(equation.residuals(spiral))
        return counts

    def _refitted(self, at: Placement) -> Placement:
        """Where a point cannot be fitted to the others as they stand, they give way."""
        constraints = (*self._equations, *map(push, self._bounds))
        ready = [constraint for constraint in constraints if all(name in at for name in constraint.names)]
        return System(ready, list(at), effort=self._effort).solve(at, iterations=15).at


def _completed(constraints: Sequence[Constraint], names: Sequence[str], placed: set[str]) -> list[Constraint]:
    after = placed.union(names)
    return [c for c in constraints if after.issuperset(c.names) and not placed.issuperset(c.names)]

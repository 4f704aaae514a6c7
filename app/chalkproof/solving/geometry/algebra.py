"""The algebra of a search: the values found so far, and what the equations that are in hand fix together."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from chalkproof.geometry.measures import Angle
from chalkproof.geometry.terms import Placement, Unknown
from chalkproof.solving.geometry.findings import Instance
from chalkproof.solving.geometry.linear import Elimination
from chalkproof.solving.geometry.polynomials import Atoms, Monomial, Polynomial, expanded, with_values
from chalkproof.solving.geometry.precise import scale_of

_MOST_PAIRED = 40
_MOST_TRIES_FOR_ONE_UNKNOWN = 4
_NEWTON_STEPS = 40
_SOLVED = 1e-12
_NUDGE = 1e-6
# An equation that changes by less than `_INDIFFERENT` when its unknown moves by `_PROBE` does not fix it.
_PROBE = 0.03
_INDIFFERENT = 1e-6
_LEAST_DETERMINANT = 1e-4


class Solution(NamedTuple):
    """Values for some atoms, and the instances that fix them."""

    values: dict[int, float]
    sources: tuple[Instance, ...]


class Ledger:
    """The values that have been derived. The figure only tells which root of an equation is meant."""

    def __init__(self, at: Placement) -> None:
        self.atoms = Atoms()
        self.values: dict[int, float] = {}
        self._at = at

    def reduced(self, polynomial: Polynomial) -> Polynomial:
        """With all that is known written in."""
        values, inside = self.values, self.atoms.inside
        for monomial in polynomial:
            for atom in monomial:
                if atom not in values and inside[atom][0] in values and all(q in values for q in inside[atom]):
                    values[atom] = _settled(lambda: self.atoms.value(atom, values))  # noqa: B023
        return with_values(polynomial, values)

    def unknowns(self, row: Polynomial) -> tuple[int, ...]:
        inside, values = self.atoms.inside, self.values
        return tuple({q: None for monomial in row for atom in monomial for q in inside[atom] if q not in values})

    def is_linear(self, row: Polynomial) -> bool:
        return all(len(monomial) == 1 and not self.atoms.is_function(monomial[0]) for monomial in row if monomial)

    def is_possible(self, atom: int, value: float) -> bool:
        quantity = self.atoms.terms[atom]
        if isinstance(quantity, Angle):
            return 0 < value < 360
        return math.isfinite(value) and (value > 0 or not quantity.dimension)

    def root(self, row: Polynomial, atom: int) -> float | None:
        """Of an equation in one unknown."""
        if self.is_linear(row):
            value = -row.get((), 0.0) / row[atom,]
            return value if self.is_possible(atom, value) else None
        found = self.roots([row], [atom], {atom: {(atom,): 1.0}})
        return found[atom] if found else None

    def roots(
        self, rows: Sequence[Polynomial], parameters: Sequence[int], forms: Mapping[int, Polynomial]
    ) -> dict[int, float] | None:
        """Of one or two equations in as many parameters, where `forms` gives each unknown in those parameters."""

        def unknowns_at(point: Sequence[float]) -> dict[int, float]:
            at = dict(zip(parameters, point, strict=True))
            return {atom: sum(c * at[m[0]] if m else c for m, c in form.items()) for atom, form in forms.items()} | at

        def errors(point: Sequence[float]) -> list[float]:
            values = self.values | unknowns_at(point)
            return [self._error(row, values) for row in rows]

        try:
            root = _newton(errors, [self.atoms.terms[parameter].value(self._at) for parameter in parameters])
        except (ArithmeticError, ValueError):
            return None
        found = unknowns_at(root) if root else {}
        return found if all(itertools.starmap(self.is_possible, found.items())) else None

    def _error(self, row: Polynomial, values: Mapping[int, float]) -> float:
        terms = [c * math.prod([self.atoms.value(atom, values) for atom in monomial]) for monomial, c in row.items()]
        return sum(terms) / (sum(map(abs, terms)) if len(terms) > 1 else abs(next(iter(row.values()))))


class Combination:
    """The equations with several unknowns at one moment of a search, cheapest first."""

    def __init__(
        self,
        ledger: Ledger,
        linear: Mapping[Instance, Polynomial],
        curved: Mapping[Instance, Polynomial],
        costs: Mapping[Instance, float],
    ) -> None:
        self._cost_of = costs.__getitem__
        self._rows = linear
        self._ledger = ledger
        self._curved = curved
        self._forms: dict[int, Polynomial] = {}
        self._linear: Elimination[Instance] = Elimination(self._cost_of)
        for instance, row in linear.items():
            self._linear.add(row, instance)

    def proof(self, row: Polynomial) -> tuple[Instance, ...] | None:
        """The instances from which an equation follows."""
        if self._ledger.is_linear(row):
            return None if expanded(row, self._form) else self._linear.sources(row)
        rest = expanded(row, self._form)
        if rest and self._products.rest(rest):
            return None
        sources = self._products.sources(rest) if rest else ()
        direct = self._sources_of_forms([row, *(self._curved[source] for source in sources)])
        return self._trimmed(row, (*direct, *sources))

    def linear_solutions(self) -> Iterator[Solution]:
        forms = {atom: self._form(atom) for (atom,) in self._linear.pivots}
        fixed = {atom: form.get((), 0.0) for atom, form in forms.items() if not any(form)}
        letters = {(atom,) for atom in fixed if isinstance(self._ledger.atoms.terms[atom], Unknown)}
        for atom, value in fixed.items():
            if self._ledger.is_possible(atom, value):
                sources = self._linear.sources({(atom,): 1.0})
                # Where the equations hold a letter such as x, a teacher solves for that first.
                if (atom,) in letters or not any(letters & self._rows[source].keys() for source in sources):
                    yield Solution({atom: value}, sources)

    def curved_solutions(self) -> Iterator[Solution]:
        """From one equation that is not linear, where the linear ones leave just one of its quantities free."""
        tries: dict[tuple[int, ...], int] = {}
        for instance, parameters in self._parameters.items():
            is_worth_trying = len(parameters) == 1 and tries.get(parameters, 0) < _MOST_TRIES_FOR_ONE_UNKNOWN
            if is_worth_trying and (solution := self._solution((instance,), parameters)):
                tries[parameters] = tries.get(parameters, 0) + 1
                yield solution

    def paired_solutions(self) -> Iterator[Solution]:
        candidates = [instance for instance, parameters in self._parameters.items() if len(parameters) == 2]
        solved = set()
        for first, second in itertools.combinations(candidates[:_MOST_PAIRED], 2):
            parameters = self._parameters[first]
            is_new = parameters == self._parameters[second] and parameters not in solved
            if is_new and (solution := self._solution((first, second), parameters)):
                solved.add(parameters)
                yield solution

    def _form(self, atom: int) -> Polynomial:
        """An atom in terms of those that stay free."""
        if atom not in self._forms:
            alone: Polynomial = {(atom,): 1.0}
            pivot = self._linear.pivots.get((atom,))
            others = {monomial: -c for monomial, c in pivot[0].items() if monomial != (atom,)} if pivot else {}
            self._forms[atom] = expanded(others, self._form) if pivot else alone
        return self._forms[atom]

    @cached_property
    def _parameters(self) -> dict[Instance, tuple[int, ...]]:
        return {
            instance: tuple(sorted({m[0] for atom in self._ledger.unknowns(row) for m in self._form(atom) if m}))
            for instance, row in self._curved.items()
        }

    @cached_property
    def _products(self) -> Elimination[Instance]:
        products: Elimination[Instance] = Elimination(self._cost_of)
        for instance, row in self._curved.items():
            if not any(self._ledger.atoms.is_function(atom) for monomial in row for atom in monomial):
                products.add(expanded(row, self._form), instance)
        return products

    def _sources_of_forms(self, rows: Sequence[Polynomial]) -> tuple[Instance, ...]:
        atoms = dict.fromkeys(atom for row in rows for atom in self._ledger.unknowns(row))
        return tuple(dict.fromkeys(source for atom in atoms for source in self._linear.sources({(atom,): 1.0})))

    def _trimmed(self, row: Polynomial, sources: tuple[Instance, ...]) -> tuple[Instance, ...]:
        """Without the linear equations that only rename a quantity which would have cancelled anyway."""
        curved = {source: self._curved[source] for source in sources if source in self._curved}
        plain: Elimination[Instance] = Elimination(self._cost_of)
        for source, other in curved.items():
            plain.add(other, source)
        return sources if plain.rest(row) else tuple(curved)

    def _solution(self, instances: tuple[Instance, ...], parameters: tuple[int, ...]) -> Solution | None:
        rows = [self._curved[instance] for instance in instances]
        forms = {atom: self._form(atom) for row in rows for atom in self._ledger.unknowns(row)}
        # A quantity that the linear equations fix by themselves is found first, in a step of its own.
        if not all(map(any, forms.values())) or not (values := self._ledger.roots(rows, parameters, forms)):
            return None
        letters = [atom for atom in parameters if isinstance(self._ledger.atoms.terms[atom], Unknown)]
        wanted = (letters or sorted(forms))[0]
        links = self._sources_of_forms(rows) if letters else self._links(forms)
        return Solution({wanted: values[wanted]} | values, (*links, *instances))

    def _links(self, forms: Mapping[int, Polynomial]) -> tuple[Instance, ...]:
        """The linear equations that tie some unknowns to each other, with no detour through a free quantity."""
        firsts: dict[Monomial, int] = {}
        sources: list[Instance] = []
        for atom in sorted(forms):
            free = [monomial for monomial in forms[atom] if monomial]
            if len(free) > 1:
                return self._sources_of_forms([{(other,): 1.0 for other in forms}])
            if (first := firsts.setdefault(free[0], atom)) != atom:
                sources += self._linear.sources({(atom,): 1.0, (first,): -forms[atom][free[0]] / forms[first][free[0]]})
        return tuple(dict.fromkeys(sources))


def _settled(compute: Callable[[], float]) -> float:
    """A function's value, with the cosine of 90° exactly 0; not a number where it has none."""
    try:
        value = compute()
    except (ArithmeticError, ValueError):
        return math.nan
    return value if abs(value) > _SOLVED else 0.0


def _newton(errors: Callable[[Sequence[float]], list[float]], start: list[float]) -> list[float] | None:
    """A root that the equations fix, in one unknown or two; None if they hold all along a line."""
    point, sizes = start, list(map(scale_of, start))

    def slopes(step: float) -> list[list[float]]:
        moved = ([x - step * sizes[i] * (i == axis) for i, x in enumerate(point)] for axis in range(len(point)))
        return [[(a - b) / step for a, b in zip(now, errors(other), strict=True)] for other in moved]

    for _ in range(_NEWTON_STEPS):
        now = errors(point)
        if len(point) == 1:
            if abs(now[0]) < _SOLVED:
                return point if abs(slopes(_PROBE)[0][0]) * _PROBE > _INDIFFERENT else None
            steps = [now[0] / slopes(_NUDGE)[0][0]]
        else:
            (a, c), (b, d) = slopes(_NUDGE)
            if abs(determinant := a * d - b * c) < _LEAST_DETERMINANT:
                return None
            if math.hypot(*now) < _SOLVED:
                return point
            steps = [(d * now[0] - b * now[1]) / determinant, (a * now[1] - c * now[0]) / determinant]
        point = [x - max(-0.5, min(0.5, step)) * size for x, step, size in zip(point, steps, sizes, strict=True)]
    return None

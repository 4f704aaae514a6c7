"""Where the numbers admit no figure: which of them to leave out so that the rest have one."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from chalkproof.geometry.cases import Case, Reading
from chalkproof.geometry.least_squares import Constraint, System, is_point
from chalkproof.geometry.placing import Placer
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Placement, Term, rounding_of

Relations = tuple[Relation, ...]

_MOST_TRIED = 24
# A value inside this share of a rounding's width still rounds to what is written.
_INSIDE = 0.99


class Relaxation(NamedTuple):
    """The figures that the givens have without `omitted`."""

    omitted: Relations
    cases: tuple[Case, ...]

    def fixes(self, targets: Sequence[Term]) -> bool:
        return all(map(self.cases[0].fixes, targets))


def is_numeric(relation: Relation) -> bool:
    """Whether it gives a measure a value, in numbers or in unknowns."""
    if not isinstance(relation, Equation):
        return False
    sides = (
        [name for quantity in side.quantities() for name in quantity.names] for side in (relation.left, relation.right)
    )
    has_points = [any(map(is_point, names)) for names in sides]
    return not all(has_points) and not relation.is_a_naming


def relaxations(
    relations: Relations, suspects: Sequence[Relation], count: int, figures_of: Callable[[Relations], Sequence[Case]]
) -> Iterator[Relaxation]:
    """Each way to leave out `count` of the suspects that gives a figure."""
    for omitted in itertools.islice(itertools.combinations(suspects, count), _MOST_TRIED):
        if cases := figures_of(tuple(relation for relation in relations if relation not in omitted)):
            yield Relaxation(omitted, tuple(cases))


def is_within_rounding(relaxation: Relaxation, case: Case) -> bool:
    """Whether a figure near the case meets every given, once each decimal stands for all that rounds to it."""
    relations = (*case.branch.relations, *relaxation.omitted)
    decimals = [r for r in relations if isinstance(r, Equation) and r.is_written_in_decimals]
    if not decimals:
        return False
    exact = Placer([relation for relation in relations if relation not in decimals], case.placer.names)
    fit = System([*exact.system.constraints, *map(_as_rounded, decimals)], exact.names).solve(case.at)
    return exact.accepts(fit)


def _as_rounded(given: Equation) -> Constraint:
    stated, width = given.right.value({}), _INSIDE * rounding_of(given.right)

    def residuals(at: Placement) -> tuple[float]:
        error = given.left.value(at) - stated
        return ((error - min(max(error, -width), width)) / (abs(stated) + width),)

    return Constraint(given.names, residuals)


def most_direct(candidates: Sequence[Relaxation], targets: Sequence[Term]) -> Relaxation:
    """The one that gives its answer from the fewest numbers, as whoever set the problem would; then the commonest."""
    readings = [[candidate.cases[0].reading(target) for target in targets] for candidate in candidates]

    def rank(index: int) -> tuple[int, int]:
        at = candidates[index].cases[0].at
        votes = sum(all(map(Reading.is_met_on, own, targets, itertools.repeat(at))) for own in readings)
        return sum(_numbers_used(candidates[index].cases[0], target) for target in targets), -votes

    return candidates[min(range(len(candidates)), key=rank)]


def _numbers_used(case: Case, target: Term) -> int:
    """How many of the numeric givens would change the target if they changed."""
    numeric = [relation for relation in case.branch.relations if is_numeric(relation)]
    others = Placer([relation for relation in case.branch.relations if relation not in numeric], case.placer.names)
    size = case.size_of(target)
    rows = [Constraint(tuple(others.names), lambda at: (target.value(at) / size,))]
    rows += [*(Constraint(relation.names, relation.residuals) for relation in numeric), *others.system.constraints]
    jacobian = System(rows, others.names).jacobian(case.at)
    shares = np.linalg.lstsq(jacobian[1:].T, jacobian[0], rcond=1e-5)[0]
    return int((np.abs(shares[: len(numeric)]) > 1e-4).sum())

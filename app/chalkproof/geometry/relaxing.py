"""Where the numbers admit no figure: which of them to leave out so that the rest have one."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from chalkproof.geometry.cases import Case, Reading
from chalkproof.geometry.least_squares import Constraint, System
from chalkproof.geometry.measures import Measure
from chalkproof.geometry.placing import Placer
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Placement, Term, rounding_of

Relations = tuple[Relation, ...]

_MOST_TRIED = 24
# A relation that the printed figure misses by this much, about 9°, may well be misread.
_BELIED = 0.15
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
    if not isinstance(relation, Equation) or relation.is_a_naming:
        return False
    sides = (relation.left, relation.right)
    return not all(any(isinstance(quantity, Measure) for quantity in side.quantities()) for side in sides)


def omissions_in_turn(relations: Relations, misfit: Callable[[Relation], float]) -> Iterator[list[Relations]]:
    """What to try leaving out, a round at a time. `misfit` says how far the printed figure is from a relation."""
    numeric = list(filter(is_numeric, relations))
    others = sorted((relation for relation in relations if relation not in numeric), key=misfit, reverse=True)
    belied = tuple(relation for relation in others if misfit(relation) > _BELIED)
    # Textbooks often choose lengths and angles that take no heed of each other.
    angles = tuple(given for given in numeric if isinstance(given, Equation) and given.is_about_angles)
    kinds = [kind for kind in (angles, tuple(given for given in numeric if given not in angles)) if len(kind) > 1]
    yield [*((given,) for given in numeric[:_MOST_TRIED]), *kinds]
    yield [*((given,) for given in belied[:_MOST_TRIED]), *([belied] if len(belied) > 1 else [])]
    yield [(*kind, given) for kind in kinds for given in numeric if given not in kind][:_MOST_TRIED]
    yield list(itertools.islice(itertools.combinations(numeric, 2), _MOST_TRIED))


def relaxations(
    relations: Relations, omissions: Sequence[Relations], figures_of: Callable[[Relations], Sequence[Case]]
) -> Iterator[Relaxation]:
    """Each of the omissions that leaves a figure."""
    for omitted in omissions:
        if cases := figures_of(tuple(relation for relation in relations if relation not in omitted)):
            yield Relaxation(omitted, tuple(cases))


def is_within_rounding(relaxation: Relaxation, case: Case) -> bool:
    """Whether a figure near the case meets every given, once each decimal stands for all that rounds to it."""
    relations = (*case.branch.relations, *relaxation.omitted)
    decimals = [r for r in relations if isinstance(r, Equation) and r.is_written_in_decimals]
    if not all(given in decimals for given in relaxation.omitted):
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
    """As whoever set the problem would: a simple answer, from the fewest numbers; then the commonest answer."""
    readings = [[candidate.cases[0].reading(target) for target in targets] for candidate in candidates]

    def rank(index: int) -> tuple[int, ...]:
        at = candidates[index].cases[0].at
        votes = sum(all(map(Reading.is_met_on, own, targets, itertools.repeat(at))) for own in readings)
        used = sum(_numbers_used(candidates[index].cases[0], target) for target in targets)
        awkward = sum(not _is_simple(reading.value) for reading in readings[index])
        return awkward, used, -votes, len(candidates[index].omitted)

    return candidates[min(range(len(candidates)), key=rank)]


def _is_simple(value: float) -> bool:
    """Whether it is a short fraction or the square root of one."""
    return math.isclose(Fraction(value**2).limit_denominator(400), value**2, rel_tol=1e-11)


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

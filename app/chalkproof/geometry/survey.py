"""Every figure that fits the givens, and what can be measured on them."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from chalkproof.geometry.givens import Givens, givens_of, names_in, with_parts
from chalkproof.geometry.least_squares import extent, is_point
from chalkproof.geometry.looks import good_looks
from chalkproof.geometry.placing import Placer, has_distinct_points
from chalkproof.geometry.relations.base import TOLERANCE, Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Placement, Term
from chalkproof.spec import Point, ProblemSpec, Question
from chalkproof.system.errors import LimitError
from chalkproof.system.language import Words

_STARTS = 24
_MAX_BRANCHES = 81
_MAX_MIRRORED_CASES = 8
# Up to this many points, every start is affordable; beyond it there are fewer, and cases may be missed.
THOROUGH_POINTS = 12
# Far enough to move any free quantity well past TOLERANCE, near enough to keep the figure's arrangement.
_NUDGE = 0.02
_SAME_VALUE = 5 * TOLERANCE
_BEST_PRECISION = 1e-9


class Branch(NamedTuple):
    """The givens with every choice made. `chosen` are the alternatives that were taken."""

    relations: tuple[Relation, ...]
    chosen: tuple[Relation, ...] = ()


@dataclass(frozen=True, eq=False)
class Case:
    """One figure that fits."""

    branch: Branch
    at: Placement
    placer: Placer

    @cached_property
    def neighbours(self) -> tuple[Placement, ...]:
        """Nearby figures that also fit. A real move, unlike the null space alone, is not fooled by a tangency."""
        system = self.placer.system
        directions = system.free_directions(self.at)
        steps = np.random.default_rng(0).normal(size=(6, len(directions))) @ directions
        fits = (system.solve(system.moved(self.at, _NUDGE * step / np.abs(step).max())) for step in steps)
        return tuple(itertools.islice((fit.at for fit in fits if fit.is_solved), 2))

    def drift(self, term: Term) -> float:
        """How much the term changes among the neighbours, as a share of its size."""
        value, size = term.value(self.at), term.size(self.at) or 1.0
        return max((abs(term.value(at) - value) / size for at in self.neighbours), default=math.inf)

    def fixes(self, term: Term) -> bool:
        return self.drift(term) < _SAME_VALUE


class Reading(NamedTuple):
    """One value of a term, how far off the measurement may be, and a figure that has it."""

    value: float
    error: float
    case: Case


@dataclass(frozen=True)
class Survey:
    """`cases` has the best-looking first. `rounded` givens hold only within their rounding, and were set aside."""

    cases: tuple[Case, ...]
    impossible: tuple[Branch, ...] = ()
    rounded: tuple[Relation, ...] = ()
    set_aside: tuple[Relation, ...] = ()
    arrangement: Case | None = None

    def measure(self, term: Term) -> tuple[Reading, ...] | None:
        """Each value that the term takes, ascending; None if the givens leave it free."""
        readings: list[Reading] = []
        for case in self.cases:
            value, size = term.value(case.at), term.size(case.at)
            if not any(abs(value - reading.value) <= _SAME_VALUE * size for reading in readings):
                if not case.fixes(term):
                    return None
                readings.append(Reading(value, size * min(_SAME_VALUE, _BEST_PRECISION + 100 * case.drift(term)), case))
        return tuple(sorted(readings, key=lambda reading: reading.value))


def survey_of(problem: ProblemSpec, question: Question | None = None) -> Survey:
    """The figures of one part of a problem."""
    return survey(givens_of(problem, question), problem.positions)


@lru_cache(maxsize=16)
def survey(givens: Givens, sketch: tuple[Point, ...] = ()) -> Survey:
    """With a sketch, the first case is the one that is most like it."""
    rough = {point.name: complex(point.x, point.y) for point in sketch if point.name in givens.points}
    found = search(givens.relations, rough)
    if found.cases or len(givens.points) > THOROUGH_POINTS:
        return found
    for given in reversed(givens.relations):
        if isinstance(given, Equation) and given.is_written_in_decimals:
            others = tuple(relation for relation in givens.relations if relation is not given)
            others_fit = search(others, rough).cases if set(names_in(others)) == set(givens.names) else ()
            if cases := tuple(case for case in others_fit if given.holds_as_rounded(case.at)):
                return Survey(cases, rounded=(given,))
    return found


def search(relations: tuple[Relation, ...], sketch: Placement | None = None) -> Survey:
    names = names_in(relations)
    branches = branches_of(relations)
    crowding = max(1.0, len(names) / THOROUGH_POINTS) ** 2 * math.sqrt(len(branches))
    starts = max(3, round(_STARTS / crowding))
    sketched: list[Case] = []
    cases: list[Case] = []
    impossible = []
    for branch in branches:
        placer = Placer(branch.relations, names)
        like_sketch = list(_settled(branch, placer, [placer.from_sketch(sketch)] if sketch else []))
        found = list(_settled(branch, placer, list(placer.starts(starts))))
        found = found or list(_settled(branch, placer, list(placer.starts(2 * starts))[starts:]))
        found = _distinct([*like_sketch, *found])
        if 0 < len(found) <= _MAX_MIRRORED_CASES and len(names) <= THOROUGH_POINTS:
            mirrored = [start for case in found[:2] for start in _mirrored(case.at, branch.relations)]
            found = _distinct([*found, *_settled(branch, placer, mirrored)])
        if not found:
            impossible.append(branch)
        sketched += like_sketch
        cases += found[len(like_sketch) :]
    cases.sort(key=lambda case: -round(good_looks(relations, case.at), 6))
    return Survey((*sketched, *cases), tuple(impossible))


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
        if len(branches) > _MAX_BRANCHES:
            raise LimitError(
                "LIMIT_FIGURE",
                Words(
                    f"The givens leave too many choices: the limit is {_MAX_BRANCHES} cases.",
                    f"需要讨论的情况过多：最多 {_MAX_BRANCHES} 种。",
                ),
            )
    return branches


def _settled(branch: Branch, placer: Placer, starts: Sequence[Placement]) -> Iterator[Case]:
    for start in starts:
        fit = placer.settle(start)
        if placer.accepts(fit) and has_distinct_points(fit.at):
            yield Case(branch, fit.at, placer)


def _mirrored(at: Placement, relations: Sequence[Relation]) -> list[Placement]:
    """Starts with one point past a neighbour, across a segment or swung past a perpendicular: where cases hide."""
    segments = dict.fromkeys(tuple(sorted(pair)) for relation in relations for pair in relation.segments())
    starts: list[Placement] = []
    for (start, end), name in itertools.product(segments, filter(is_point, at)):
        if name not in (start, end):
            along = at[end] - at[start]
            place = (at[name] - at[start]) / along
            if len(at) > 3:
                starts.append({**at, name: at[start] + place.conjugate() * along})
            for moved, other in ((end, 1), (start, 0)):
                starts.append({**at, moved: at[start] + (2 * place.real - other + 0.01j) * along})
    ends = (pair for segment in segments for pair in (segment, segment[::-1]))
    turned = [{**at, moved: at[pivot] + (at[pivot] - at[moved]) * (1 + 0.01j)} for moved, pivot in ends]
    return [*turned[:_STARTS], *starts[:: 1 + len(starts) // _STARTS]]


def _distinct(cases: Sequence[Case]) -> list[Case]:
    """One of each shape and size: figures that differ by a shift, a turn or a flip are the same case."""
    kept: list[tuple[Case, list[float]]] = []
    for case in cases:
        points = [place for name, place in case.at.items() if is_point(name)]
        numbers = [abs(first - second) for first, second in itertools.combinations(points, 2)]
        numbers += [place.real for name, place in case.at.items() if not is_point(name)]
        near = _SAME_VALUE * extent(case.at)
        if all(math.dist(numbers, other) > near for _, other in kept):
            kept.append((case, numbers))
    return [case for case, _ in kept]

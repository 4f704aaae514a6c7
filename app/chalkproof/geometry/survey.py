"""Every figure that fits the givens, or the one that is printed, and what can be measured on them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from chalkproof.geometry.branches import Branch, branches_of
from chalkproof.geometry.cases import Case, Reading, distinct
from chalkproof.geometry.effort import Effort
from chalkproof.geometry.extremes import extreme_of
from chalkproof.geometry.givens import Givens, givens_of, names_in
from chalkproof.geometry.looks import good_looks
from chalkproof.geometry.placing import closest_pair, closest_points
from chalkproof.geometry.printed import printed_cases
from chalkproof.geometry.relations.base import TOLERANCE, Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relaxing import (
    Relations,
    Relaxation,
    is_numeric,
    is_within_rounding,
    most_direct,
    omissions_in_turn,
    relaxations,
)
from chalkproof.geometry.searching import SMALL_FIGURE, searches_of
from chalkproof.geometry.sketches import Sketch
from chalkproof.geometry.terms import Extreme, Placement, Term
from chalkproof.spec import Point, ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_FIGURE = re.compile(r"图中|[如下右左]图|\b(?:figure|diagram|shown)\b", re.IGNORECASE)
_PRINTED_STARTS = 6
_RELAXED_STARTS = 2
# A second opinion on a printed figure, or a claim that is to be proved on it, rests on this many fits.
_WITNESSES = 3
_CASES_SAMPLED = 8


@dataclass(frozen=True)
class Survey:
    """`cases` has the best-looking first, or the one most like the printed figure."""

    cases: tuple[Case, ...]
    impossible: tuple[Branch, ...] = ()
    # Givens that the cases leave out: those that hold only within their rounding, and those that conflict.
    rounded: Relations = ()
    set_aside: Relations = ()
    # Where the numbers conflict: the printed figure, meeting only the givens that hold no numbers.
    arrangement: Case | None = None
    # Other figures with some claim to be meant: less like the printed one, or with another given left out.
    rivals: tuple[Case, ...] = ()
    # Fits that were dropped as too thin to tell from a collapsed figure.
    collapsed: tuple[Placement, ...] = ()
    # How many starts reached a figure.
    successes: int = 0
    # Whether the search ran out of effort before it had tried every start.
    is_cut_short: bool = False

    @property
    def omitted(self) -> Relations:
        return self.rounded + self.set_aside

    def measure(self, term: Term) -> tuple[Reading, ...] | None:
        """Each value that the term takes, ascending; None if the givens leave it free."""
        if isinstance(term, Extreme) and self.cases:
            return (extreme,) if (extreme := extreme_of(term, self.cases)) else None
        readings: list[Reading] = []
        for case in self.cases:
            if not any(reading.is_met_on(term, case.at) for reading in readings):
                if not case.fixes(term):
                    return None
                readings.append(case.reading(term))
        return tuple(sorted(readings, key=lambda reading: reading.value))

    @cached_property
    def samples(self) -> tuple[tuple[Case, Placement], ...]:
        """Figures to test a claim on, each with its case."""
        nearby = ((case, at) for case in self.cases[:_CASES_SAMPLED] for at in case.neighbours)
        return *((case, case.at) for case in self.cases), *nearby


def refers_to_a_figure(problem: ProblemSpec) -> bool:
    return bool(_FIGURE.search(problem.text)) or any(fact.origin == "figure" for fact in problem.facts())


def is_printed(problem: ProblemSpec) -> bool:
    """Whether the problem comes with a figure, whose arrangement is then one of its givens."""
    return len(problem.positions) > 1 and refers_to_a_figure(problem)


def survey_of(problem: ProblemSpec, question: Question | None = None, seed: int = 0) -> Survey:
    """The figures of one part of a problem. Another seed gives a second opinion, from other starts."""
    givens = givens_of(problem, question)
    if not is_printed(problem):
        return survey(givens, problem.positions, seed)
    targets = []
    for target in question.targets if question and question.task != "prove" else ():
        with suppress(ChalkproofError):
            targets.append(givens.term(target))
    return _printed(givens, problem.positions, tuple(targets), seed)


@lru_cache(maxsize=16)
def survey(givens: Givens, sketch: tuple[Point, ...] = (), seed: int = 0) -> Survey:
    """Every case. With a sketch, the first is the one that is most like it."""
    found = search(givens.relations, seed)
    if found.cases and len(rough := _sketch_of(givens, sketch)) > 1:
        like = printed_cases(givens.relations, givens.names, Sketch(rough, givens.relations), _PRINTED_STARTS)
        return replace(found, cases=tuple(distinct([*like, *found.cases])))
    if found.cases:
        return found
    _refuse_coincidence(found.collapsed)
    return _as_rounded(givens, seed) or found


def search(relations: Relations, seed: int = 0, names: Sequence[str] = (), effort: Effort | None = None) -> Survey:
    searches = searches_of(branches_of(relations), names or names_in(relations), seed, effort or Effort())
    cases = [case for search in searches for case in search.cases]
    cases.sort(key=lambda case: -round(good_looks(relations, case.at), 6))
    return Survey(
        tuple(cases),
        impossible=tuple(search.branch for search in searches if not search.cases and not search.is_cut_short),
        collapsed=tuple(at for search in searches for at in search.collapsed),
        successes=sum(search.successes for search in searches),
        is_cut_short=any(search.is_cut_short for search in searches),
    )


def _sketch_of(givens: Givens, positions: tuple[Point, ...]) -> Placement:
    return {point.name: complex(point.x, point.y) for point in positions if point.name in givens.points}


def _refuse_coincidence(collapsed: Sequence[Placement]) -> None:
    """For givens that have no proper figure: an error if every fit of theirs puts the same two points together."""
    pair = closest_pair(collapsed[0]) if len(collapsed) >= _WITNESSES else None
    if pair and all(closest_pair(at) == pair and closest_points(at) < TOLERANCE for at in collapsed):
        first, second = pair
        words = Words(
            f"The givens put ${first}$ and ${second}$ in the same place. Name that point once.",
            f"按已知条件，点${first}$与点${second}$重合，请只用一个字母表示该点。",
        )
        raise ChalkproofError("GEOMETRY_COINCIDENT", words)


def _as_rounded(givens: Givens, seed: int) -> Survey | None:
    decimals = [
        given for given in givens.relations[::-1] if isinstance(given, Equation) and given.is_written_in_decimals
    ]
    if len(givens.points) > SMALL_FIGURE:
        return None
    found, effort = [], Effort()
    for way in relaxations(
        givens.relations,
        [(given,) for given in decimals[:6]],
        lambda others: search(others, seed, givens.names, effort).cases,
    ):
        if cases := tuple(case for case in way.cases if is_within_rounding(way, case)):
            found.append(Relaxation(way.omitted, cases))
    if not found:
        return None
    return Survey(found[0].cases, rounded=found[0].omitted, rivals=tuple(c for way in found[1:] for c in way.cases))


@lru_cache(maxsize=16)
def _printed(givens: Givens, positions: tuple[Point, ...], targets: tuple[Term, ...], seed: int) -> Survey:
    relations, names = givens.relations, givens.names
    sketch = Sketch(_sketch_of(givens, positions), relations)
    if not sketch.turns and not sketch.at.keys() >= set(givens.points):
        return survey(givens, positions, seed)
    is_sampled = seed or not targets or any(isinstance(target, Extreme) for target in targets)
    cases = printed_cases(relations, names, sketch, _PRINTED_STARTS, seed=seed, wanted=_WITNESSES if is_sampled else 1)
    if cases:
        return _likest(cases, sketch)
    relaxed = _relaxed(givens, sketch, targets, seed)
    redrawn = printed_cases(relations, names, sketch, _PRINTED_STARTS, seed=seed, wanted=_WITNESSES, is_arranged=False)
    if redrawn and (not relaxed or all(relaxed.cases[0].reading(t).is_met_on(t, redrawn[0].at) for t in targets)):
        return _likest(redrawn, sketch)
    if relaxed and relaxed.rounded:
        return relaxed
    return replace(relaxed or Survey(()), arrangement=_arrangement(givens, sketch))


def _likest(cases: Sequence[Case], sketch: Sketch) -> Survey:
    """A figure that is clearly less like the sketch than the best is not the one that is meant."""
    limit = 1.5 * sketch.unlikeness(cases[0].at) + 2
    rivals = tuple(case for case in cases[1:] if sketch.unlikeness(case.at) < limit)
    return Survey((cases[0],), rivals=rivals, successes=len(cases))


def _relaxed(givens: Givens, sketch: Sketch, targets: tuple[Term, ...], seed: int) -> Survey | None:
    effort = Effort()

    def figures_of(others: tuple[Relation, ...]) -> list[Case]:
        if not effort.has_left():
            return []
        return printed_cases(
            others, givens.names, Sketch(sketch.at, others), _RELAXED_STARTS, seed=seed, effort=effort
        )[:1]

    for omissions in omissions_in_turn(givens.relations, sketch.misfit):
        ways = [way for way in relaxations(givens.relations, omissions, figures_of) if way.fixes(targets)]
        if ways:
            rounded = [way for way in ways if is_within_rounding(way, way.cases[0])]
            best = most_direct(rounded or ways, targets)
            rivals = tuple(way.cases[0] for way in rounded or ways if way is not best)
            if rounded:
                return Survey(best.cases, rounded=best.omitted, rivals=rivals)
            return Survey(best.cases, set_aside=best.omitted, rivals=rivals)
    return None


def _arrangement(givens: Givens, sketch: Sketch) -> Case | None:
    shapes = [relation for relation in givens.relations if not is_numeric(relation)]
    for case in printed_cases(shapes, givens.names, Sketch(sketch.at, shapes), _RELAXED_STARTS):
        numeric = tuple(filter(is_numeric, givens.relations))
        return replace(case, branch=Branch(case.branch.relations + numeric, case.branch.chosen))
    return None

"""Looks for every figure that fits some relations, from seeded starts."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from chalkproof.geometry.branches import Branch
from chalkproof.geometry.cases import Case, distinct
from chalkproof.geometry.effort import Effort
from chalkproof.geometry.least_squares import Fit, is_point
from chalkproof.geometry.placing import Placer, has_distinct_points
from chalkproof.geometry.relations.base import LEAST_MARGIN
from chalkproof.geometry.starts import Guesser, mirrored
from chalkproof.geometry.terms import Placement

# Up to this many points, every start is affordable; beyond the second number, so few are that cases may be missed.
SMALL_FIGURE = 12
THOROUGH_POINTS = 40

_STARTS = 24
_MAX_MIRRORED_CASES = 8
# Points that start anywhere seldom settle when there are more than this many, so those figures are grown.
_FEW_POINTS = 4


@dataclass
class Search:
    """The figures of one branch. `collapsed` fits were refused only for being too thin to tell from a flat one."""

    branch: Branch
    placer: Placer
    # The share of the effort that may be spent by the time this branch is done.
    share: float
    cases: list[Case] = field(default_factory=list)
    collapsed: list[Placement] = field(default_factory=list)
    successes: int = 0
    is_cut_short: bool = False

    def look_everywhere(self, seed: int, branch_count: int) -> None:
        point_count = sum(map(is_point, self.placer.names))
        crowding = max(1.0, point_count / THOROUGH_POINTS) ** 3 * math.sqrt(branch_count)
        count = max(2, round(_STARTS / crowding))
        self._try_fresh(count, point_count, seed)
        if not self.cases and point_count <= THOROUGH_POINTS:
            self._try_fresh(count, point_count, seed + 1000)
        if len(self.cases) <= _MAX_MIRRORED_CASES and point_count <= SMALL_FIGURE:
            self.try_from([start for case in self.cases[:2] for start in mirrored(case.at, self.branch.relations)])

    def try_from(self, starts: Iterable[Placement]) -> None:
        found = []
        for start in starts:
            if not self.placer.effort.has_left(self.share):
                self.is_cut_short = True
                break
            fit = self.placer.system.solve(start)
            if fit.is_solved and not self._keeps(fit):
                fit = self.placer.pushed(start, fit)
            if self._keeps(fit):
                found.append(Case(self.branch, fit.at, self.placer))
        self.successes += len(found)
        self.cases = distinct([*self.cases, *found])

    def _try_fresh(self, count: int, point_count: int, seed: int) -> None:
        grown = 0 if point_count <= _FEW_POINTS else count // 2 if point_count <= SMALL_FIGURE else count
        guesser = Guesser(self.placer.relations, seed)
        self.try_from(self.placer.grown(guesser) for _ in range(grown))
        self.try_from(self.placer.starts(count - grown, seed))

    def _keeps(self, fit: Fit) -> bool:
        if self.placer.accepts(fit) and has_distinct_points(fit.at):
            return True
        if fit.is_solved and self.placer.least_margin(fit.at) > -LEAST_MARGIN / 100 and fit.at not in self.collapsed:
            self.collapsed.append(fit.at)
        return False


def searches_of(branches: Sequence[Branch], names: Sequence[str], seed: int, effort: Effort) -> list[Search]:
    placers = (Placer(branch.relations, names, effort=effort) for branch in branches)
    searches = [
        Search(b, placer, (rank + 1) / len(branches))
        for rank, (b, placer) in enumerate(zip(branches, placers, strict=True))
    ]
    for search in searches:
        search.look_everywhere(seed, len(branches))
    return searches

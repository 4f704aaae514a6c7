"""The figure that a printed one stands for: it meets the givens, arranged as they are drawn."""

import math
from collections.abc import Iterator, Sequence

from chalkproof.geometry.branches import Branch, branches_of
from chalkproof.geometry.cases import Case, distinct
from chalkproof.geometry.effort import Effort
from chalkproof.geometry.placing import Placer
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.sketches import Sketch
from chalkproof.geometry.terms import Placement

# Two alternatives that miss the sketch by less than this apart look alike on paper.
_LOOKS_ALIKE = 0.02
_MAX_BRANCHES_TRIED = 3
# Beyond this misfit, an alternative is plainly not the one that is drawn.
_PLAINLY_OTHER = 0.2


def printed_cases(
    relations: Sequence[Relation],
    names: Sequence[str],
    sketch: Sketch,
    starts: int,
    *,
    seed: int = 0,
    wanted: int = 1,
    is_arranged: bool = True,
    effort: Effort | None = None,
) -> list[Case]:
    """Up to `wanted` fits for each alternative that the sketch may show, the most like it first."""
    found: list[Case] = []
    least = math.inf
    for misfit, branch in _likely_branches(relations, names, sketch):
        if misfit >= least + _LOOKS_ALIKE or (found and not least):
            break
        placer = Placer(branch.relations, names, bounds=sketch.bounds if is_arranged else (), effort=effort)
        fits = _fits(placer, sketch, starts, seed)
        cases = [Case(branch, at, placer) for _, at in zip(range(wanted), fits, strict=False)]
        found += cases
        least = min(least, misfit) if cases else least
    return distinct(sorted(found, key=lambda case: round(sketch.unlikeness(case.at), 6)))


def _fits(placer: Placer, sketch: Sketch, starts: int, seed: int) -> Iterator[Placement]:
    for start in sketch.starts(placer, starts, seed):
        fit = placer.settle(start)
        if placer.accepts(fit) and sketch.keeps_apart(fit.at):
            yield fit.at
        if not placer.effort.has_left():
            return


def _likely_branches(relations: Sequence[Relation], names: Sequence[str], sketch: Sketch) -> list[tuple[float, Branch]]:
    """Each with how far its choices are from the sketch: 0 where the other givens already make them."""
    branches = branches_of(relations)
    if len(branches) == 1:
        return [(0, branches[0])]
    shared = [relation for relation in branches[0].relations if all(relation in b.relations for b in branches)]
    placer = Placer(shared, names)
    start = next(sketch.starts(placer, 1, 0))
    settled = placer.settle(start).at

    def misfit(choice: Relation) -> float:
        try:
            return 0 if choice.holds(settled) else max(math.hypot(*choice.residuals(start)), _LOOKS_ALIKE)
        except (ArithmeticError, ValueError):
            return _PLAINLY_OTHER

    misfits = {choice: misfit(choice) for choice in {choice for branch in branches for choice in branch.chosen}}
    ranked = sorted(((sum(misfits[c] for c in branch.chosen), branch) for branch in branches), key=lambda pair: pair[0])
    return [pair for pair in ranked[:_MAX_BRANCHES_TRIED] if pair[0] < ranked[0][0] + _PLAINLY_OTHER]

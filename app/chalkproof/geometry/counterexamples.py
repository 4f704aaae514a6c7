"""Tests a claim on many figures that fit the givens."""

from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.survey import Survey
from chalkproof.geometry.terms import Placement


def counterexample(survey: Survey, claim: Relation) -> Placement | None:
    """The figure on which the claim is most plainly false, among those with room in them; None if it always holds."""

    def plainness(figure: tuple[Placement, float]) -> float:
        at, room = figure
        try:
            misses = (*map(abs, claim.residuals(at)), *(-margin for margin in claim.margins(at)))
        except (ArithmeticError, ValueError):
            return 0
        return min(max(misses, default=0), 0.3) * min(room, 0.25)

    false = [(at, case.placer.room(at)) for case, at in survey.samples if not claim.holds(at)]
    return max(false, key=plainness)[0] if false else None

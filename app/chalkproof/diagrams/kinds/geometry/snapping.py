"""Moves a figure as little as it takes for every given to hold."""

from dataclasses import replace

from chalkproof.diagrams.kinds.geometry.figure import Figure, frame_round
from chalkproof.geometry.conflicts import INCONSISTENT, NO_FIGURE, find_conflict
from chalkproof.geometry.givens import Givens
from chalkproof.geometry.levelling import levelled
from chalkproof.geometry.placing import Placer, has_distinct_points
from chalkproof.geometry.survey import survey
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words


def snapped(figure: Figure) -> Figure:
    """Where no figure near this one will do, a fresh one."""
    givens = figure.givens
    placer = Placer([relation for relation in givens.relations if relation not in figure.rounded], list(figure.at))
    fit = placer.settle(figure.at)
    if placer.accepts(fit) and has_distinct_points(fit.at):
        return replace(figure, at=fit.at)
    if not (cases := survey(givens).cases):
        raise no_figure(givens)
    at = levelled(givens.relations, cases[0].at)
    return replace(figure, at=at, frame=frame_round(givens, at))


def no_figure(givens: Givens) -> ChalkproofError:
    if conflict := find_conflict(givens.relations, givens.unit):
        return ChalkproofError(INCONSISTENT, Words(conflict.message("en"), conflict.message("zh")))
    return ChalkproofError("GEOMETRY_NO_FIGURE", NO_FIGURE)

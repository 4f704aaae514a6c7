"""Lengths against coordinates, points against a radius, vector sums, and the shapes of matrices."""

from collections.abc import Sequence
from contextlib import suppress

from chalkproof.formal import tree_of
from chalkproof.geometry.conflicts import INCONSISTENT
from chalkproof.geometry.givens import listed
from chalkproof.maths.coordinates.cases import Case, cases_of
from chalkproof.maths.coordinates.search import System
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Node, contains, number
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

# That a search finds no figure is evidence only where there is little to search.
_MOST_UNKNOWNS, _MOST_GIVENS, _STARTS = 3, 16, 48


def check_coordinates(problem: ProblemSpec, question: Question) -> None:
    givens = [tree_of(fact.formal, problem) for fact in problem.conditions_of(question)]
    targets = [tree_of(target, problem) for target in question.targets]
    if question.task != "evaluate" or not any(contains(node, "point", "tuple", "matrix") for node in givens + targets):
        return
    if len(givens) <= _MOST_GIVENS and _is_impossible(givens):
        stated = [f"${to_latex(given)}$" for given in _fewest(givens)]
        en, zh = listed(stated, "en"), listed(stated, "zh")
        words = Words(f"These givens cannot hold together: {en}.", f"以下条件不能同时成立：{zh}。")
        raise ChalkproofError(INCONSISTENT, words)
    for target in targets:
        cases_of(givens, target)


def _is_impossible(givens: Sequence[Node]) -> bool:
    return not any(map(_may_have_a_figure, cases_of(givens, number(0))))


def _may_have_a_figure(case: Case) -> bool:
    is_searchable = 0 < len(case.scene.unknowns) <= _MOST_UNKNOWNS and case.scene.requirements
    return not is_searchable or len(System(case).figures(_STARTS, 0)) > 0


def _fewest(givens: Sequence[Node]) -> list[Node]:
    core = list(givens)
    for given in givens:
        others = [other for other in core if other is not given]
        with suppress(ChalkproofError):
            core = others if _is_impossible(others) else core
    return core

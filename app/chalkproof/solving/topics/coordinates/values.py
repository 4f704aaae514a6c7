"""The values that a target takes in one case: by elimination, or failing that from a search."""

from dataclasses import dataclass

import numpy as np
import sympy

from chalkproof.maths.arrays import Floats
from chalkproof.maths.coordinates.answers import comparable, distinct
from chalkproof.maths.coordinates.cases import Case
from chalkproof.maths.coordinates.search import System
from chalkproof.maths.coordinates.values import TERMS
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.topics.coordinates.elimination import Solution, TooHard, solve_exactly, unknowns_of
from chalkproof.solving.topics.coordinates.recognising import recognised

_SEED = 1
_STARTS = 32
_MOST_VALUES = 4


@dataclass(frozen=True)
class Found:
    case: Case
    solution: Solution
    row: tuple[sympy.Expr, ...]

    @property
    def numbers(self) -> Floats:
        return comparable(np.array([float(sympy.re(part.evalf(20))) for part in self.row]), self.case)


def values_in(case: Case) -> list[Found]:
    if case.form == "locus":
        return _locus(case)
    try:
        return [Found(case, solution, row) for solution, row in solve_exactly(case)]
    except TooHard:
        return _searched(case)


def _not_determined() -> UnsolvedError:
    return unsolved("The givens do not fix what is asked for.", "已知条件不足以确定所求。")


def _searched(case: Case) -> list[Found]:
    system = System(case)
    figures = system.figures(_STARTS, _SEED)
    measured = [comparable(row, case) for row in system.measure(figures)]
    if len(rows := distinct(measured)) > _MOST_VALUES:
        raise _not_determined()
    # The unknowns are worth stating only if the givens fix them.
    settings = distinct(figures) if system.names else []
    solutions = [_solution(case, setting) for setting in settings] if len(settings) <= _MOST_VALUES else []
    return [Found(case, solution, _named(row, case)) for row in rows for solution in solutions or [{}]]


def _solution(case: Case, setting: Floats) -> Solution:
    values = [recognised(float(value)) for value in setting]
    return {} if None in values else dict(zip(unknowns_of(case), values, strict=True))


def _named(row: Floats, case: Case) -> tuple[sympy.Expr, ...]:
    if case.form == "angle" and (cosine := recognised(float(np.cos(row[0])))) is not None:
        return (sympy.acos(cosine),)
    values = [recognised(float(value), roughly=True) for value in row]
    if None in values:
        raise unsolved("No exact form was found for the answer.", "未能求出答案的精确形式。")
    return tuple(values)


def _locus(case: Case) -> list[Found]:
    """The one line or conic through all the positions that the point is found in."""
    system = System(case)
    points = system.measure(system.figures(2 * _STARTS, _SEED))
    if not len(points):
        return []
    table = np.stack([points[:, 0] ** i * points[:, 1] ** j for i, j in TERMS], axis=1)
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    for first in (3, 0) if len(distinct(points)) > 2 * len(TERMS) else ():
        _, sizes, directions = np.linalg.svd(table[:, first:])
        if sizes[-1] < 1e-9 < sizes[-2]:
            return [Found(case, {}, _named(comparable(np.r_[np.zeros(first), directions[-1]], case), case))]
    raise unsolved("The point was not found to move on one line or conic.", "未能确定动点在一条直线或圆锥曲线上。")

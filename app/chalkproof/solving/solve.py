"""The built-in solver's one door: a problem's reading in, its worked solution out."""

from collections.abc import Callable, Mapping

from chalkproof.solving.algebra import solve_algebra
from chalkproof.solving.geometry.solve import solve_geometry
from chalkproof.solving.physics.solve import solve_physics
from chalkproof.spec import AnswerSpec, Mode, ProblemSpec
from chalkproof.system.language import Language

Solver = Callable[[ProblemSpec, Mode, Language], AnswerSpec]

_BY_TYPE: Mapping[str, Solver] = {"algebra": solve_algebra, "geometry": solve_geometry, "physics": solve_physics}


def solve(problem: ProblemSpec, mode: Mode, language: Language) -> AnswerSpec:
    """A problem of any other type goes to algebra, which tells for each part that it has no method."""
    return _BY_TYPE.get(problem.type, solve_algebra)(problem, mode, language)

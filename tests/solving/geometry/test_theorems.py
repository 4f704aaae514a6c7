import itertools
from functools import cache
from pathlib import Path

import pytest

from chalkproof.checking.geometry.checks import check_geometry
from chalkproof.geometry.givens import givens_of
from chalkproof.geometry.measures import signed_area
from chalkproof.geometry.survey import survey_of
from chalkproof.solving.geometry.derivation import instances_in
from chalkproof.solving.geometry.solve import solve_geometry
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.registry import THEOREMS
from tests.support.geometry import posed

LINES = Path(__file__).with_name("problems.txt").read_text(encoding="utf-8").splitlines()
PROBLEMS = [tuple(line.split(" | ")) for line in LINES if line and not line.startswith("#")]


def turns(at, points):
    areas = (signed_area([at[point] for point in three]) for three in itertools.combinations(points, 3))
    return [round(area, 6) > 0 for area in areas]


@cache
def theorems_found_true(givens, target, task):
    """Each must hold wherever its needs do: on the figure, and on a neighbour that has lost its accidents."""
    problem = posed(givens, target, task)
    case, read = survey_of(problem, problem.questions[0]).cases[0], givens_of(problem)
    asked, claim = ([], read.claim(target)) if task == "prove" else ([read.term(target)], None)
    figure = Structure(case.branch.relations, case.at, asked, claim)
    alike = [at for at in case.neighbours if turns(at, figure.points) == turns(case.at, figure.points)]
    instances = instances_in(figure)
    for instance, at in itertools.product(instances, (case.at, *alike[:1])):
        use = instance.use
        assert use.claim.holds(at) or not all(need.holds(at) for need in use.needs), instance.theorem.name.en
    return {instance.theorem for instance in instances}


def task_of(answer):
    return "prove" if answer == "proof" else "evaluate"


@pytest.mark.parametrize(("givens", "target", "answer", "reason"), PROBLEMS, ids=range(len(PROBLEMS)))
def test_is_derived_by_true_theorems_and_cites_the_expected_one(givens, target, answer, reason):
    problem = posed(givens, target, task_of(answer))
    solution = solve_geometry(problem, "exam", "en")
    assert reason in [step.reason for step in solution.steps]
    assert theorems_found_true(givens, target, task_of(answer))
    if answer == "proof":
        assert {check.outcome for check in check_geometry(problem, solution, "en")} == {"passed"}
    else:
        assert [entry.latex for entry in solution.answers] == [answer]


def test_every_theorem_has_been_found_true_somewhere():
    used = set().union(
        *(theorems_found_true(givens, target, task_of(answer)) for givens, target, answer, _ in PROBLEMS)
    )
    assert [theorem.name.en for theorem in THEOREMS if theorem not in used] == []

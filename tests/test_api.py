import pytest

from chalkproof.api import AnswerSpec, Chalkproof, ChalkproofError


def test_an_edited_reading_is_solved(chalkproof):
    problem = chalkproof.solve("Solve 2x = 6").problem.but(conditions=[{"formal": "2x = 8"}])
    result = chalkproof.solve(problem=problem)
    assert (result.answers[0].value, result.verdict) == (4, "verified")


def test_a_proof_that_names_no_engine_is_not_taken_for_the_solvers_own(chalkproof):
    result = chalkproof.solve(r"Prove that $\frac{\sin 2x}{2\cos x} = \sin x$.")
    bare = AnswerSpec(answers=result.answers)
    assert chalkproof.validate(result.problem, solution=result.solution).verdict == "verified"
    assert chalkproof.validate(result.problem, solution=bare).verdict == "partly_checked"


def test_a_bad_argument_is_named(chalkproof):
    with pytest.raises(ChalkproofError, match="mode"):
        chalkproof.solve("1 + 1", mode="chatty")


def test_use_after_closing_is_refused():
    chalkproof = Chalkproof()
    chalkproof.close()
    with pytest.raises(ChalkproofError, match="closed"):
        chalkproof.solve("1 + 1")

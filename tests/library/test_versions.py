"""The library of every released version still opens, with all that it held."""

import pytest

from chalkproof.library.attempts import attempts_at
from chalkproof.library.desks import draft_of
from chalkproof.library.opening import open_library
from chalkproof.library.papers.overview import problem_ids
from chalkproof.library.papers.queue import PaperQueue
from chalkproof.library.papers.store import all_papers
from chalkproof.library.practice.days import today
from chalkproof.library.practice.progress import progress_on
from chalkproof.library.practice.quizzes import open_quiz
from chalkproof.library.practice.turns import turn_of
from chalkproof.library.problems import find_repeat, load_problem
from chalkproof.library.restoring import restore
from chalkproof.library.rubrics import load_rubric
from chalkproof.library.search import Query, search
from chalkproof.system.cancelling import Cancel
from tests.library.make_version import VERSIONS, write_version
from tests.support.library import count, pictured
from tests.support.works import worked


@pytest.fixture(scope="module")
def present(shared_pipeline, tmp_path_factory):
    return write_version(tmp_path_factory.mktemp("present"), shared_pipeline)


@pytest.fixture(params=[None, *sorted(VERSIONS.glob("*"))], ids=lambda path: path.stem if path else "present")
def old(request, present, tmp_path):
    restore(request.param or present, tmp_path / "old")
    with open_library(tmp_path / "old") as library:
        yield library


def listed(library, query):
    with library.reading() as connection:
        return connection.execute(query).fetchall()


def test_the_next_fixture_will_fill_every_table(present, tmp_path):
    restore(present, tmp_path)
    with open_library(tmp_path) as library:
        tables = listed(library, "SELECT name FROM sqlite_master WHERE type = 'table'")
        assert [name for (name,) in tables if not count(library, name)] == []


def test_it_has_the_schema_of_a_new_library(old, library):
    for query in (
        "SELECT type, name FROM sqlite_master ORDER BY name",
        "SELECT own.name, field.name FROM sqlite_master AS own, pragma_table_info(own.name) AS field ORDER BY 1, 2",
    ):
        assert listed(old, query) == listed(library, query)


def test_its_problems_are_found_and_verified_again(old, shared_pipeline):
    [triangle] = search(old, Query("∠C = 90° 期中", "geometry", "verified", "期中考试", 1_800_000_000))
    work = worked(shared_pipeline, load_problem(old, triangle).work)
    assert (work.verdict, work.solution.answers[0].latex, work.pictures[0].data) == ("verified", "13", b"scan")
    assert find_repeat(old, pictured(page=2)) == triangle
    assert len(search(old, Query("x^2", deleted=True))) == 1


def test_its_rubric_still_applies_and_its_marks_stand(old):
    [equation] = search(old, Query(tag="marked"))
    [attempt] = attempts_at(old, equation)
    assert load_rubric(old, equation).is_frozen
    assert (attempt.feedback.first_wrong, attempt.overrides[0].note) == (1, "Only a slip")
    assert draft_of(old, equation, "working") == "3x ="


def test_its_practice_goes_on(old):
    progress = progress_on(old, today())
    assert [each.topic for each in progress.mastery] == ["equations", "geometry"]
    assert progress.reports[0].results[0].score == (4, 4)
    assert len(turn_of(old, open_quiz(old), "en").hints) == 1


def test_its_papers_are_finished(old, shared_pipeline):
    papers = sorted(all_papers(old))
    assert [len(problem_ids(old, paper.id)) for paper in papers] == [0, 1, 1]
    for paper in papers:
        list(PaperQueue(old, paper.id).run(shared_pipeline, shared_pipeline.engine("builtin"), Cancel()))
    works = [load_problem(old, each).as_saved for paper in papers for each in problem_ids(old, paper.id)]
    assert [work.solution.answers[0].value for work in works] == [1, 2, 3, 4, 5, 6]

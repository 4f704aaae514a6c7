import sqlite3

import pytest

from chalkproof.library.attempts import attempts_at, mark, override_award, record_attempt
from chalkproof.library.problems import add_problem, load_problem, save_problem
from chalkproof.library.rubrics import load_rubric, save_rubric
from chalkproof.pipeline.rubrics import draft_rubric
from chalkproof.spec import Picture
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from tests.support.library import count
from tests.support.works import worked

RIGHT, SLIPPED = ["(x - 3)(x - 4) = 0", "x = 3 or x = 4"], ["(x - 3)(x - 4) = 0", "x = -3 or x = -4"]
READING = "7445561b15e2c5ae2d618c1b8775a5a5754127bda1af08a3a770f8e35a9ad23f"


class Desk:
    def __init__(self, library, pipeline, text="Solve x^2 - 7x + 12 = 0."):
        self.library, self.worker = library, pipeline.worker
        self.work = worked(pipeline, text)
        self.id = add_problem(library, self.work).id

    def confirm(self):
        save_rubric(self.library, self.id, rubric := draft_rubric(self.work).but(is_confirmed=True))
        return rubric

    def mark(self, lines):
        return mark(self.library, self.id, lines, "en", self.worker, Cancel())

    def attempt(self, lines, was_helped=False, **more):
        return record_attempt(self.library, self.mark(lines), was_helped=was_helped, **more)


@pytest.fixture
def desk(library, shared_pipeline):
    return Desk(library, shared_pipeline)


def test_with_no_confirmed_rubric_there_are_words_only(desk, library):
    save_rubric(library, desk.id, draft_rubric(desk.work))
    attempt = desk.attempt(SLIPPED)
    assert (attempt.score, attempt.mastery, attempt.feedback.first_wrong) == (None, None, 1)
    assert not load_rubric(library, desk.id).is_frozen


def test_only_an_unhelped_marked_attempt_counts_for_mastery(desk, library):
    desk.confirm()
    made = [desk.attempt(SLIPPED), desk.attempt(RIGHT, was_helped=True), desk.attempt(RIGHT)]
    assert [(each.score, each.mastery) for each in made] == [((1, 2), 0.5), ((2, 2), None), ((2, 2), 1)]
    assert attempts_at(library, desk.id) == made


def test_the_first_marked_attempt_freezes_the_rubric(desk, library):
    rubric = desk.confirm()
    desk.attempt(RIGHT)
    with pytest.raises(ChalkproofError, match="no longer be changed"):
        save_rubric(library, desk.id, rubric.but(criteria=rubric.criteria[:1]))
    assert load_rubric(library, desk.id).rubric == rubric


def test_marks_by_a_rubric_that_has_changed_meanwhile_are_refused(desk, library):
    rubric = desk.confirm()
    marked = desk.mark(RIGHT)
    save_rubric(library, desk.id, rubric.but(criteria=rubric.criteria[:1]))
    with pytest.raises(ChalkproofError, match="was changed"):
        record_attempt(library, marked, was_helped=False)
    assert attempts_at(library, desk.id) == []


def test_a_rubric_does_not_mark_a_problem_whose_givens_were_changed(desk, library, shared_pipeline):
    desk.confirm()
    earlier = desk.attempt(RIGHT)
    save_problem(library, worked(shared_pipeline, "Solve x^2 = 4."), load_problem(library, desk.id).saved)
    assert desk.attempt(["x = ±2"]).score is None
    assert attempts_at(library, desk.id)[0] == earlier


def test_an_override_is_kept_beside_the_mark(desk, library):
    desk.confirm()
    attempt = desk.attempt(SLIPPED)
    override_award(library, attempt.id, 1, 0, "no")
    changed = override_award(library, attempt.id, 1, 1, "A copying slip'; --")
    assert (changed.score, changed.feedback) == ((2, 2), attempt.feedback)
    assert [each.note for each in changed.overrides] == ["no", "A copying slip'; --"]
    for award, points in ((1, 2), (2, 0), (-1, 0), (0, -1)):
        with pytest.raises(ChalkproofError, match="not a mark"):
            override_award(library, attempt.id, award, points)


@pytest.mark.parametrize(
    "rewriting",
    ["UPDATE attempts SET was_helped = 0", "DELETE FROM attempts", "UPDATE overrides SET points = 0"],
)
def test_past_results_go_only_with_their_problem(desk, library, rewriting):
    desk.confirm()
    override_award(library, desk.attempt(RIGHT, picture=Picture(name="a.png", data=b"photo")).id, 0, 0)
    with pytest.raises(sqlite3.IntegrityError), library.writing() as connection:
        connection.execute(rewriting)
    with library.writing() as connection:
        connection.execute("DELETE FROM problems")
    assert [count(library, table) for table in ("attempts", "overrides", "rubrics")] == [0, 0, 0]


def test_a_problem_whose_figure_is_missing_is_not_marked(library, shared_pipeline):
    desk = Desk(library, shared_pipeline, "In the figure, find the shaded area.")
    with pytest.raises(ChalkproofError, match="Verified"):
        desk.confirm()
    attempt = desk.attempt(["6 × 4 = 24"])
    assert attempt.feedback.lacks_figure
    assert attempt.score is None


def test_a_figure_that_the_words_make_needless_is_not_missed(library, shared_pipeline):
    desk = Desk(library, shared_pipeline, "如图，在△ABC中，∠C=90°，AC=6，BC=8，求AB的长。")
    desk.confirm()
    assert desk.attempt(["AB²=36+64=100", "AB=10"]).mastery == 1


def test_no_working_is_no_attempt(desk):
    with pytest.raises(ChalkproofError, match="no working"):
        desk.mark(["", "  "])


def test_what_the_first_version_stored_still_opens(desk, library):
    rubric = (
        '{"reading":"KEY","is_confirmed":true,'
        '"criteria":[{"part":0,"kind":"answer","text":"$3, 4$","formal":"","points":2}]}'
    ).replace("KEY", READING)
    feedback = (
        '{"lines":[{"text":"x=3","shown":"$x = 3$","check":{"name":"","outcome":"failed","detail":"","part":null,'
        '"role":"support","code":"LOST_ROOT"}}],"answer":"wrong","lacks_figure":false,'
        '"awards":[{"kind":"answer","points":0,"out_of":2,"basis":"not_earned","line":0,"reason":""}]}'
    )
    with library.writing() as connection:
        connection.execute("INSERT INTO rubrics VALUES (1, ?, ?, ?)", (desk.id, READING, rubric))
        connection.execute("INSERT INTO attempts VALUES (1, ?, 1, 0, 0, ?, NULL)", (desk.id, feedback))
    assert load_rubric(library, desk.id).is_frozen
    assert attempts_at(library, desk.id)[0].score == (0, 2)

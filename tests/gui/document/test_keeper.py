import pytest

from chalkproof.gui.document.document import Snapshot
from chalkproof.gui.document.home import Home
from chalkproof.library.opening import open_library
from chalkproof.library.problems import load_problem, save_problem
from chalkproof.library.search import Query, search
from chalkproof.spec import Answer, AnswerSpec, Question, Region
from chalkproof.system.language import Words
from tests.support.library import count, pictured, read
from tests.support.window import QUADRATIC, TRIANGLE

STEP = Words("Step", "步骤")
TOP, BOTTOM = Region(left=0, top=0, right=1, bottom=0.5), Region(left=0, top=0.5, right=1, bottom=1)


@pytest.fixture
def library(own_home):
    with open_library(own_home) as opened:
        yield opened


def works(library):
    return [load_problem(library, each).as_saved for each in search(library, Query())]


def change_a_side(user):
    user.select_relation("AC")
    user.retype("AC = 9")
    user.click("Apply")


def test_results_edits_and_undo_are_all_saved_to_one_entry(solved, library):
    assert works(library) == [solved.work]
    change_a_side(solved)
    assert (works(library), solved.answers) == ([solved.work], ["15"])
    solved.document.history.undo()
    solved.wait()
    assert (works(library), solved.answers, solved.window.isWindowModified()) == ([solved.work], ["13"], False)


def test_a_repeated_import_opens_as_it_was_left_or_afresh(solved, library):
    change_a_side(solved)
    solved.window.intake.take_text(QUADRATIC)
    solved.wait()
    solved.window.intake.take_text(TRIANGLE)
    solved.wait()
    assert ("Already in your library" in solved.notice, solved.answers, len(works(library))) == (True, ["15"], 2)
    solved.click("Start afresh")
    assert (solved.answers, len(works(library))) == (["13"], 3)


def test_opening_a_file_again_adds_no_entry(solved, library, tmp_path):
    solved.will_answer(tmp_path / "lesson.chalkproof")
    solved.press("Ctrl+S")
    solved.open(tmp_path / "lesson.chalkproof")
    assert works(library) == [solved.work]


def test_an_edit_in_another_window_is_announced_and_never_overwritten(solved, library):
    theirs = read("Their version")
    save_problem(library, theirs, load_problem(library, 1).saved)
    solved.wait_until(lambda: "changed in another window" in solved.notice)
    change_a_side(solved)
    assert ("separate problem" in solved.notice, works(library)) == (True, [solved.work, theirs])


def test_a_picture_that_joins_the_last_problem_leaves_no_entry_of_its_own(solved, library, screenshot):
    solved.paste(screenshot)
    solved.click("Add to the previous one")
    assert (count(library, "problems"), len(works(library)[0].pictures)) == (1, 1)


def test_a_save_that_failed_is_made_up_for(solved, library):
    def allow(pages, own):
        with own.outside_transactions() as connection:
            connection.execute(f"PRAGMA max_page_count = {pages}")

    shelf = solved.window.session.shelf
    shelf.wait_for(lambda own: allow(1, own))
    solved.document.edit(STEP, solved.work.but(statement="long " * 3000))
    solved.wait()
    assert ("is full" in solved.notice, solved.window.isWindowModified()) == (True, True)
    shelf.wait_for(lambda own: allow(100_000, own))
    solved.click("Try again")
    assert (works(library), solved.window.isWindowModified()) == ([solved.work], False)


@pytest.mark.parametrize(
    ("view", "entries"), [({"page": 1, "crop": TOP}, 2), ({"crop": BOTTOM}, 2), ({"crop": TOP.but(bottom=0.6)}, 1)]
)
def test_moving_on_to_another_part_of_a_paper_keeps_the_solved_problem(library, view, entries):
    solution = AnswerSpec(answers=[Answer(latex="1")])
    work, home = read("x", questions=[Question(task="solve")]).but(solution=solution), Home()
    for each in ({"crop": TOP}, view):
        home.store(library, Snapshot(work.but(pictures=pictured(**each).pictures), home))
    assert count(library, "problems") == entries

import pytest

from chalkproof.gui.document.document import Document
from chalkproof.spec import Work
from chalkproof.system.language import Words

STEP = Words("Step", "步骤")


@pytest.fixture
def document(qapp):
    made = Document()
    made.start(STEP, Work(statement="first"), kept=True)
    return made


def test_a_result_is_no_undo_step_and_returns_with_redo(document):
    document.edit(STEP, Work(statement="edited"))
    assert document.advance(document.work, Work(statement="worked"))
    document.history.undo()
    assert document.work.statement == "first"
    document.history.redo()
    assert document.work.statement == "worked"


def test_a_result_for_an_older_work_does_not_land(document):
    older = document.work
    document.edit(STEP, Work(statement="edited"))
    assert not document.advance(older, Work(statement="late"))
    assert document.work.statement == "edited"


def test_undoing_past_a_save_is_unsaved(document, tmp_path):
    assert not document.snapshot.is_unsaved
    document.edit(STEP, Work(statement="edited"))
    document.mark_saved(document.snapshot, tmp_path / "a.chalkproof")
    assert not document.snapshot.is_unsaved
    document.history.undo()
    assert document.snapshot.is_unsaved


def test_only_unsaved_problems_that_were_replaced_are_counted(document):
    document.start(STEP, Work(statement="second"))
    assert document.unsaved_earlier_problems() == 0
    document.edit(STEP, Work(statement="second, edited"))
    document.start(STEP, Work(statement="third"))
    assert document.unsaved_earlier_problems() == 1

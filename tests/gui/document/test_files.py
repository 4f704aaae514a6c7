import pytest

from chalkproof.gui.capture.samples import samples
from chalkproof.gui.widgets.mnemonics import unmarked
from chalkproof.system.folders import resource
from tests.support.sheets import open_export, save_sheet
from tests.support.window import QUADRATIC


def test_a_saved_problem_reopens_with_its_picture_and_is_checked_again(user, screenshot, tmp_path):
    user.paste(screenshot)
    saved = user.work
    user.will_answer(tmp_path / "lesson")
    user.press("Ctrl+S")
    assert not user.window.isWindowModified()
    user.press("Ctrl+N")
    user.will_answer(tmp_path / "lesson.chalkproof")
    user.press("Ctrl+O")
    assert (user.work, user.verdict) == (saved, "Verified")
    assert user.window.windowTitle().startswith("lesson")


def test_export_asks_before_replacing_a_file_beside_the_sheet(solved, tmp_path):
    photo = tmp_path / "sheet.png"
    photo.write_bytes(b"a photo")
    dialog = open_export(solved, format="md")
    save_sheet(solved, dialog, tmp_path / "sheet.md", "Cancel")
    assert "sheet.png" in solved.asked[0]
    assert (list(tmp_path.iterdir()), photo.read_bytes()) == ([photo], b"a photo")
    save_sheet(solved, dialog, tmp_path / "sheet.md", "Replace")
    assert photo.read_bytes().startswith(b"\x89PNG")


@pytest.fixture
def no_library(own_home):
    (own_home / "library.sqlite").write_bytes(b"not a database" * 100)


def test_closing_asks_nothing_since_all_is_in_the_library(solved):
    solved.paste(QUADRATIC, wait=False)
    assert solved.window.close()
    assert not solved.asked


@pytest.mark.usefixtures("no_library")
def test_closing_asks_about_unsaved_work_and_saves_it(solved, tmp_path):
    solved.will_answer("Cancel")
    assert not solved.window.close()
    solved.will_answer("Save", tmp_path / "kept.chalkproof")
    solved.window.close()
    solved.wait_until(solved.window.isHidden)
    assert (tmp_path / "kept.chalkproof").exists()


@pytest.mark.usefixtures("no_library")
def test_the_window_stays_open_when_the_save_fails(solved, tmp_path):
    (tmp_path / "file").touch()
    solved.document.snapshot.home.path = tmp_path / "file" / "kept.chalkproof"
    solved.will_answer("Save")
    solved.window.close()
    solved.wait()
    assert "could not be written" in solved.notice
    assert solved.window.isWindowModified()


@pytest.mark.usefixtures("no_library")
def test_closing_mentions_an_unsaved_problem_that_was_replaced(solved):
    solved.paste(QUADRATIC)
    solved.will_answer("Cancel")
    solved.window.close()
    assert "Earlier problems that were not saved: 1" in solved.asked[0]


@pytest.mark.usefixtures("no_library")
def test_closing_asks_about_text_that_was_typed_and_not_submitted(user):
    user.window.welcome.box.fill("Solve 2x = ")
    user.will_answer("Cancel")
    assert not user.window.close()
    user.window.welcome.box.clear()
    user.click(samples()[0].text)
    user.press("F2")
    user.retype("Solve 3x = ")
    user.will_answer("Cancel")
    assert not user.window.close()
    assert ["not been submitted" in question for question in user.asked] == [True, True]


def test_recent_files_are_offered_newest_first_and_open(solved, open_window, tmp_path):
    solved.will_answer(tmp_path / "Q&A.chalkproof")
    solved.press("Ctrl+S")
    solved.open(resource("samples", "quadratic.png"))
    user = open_window()
    menu = user.window.commands.recent
    menu.aboutToShow.emit()
    assert [unmarked(item.text()).split(" – ")[0] for item in menu.actions()[:2]] == ["quadratic.png", "Q&A.chalkproof"]
    menu.actions()[1].trigger()
    user.wait()
    assert user.answers == ["13"]

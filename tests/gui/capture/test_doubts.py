import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from chalkproof.reading import pages
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec import Region, Uncertainty
from tests.support.window import LEFT

LINE = Region(left=0, top=0.3, right=1, bottom=0.7)
THREE, SIX = (
    Uncertainty(kind="doubtful", message="Unclear.", source=source, alternatives=(other,), region=LINE.but(**edges))
    for source, other, edges in (("3", "2", {"left": 0.55, "right": 0.6}), ("6", "8", {"left": 0.9, "right": 0.95}))
)


@pytest.fixture
def unsure(user, screenshot, monkeypatch):
    monkeypatch.setattr(pages, "transcribe", lambda *_: Transcript((TextLine("Solve $3x=36$", LINE, (THREE, SIX)),)))
    user.paste(screenshot)
    assert (user.verdict, user.answers) == ("Partly checked", ["12"])
    return user


def choose_on_the_scan(user, doubt, text):
    view = user.panes.capture.pictures.view
    QTest.mouseClick(view.viewport(), LEFT, pos=view.box_of(doubt.region).center())
    menu = QApplication.activePopupWidget()
    [item] = [each for each in menu.actions() if each.text().startswith(text)]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())
    user.wait()


def test_an_alternative_is_solved_and_the_other_doubt_still_withholds_verified(unsure):
    choose_on_the_scan(unsure, THREE, "Read as 2")
    assert (unsure.verdict, unsure.answers) == ("Partly checked", ["18"])
    choose_on_the_scan(unsure, SIX, "The reading is right")
    assert (unsure.verdict, unsure.answers) == ("Verified", ["18"])
    unsure.press("Ctrl+Z")
    assert unsure.verdict == "Partly checked"


def test_the_reading_offers_the_alternatives_too(unsure):
    for offer in ("Read as 2:  2x = 36", "Read as 8:  2x = 38"):
        unsure.select("problem", "uncertainties", 0)
        unsure.click(offer)
    assert (unsure.verdict, unsure.answers) == ("Verified", ["19"])

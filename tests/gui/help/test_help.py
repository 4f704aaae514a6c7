from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from chalkproof.gui.help.licences import credits_of


def test_the_shortcuts_are_those_of_the_page_in_front(user):
    user.press("Alt+3")
    user.press("F1")
    dialog = QApplication.activeModalWidget()
    rows = dialog.tree.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
    keys = {row.text(0): row.text(1) for row in rows}
    dialog.reject()
    assert (keys["Add a tag"], keys["Open"], keys["Select the next point"]) == ("Ctrl+T", "Ctrl+O", "Space")
    assert "Re-validate" not in keys


def test_the_licences_reach_what_the_libraries_need_in_turn():
    own, *others = credits_of("chalkproof")
    by_name = {credit.name.lower(): credit for credit in others}
    assert (own.name, own.licence) == ("chalkproof", "MIT")
    assert "LGPL" in by_name["shiboken6"].licence
    assert "Redistribution and use" in by_name["sympy"].full_text()
    assert "pytest" not in by_name

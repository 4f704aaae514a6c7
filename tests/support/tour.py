"""Goes through every page and dialog of the window, and stops at each to have it looked at."""

from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from chalkproof.gui.background import explained
from chalkproof.gui.help.about import AboutDialog
from chalkproof.gui.help.licences import credits_of
from chalkproof.system.language import Words


class Material(NamedTuple):
    problem: str
    paper: str
    working: str


MATERIAL = {
    "en": Material("In △ABC, ∠C = 90°, AC = 5, BC = 12. Find AB.", "1. Solve 2x = 4\n2. Solve 3x = 15", "2x = 5"),
    "zh": Material("在△ABC中，∠C=90°，AC=5，BC=12，求AB的长。", "1. 解方程 2x=4\n2. 解方程 3x=15", "2x=5"),
}


def tour(user, language):
    """Yields a name, and the window or dialog that is then in front."""
    material, window = MATERIAL[language], user.window
    window.engines.look_up()
    user.wait()
    yield "welcome", window
    user.paste(material.problem)
    user.press("F2")
    yield "problem", window
    yield from _dialogs(user)
    window.intake.take_text(material.paper)
    user.wait_until(lambda: window.pages.name == "paper" and window.pages.page.paper.overview.is_finished)
    user.wait()
    yield "paper", window
    user.press("Alt+3")
    yield "library", window
    yield from _practice(user, material)


def _dialogs(user):
    window, commands = user.window, user.window.commands
    yield "working", (dialog := _opened(user, commands.working.action.trigger))
    for place, name in ((1, "rubric"), (2, "attempts")):
        dialog.tabs.setCurrentIndex(place)
        yield name, dialog
    dialog.reject()
    yield "settings", (dialog := _opened(user, commands.settings.trigger))
    dialog.add_button.menu().actions()[0].trigger()
    user.wait_until(lambda: dialog.background.idle)
    yield "profile", dialog
    dialog.reject()
    for name, show in {
        "export": commands.export.trigger,
        "chat": commands.chat.trigger,
        "shortcuts": lambda: user.press("F1"),
        "about": lambda: AboutDialog(window, Words("About", "关于"), credits_of("chalkproof")).open(),
    }.items():
        yield name, (dialog := _opened(user, show))
        dialog.reject()
    explained(KeyError())
    user.wait_until(lambda: window.faults.dialog is not None)
    yield "fault", window.faults.dialog
    window.faults.dialog.reject()


def _practice(user, material):
    user.press("Alt+4")
    window, page = user.window, user.window.pages.page
    yield "practice", window
    page.chooser.most.setValue(2)
    page.chooser.start.click()
    user.wait()
    page.sitting.panel.entry.box.setPlainText(material.working)
    page.sitting.panel.check()
    user.wait()
    yield "sitting", window
    while page.sitting.isVisible():
        page.sitting.next.trigger()
        user.wait()
    assert page.report.isVisible()
    yield "results", window


def _opened(user, show):
    show()
    user.wait()
    return QApplication.activeModalWidget()

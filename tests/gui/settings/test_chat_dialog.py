import io
import json

import pytest
from PIL import Image
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from chalkproof.gui.settings.chat_dialog import ChatDialog
from chalkproof.spec import Picture, Work
from tests.support.model_replies import READING, SOLUTION, STATEMENT, solution
from tests.support.scripted_server import PATIENCE

TYPED = Work(statement=STATEMENT)


@pytest.fixture
def opened(qtbot):
    def open_dialog(work):
        dialog = ChatDialog(work)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return open_dialog


@pytest.fixture
def press(qtbot):
    def press(dialog, perform):
        perform()
        qtbot.waitUntil(lambda: dialog.background.idle, timeout=3 * PATIENCE * 1000)

    return press


def paste(dialog, press, text):
    QGuiApplication.clipboard().setText(text)
    dialog.paste_button.click()
    press(dialog, dialog.confirm_button.click)


def test_the_prompt_goes_out_and_the_reply_comes_back(opened, press):
    dialog = opened(TYPED)
    assert not dialog.confirm_button.isEnabled()
    press(dialog, dialog.prompt_button.click)
    assert STATEMENT in QGuiApplication.clipboard().text()
    paste(dialog, press, f"Here you are:\n```json\n{json.dumps({'reading': READING, 'solution': SOLUTION})}\n```")
    assert dialog.result() == QDialog.DialogCode.Accepted
    assert dialog.work.solution.answers[0].latex == "3, 4"


def test_the_picture_is_copied_as_the_user_turned_it(opened, press):
    file = io.BytesIO()
    Image.new("RGB", (50, 31), "red").save(file, "png")
    dialog = opened(Work(pictures=[Picture(name="red.png", data=file.getvalue(), quarter_turns=1)]))
    press(dialog, dialog.picture_buttons[0].click)
    image = QGuiApplication.clipboard().image()
    assert (image.width(), image.height(), image.pixelColor(30, 49).name()) == (31, 50, "#ff0000")


def test_an_unusable_reply_keeps_the_problem_and_offers_a_correction(opened, press):
    dialog = opened(TYPED)
    paste(dialog, press, '{"reading": {"text": "Solve')
    assert (dialog.isVisible(), dialog.work) == (True, TYPED)
    press(dialog, dialog.outcome.message.offers[0].perform)
    assert "stops before its end" in QGuiApplication.clipboard().text()


def test_a_faulty_reply_may_be_used_anyway(opened, press):
    dialog = opened(TYPED)
    paste(dialog, press, json.dumps({"reading": READING, "solution": solution("3, 4", "x = = 3")}))
    assert (dialog.isVisible(), dialog.work) == (True, TYPED)
    dialog.outcome.message.offers[1].perform()
    assert (dialog.result(), dialog.work.solution.steps[0].formal) == (QDialog.DialogCode.Accepted, "x = = 3")

"""Works the real window as a user does: by mouse, keys, clipboard and dialogs."""

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

TRIANGLE = "In △ABC, ∠C = 90°, AC = 5, BC = 12. Find AB."
QUADRATIC = "Solve x^2 - 7x + 12 = 0"
LEFT = Qt.MouseButton.LeftButton
PATIENCE_MILLISECONDS = 60_000


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.document = window.session.document
        self.asked = []
        self._answers = []
        self._answering = QTimer(window, interval=10)
        self._answering.timeout.connect(self._answer_dialog)

    @property
    def work(self):
        return self.document.work

    @property
    def panes(self):
        return self.window.workspace

    @property
    def verdict(self):
        return self.panes.report.banner.message.title

    @property
    def answers(self):
        return [answer.latex for answer in self.work.solution.answers]

    @property
    def notice(self):
        message = self.window.notice.message
        return f"{message.title} {message.text}".strip() if self.window.notice.isVisible() else ""

    def wait_until(self, condition):
        self.qtbot.waitUntil(condition, timeout=PATIENCE_MILLISECONDS)

    def wait(self):
        self.wait_until(lambda: self.window.session.background.idle)

    def press(self, keys, *, wait=True):
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow)
        QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(keys))
        if wait:
            self.wait()

    def click(self, name, within=None, *, wait=True):
        buttons = (within or self.window).findChildren(QAbstractButton)
        found = next(each for each in buttons if each.isVisible() and name in (each.text(), each.accessibleName()))
        QTest.mouseClick(found, LEFT)
        if wait:
            self.wait()

    def paste(self, content, *, keys="Ctrl+V", wait=True):
        clipboard = QGuiApplication.clipboard()
        (clipboard.setText if isinstance(content, str) else clipboard.setImage)(content)
        self.press(keys, wait=wait)

    def open(self, *paths):
        self.window.intake.open(paths)
        self.wait()

    def drag(self, widget, start, by):
        QTest.mousePress(widget, LEFT, pos=start)
        for step in range(1, 5):
            QTest.mouseMove(widget, start + QPoint(*by) * step / 4)
        QTest.mouseRelease(widget, LEFT, pos=start + QPoint(*by))
        self.wait()

    def drag_point(self, name, by):
        view = self.panes.canvas.view
        handle = next(handle for handle in view.item.figure.handles if handle.name == name)
        self.drag(view.viewport(), view.mapFromScene(QPointF(*handle.position)), by)

    def select(self, *address):
        tree = self.panes.inspector.tree
        item = tree.item_at(address)
        tree.scrollToItem(item)
        QTest.mouseClick(tree.viewport(), LEFT, pos=tree.visualItemRect(item).center())

    def select_relation(self, start):
        formals = [fact.formal for fact in self.work.problem.relations]
        index = next(index for index, formal in enumerate(formals) if formal.startswith(start))
        self.select("problem", "relations", index)
        return index

    def retype(self, text):
        box = self.panes.inspector.editor.box
        box.selectAll()
        QTest.keyClicks(box, text)
        self.wait()

    def will_answer(self, *answers):
        """For the coming dialogs in turn: a path for a file dialog, or the text of a button."""
        self._answers += answers
        self._answering.start()

    def _answer_dialog(self):
        dialog = QApplication.activeModalWidget()
        if not (dialog and self._answers):
            return
        answer = self._answers.pop(0)
        if isinstance(dialog, QFileDialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
            dialog.accept()
        else:
            self.asked.append(f"{dialog.text()} {dialog.informativeText()}")
            self.click(answer, dialog, wait=False)

"""Keeps a pupil who sits an exam from the pages that show solutions, unless it is to count as help."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from chalkproof.gui.session import Session
from chalkproof.gui.widgets.question import Button, ask
from chalkproof.gui.words import say
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.library.database import Library

_EXAM_PAGE = "practice"
_LEAVE = Words("Leave the exam?", "要离开考试吗？")
_COST = Words(
    "The other pages show solutions. The problems that you have not handed in will count as done with help.",
    "其他页面会显示解答。尚未提交的题目都将算作使用了帮助。",
)


class Invigilator(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self._is_under_exam = False
        session.shelf.changed.connect(self._look)
        session.shelf.replaced.connect(self._look)

    def resume_exam(self) -> None:
        """For a window that has just opened: starting afresh is no way round."""

        def resume(is_under_exam: bool) -> None:
            self._take(is_under_exam)
            if is_under_exam:
                self._session.go_to(_EXAM_PAGE)

        self._session.shelf.run(_is_under_exam, resume, lambda _: None)

    def may_go_to(self, page: str) -> bool:
        if page == _EXAM_PAGE or not self._is_under_exam:
            return True
        if ask(self._window, say(_LEAVE), say(_COST), {Button.Yes: Words("Leave", "离开")}) != Button.Yes:
            return False
        self._is_under_exam = False
        self._session.shelf.run(_leave_exam)
        return True

    def _look(self) -> None:
        # The Practice page tells of whatever is wrong with the library.
        self._session.shelf.run(_is_under_exam, self._take, lambda _: None)

    def _take(self, is_under_exam: bool) -> None:
        self._is_under_exam = is_under_exam


def _is_under_exam(library: "Library") -> bool:
    from chalkproof.library.practice.exams import is_under_exam

    return is_under_exam(library)


def _leave_exam(library: "Library") -> None:
    from chalkproof.library.practice.exams import leave_exam

    leave_exam(library)

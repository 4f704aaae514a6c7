"""The problem as it came: its pictures, or the text that was typed."""

from PySide6.QtWidgets import QMenu, QStackedWidget

from chalkproof.gui.capture.intake import Intake
from chalkproof.gui.capture.pictures_page import PicturesPage
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.card import Card, strip
from chalkproof.gui.widgets.controls import STRETCH, button, column, menu_button, push_button, row
from chalkproof.gui.widgets.text_box import TextBox
from chalkproof.spec import Stage
from chalkproof.system.language import Words


class CapturePane(Card):
    def __init__(self, session: Session, intake: Intake, ways_to_add: QMenu) -> None:
        super().__init__(Words("Problem", "题目"))
        self._document = session.document
        self._statement = ""
        self.pictures = PicturesPage(session)
        self.box = TextBox(Words("The problem as typed", "输入的题目"))
        self.box.offered.connect(intake.take)
        self.box.submitted.connect(self._reread)
        self.box.textChanged.connect(self._offer_to_solve)
        self._solve = push_button(Words("Solve", "求解"), self._reread, look="primary")
        self._typed = strip("bare", column(self.box, row(STRETCH, self._solve), spacing=8, margins=(10, 10)))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.pictures)
        self._pages.addWidget(self._typed)
        self.body.addWidget(self._pages)
        self.commands = [self.pictures.rotate, self.pictures.crop, self.pictures.remove]
        self._picture_tools = strip(
            "bare", row(*self.pictures.view.zoom_tools(), *map(button, self.commands), spacing=0)
        )
        add = menu_button(ways_to_add, Words("Add a picture to this problem", "向本题添加图片"), icon="add-picture")
        self.add_tools(self._picture_tools, add)
        self._document.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        work = self._document.work
        self._pages.setCurrentWidget(self.pictures if work.pictures else self._typed)
        self._picture_tools.setVisible(bool(work.pictures))
        if work.statement != self._statement:
            self._statement = work.statement
            self.box.fill(work.statement)

    def is_retyped(self) -> bool:
        return self.box.toPlainText().strip() not in ("", self._statement)

    def _offer_to_solve(self) -> None:
        self._solve.setEnabled(self.is_retyped())

    def _reread(self) -> None:
        if self.is_retyped():
            retyped = self._document.work.edited(Stage.RECOGNISE, statement=self.box.toPlainText().strip())
            self._document.edit(Words("Edit statement", "修改题干"), retyped)

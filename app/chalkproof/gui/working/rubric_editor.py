"""The teacher's rubric: drafted from the verified solution, edited, confirmed, and at last frozen."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from chalkproof.gui.prose.paragraphs import Paragraph, Span
from chalkproof.gui.prose.view import ProseView
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Banner, Message, trouble
from chalkproof.gui.widgets.card import Card, scroller, strip
from chalkproof.gui.widgets.controls import STRETCH, action, button, column, push_button, row
from chalkproof.gui.words import say
from chalkproof.gui.working.content import KINDS
from chalkproof.gui.working.feedback_view import MARGIN
from chalkproof.library.database import Library
from chalkproof.library.rubrics import StoredRubric, load_rubric, save_rubric
from chalkproof.pipeline.rubrics import criterion_prose, draft_rubric
from chalkproof.spec import Work
from chalkproof.spec.marking import MOST_POINTS, Criterion, Rubric
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_STATES = {
    "draft": (
        Words("Draft", "草稿"),
        Words("Until you confirm it, feedback is in words only.", "确认之前只给文字反馈，不计分。"),
    ),
    "changed": (
        Words("Changed", "已修改"),
        Words("Until you confirm the changes, the earlier rubric is used.", "确认修改之前，仍按原来的评分标准评分。"),
    ),
    "confirmed": (
        Words("Confirmed", "已确认"),
        Words("It can be changed until it has marked an attempt.", "在第一次用于评分之前仍可修改。"),
    ),
    "frozen": (
        Words("Frozen", "已锁定"),
        Words("It has marked an attempt. You can still override a mark.", "它已用于评分。你仍可以改判某一项得分。"),
    ),
}


class _Row(QWidget):
    def __init__(self, criterion: Criterion, parts: list[str]) -> None:
        super().__init__()
        self._criterion = criterion
        self.part, self.points = QComboBox(), QSpinBox(minimum=1, maximum=MOST_POINTS, value=criterion.points)
        self.part.addItems(parts)
        self.part.setCurrentIndex(criterion.part)
        self.text, self.formal = QLineEdit(criterion.text), QLineEdit(criterion.formal)
        for field, name in (
            (self.part, Words("Part", "小题")),
            (self.points, Words("Marks", "分值")),
            (self.text, Words("What earns it", "得分点")),
            (self.formal, Words("A line that earns it (optional)", "对应的式子（可不填）")),
        ):
            field.setAccessibleName(say(name))
            field.setToolTip(say(name))
            if isinstance(field, QLineEdit):
                field.setPlaceholderText(say(name))
                field.setCursorPosition(0)
        self.remove = action(self, Words("Remove", "删除"), lambda: None, icon="remove")
        self.setLayout(column(row(self.part, self.text, self.points, button(self.remove)), self.formal, spacing=4))
        self.part.setVisible(len(parts) > 1)
        self.formal.setVisible(criterion.kind == "method")

    @property
    def criterion(self) -> Criterion:
        written = {"text": self.text.text().strip(), "formal": self.formal.text().strip()}
        return self._criterion.but(part=self.part.currentIndex(), points=self.points.value(), **written)


class RubricEditor(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._work, self._problem_id = session, Work(), 0
        self._reading, self._is_confirmed = "", False
        self.rows: list[_Row] = []
        self.banner, self.preview = Banner(), ProseView(session, margin=MARGIN)
        self.preview.setAccessibleName(say(Words("The rubric", "评分标准")))
        self._list = column(STRETCH, spacing=14, margins=(MARGIN, MARGIN))
        self.editing = Card(Words("Edit", "编辑"))
        confirm = push_button(Words("Confirm rubric", "确认评分标准"), self._confirm, look="primary")
        add = push_button(Words("Add a step", "添加得分点"), self._add_step)
        again = push_button(Words("Draft again", "重新生成"), self._draft)
        self.editing.body.addWidget(scroller(self._list))
        self.editing.body.addWidget(strip("footer", row(add, again, STRETCH, confirm, margins=(MARGIN, 8))))
        shown = Card(Words("Rubric", "评分标准"))
        shown.body.addLayout(column(MARGIN, row(self.banner, margins=(MARGIN, 0)), self.preview, spacing=0))
        both = row(spacing=8)
        both.addWidget(self.editing, 1)
        both.addWidget(shown, 1)
        self.setLayout(both)

    def begin(self, problem_id: int, work: Work) -> None:
        is_the_same = (problem_id, work) == (self._problem_id, self._work)
        self._problem_id, self._work = problem_id, work
        self.reload(keeping_edits=is_the_same)

    def reload(self, *, keeping_edits: bool = False) -> None:
        def show(stored: StoredRubric | None) -> None:
            if not keeping_edits or (stored and stored.is_frozen):
                self._take(stored)

        self._session.shelf.run(partial(load_rubric, problem_id=self._problem_id), show, self._fail)

    def _take(self, stored: StoredRubric | None) -> None:
        self._is_confirmed = bool(stored and stored.rubric.is_confirmed)
        if not stored:
            self._draft()
            return
        self._fill(stored.rubric)
        self.editing.setVisible(not stored.is_frozen)
        self._tell("frozen" if stored.is_frozen else "confirmed" if self._is_confirmed else "draft")

    def _draft(self) -> None:
        try:
            rubric = draft_rubric(self._work)
        except ChalkproofError as error:
            self.editing.hide()
            self.preview.display(())
            self.banner.display(Message("neutral", "note", text=say(error.words)))
        else:
            self.editing.show()
            self._fill(rubric)
            self._follow_edit()

    def _fill(self, rubric: Rubric) -> None:
        self._reading = rubric.reading
        for old in list(self.rows):
            self._drop(old)
        for criterion in rubric.criteria:
            self._insert(len(self.rows), criterion)
        self._show_preview()

    def _insert(self, place: int, criterion: Criterion) -> _Row:
        questions = self._work.problem.questions if self._work.problem else ()
        made = _Row(criterion, [question.label or str(rank) for rank, question in enumerate(questions, 1)])
        made.remove.triggered.connect(partial(self._remove, made))
        for changed in (made.text.textEdited, made.formal.textEdited, made.points.valueChanged, made.part.activated):
            changed.connect(self._follow_edit)
        self.rows.insert(place, made)
        self._list.insertWidget(place, made)
        return made

    def _add_step(self) -> None:
        """Before the last answer, where a further step belongs."""
        last = self.rows[-1].criterion
        self._insert(len(self.rows) - (last.kind == "answer"), Criterion(part=last.part, text="")).text.setFocus()
        self._follow_edit()

    def _remove(self, old: _Row) -> None:
        self._drop(old)
        self._follow_edit()

    def _drop(self, old: _Row) -> None:
        self.rows.remove(old)
        self._list.removeWidget(old)
        old.hide()
        old.deleteLater()

    def _follow_edit(self) -> None:
        self._show_preview()
        self._tell("changed" if self._is_confirmed else "draft")

    def _show_preview(self) -> None:
        paragraphs = []
        for number, each in enumerate(self.rows, 1):
            each.remove.setEnabled(len(self.rows) > 1)
            criterion = each.criterion
            part = f"{each.part.currentText()} " * (each.part.count() > 1)
            lead = Span(f"{part}{say(KINDS[criterion.kind])}  {criterion.points}   ", bold=True)
            paragraphs.append(Paragraph((lead, Span(criterion_prose(criterion, self._work))), 12, 26, f"{number}."))
        self.preview.display(paragraphs)

    def _confirm(self) -> None:
        rubric = Rubric(reading=self._reading, criteria=tuple(each.criterion for each in self.rows), is_confirmed=True)
        problem_id = self._problem_id

        def save(library: Library) -> StoredRubric | None:
            save_rubric(library, problem_id, rubric)
            return load_rubric(library, problem_id)

        self._session.shelf.run(save, self._take, self._fail)

    def _tell(self, state: str) -> None:
        title, text = map(say, _STATES[state])
        is_settled = state in ("confirmed", "frozen")
        self.banner.display(
            Message("good" if is_settled else "warning", "passed" if is_settled else "edit", title, text)
        )

    def _fail(self, error: ChalkproofError) -> None:
        self.banner.display(trouble(error))

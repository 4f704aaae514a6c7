"""The pupil's side of checking: lines in, feedback out. It knows its problem only by the id, and holds no solution."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal

from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message, trouble
from chalkproof.gui.widgets.card import Card
from chalkproof.gui.widgets.splitter import Splitter
from chalkproof.gui.words import interface_language, say
from chalkproof.gui.working.draft import Draft
from chalkproof.gui.working.entry import Entry
from chalkproof.gui.working.feedback_view import FeedbackView
from chalkproof.library.attempts import Marked, mark, record_attempt
from chalkproof.library.database import Library
from chalkproof.spec import Picture
from chalkproof.spec.marking import Attempt
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

Record = Callable[[Library, Marked, bool, Picture | None], Attempt]

_AT_FIRST = Words(
    "Each line is checked against those before it. You are told the first that does not follow, and not the answer.",
    "每一行都会对照前面的内容来检查。你会看到第一处错误，但不会看到答案。",
)


class WorkingPanel(Splitter):
    """`record` stores an attempt, off the window's thread. A quiz passes its own, to advance in one transaction."""

    attempted = Signal(object)
    """An Attempt, once it is in the library."""

    def __init__(self, session: Session, direction: Qt.Orientation, record: Record = record_attempt) -> None:
        entry, feedback, card = Entry(session), FeedbackView(session), Card(Words("Feedback", "检查结果"))
        card.body.addWidget(feedback)
        super().__init__(session.memory, f"working{direction.name}", direction, {entry: 500, card: 500})
        self._session, self._record, self._checking = session, record, Cancel()
        self._problem_id: int | None = None
        self.was_helped = False
        self.entry, self.feedback = entry, feedback
        self._draft = Draft(session, entry.box)
        self.setFocusProxy(self.entry)
        self.entry.submitted.connect(self.check)
        self.begin(None)

    def begin(self, problem_id: int | None, occasion: str = "check") -> None:
        """Start on a problem of the library, with whatever was typed and not checked on the same `occasion`."""
        self._checking.request()
        self._problem_id = problem_id
        self._draft.end()
        self.entry.clear()
        if problem_id is not None:
            self._draft.begin(problem_id, occasion)
        self.entry.check_button.setEnabled(problem_id is not None)
        self.feedback.tell(Message("neutral", "note", text=say(_AT_FIRST)))

    def check(self) -> None:
        if self._problem_id is None:
            return
        self.entry.check_button.setEnabled(False)
        self.entry.notice.tell(None)
        self.feedback.tell(Message("accent", "working", text=say(Words("Checking…", "正在检查…"))))
        job = partial(self._attempt, self._problem_id, self.entry.lines, self.was_helped, self.entry.picture)
        self._checking = self._session.background.stream(job, partial(self._show, self.entry.lines), self._fail)

    def _attempt(
        self, problem_id: int, lines: list[str], was_helped: bool, picture: Picture | None, cancel: Cancel
    ) -> Iterator[Attempt]:
        shelf, worker = self._session.shelf, self._session.runner.shared_pipeline().worker
        marked = mark(shelf.library(), problem_id, lines, interface_language(), worker, cancel)
        cancel.check()
        yield shelf.wait_for(lambda library: self._record(library, marked, was_helped, picture))

    def _show(self, lines: list[str], attempt: Attempt) -> None:
        self._draft.settle(lines)
        self.entry.check_button.setEnabled(True)
        self.feedback.display(attempt)
        self.attempted.emit(attempt)

    def _fail(self, error: ChalkproofError) -> None:
        self.entry.check_button.setEnabled(True)
        self.feedback.tell(trouble(error))

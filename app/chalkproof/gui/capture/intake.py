"""Turns what is pasted, dropped, opened, grabbed or typed into a problem or a paper. A refusal changes nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from chalkproof.gui.capture.grab import ScreenGrab
from chalkproof.gui.capture.repeats import repeat_of
from chalkproof.gui.capture.sources import Arrival, Source, from_files, from_image, from_text, source_of
from chalkproof.gui.document.recent import remember, usual_folder
from chalkproof.gui.paper.visit import Visit, visit
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message, Offer
from chalkproof.gui.words import say
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError, InputError
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.gui.capture.repeats import Repeat
    from chalkproof.spec import Picture, Work

NEW_PROBLEM = Words("New problem", "新建题目")
_LOOKING = Words("Looking for the problems…", "正在查找题目…")
_JOIN = Words("Add to the previous one", "改为加到上一题")


class Intake(QObject):
    """With `adding`, pictures join the open problem instead of starting another."""

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._document, self._window = session, session.document, window
        self._loading = Cancel()
        self._maybe_a_paper: tuple[object, Arrival] | None = None
        self._on_trial: object = None
        session.runner.toggled.connect(self._judge_trial)
        session.runner.toggled.connect(self._promote)

    def clear(self) -> None:
        self._loading.request()
        self._session.go_to("problem")
        if not self._document.snapshot.is_empty:
            self._document.start(NEW_PROBLEM, _emptied(self._document.work))

    def paste(self, *, adding: bool = False) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData(), adding=adding)

    def take(self, data: QMimeData, *, adding: bool = False) -> None:
        try:
            self.load(source_of(data), adding=adding)
        except ChalkproofError as error:
            self._session.refuse(error)

    def take_text(self, text: str) -> None:
        self.load(partial(from_text, text))

    def open(self, paths: Sequence[Path], *, adding: bool = False) -> None:
        self.load(partial(from_files, paths), adding=adding)

    def browse(self, *, adding: bool = False) -> None:
        self._session.background.run(partial(_file_filter, adding), partial(self._choose_files, adding))

    def grab(self, *, adding: bool = False) -> None:
        grab = ScreenGrab(self._window)
        grab.failed.connect(self._session.refuse)
        grab.taken.connect(lambda image: self.load(partial(from_image, image, "screen.png"), adding=adding))
        grab.start()

    def load(self, source: Source, *, adding: bool = False) -> None:
        if adding:
            self._session.background.run(source, lambda arrival: self._add(arrival.work.pictures))
        else:
            self._loading.request()
            sorting = partial(self._sort, source, self._document.snapshot.contents)
            self._loading = self._session.background.stream(sorting, lambda show: show())

    def _sort(self, source: Source, open_work: Work | None, cancel: Cancel) -> Iterator[Callable[[], object]]:
        """Slow. It yields what the window is to do with what has arrived."""
        from chalkproof.gui.capture.papers import paper_in
        from chalkproof.spec import Preferences

        arrival, shelf = source(), self._session.shelf
        if arrival.pages > 1 or len(arrival.work.pictures) > 1:
            yield partial(self._session.tell, Message("accent", "working", say(_LOOKING)))
        if paper_id := paper_in(arrival, open_work.preferences if open_work else Preferences(), shelf, cancel):
            yield partial(self._show_paper, arrival, paper_id)
        else:
            yield partial(self._arrive, arrival, repeat_of(arrival, shelf))

    def _show_paper(self, arrival: Arrival, paper_id: int) -> None:
        remember(self._session.memory, arrival.files)
        visit(self._session, Visit(paper_id, resume=True))
        as_one = Offer(Words("Open as one problem", "作为一道题打开"), partial(self._begin, arrival))
        self._session.tell(
            Message("accent", "paper", say(Words("Opened as a paper", "已作为试卷打开")), offers=(as_one,))
        )

    def _promote(self) -> None:
        """A picture in which the engine has found several problems becomes a paper."""
        snapshot = self._document.snapshot
        if not self._maybe_a_paper or snapshot.revision is not self._maybe_a_paper[0] or self._session.runner.running:
            return
        from chalkproof.gui.capture.papers import holds_several, keep_as_paper

        (_, arrival), self._maybe_a_paper = self._maybe_a_paper, None
        if holds_several(snapshot.work):
            self._take_back()
            self._session.shelf.run(partial(keep_as_paper, snapshot.work, []), partial(self._show_paper, arrival))

    def _choose_files(self, adding: bool, kinds: str) -> None:
        memory, title = self._session.memory, Words("Add pictures", "添加图片") if adding else Words("Open", "打开")
        names, _ = QFileDialog.getOpenFileNames(self._window, say(title), usual_folder(memory), kinds)
        if names:
            memory.setValue("folder", str(Path(names[0]).parent))
            self.open([Path(name) for name in names], adding=adding)

    def _arrive(self, arrival: Arrival, repeat: Repeat | None) -> None:
        remember(self._session.memory, arrival.files)
        if not repeat:
            self._begin(arrival)
            self._maybe_a_paper = None if arrival.path else (self._document.snapshot.revision, arrival)
            return
        offers = [Offer(Words("Start afresh", "重新开始"), partial(self._begin, arrival))]
        if arrival.work.pictures and not self._document.snapshot.is_empty:
            offers.insert(
                0, Offer(_JOIN, partial(self._add_instead, arrival.work.pictures, self._document.history.undo))
            )
        self._session.keeper.begin(*repeat)
        title = Words("Already in your library", "题库中已有这道题")
        text = Words("It has been opened as you left it.", "已按上次的状态打开。")
        self._session.tell(Message("accent", "note", say(title), say(text), tuple(offers)))

    def _begin(self, arrival: Arrival) -> None:
        before = self._document.snapshot
        work = arrival.work if arrival.path else arrival.work.but(preferences=before.work.preferences)
        self._document.start(NEW_PROBLEM, work, path=arrival.path, kept=arrival.kept)
        self._session.go_to("problem")
        if arrival.pages > 1:
            words = Words(
                f"This is page 1 of {arrival.pages}. Choose the page under the picture, then crop to one problem.",
                f"这是第 1 页，共 {arrival.pages} 页。可在图片下方选择页码，再裁剪出一道题。",
            )
            self._session.tell(Message("accent", "note", text=say(words)))
        elif not before.is_empty:
            offers = [Offer(Words("Undo", "撤销"), self._document.history.undo)]
            if work.pictures and not arrival.path:
                self._on_trial = self._document.snapshot.revision
                join = partial(self._add_instead, work.pictures, self._take_back)
                offers.insert(0, Offer(_JOIN, join))
            title = say(Words("New problem started", "已开始新题目"))
            self._session.tell(Message("accent", "note", title, offers=tuple(offers)))

    def _judge_trial(self) -> None:
        """A picture takes the place of an open problem only if there turns out to be something in it."""
        snapshot = self._document.snapshot
        if snapshot.revision is not self._on_trial or snapshot.work.stale_from:
            return
        self._on_trial = None
        if blank := next((setback for setback in snapshot.work.setbacks if setback.code == "no_text"), None):
            self._take_back()
            offers = (
                Offer(Words("Add it to this problem", "加到本题"), partial(self._add, snapshot.work.pictures)),
                Offer(Words("Open it anyway", "仍然打开"), self._document.history.redo),
            )
            title = say(Words("Your problem was kept", "已保留当前题目"))
            self._session.tell(Message("bad", "warning", title, blank.message, offers))

    def _add_instead(self, pictures: tuple[Picture, ...], go_back: Callable[[], object]) -> None:
        go_back()
        self._add(pictures)

    def _take_back(self) -> None:
        home = self._document.snapshot.home
        self._document.history.undo()
        self._session.keeper.withdraw(home)

    def _add(self, pictures: tuple[Picture, ...]) -> None:
        work = self._document.work
        if not pictures:
            words = Words("Only a picture can be added to a problem.", "只能向题目添加图片。")
            self._session.refuse(InputError("not_a_picture", words))
        else:
            self._document.edit(Words("Add picture", "添加图片"), with_pictures(work, (*work.pictures, *pictures)))


def with_pictures(work: Work, pictures: Sequence[Picture]) -> Work:
    """A corrected statement outranks the pictures, so it goes when they change. One that was typed first stays."""
    from chalkproof.spec import Stage

    statement = "" if work.pictures and pictures else work.statement
    if not (pictures or statement):
        return _emptied(work)
    return work.edited(Stage.RECOGNISE, pictures=pictures, statement=statement)


def _emptied(work: Work) -> Work:
    return type(work)(preferences=work.preferences)


def _file_filter(adding: bool) -> str:
    from chalkproof.export.problem_file import SUFFIX
    from chalkproof.reading.formats import text
    from chalkproof.reading.pictures import SUFFIXES

    patterns = " ".join(f"*{suffix}" for suffix in (SUFFIXES if adding else (*SUFFIXES, *text.SUFFIXES, SUFFIX)))
    kinds = (
        Words("Pictures and PDFs", "图片和 PDF")
        if adding
        else Words("Pictures, PDFs, text and problems", "图片、PDF、文本和题目")
    )
    return f"{say(kinds)} ({patterns});;{say(Words('All files', '所有文件'))} (*)"

"""The one export dialog: the choices, a live preview, and the ways out to a file or a printer."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from chalkproof.export.blocks import Sheet
from chalkproof.export.layouts import LAYOUTS, check_count, lay_out
from chalkproof.export.pdf import sheet_pdf
from chalkproof.export.sheet_files import DEFAULT_FORMATS, Files, Output, file_name, sheet_files, write_files
from chalkproof.gui.document.paths import choose_path, may_replace
from chalkproof.gui.export.choices import FORMATS, Choices, Wish
from chalkproof.gui.export.command import Subject
from chalkproof.gui.export.gathering import Gathering
from chalkproof.gui.export.pages import Pages, file_in_place_of, print_pages
from chalkproof.gui.export.preview import SheetPreview
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Banner, Message, Offer, trouble
from chalkproof.gui.widgets.controls import STRETCH, column, label, push_button, row
from chalkproof.gui.widgets.dialog import Dialog
from chalkproof.gui.words import say
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_TITLE = Words("Export or print a sheet", "导出或打印")
_FIRST_SIZE, _FORM_WIDTH = (1040, 700), 280
_PAUSE_MILLISECONDS = 150
_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


class _Gathered(NamedTuple):
    done: int
    total: int


class ExportDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget, subject: Subject, *, printing: bool) -> None:
        super().__init__(parent, _TITLE)
        self._session, self._gathering = session, Gathering(session)
        self._making, self._performing = Cancel(), Cancel()
        self._sheet: Sheet | None = None
        self._is_busy = False
        self.choices, self.preview = Choices(subject, session.memory), SheetPreview(session.background)
        self.progress, self.failure = label(look="muted"), Banner()
        self.print = push_button(Words("Print…", "打印…"), self._choose_printer)
        self.save = push_button(Words("Save…", "保存…"), self._choose_file)
        (self.print if printing else self.save).setDefault(True)
        self._lay_out()
        self.resize_within_screen(*_FIRST_SIZE)
        self._pause = QTimer(self, interval=_PAUSE_MILLISECONDS, singleShot=True)
        self._pause.timeout.connect(self._remake)
        self.choices.changed.connect(self._outdate)
        self._remake()

    def done(self, result: int) -> None:
        self._pause.stop()
        self._making.request()
        self._performing.request()
        self.preview.explain("")
        super().done(result)

    def _lay_out(self) -> None:
        self.choices.setFixedWidth(_FORM_WIDTH)
        cancel = push_button(Words("Cancel", "取消"), self.reject)
        footer = row(4, self.progress, STRETCH, cancel, self.print, self.save)
        self.setLayout(
            column(row(self.choices, self.preview, spacing=12), self.failure, footer, spacing=10, margins=(12, 12))
        )

    def _outdate(self) -> None:
        self._forget()
        self._pause.start()

    def _forget(self) -> None:
        self._making.request()
        self._sheet = None
        self.failure.hide()
        self._refresh()

    def _remake(self) -> None:
        self._forget()
        self._making = self._session.background.stream(partial(self._make, self.choices.wish), self._take, self._fail)

    def _make(self, wish: Wish, cancel: Cancel) -> Iterator[_Gathered | Sheet | Pages]:
        check_count(len(wish.problems))
        entries = []
        for done, problem in enumerate(wish.problems):
            yield _Gathered(done, len(wish.problems))
            entries.append(
                replace(self._gathering.entry(problem, LAYOUTS[wish.layout], cancel), with_scan=wish.with_scans)
            )
        # The sheet goes first: Word and Markdown can be saved even where no PDF can be set.
        yield (sheet := lay_out(entries, wish.layout, wish.title))
        yield Pages.of(sheet_pdf(sheet, wish.paper))

    def _take(self, made: _Gathered | Sheet | Pages) -> None:
        match made:
            case _Gathered(done, total):
                self.progress.setText(
                    say(Words(f"Preparing {done + 1} of {total}…", f"正在准备第 {done + 1} / {total} 题…"))
                )
            case Sheet():
                self._sheet, self.preview.pages = made, None
            case Pages():
                self.progress.clear()
                self.preview.display(made)
        self._refresh()

    def _fail(self, error: ChalkproofError) -> None:
        self.progress.clear()
        self.preview.explain(say(Words("There is no preview", "无法预览")), trouble(error).text)
        self._refresh()

    def _refresh(self) -> None:
        is_ready = self._sheet is not None and not self._is_busy
        self.save.setEnabled(is_ready)
        self.print.setEnabled(is_ready and self.preview.pages is not None)
        self.choices.setEnabled(not self._is_busy)

    def _choose_file(self) -> None:
        sheet, kind = self._sheet, self.choices.format.currentData()
        if not sheet:
            return
        suggested = f"{_name_of(sheet)}.{kind}"
        if path := choose_path(self, self._session.memory, _TITLE, FORMATS[kind], Path(suggested)):
            output = Output(DEFAULT_FORMATS if kind == "md" else [kind], self.choices.wish.paper)
            files = sheet_files(sheet, path.parent, path.stem, output)
            if may_replace(self, files):
                self._perform(lambda _: write_files(files), _saved(files))

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize(_PAGE_SIZES[self.choices.wish.paper]))
        printer.setFullPage(True)
        if not (self._sheet and (pages := self.preview.pages)):
            return
        printer.setDocName(_name_of(self._sheet))
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, pages.total)
        if not dialog.exec():
            return
        # The print dialog has asked before it names a file that is there.
        if path := file_in_place_of(printer):
            files: Files = {path: lambda: pages.pdf.data}
            self._perform(lambda _: write_files(files), _saved(files))
        else:
            sent = Message("good", "passed", say(Words("Sent to the printer", "已发送到打印机")))
            self._perform(partial(print_pages, pages, printer), sent)

    def _perform(self, job: Callable[[Cancel], object], success: Message) -> None:
        """A failure leaves the dialog open, with its choices as they were."""

        def succeed(_: object) -> None:
            self._session.tell(success)
            self.accept()

        def fail(error: ChalkproofError) -> None:
            self._is_busy = False
            self.failure.tell(trouble(error))
            self._refresh()

        self._is_busy = True
        self._refresh()
        self._performing = self._session.background.stream(lambda cancel: [job(cancel)], succeed, fail)


def _name_of(sheet: Sheet) -> str:
    return file_name(f"{sheet.title} {sheet.subtitle}")


def _saved(files: Files) -> Message:
    first, *others = files
    names = first.name + say(Words(f" and {len(others)} figure files", f" 及 {len(others)} 个图形文件")) * bool(others)
    show = Offer(
        Words("Show folder", "打开文件夹"), partial(QDesktopServices.openUrl, QUrl.fromLocalFile(first.parent))
    )
    return Message("good", "passed", say(Words("Sheet exported", "已导出")), names, (show,))

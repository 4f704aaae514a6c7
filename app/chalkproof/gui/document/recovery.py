"""Brings back the problem that was open when a window crashed, and text that was typed but not submitted."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QLockFile, QObject, QSysInfo, QTimer
from PySide6.QtGui import QGuiApplication

from chalkproof.gui.document.home import Home
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message, Offer
from chalkproof.gui.words import say
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.folders import settings_folder
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.library.database import Library
    from chalkproof.library.problems import Stored

_NOTING_MILLISECONDS = 1000


class Typed(NamedTuple):
    """Text that has not been submitted, and the field that it is in."""

    place: str = ""
    text: str = ""


class Recovery(QObject):
    """Each window notes its desk in the library and holds a lock file. A desk whose lock is free was left behind."""

    def __init__(self, session: Session, typed: Callable[[], Typed], retype: Callable[[Typed], object]) -> None:
        super().__init__(session)
        self._session, self._typed, self._retype = session, typed, retype
        self._owner = f"{QSysInfo.machineHostName()} {settings_folder()}"
        self._token = secrets.token_hex(8)
        self._lock = _lock_of(self._token)
        self._noted: object = (None, None, Typed())
        self._timer = QTimer(self, interval=_NOTING_MILLISECONDS)
        self._timer.timeout.connect(self._note)
        self._timer.start()
        session.keeper.settled.connect(self._note)
        session.closing.connect(self._timer.stop)

    def recover(self) -> None:
        self._session.shelf.run(self._left_behind, self._bring_back, self._warn)

    def finish(self, typed: Typed) -> bool:
        """For a window that closes: only `typed` is kept for next time. False if there is some and it is not."""
        home = self._open_home()
        try:
            if typed.text or self._lock.isLocked():
                self._session.shelf.wait_for(partial(self._write, home if typed.text else None, typed))
        except ChalkproofError:
            return not typed.text
        finally:
            self._lock.unlock()
            self._noted = None
        return True

    def _open_home(self) -> Home | None:
        snapshot = self._session.document.snapshot
        return None if snapshot.is_empty else snapshot.home

    def _note(self) -> None:
        typed, home = self._typed(), self._open_home()
        state = (home and home.library, home and home.saved and home.saved.id, typed)
        if state != self._noted:
            self._noted = state
            # The keeper tells of a library that cannot be written.
            self._session.shelf.run(partial(self._write, home, typed), on_failure=lambda _: None)

    def _write(self, home: Home | None, typed: Typed, library: Library) -> None:
        from chalkproof.library.desks import Desk, clear_desk, keep_desk

        saved = home.saved_in(library) if home else None
        if not (saved or typed.text):
            clear_desk(library, self._token)
            return
        if not self._lock.isLocked():
            with suppress(OSError):
                settings_folder().mkdir(parents=True, exist_ok=True)
            self._lock.tryLock(0)
        keep_desk(library, self._owner, Desk(self._token, saved.id if saved else None, *typed))

    def _left_behind(self, library: Library) -> _Found | None:
        from chalkproof.library.desks import desks_of
        from chalkproof.library.problems import load_problem

        for desk in desks_of(library, self._owner):
            if (lock := _lock_of(desk.token)).tryLock(0):
                stored = None
                with suppress(ChalkproofError):
                    stored = load_problem(library, desk.problem_id) if desk.problem_id else None
                return _Found(desk.token, lock, library, stored, Typed(desk.place, desk.typed))
        return None

    def _bring_back(self, found: _Found | None) -> None:
        if not found:
            return
        if self._open_home() or self._typed().text:
            # The user has begun something else, so the desk waits for the next start.
            found.lock.unlock()
            return
        self._lock.unlock()
        self._token, self._lock, self._noted = found.token, found.lock, None
        if found.stored:
            self._session.keeper.begin(found.library, found.stored)
        offers: tuple[Offer, ...] = ()
        if found.typed.text:
            self._retype(found.typed)
            copy = partial(QGuiApplication.clipboard().setText, found.typed.text)
            offers = (Offer(Words("Copy what I had typed", "复制未提交的文字"), copy),)
        title = say(Words("Your work from last time is back", "已恢复上次的内容"))
        self._session.tell(Message("accent", "note", title, offers=offers))

    def _warn(self, error: ChalkproofError) -> None:
        title = say(Words("The library cannot be used, so nothing is saved to it", "题库无法使用，内容不会保存到题库"))
        mend = Offer(Words("Restore or move it…", "恢复或更换…"), partial(self._session.go_to, "library"))
        self._session.tell(Message("bad", "failed", title, say(error.words), (mend,)))


class _Found(NamedTuple):
    token: str
    lock: QLockFile
    library: Library
    stored: Stored | None
    typed: Typed


def _lock_of(token: str) -> QLockFile:
    # The token is read from a file that others may write, so it is no part of a path as it stands.
    lock = QLockFile(str(settings_folder() / f"window-{token.encode().hex()[:32]}.lock"))
    # It is stale only once its process has gone, however old it is.
    lock.setStaleLockTime(0)
    return lock

"""Which engine is in use, and the dialogs that change it. Their modules load in the background when first wanted."""

from functools import partial
from importlib import import_module
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message, Offer
from chalkproof.gui.words import say
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_BUILTIN = Words("Built-in engine · nothing leaves this computer", "内置引擎 · 内容不会离开本机")


class EngineInUse(NamedTuple):
    icon: str
    summary: str
    destination: str
    fault: ChalkproofError | None = None


class Engines(QObject):
    changed = Signal()

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self.in_use: EngineInUse | None = None

    def look_up(self) -> None:
        self._session.background.run(_engine_in_use, self._take, self._fail)

    def open_settings(self) -> None:
        self._session.background.run(partial(import_module, "chalkproof.gui.settings.dialog"), self._show_settings)

    def open_chat(self) -> None:
        self._session.runner.cancel()
        self._session.background.run(partial(import_module, "chalkproof.gui.settings.chat_dialog"), self._show_chat)

    def solve_again(self) -> None:
        from chalkproof.spec import Stage

        # Reading again drops the user's corrections to the givens, so it has to be a step that can be undone.
        document = self._session.document
        document.edit(Words("Solve again", "重新求解"), document.work.edited(Stage.RECOGNISE))

    def _show_settings(self, _: object) -> None:
        from chalkproof.gui.settings.dialog import SettingsDialog

        dialog = SettingsDialog(self._window)
        dialog.accepted.connect(self.look_up)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _show_chat(self, _: object) -> None:
        from chalkproof.gui.settings.chat_dialog import ChatDialog

        document = self._session.document
        dialog = ChatDialog(document.work, self._window)
        dialog.accepted.connect(lambda: document.edit(Words("Paste reply", "粘贴回复"), dialog.work))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _take(self, engine: EngineInUse) -> None:
        before, self.in_use = self.in_use, engine
        self.changed.emit()
        if engine.fault:
            self._session.refuse(engine.fault)
        # Nothing is sent to a newly chosen service until the user says so.
        elif before and before != engine and not self._session.document.snapshot.is_empty:
            again = Offer(Words("Solve again", "重新求解"), self.solve_again)
            title = say(Words("Engine changed", "引擎已更改"))
            self._session.tell(Message("accent", engine.icon, title, engine.destination, (again,)))

    def _fail(self, error: ChalkproofError) -> None:
        self._take(_unknown(Words("Chalkproof did not start properly", "Chalkproof 未能正常启动"), error))


def _unknown(summary: Words, fault: ChalkproofError) -> EngineInUse:
    return EngineInUse("warning", say(summary), say(fault.words), fault)


def _engine_in_use() -> EngineInUse:
    from chalkproof.providers.privacy import destination
    from chalkproof.providers.profiles import load_settings
    from chalkproof.spec.answer import BUILTIN

    try:
        settings = load_settings()
    except ChalkproofError as error:
        return _unknown(Words("The settings cannot be read", "无法读取设置"), error)
    if settings.engine == BUILTIN:
        return EngineInUse("engine", say(_BUILTIN), say(destination(None)))
    profile = settings.profile(settings.engine)
    sent = Words(f"pictures are sent to {profile.host}", f"图片将发送到 {profile.host}")
    summary = " · ".join(filter(None, (profile.name, profile.model, say(sent))))
    return EngineInUse("engine" if profile.is_on_this_computer else "cloud", summary, say(destination(profile)))

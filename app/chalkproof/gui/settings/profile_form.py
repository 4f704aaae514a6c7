"""The fields of one profile, with its model list and Test connection."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from chalkproof.gui.background import Background
from chalkproof.gui.settings.drafts import Draft
from chalkproof.gui.widgets.banner import Message, Offer, trouble
from chalkproof.gui.widgets.controls import STRETCH, label, push_button, row
from chalkproof.gui.words import say
from chalkproof.providers.keys import Key, KeyStore, Place
from chalkproof.providers.privacy import key_whereabouts
from chalkproof.providers.profiles import LONGEST_TIMEOUT, Profile
from chalkproof.providers.waiting import wait_for
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.providers.client import Client

T = TypeVar("T")


class ProfileForm(QWidget):
    edited = Signal()
    told = Signal(object)
    """A Message about the latest test, or None when it no longer applies."""

    def __init__(self, keys: KeyStore, background: Background) -> None:
        super().__init__()
        self._keys, self._background = keys, background
        self._draft: Draft | None = None
        self._call, self._look_up = Cancel(), Cancel()
        self._place: Place | None = None
        self._has_keyring: bool | None = None
        self.name, self.address, self.key = QLineEdit(), QLineEdit(), QLineEdit()
        self.model, self.seconds = QComboBox(), QSpinBox()
        self.key_note = label(look="muted", wrap=True)
        self.forget_button = push_button(Words("Forget key", "删除密钥"), self._forget_key)
        self.list_button = push_button(Words("List models", "列出模型"), self._list_models)
        self.test_button = push_button(Words("Test connection", "测试连接"), self._test)
        self._prepare_fields()
        self._lay_out()

    def edit(self, draft: Draft | None) -> None:
        self._draft = None
        self._drop_call()
        if draft:
            self.name.setText(draft.name)
            self.address.setText(draft.address)
            self.key.setText(draft.typed_key)
            self.model.clear()
            self.model.setEditText(draft.model)
            self.seconds.setValue(round(draft.seconds))
        self._draft = draft
        self._find_key()

    def _prepare_fields(self) -> None:
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.key_note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.key_note.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.address.setPlaceholderText("https://…/v1")
        self.model.setEditable(True)
        self.model.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        # The default completer would turn a typed name into the first longer one on the list.
        if completer := self.model.completer():
            completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.seconds.setRange(1, LONGEST_TIMEOUT)
        self.seconds.setSingleStep(30)
        self.seconds.setSuffix(say(Words(" s", " 秒")))
        for changed in (self.name.textChanged, self.address.textChanged, self.key.textChanged):
            changed.connect(self._take_fields)
        self.model.editTextChanged.connect(self._take_fields)
        self.seconds.valueChanged.connect(self._take_fields)
        self.address.textChanged.connect(self._find_key)

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(8)
        grid.setColumnStretch(1, 1)
        fields: tuple[tuple[int, Words, QWidget], ...] = (
            (0, Words("Name", "名称"), self.name),
            (1, Words("Address", "地址"), self.address),
            (2, Words("Key", "密钥"), self.key),
            (4, Words("Model", "模型"), self.model),
            (5, Words("Time limit", "时间上限"), self.seconds),
        )
        for line, words, field in fields:
            field.setAccessibleName(say(words))
            grid.addWidget(label(say(words)), line, 0)
        grid.addWidget(self.name, 0, 1, 1, 2)
        grid.addWidget(self.address, 1, 1, 1, 2)
        grid.addWidget(self.key, 2, 1)
        grid.addWidget(self.forget_button, 2, 2)
        grid.addWidget(self.key_note, 3, 1, 1, 2)
        grid.addWidget(self.model, 4, 1)
        grid.addWidget(self.list_button, 4, 2)
        grid.addLayout(row(self.seconds, STRETCH), 5, 1)
        grid.addWidget(self.test_button, 5, 2)

    def _take_fields(self) -> None:
        if draft := self._draft:
            draft.name, draft.address, draft.typed_key = self.name.text(), self.address.text(), self.key.text()
            draft.model, draft.seconds = self.model.currentText(), self.seconds.value()
            self._drop_call()
            self._show_key()
            self.edited.emit()

    def _profile(self) -> Profile | None:
        with suppress(InputError):
            return self._draft.profile() if self._draft else None
        return None

    def _find_key(self) -> None:
        self._look_up.request()
        self._place = None
        self._show_key()
        if profile := self._profile():
            look = partial(_whereabouts, self._keys, profile)
            self._look_up = self._background.stream(lambda cancel: [wait_for(look, cancel)], self._take_whereabouts)

    def _take_whereabouts(self, whereabouts: tuple[Place | None, bool]) -> None:
        self._place, self._has_keyring = whereabouts
        self._show_key()

    def _show_key(self) -> None:
        profile, draft = self._profile(), self._draft
        is_stored = self._place in ("keyring", "memory")
        is_replaced = bool(draft and (draft.typed_key or (draft.forgets_key and is_stored)))
        place = None if is_replaced else self._place
        self.forget_button.setEnabled(is_stored and not is_replaced)
        self.key.setPlaceholderText(
            say(Words("Already set; type to replace it", "已设置；输入可替换")) if place else ""
        )
        if profile and self._has_keyring is not None:
            self.key_note.setText(say(key_whereabouts(profile, place, has_keyring=self._has_keyring)))
        else:
            self.key_note.clear()

    def _forget_key(self) -> None:
        if self._draft:
            self._draft.forgets_key = True
            self._show_key()
            self.told.emit(Message("accent", "note", text=say(Words("Save to remove the key.", "保存后将删除密钥。"))))

    def _list_models(self) -> None:
        self._ask(Draft.profile, lambda client, cancel: client.models(cancel), self._take_models)

    def _take_models(self, names: list[str]) -> None:
        chosen = self.model.currentText()
        self.model.clear()
        self.model.addItems(names)
        self.model.setEditText(chosen or (names[0] if len(names) == 1 else ""))
        words = Words(
            f"Models on offer: {len(names)}. Choose one that can read pictures.",
            f"共有 {len(names)} 个模型。请选择能识别图片的模型。",
        )
        nothing = Words("The server has no model installed.", "服务器上没有安装任何模型。")
        self.told.emit(
            Message("good", "passed", text=say(words)) if names else Message("warning", "warning", "", say(nothing))
        )

    def _test(self) -> None:
        self._ask(Draft.finished_profile, _try_connection, self.told.emit)

    def _ask(
        self,
        profile_of: Callable[[Draft], Profile],
        question: Callable[["Client", Cancel], T],
        on_answer: Callable[[T], object],
    ) -> None:
        if not (draft := self._draft):
            return
        self._drop_call()
        try:
            profile, typed = profile_of(draft), draft.key()
        except InputError as error:
            self.told.emit(trouble(error))
            return
        keys = self._keys
        self._call = self._background.stream(
            lambda cancel: [question(_client(profile, typed, keys, cancel), cancel)],
            on_answer,
            lambda error: self.told.emit(trouble(error)),
        )
        waiting = Words(f"Asking {profile.host}…", f"正在连接 {profile.host}…")
        self.told.emit(Message("accent", "working", "", say(waiting), (Offer(Words("Stop", "停止"), self._drop_call),)))

    def _drop_call(self) -> None:
        self._call.request()
        self.told.emit(None)


def _whereabouts(keys: KeyStore, profile: Profile) -> tuple[Place | None, bool]:
    found = keys.find(profile)
    return found.place if found else None, keys.has_keyring()


def _client(profile: Profile, typed: Key | None, keys: KeyStore, cancel: Cancel) -> "Client":
    # The network library is loaded here, off the window's thread.
    from chalkproof.providers.client import Client

    return Client(profile, typed or keys.key_for(profile, cancel), waits=())


def _try_connection(client: "Client", cancel: Cancel) -> Message:
    from chalkproof.providers.connection import try_connection

    sees, words = try_connection(client, cancel)
    return Message("good", "passed", text=say(words)) if sees else Message("warning", "warning", text=say(words))

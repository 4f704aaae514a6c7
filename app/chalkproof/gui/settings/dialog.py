"""Settings: which engine reads and solves, and the profiles of model services."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QMenu, QPushButton, QWidget

from chalkproof.gui.settings.drafts import Draft, KeyChanges
from chalkproof.gui.settings.job_dialog import JobDialog
from chalkproof.gui.settings.profile_form import ProfileForm
from chalkproof.gui.widgets.banner import Banner, Message
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import STRETCH, column, label, push_button, row
from chalkproof.gui.widgets.mnemonics import letter_on_show
from chalkproof.gui.words import say
from chalkproof.providers.keys import session_keys
from chalkproof.providers.privacy import destination, key_whereabouts
from chalkproof.providers.profiles import Profile, Settings, load_settings, save_settings
from chalkproof.providers.services import SERVICES
from chalkproof.providers.waiting import wait_for
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.errors import ChalkproofError, InputError
from chalkproof.system.language import Words

_ABOUT_ENGINES = Words(
    "The engine reads and solves. Whichever you choose, Chalkproof checks the answer itself.",
    "引擎负责识别和解题。无论选择哪一个，答案都由 Chalkproof 自己核验。",
)
_ABOUT_BUILTIN = Words(
    "The built-in engine reads printed and typed problems, with no account and no network.\n\n"
    "For handwriting, figures and word problems, add a model: a service for which you have a key, "
    "or a server on this computer.",
    "内置引擎可识别印刷体和输入的题目，无需账号，也无需联网。\n\n"
    "如需处理手写、图形和应用题，请添加模型：可以是你有密钥的服务，也可以是本机上的服务。",
)
_KEEPS_A_COPY = Words(
    " Saving here replaces the file, and keeps a copy of it in the same folder.",
    "在此保存会替换该文件，并在同一文件夹中保留一份副本。",
)
_SIZE = (620, 520)


class SettingsDialog(JobDialog):
    """Saves on accept. The engine on show is the one that will be used."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, Words("Settings", "设置"), Words("Save", "保存"))
        self._keys = session_keys()
        self._is_saved = False
        self.file_warning = Banner()
        self._before, self._file_is_unusable = self._load()
        self._drafts = [Draft.of(profile) for profile in self._before.profiles]
        self.engines, self.destination = QComboBox(), Banner()
        self.form = ProfileForm(self._keys, self.background)
        self.add_button = QPushButton(say(Words("Add a model", "添加模型")))
        self.remove_button = push_button(Words("Remove", "删除"), self._remove)
        self._about_builtin = label(say(_ABOUT_BUILTIN), wrap=True)
        self._lay_out()
        self.form.edited.connect(self._follow_edit)
        self.form.told.connect(self.tell)
        self._offer_engines()

    def add(self, service: str) -> None:
        draft = Draft.new(service, say(SERVICES[service].title), [each.name for each in self._drafts])
        self._drafts.append(draft)
        self.engines.addItem(draft.name)
        self.engines.setCurrentIndex(len(self._drafts))
        (self.form.key if draft.address else self.form.address).setFocus()

    def accept(self) -> None:
        if self._is_saved:
            super().accept()
            return
        try:
            settings = self._settings()
            changes = KeyChanges.between(self._before.profiles, self._drafts)
            save_settings(settings, set_aside_unusable=self._file_is_unusable)
        except InputError as error:
            self.fail(error)
            return
        self._is_saved = True
        if changes:
            self._change_keys(changes)
        else:
            super().accept()

    def done(self, result: int) -> None:
        super().done(QDialog.DialogCode.Accepted if self._is_saved else result)

    def _load(self) -> tuple[Settings, bool]:
        try:
            return load_settings(), False
        except InputError as error:
            self.file_warning.display(Message("warning", "warning", text=say(error.words) + say(_KEEPS_A_COPY)))
            return Settings(), True

    def _lay_out(self) -> None:
        services = QMenu(self)
        for name, service in SERVICES.items():
            services.addAction(say(service.title), partial(self.add, name))
        letter_on_show(services)
        self.add_button.setMenu(services)
        self.add_button.setAutoDefault(False)
        title = say(Words("Engine", "引擎"))
        self.engines.setAccessibleName(title)
        choice = row(self.engines, self.add_button, self.remove_button, spacing=8)
        choice.setStretch(0, 1)
        self._editors = strip("card", column(choice, self._about_builtin, self.form, spacing=14, margins=(14, 14)))
        heading = column(label(title, look="title", scale=1.2), label(say(_ABOUT_ENGINES), look="muted", wrap=True))
        parts = (self.file_warning, heading, self._editors, self.destination, self.outcome, STRETCH, self.buttons)
        self.setLayout(column(*parts, spacing=10, margins=(18, 16)))
        self.file_warning.setVisible(self._file_is_unusable)
        self.setMinimumWidth(_SIZE[0])
        self.resize(*_SIZE)

    def _offer_engines(self) -> None:
        names = [draft.name for draft in self._drafts]
        self.engines.addItems([say(Words("Built-in (offline)", "内置（离线）")), *names])
        self.engines.setCurrentIndex([BUILTIN, *names].index(self._before.engine))
        self.engines.currentIndexChanged.connect(self._follow_choice)
        self._follow_choice()

    @property
    def _draft(self) -> Draft | None:
        return [None, *self._drafts][self.engines.currentIndex()]

    def _follow_choice(self) -> None:
        self.form.edit(self._draft)
        self.form.setVisible(self._draft is not None)
        self._about_builtin.setVisible(self._draft is None)
        self.remove_button.setEnabled(self._draft is not None)
        self._follow_edit()

    def _follow_edit(self) -> None:
        if draft := self._draft:
            self.engines.setItemText(self.engines.currentIndex(), draft.name)
        try:
            profile = draft.profile() if draft else None
        except InputError as error:
            self.destination.display(Message("accent", "note", text=say(error.words)))
        else:
            stays = profile is None or profile.is_on_this_computer
            text = say(destination(profile))
            self.destination.display(
                Message("good", "engine", "", text) if stays else Message("accent", "cloud", "", text)
            )
        self.make_room()

    def _remove(self) -> None:
        index = self.engines.currentIndex()
        self.engines.setCurrentIndex(0)
        del self._drafts[index - 1]
        self.engines.removeItem(index)

    def _settings(self) -> Settings:
        """If a profile cannot be saved, it is put on show."""
        chosen, profiles = self.engines.currentIndex(), []
        for index, draft in enumerate(self._drafts, 1):
            try:
                profiles.append(draft.finished_profile() if index == chosen else draft.profile())
                draft.key()
            except InputError:
                self.engines.setCurrentIndex(index)
                raise
        return Settings(engine=profiles[chosen - 1].name if chosen else BUILTIN, profiles=tuple(profiles))

    def _change_keys(self, changes: KeyChanges) -> None:
        for finished in (self._editors, self.confirm_button):
            finished.setEnabled(False)
        self.cancel_button.setText(say(Words("Close", "关闭")))
        self.tell(Message("accent", "working", text=say(Words("Saving the key…", "正在保存密钥…"))))
        apply = partial(changes.apply, self._keys)
        self.background.stream(lambda cancel: [wait_for(apply, cancel)], self._keys_changed, self._keys_failed)

    def _keys_changed(self, only_in_memory: list[Profile]) -> None:
        if only_in_memory:
            self._warn(key_whereabouts(only_in_memory[0], "memory", has_keyring=True))
        else:
            self.accept()

    def _keys_failed(self, error: ChalkproofError) -> None:
        self._warn(error.words)

    def _warn(self, words: Words) -> None:
        self.tell(Message("warning", "warning", say(Words("The settings were saved", "设置已保存")), say(words)))

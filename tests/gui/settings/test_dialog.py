"""Every profile that is tested or listed here has first been given the address of a scripted server."""

import pytest
from keyring.errors import KeyringLocked
from PySide6.QtWidgets import QDialog

from chalkproof.gui.settings.dialog import SettingsDialog
from chalkproof.providers.keys import Key, session_keys
from chalkproof.providers.profiles import Profile, Settings, load_settings, save_settings, settings_path
from tests.support.keys import SECRET, DictKeyring, use_keyring
from tests.support.scripted_server import PATIENCE, Raw, Says, ScriptedServer, Silence, error

SAVED = Profile(name="school", service="openai-style", base_url="https://models.example/v1", model="seer")


@pytest.fixture
def opened(qtbot):
    dialogs = []

    def open_dialog():
        dialogs.append(SettingsDialog())
        qtbot.addWidget(dialogs[-1])
        dialogs[-1].show()
        return dialogs[-1]

    yield open_dialog
    for dialog in dialogs:
        dialog.background.close()


@pytest.fixture
def settle(qtbot):
    return lambda dialog: qtbot.waitUntil(lambda: dialog.background.idle, timeout=PATIENCE * 1000)


@pytest.fixture
def ring(monkeypatch):
    ring = use_keyring(monkeypatch, DictKeyring())
    save_settings(Settings(engine=SAVED.name, profiles=(SAVED,)))
    session_keys().keep(SAVED, Key(SECRET))
    return ring


def add_server(dialog, server):
    dialog.add("openai-style")
    dialog.form.address.setText(server.url)
    dialog.form.key.setText(SECRET)


def test_a_model_is_added_listed_tested_and_saved(opened, settle, monkeypatch, own_home):
    ring = use_keyring(monkeypatch, DictKeyring())
    dialog = opened()
    assert "Nothing is sent" in dialog.destination.message.text
    with ScriptedServer(Raw({"data": [{"id": "seer"}, {"id": "other"}]}), Says({"colour": "red"})) as server:
        add_server(dialog, server)
        assert f"127.0.0.1:{server.server_port}" in dialog.destination.message.text
        dialog.form.list_button.click()
        settle(dialog)
        dialog.form.model.setCurrentIndex(1)
        dialog.form.test_button.click()
        settle(dialog)
    assert dialog.outcome.message.text == "Connected. seer saw the test picture."
    assert (server.sent[1].headers["Authorization"], ring.entries) == (f"Bearer {SECRET}", {})
    dialog.confirm_button.click()
    settle(dialog)
    settings = load_settings()
    assert (dialog.result(), settings.profile(settings.engine).model) == (QDialog.DialogCode.Accepted, "seer")
    assert list(ring.entries.values()) == [SECRET]
    assert not any(SECRET.encode() in path.read_bytes() for path in own_home.rglob("*") if path.is_file())


def test_a_failed_test_names_its_cause_and_not_the_key(opened, settle):
    dialog = opened()
    with ScriptedServer(error(401, f"Bad key {SECRET}, $5 fine")) as server:
        add_server(dialog, server)
        dialog.form.test_button.click()
        settle(dialog)
    assert dialog.outcome.message.text.endswith("did not accept the key. It said (HTTP 401): “Bad key [key], $5 fine”")
    assert "memory only" in dialog.form.key_note.text()


def test_closing_during_a_test_hangs_up_and_saves_nothing(opened):
    dialog = opened()
    with ScriptedServer(Silence()) as server:
        add_server(dialog, server)
        dialog.form.test_button.click()
        assert server.waiting.wait(PATIENCE)
        dialog.cancel_button.click()
        assert server.hung_up.wait(PATIENCE)
    assert not settings_path().exists()


def test_a_saved_key_is_told_of_but_never_shown(opened, settle, ring):
    dialog = opened()
    settle(dialog)
    assert (dialog.form.key.text(), dialog.form.key_note.text()) == ("", "The key is kept in the system keyring.")
    dialog.form.name.setText("renamed")
    dialog.accept()
    assert (load_settings().engine, list(ring.entries.values())) == ("renamed", [SECRET])


def test_a_saved_key_does_not_go_to_a_new_address(opened, settle, ring):
    dialog = opened()
    with ScriptedServer(Raw({"data": []})) as server:
        dialog.form.address.setText(server.url)
        dialog.form.list_button.click()
        settle(dialog)
    assert "Authorization" not in server.sent[0].headers


@pytest.mark.parametrize("button", [lambda dialog: dialog.form.forget_button, lambda dialog: dialog.remove_button])
def test_a_key_goes_when_it_is_forgotten_or_its_profile_removed(opened, settle, ring, button):
    dialog = opened()
    settle(dialog)
    button(dialog).click()
    assert ring.entries
    dialog.accept()
    settle(dialog)
    assert ring.entries == {}


def test_a_keyring_that_stays_locked_is_told_of(opened, settle, ring, monkeypatch):
    def locked(*_):
        raise KeyringLocked

    monkeypatch.setattr(ring, "set_password", locked)
    dialog = opened()
    dialog.form.key.setText("another-key")
    dialog.accept()
    settle(dialog)
    assert dialog.isVisible()
    assert "memory only" in dialog.outcome.message.text
    dialog.cancel_button.click()
    assert (dialog.result(), session_keys().find(SAVED).key.reveal()) == (QDialog.DialogCode.Accepted, "another-key")


@pytest.mark.parametrize(
    ("service", "field", "typed", "told"),
    [
        ("openai-style", "address", "models.example", "must be a URL"),
        ("openai", "key", SECRET, "Choose a model"),
        ("ollama", "key", "two words", "Copy it again"),
        ("ollama", "name", SAVED.name, "Two profiles"),
    ],
)
def test_what_cannot_be_saved_is_named_and_kept_on_show(opened, ring, service, field, typed, told):
    dialog = opened()
    dialog.add(service)
    getattr(dialog.form, field).setText(typed)
    dialog.accept()
    assert told in dialog.outcome.message.text
    assert (dialog.isVisible(), load_settings().profiles) == (True, (SAVED,))


def test_a_damaged_file_is_replaced_only_after_a_warning_and_a_copy(opened):
    settings_path().write_text("{damaged")
    dialog = opened()
    assert dialog.file_warning.isVisible()
    assert "keeps a copy" in dialog.file_warning.message.text
    dialog.accept()
    assert (load_settings(), settings_path().with_suffix(".1.bak").read_text()) == (Settings(), "{damaged")

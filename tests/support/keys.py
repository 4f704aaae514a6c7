"""Keeps tests away from the keys of whoever runs them."""

import os

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.backends.fail import Keyring as NoKeyring

from chalkproof.providers.keys import session_keys
from chalkproof.providers.services import SERVICES

SECRET = "sk-test-Zq81xVb7LmN04pRt5Yw"


class DictKeyring(KeyringBackend):
    priority = 1
    viable = False  # Or the library would discover it and choose it by itself.

    def __init__(self):
        super().__init__()
        self.entries = {}

    def get_password(self, service, username):
        return self.entries.get((service, username))

    def set_password(self, service, username, password):
        self.entries[service, username] = password

    def delete_password(self, service, username):
        del self.entries[service, username]


def use_keyring(monkeypatch, ring):
    monkeypatch.setattr(keyring, "get_keyring", lambda: ring)
    return ring


@pytest.fixture(autouse=True)
def private_keys(monkeypatch):
    """No keyring and no exported keys. Importing this fixture switches it on."""
    use_keyring(monkeypatch, NoKeyring())
    presets = {service.key_variable for service in SERVICES.values()}
    for name in [name for name in os.environ if name in presets or name.startswith("CHALKPROOF_KEY_")]:
        monkeypatch.delenv(name)
    session_keys.cache_clear()
    yield
    session_keys.cache_clear()

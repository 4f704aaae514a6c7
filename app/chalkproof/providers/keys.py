"""API keys: in the system keyring, else in memory or the environment, and never anywhere that can be read back.

A key belongs to an address, so changing a profile's address can never send the old key to the new one.
The keyring may put up an unlock prompt: the window calls these functions off its own thread.
"""

import json
import os
import re
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple
from urllib.parse import quote

from chalkproof.providers.profiles import Profile
from chalkproof.providers.waiting import wait_for
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

Place = Literal["keyring", "memory", "environment"]

_KEYRING_SERVICE = "Chalkproof"
_HIDDEN = "[key]"
# Servers quote a refused key in part, as "sk-abcde***wxyz". A piece this long counts as the key.
_TELLING_LENGTH = 8


class Key:
    """A secret that shows itself only to `reveal`."""

    __slots__ = ("_secret",)

    def __init__(self, typed: str) -> None:
        # Copying from a web page often brings zero-width characters along.
        self._secret = typed.strip(" \t\r\n\u00a0\u3000\u200b\u200c\u200d\u2060\ufeff")
        if not re.fullmatch(r"[!-~]+", self._secret):
            words = Words(
                "The key has a space or a character that no key has. Copy it again.",
                "密钥中含有空格或不应出现的字符，请重新复制。",
            )
            raise InputError("bad_key", words)

    def __repr__(self) -> str:
        return _HIDDEN

    def reveal(self) -> str:
        return self._secret

    def struck_from(self, text: str) -> str:
        """`text` without this key or any telling piece of it."""
        size = min(_TELLING_LENGTH, len(self._secret))
        spellings = (self._secret, quote(self._secret, safe=""), json.dumps(self._secret)[1:-1])
        pieces = {spelling[at : at + size] for spelling in spellings for at in range(len(spelling) - size + 1)}
        starts = "|".join(map(re.escape, sorted(pieces)))
        kept, position = [], 0
        for match in re.finditer(f"(?=({starts}))", text):
            if match.start() >= position:
                kept += [text[position : match.start()], _HIDDEN]
            position = match.end(1)
        return "".join(kept) + text[position:]

    def struck_from_reply(self, text: str) -> str:
        """The same for a model's own words, which a placeholder key such as "x" or "none" must not mangle."""
        return text.replace(self._secret, _HIDDEN) if len(self._secret) >= _TELLING_LENGTH else text


class Found(NamedTuple):
    key: Key
    place: Place


def key_variable(profile: Profile) -> str:
    """The one environment variable whose key may go to this profile's address."""
    if profile.is_at_preset_address and profile.preset.key_variable:
        return profile.preset.key_variable
    return "CHALKPROOF_KEY_" + re.sub(r"[^A-Z0-9]+", "_", profile.host.upper()).strip("_")


def needs_key(profile: Profile) -> bool:
    return profile.is_at_preset_address and profile.preset.key_variable is not None


class KeyStore:
    """Keyring backends raise errors of their own (D-Bus, Win32), so any failure of one means "no keyring"."""

    def __init__(self) -> None:
        self._memory: dict[str, Key] = {}

    def has_keyring(self) -> bool:
        return _system_keyring() is not None

    def find(self, profile: Profile) -> Found | None:
        if held := self._memory.get(profile.base_url):
            return Found(held, "memory")
        with suppress(Exception):
            if (ring := _system_keyring()) and (saved := ring.get_password(_KEYRING_SERVICE, profile.base_url)):
                return Found(Key(saved), "keyring")
        exported = os.environ.get(key_variable(profile), "").strip()
        return Found(Key(exported), "environment") if exported else None

    def key_for(self, profile: Profile, cancel: Cancel) -> Key | None:
        found = wait_for(lambda: self.find(profile), cancel)
        return found.key if found else None

    def keep(self, profile: Profile, key: Key) -> Place:
        with suppress(Exception):
            if ring := _system_keyring():
                ring.set_password(_KEYRING_SERVICE, profile.base_url, key.reveal())
                self._memory.pop(profile.base_url, None)
                return "keyring"
        self._memory[profile.base_url] = key
        return "memory"

    def forget(self, profile: Profile) -> None:
        self._memory.pop(profile.base_url, None)
        ring = _system_keyring()
        try:
            if ring and ring.get_password(_KEYRING_SERVICE, profile.base_url) is not None:
                ring.delete_password(_KEYRING_SERVICE, profile.base_url)
        except Exception:
            words = Words(
                f"The key for {profile.host} could not be removed from the system keyring, which may be locked.",
                f"无法从系统密钥环中删除 {profile.host} 的密钥，密钥环可能已锁定。",
            )
            raise InputError("keyring_locked", words) from None


@cache
def session_keys() -> KeyStore:
    """The store that lasts as long as the process, which is how long a key in memory is promised to last."""
    return KeyStore()


def _system_keyring() -> "KeyringBackend | None":
    import keyring

    with suppress(Exception):
        chosen = keyring.get_keyring()
        # Below priority 1 are the backends that fail, that drop the key, or that write it to a plain file.
        return next((ring for ring in getattr(chosen, "backends", [chosen]) if ring.priority >= 1), None)
    return None

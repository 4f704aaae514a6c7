import os
import shutil
import subprocess
import sys
from urllib.parse import quote

import pytest
from keyring.errors import KeyringLocked

from chalkproof.providers.client import Client
from chalkproof.providers.keys import Key, KeyStore, key_variable
from chalkproof.providers.messages import ProviderError
from chalkproof.providers.privacy import key_whereabouts
from chalkproof.providers.profiles import Profile
from chalkproof.system.errors import InputError
from tests.support.keys import SECRET, DictKeyring, use_keyring

HOSTED = Profile(name="hosted", service="openai")
ELSEWHERE = HOSTED.but(base_url="https://models.example/v1")


class LockedKeyring(DictKeyring):
    def get_password(self, *_):
        raise KeyringLocked

    set_password = get_password


class PlainFileKeyring(DictKeyring):
    priority = 0.5


def test_with_no_keyring_the_key_is_in_memory_and_the_user_is_told():
    keys = KeyStore()
    assert not keys.has_keyring()
    assert keys.keep(HOSTED, Key(SECRET)) == "memory"
    assert keys.find(HOSTED).key.reveal() == SECRET
    assert KeyStore().find(HOSTED) is None
    assert "memory only" in key_whereabouts(HOSTED, None, has_keyring=False).en


@pytest.mark.parametrize("kind", [LockedKeyring, PlainFileKeyring])
def test_a_locked_or_plain_file_keyring_is_not_used(monkeypatch, kind):
    ring = use_keyring(monkeypatch, kind())
    assert KeyStore().keep(HOSTED, Key(SECRET)) == "memory"
    assert ring.entries == {}


def test_a_key_that_cannot_be_removed_is_reported(monkeypatch):
    use_keyring(monkeypatch, LockedKeyring())
    with pytest.raises(InputError, match="locked"):
        KeyStore().forget(HOSTED)


def test_no_key_follows_a_profile_to_another_address(monkeypatch):
    use_keyring(monkeypatch, DictKeyring())
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    keys = KeyStore()
    assert keys.find(HOSTED).place == "environment"
    keys.keep(HOSTED, Key(SECRET))
    assert keys.find(HOSTED).place == "keyring"
    assert keys.find(ELSEWHERE) is None
    assert keys.find(HOSTED.but(base_url=HOSTED.base_url.replace("https", "http"))) is None


def test_another_address_has_a_variable_of_its_own(monkeypatch):
    assert key_variable(ELSEWHERE) == "CHALKPROOF_KEY_MODELS_EXAMPLE"
    monkeypatch.setenv("CHALKPROOF_KEY_MODELS_EXAMPLE", f"{SECRET}\n")
    assert KeyStore().find(ELSEWHERE).key.reveal() == SECRET


def test_a_hosted_service_without_a_key_says_how_to_give_one():
    with pytest.raises(ProviderError, match="OPENAI_API_KEY"):
        Client(HOSTED, None)


def test_a_key_is_trimmed_and_never_shows():
    key = Key(f"\u200b {SECRET}\r\n")
    assert key.reveal() == SECRET
    assert SECRET not in f"{key} {key!r} {[key]}"


@pytest.mark.parametrize("typed", [f"{SECRET}\nmore", f"{SECRET}\u200bmore", f"Bearer {SECRET}", f"密钥{SECRET}"])
def test_a_key_that_no_header_could_carry_is_refused_unseen(typed):
    with pytest.raises(InputError) as caught:
        Key(typed)
    assert SECRET not in repr(caught.value)


def test_a_key_is_struck_out_whole_in_part_or_escaped():
    secret = "ab/cd+ef=gh12345678"
    text = f"whole {secret}, part {secret[:9]}***, escaped {quote(secret, safe='')}."
    assert Key(secret).struck_from(text) == "whole [key], part [key]***, escaped [key]."


ROUND_TRIP = """
import sys
from chalkproof.providers.keys import Key, KeyStore
from chalkproof.providers.profiles import Profile

profile, secret = Profile(name="hosted", service="openai"), sys.argv[1]
print(KeyStore().find(profile), KeyStore().keep(profile, Key(secret)))
found = KeyStore().find(profile)
print(found.place, found.key.reveal() == secret)
KeyStore().keep(profile.but(base_url="https://models.example"), Key(secret))
KeyStore().forget(profile)
KeyStore().forget(profile)
print(KeyStore().find(profile))
"""


@pytest.mark.skipif(
    not (shutil.which("gnome-keyring-daemon") and shutil.which("dbus-run-session")), reason="needs gnome-keyring"
)
def test_a_real_gnome_keyring_keeps_the_key_encrypted(tmp_path):
    private = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    # In the foreground the daemon is ours to end; the test goes on once it has made the login keyring.
    script = """
        printf test | gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null & daemon=$!
        until dbus-send --session --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.NameHasOwner \
            string:org.freedesktop.secrets | grep -q true; do kill -0 $daemon || exit 1; sleep 0.05; done
        "$@"; kill $daemon
    """
    command = ["dbus-run-session", "--", "sh", "-c", script, "sh", sys.executable, "-c", ROUND_TRIP, SECRET]
    run = subprocess.run(
        command, env={"PATH": os.environ["PATH"], **private}, capture_output=True, text=True, timeout=90
    )
    assert run.stdout.splitlines() == ["None keyring", "keyring True", "None"], run.stderr
    files = [path.read_bytes() for path in tmp_path.rglob("*.keyring")]
    assert files
    assert not any(SECRET.encode() in data for data in files)

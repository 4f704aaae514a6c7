import json
import subprocess
import sys
from pathlib import Path

import pytest

from chalkproof.providers.privacy import destination
from chalkproof.providers.profiles import VERSION, Profile, Settings, load_settings, save_settings, settings_path
from chalkproof.providers.services import SERVICES
from chalkproof.system.errors import InputError
from tests.support.keys import SECRET


def write(content):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())


def at(address):
    return Profile(name="mine", service="openai-style", base_url=address)


def test_with_no_file_the_engine_is_built_in():
    assert load_settings() == Settings(engine="builtin", profiles=())


def test_every_preset_survives_saving():
    profiles = [Profile(name=f"我的 {name}", service=name) for name, service in SERVICES.items() if service.base_url]
    settings = Settings(engine="我的 qwen", profiles=profiles)
    save_settings(settings)
    assert load_settings() == settings
    assert all(profile.is_at_preset_address for profile in load_settings().profiles)
    assert json.loads(settings_path().read_bytes())["version"] == 1


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_settings_of_every_version_open_whole(version):
    write((Path(__file__).with_name("fixtures") / f"settings-{version}.json").read_bytes())
    profile = at("https://models.example/v1").but(name="学校", model="vision", timeout_seconds=90)
    assert load_settings() == Settings(engine="学校", profiles=[profile])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(encoding):
    write('{"version": 1, "engine": "a", "profiles": [{"name": "a", "service": "ollama"}]}'.encode(encoding))
    assert load_settings().profile("a").preset is SERVICES["ollama"]


@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        (b'{"version": 1, "eng', "settings_damaged", "not valid JSON"),
        (b"", "settings_damaged", "not valid JSON"),
        ([1], "settings_damaged", "no version"),
        ({"version": 2, "novelty": 1}, "settings_too_new", "newer"),
        ({"version": 1, "engine": "gone"}, "settings_damaged", "gone"),
        ({"version": 1, "profiles": [{"name": "a", "service": "nobody"}]}, "settings_damaged", "openrouter"),
        ({"version": 1, "profiles": [{"name": "a", "service": "ollama"}] * 2}, "settings_damaged", "Two profiles"),
        (
            {"version": 1, "profiles": [{"name": "a", "service": "openai", "key": SECRET}]},
            "settings_damaged",
            r"profiles\[0\].key",
        ),
    ],
)
def test_an_unusable_file_is_named_and_left_alone(content, code, cause):
    write(content)
    before = settings_path().read_bytes()
    for attempt in (load_settings, lambda: save_settings(Settings())):
        with pytest.raises(InputError, match=cause) as caught:
            attempt()
        assert caught.value.code == code
        assert "settings.json" in str(caught.value)
        assert SECRET not in repr(caught.value)
    assert settings_path().read_bytes() == before


def test_each_unusable_file_that_is_replaced_keeps_its_own_copy():
    for content in (b"first", b"second"):
        write(content)
        save_settings(Settings(), set_aside_unusable=True)
    assert [copy.read_bytes() for copy in sorted(settings_path().parent.glob("*.bak"))] == [b"first", b"second"]
    assert load_settings() == Settings()


@pytest.mark.parametrize(
    "typed", [" https://Models.example/v1/ ", "https://models.example/v1/chat/completions", "HTTPS://models.example/v1"]
)
def test_an_address_has_one_spelling(typed):
    assert at(typed).base_url == "https://models.example/v1"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "models.example",
        "file:///v1",
        "http://",
        "http://[bad",
        "http://models.example:port",
        "http://models.example\\.other.example",
        f"https://me:{SECRET}@models.example",
        f"https://models.example/v1?key={SECRET}",
    ],
)
def test_an_unusable_address_is_refused_without_being_repeated(typed):
    with pytest.raises(InputError, match="address") as caught:
        at(typed)
    assert SECRET not in repr(caught.value)


def test_a_profile_cannot_take_the_built_in_name():
    with pytest.raises(InputError, match="name"):
        Profile(name=" Builtin", service="ollama")


@pytest.mark.parametrize(
    ("address", "told"),
    [
        ("https://models.example/v1", "models.example, and so leave this computer"),
        ("http://classroom.example:81/v1", "classroom.example:81 without encryption"),
        ("http://localhost.example/v1", "without encryption"),
        ("http://[::1]:81/v1", "on this computer"),
    ],
)
def test_the_user_is_told_where_the_picture_goes(address, told):
    assert told in destination(at(address)).en


def test_reading_settings_loads_no_network_library():
    code = "import sys, chalkproof.providers.privacy; print({'requests', 'keyring', 'PIL'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"

"""The settings file: which engine is in use, and the profiles of model services. It never holds a key."""

import ipaddress
import json
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from pydantic import Field, ValidationError, field_validator, model_validator

from chalkproof.providers.services import SERVICES, Service
from chalkproof.spec import Model
from chalkproof.spec.answer import BUILTIN
from chalkproof.spec.faults import describe_faults
from chalkproof.system.errors import InputError
from chalkproof.system.files import read_file, write_file
from chalkproof.system.folders import settings_folder
from chalkproof.system.language import Words

VERSION = 1
LONGEST_TIMEOUT = 3600

# People often paste the whole endpoint where its base is asked for.
_ENDPOINTS = ("/chat/completions", "/messages")


def _refuse(en: str, zh: str) -> InputError:
    return InputError("bad_profile", Words(en, zh))


def base_address(typed: str) -> str:
    """The base URL in its one spelling. A refusal does not repeat what was typed, which may hold a key."""
    try:
        parts = urlsplit(typed.strip())
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        usable = False
    if not usable or any(sign == "\\" or sign.isspace() or not sign.isprintable() for sign in typed.strip()):
        raise _refuse(
            "The address must be a URL that starts with https:// or http://.",
            "地址必须是以 https:// 或 http:// 开头的网址。",
        )
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise _refuse(
            "The address cannot hold a password or a ?query, as it is saved in a plain file.",
            "地址会保存在普通文件中，因此不能含有密码或 ? 参数。",
        )
    path = parts.path.rstrip("/")
    for endpoint in _ENDPOINTS:
        path = path.removesuffix(endpoint)
    return f"{parts.scheme}://{parts.netloc.lower()}{path}"


class Profile(Model):
    """One model at one address. A field that cannot be used raises InputError."""

    name: str
    service: str = Field(description="The preset whose protocol and habits apply.")
    base_url: str = Field(default="", validate_default=True, description="Empty for the preset's own.")
    model: str = ""
    timeout_seconds: float = Field(default=300, gt=0, le=LONGEST_TIMEOUT, description="For one whole reply.")

    @model_validator(mode="before")
    @classmethod
    def _takes_the_preset_address(cls, fields: object) -> object:
        if (
            isinstance(fields, dict)
            and not fields.get("base_url")
            and (preset := SERVICES.get(str(fields.get("service"))))
        ):
            return {**fields, "base_url": preset.base_url}
        return fields

    @field_validator("name")
    @classmethod
    def _is_a_name(cls, name: str) -> str:
        if name.strip().casefold() in ("", BUILTIN):
            raise _refuse(f"A profile needs a name other than “{BUILTIN}”.", f"配置需要一个名称，且不能是“{BUILTIN}”。")
        return name.strip()

    @field_validator("service")
    @classmethod
    def _is_a_service(cls, service: str) -> str:
        if service not in SERVICES:
            known = ", ".join(SERVICES)
            raise _refuse(f"A profile's service must be one of: {known}.", f"配置的 service 必须是以下之一：{known}。")
        return service

    @field_validator("base_url")
    @classmethod
    def _is_an_address(cls, typed: str) -> str:
        return base_address(typed)

    @property
    def preset(self) -> Service:
        return SERVICES[self.service]

    @property
    def host(self) -> str:
        """With the port, if the address names one."""
        return urlsplit(self.base_url).netloc

    @property
    def is_at_preset_address(self) -> bool:
        return self.base_url == self.preset.base_url

    @property
    def is_on_this_computer(self) -> bool:
        name = urlsplit(self.base_url).hostname or ""
        try:
            return ipaddress.ip_address(name).is_loopback
        except ValueError:
            return name == "localhost"


class Settings(Model):
    """Everything in the settings file."""

    engine: str = BUILTIN
    profiles: tuple[Profile, ...] = ()

    @model_validator(mode="after")
    def _names_are_clear(self) -> Self:
        names = [profile.name for profile in self.profiles]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise _refuse(f"Two profiles are called “{twice}”.", f"有两个配置都叫“{twice}”。")
        if self.engine != BUILTIN:
            self.profile(self.engine)
        return self

    def profile(self, name: str) -> Profile:
        for profile in self.profiles:
            if profile.name == name:
                return profile
        known = ", ".join((BUILTIN, *(profile.name for profile in self.profiles)))
        words = Words(
            f"There is no engine called “{name}”. The engines are: {known}.",
            f"没有名为“{name}”的引擎。可用的有：{known}。",
        )
        raise InputError("unknown_engine", words)


def settings_path() -> Path:
    return settings_folder() / "settings.json"


def load_settings() -> Settings:
    """The saved settings, or the defaults where there is no file. A damaged or newer file is an InputError."""
    path = settings_path()
    if not path.exists():
        return Settings()
    data = read_file(path)
    try:
        fields = json.loads(data)
    except json.JSONDecodeError as error:
        words = Words(f"It is not valid JSON at line {error.lineno}.", f"它的第 {error.lineno} 行不是有效的 JSON。")
        raise _damaged(path, words) from None
    except (ValueError, RecursionError):
        raise _damaged(path, Words("It is not valid JSON.", "它不是有效的 JSON。")) from None
    version = fields.pop("version", None) if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise _damaged(path, Words("It has no version number.", "它没有版本号。"))
    if version > VERSION:
        words = Words(
            f"{path} was written by a newer Chalkproof (format {version}). Update Chalkproof to use it.",
            f"{path} 由更新版本的 Chalkproof 写入（格式 {version}）。请更新 Chalkproof 后再使用。",
        )
        raise InputError("settings_too_new", words)
    try:
        return Settings.model_validate(fields)
    except InputError as error:
        raise _damaged(path, error.words) from None
    except ValidationError as error:
        # Not chained: the error quotes the value, which may be a key that someone typed into the file.
        raise _damaged(path, describe_faults(error)) from None


def save_settings(settings: Settings, *, set_aside_unusable: bool = False) -> None:
    """Write the file. One that cannot be loaded is refused, or on request first copied to `settings.N.bak`."""
    path = settings_path()
    try:
        load_settings()
    except InputError:
        if not set_aside_unusable:
            raise
        number = 1
        while (copy := path.with_suffix(f".{number}.bak")).exists():
            number += 1
        write_file(copy, read_file(path))
    fields = {"version": VERSION, **settings.model_dump(mode="json")}
    write_file(path, (json.dumps(fields, indent=2, ensure_ascii=False) + "\n").encode())


def _damaged(path: Path, cause: Words) -> InputError:
    words = Words(
        f"The settings file {path} is damaged. {cause.en} Mend it, or replace it in Settings.",
        f"设置文件 {path} 已损坏。{cause.zh}请修正它，或在“设置”中重新保存。",
    )
    return InputError("settings_damaged", words)

"""The two languages, and a sentence that exists in both."""

import re
from typing import Literal, NamedTuple

Language = Literal["en", "zh"]

_CHINESE = re.compile("[\u3400-\u9fff]")
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")


class Words(NamedTuple):
    """One sentence in both languages, written side by side so that neither can be forgotten."""

    en: str
    zh: str

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


def language_of(text: str) -> Language:
    return "zh" if _CHINESE.search(text) else "en"


def whole_characters(text: str) -> str:
    """With “�” for each lone surrogate, which a text cut in mid-character has and which cannot be saved or shown."""
    return _HALF_CHARACTER.sub("\ufffd", text)

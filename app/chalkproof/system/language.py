"""The two languages, and a sentence that exists in both."""

import re
from typing import Literal, NamedTuple

Language = Literal["en", "zh"]

_CHINESE = re.compile("[\u3400-\u9fff]")


class Words(NamedTuple):
    """One sentence in both languages, written side by side so that neither can be forgotten."""

    en: str
    zh: str

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


def language_of(text: str) -> Language:
    return "zh" if _CHINESE.search(text) else "en"

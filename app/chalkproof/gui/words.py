"""The one door through which the window speaks."""

from PySide6.QtCore import QLocale

from chalkproof.system.language import Language, Words


def interface_language() -> Language:
    """Chinese where that is the first language of Qt's default locale, which starts as the system's."""
    return "zh" if "".join(QLocale().uiLanguages()[:1]).startswith("zh") else "en"


def say(words: Words) -> str:
    return words.say(interface_language())

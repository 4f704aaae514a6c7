"""The choice of the interface's language. It holds for the windows that are built from then on."""

from PySide6.QtCore import QLibraryInfo, QLocale, QSettings, QTranslator
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from chalkproof.gui.theme.fonts import interface_font
from chalkproof.gui.words import interface_language
from chalkproof.system.language import Words

# Each is named in itself, so that it can be found by someone who cannot read the other.
LANGUAGES = {
    "system": Words("Follow the system", "跟随系统"),
    "en": Words("English", "English"),
    "zh": Words("简体中文", "简体中文"),
}
_KEY = "language"
_LOCALES = {"en": "en_GB", "zh": "zh_CN"}


def chosen_language(memory: QSettings) -> str:
    remembered = str(memory.value(_KEY))
    return remembered if remembered in LANGUAGES else "system"


def choose_language(memory: QSettings, choice: str) -> None:
    memory.setValue(_KEY, choice)
    QLocale.setDefault(QLocale.system())


def speak(application: QApplication, choice: str) -> None:
    if choice not in ("system", interface_language()):
        QLocale.setDefault(QLocale(_LOCALES[choice]))
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.deleteLater()
    if interface_language() == "zh":
        # Qt's own words, in file dialogs and the menus of text fields.
        translator = QTranslator(application)
        translator.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        application.installTranslator(translator)
    application.setFont(interface_font(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)))

"""The interface's typeface: the system's own, unless the system has made no choice."""

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo

from chalkproof.gui.words import interface_language
from chalkproof.system.folders import resource

_LEAST_POINT_SIZE = 10.0
# What fontconfig falls back on. It is so wide that the panes are cramped on a small screen.
_LAST_RESORT = "DejaVu Sans"
_STAND_INS = ("Inter", "Noto Sans", "Cantarell", "Liberation Sans")
_STAND_IN_POINT_SIZE = 10.5
# Left to Qt, Chinese may be drawn with the Japanese forms of its characters.
_CHINESE = ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC")


def add_bundled_font() -> None:
    """The self-contained app for Linux carries a Chinese font, for a system that has none."""
    bundled = resource("fonts", "NotoSansCJK-Regular.ttc")
    if bundled.exists() and not any(map(QFontDatabase.hasFamily, _CHINESE)):
        QFontDatabase.addApplicationFont(str(bundled))


def interface_font(system: QFont) -> QFont:
    installed, families, least = set(QFontDatabase.families()), [system.family()], _LEAST_POINT_SIZE
    chinese = [family for family in _CHINESE if family in installed]
    if QFontInfo(system).family() == _LAST_RESORT:
        stand_ins = chinese if interface_language() == "zh" else [each for each in _STAND_INS if each in installed]
        if stand_ins:
            families, least = stand_ins[:1], _STAND_IN_POINT_SIZE
    font = QFont(system)
    font.setFamilies([*families, *chinese])
    font.setPointSizeF(max(system.pointSizeF(), least))
    return font

import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QComboBox, QHeaderView

from chalkproof.gui.theme.colours import DARK, LIGHT, colours
from chalkproof.gui.widgets.banner import Message
from tests.support.window import TRIANGLE


def test_nothing_slow_is_imported_before_the_window_shows():
    script = (
        "import sys; from chalkproof.gui.application import MainWindow, QApplication\n"
        "application = QApplication([]); window = MainWindow(); window.show(); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "chalkproof.gui.window" in loaded
    assert not {"pydantic", "numpy", "PIL", "typst", "sympy", "requests", "keyring", "onnxruntime"} & set(loaded)


def test_it_fits_a_small_laptop(solved):
    least = solved.window.minimumSizeHint()
    assert least.width() <= 1280
    assert least.height() <= 680


def test_a_notice_under_the_welcome_does_not_make_the_window_taller(user):
    before = user.window.height()
    user.window.session.tell(Message("bad", "failed", "A title", "A line\n" * 8))
    user.wait()
    assert user.window.minimumSizeHint().height() <= before


def test_every_control_has_a_name_and_no_keys_are_bound_twice(solved):
    kinds = (QAbstractButton, QComboBox, QAbstractScrollArea)
    controls = [each for kind in kinds for each in solved.window.findChildren(kind) if each.isVisible()]
    named = [each.accessibleName() or each.property("text") for each in controls if not isinstance(each, QHeaderView)]
    assert len(named) > 20
    assert all(named)
    keys = [keys.toString() for each in solved.window.findChildren(QAction) for keys in each.shortcuts()]
    assert len(keys) == len(set(keys))


def test_the_window_speaks_chinese_on_a_chinese_system(warm_worker, open_window):
    QLocale.setDefault(QLocale("zh_CN"))
    user = open_window()
    user.paste(TRIANGLE)
    assert user.verdict == "已验证"
    assert "Chalkproof" in user.window.windowTitle()


def test_the_chosen_appearance_is_remembered(user, open_window):
    user.window.session.theme.choose("dark")
    assert user.window.grab().toImage().pixelColor(5, 300) == QColor(DARK.window)
    assert open_window().window.session.theme.appearance == "dark"
    user.window.session.theme.choose("light")
    assert colours() is LIGHT


def luminance(colour):
    channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_all_text_has_the_contrast_that_wcag_asks(theme):
    pairs = [(theme.ink(tone), theme.wash(tone)) for tone in ("good", "warning", "bad", "neutral", "accent")]
    pairs += [(theme.muted, theme.card), (theme.muted, theme.window), (theme.on_accent, theme.accent)]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair

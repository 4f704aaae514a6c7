import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QColor

from chalkproof.gui.paper.wording import STANDINGS
from chalkproof.gui.theme.colours import DARK, LIGHT, colours
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.widgets.splitter import Splitter
from chalkproof.spec.report import VERDICT_NAMES
from tests.support.window import TRIANGLE


def test_nothing_slow_is_imported_before_the_window_shows():
    script = (
        "import sys; from chalkproof.gui.application import MainWindow, QApplication\n"
        "application = QApplication([]); window = MainWindow(); window.show(); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "chalkproof.gui.window" in loaded
    assert not {"pydantic", "numpy", "PIL", "typst", "sympy", "requests", "keyring", "onnxruntime"} & set(loaded)


def test_a_notice_under_the_welcome_does_not_make_the_window_taller(user):
    before = user.window.height()
    user.window.session.tell(Message("bad", "failed", "A title", "A line\n" * 8))
    user.wait()
    assert user.window.minimumSizeHint().height() <= before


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
    pairs += [(theme.ink(tone), theme.card) for tone in ("good", "warning", "bad", "neutral", "accent")]
    pairs += [(ink, theme.wash(tone)) for ink in (theme.text, theme.muted) for tone in ("accent", "warning", "bad")]
    pairs += [(theme.text, theme.selection), (theme.good, theme.accent_wash), (theme.muted, theme.hover)]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_each_verdict_has_an_icon_of_its_own():
    icons = [look.icon for standing, look in STANDINGS.items() if standing in VERDICT_NAMES]
    assert len(set(icons)) == len(VERDICT_NAMES)


def test_a_divider_is_remembered_without_a_proper_close(user, open_window):
    user.press("Alt+3")
    divider = user.window.pages.page.findChild(Splitter)
    user.drag(divider.handle(1), divider.handle(1).rect().center(), (-120, 0))
    second = open_window()
    second.press("Alt+3")
    assert second.window.pages.page.findChild(Splitter).sizes() == divider.sizes()

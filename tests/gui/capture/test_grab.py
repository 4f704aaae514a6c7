from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtTest import QTest

from chalkproof.gui.capture.grab import Still
from tests.support.window import LEFT


def test_a_region_of_a_dense_screen_keeps_all_its_pixels(qtbot, qapp):
    screen = qapp.primaryScreen()
    shot = QPixmap(screen.size() * 2)
    shot.fill(Qt.GlobalColor.white)
    with QPainter(shot) as painter:
        painter.fillRect(200, 100, 100, 60, Qt.GlobalColor.red)
    still = Still(screen, shot)
    qtbot.addWidget(still)
    still.show()
    with qtbot.waitSignal(still.chosen) as chosen:
        QTest.mousePress(still, LEFT, pos=QPoint(149, 79))
        QTest.mouseMove(still, QPoint(100, 50))
        QTest.mouseRelease(still, LEFT, pos=QPoint(100, 50))
    image = chosen.args[0]
    assert image.size().toTuple() == (100, 60)
    assert image.pixelColor(0, 0) == image.pixelColor(99, 59) == Qt.GlobalColor.red


def test_on_wayland_it_says_what_to_do_instead(user, monkeypatch):
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")
    user.click("Grab screen")
    assert "Wayland" in user.notice

"""Copying a formula or a figure for another program."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction, QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from chalkproof.diagrams.png import to_png
from chalkproof.diagrams.scene import Scene
from chalkproof.diagrams.svg import to_svg
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.widgets.controls import action
from chalkproof.gui.words import say
from chalkproof.spec.prose import runs
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words
from chalkproof.typesetting.mathml import maths_to_mathml

_DPI, _INCHES_A_METRE = 300, 39.37
_NO_FORMULA = Words("Select a formula first, or right-click on one.", "请先选中一个公式，或在公式上点击右键。")


def formula_commands(session: Session, parent: QWidget, selected_prose: Callable[[], str]) -> list[QAction]:
    def copy(write: Callable[[str], str]) -> None:
        if not (formulas := [run.text for run in runs(selected_prose()) if run.is_maths]):
            session.tell(Message("neutral", "note", text=say(_NO_FORMULA)))
            return
        try:
            QGuiApplication.clipboard().setText(write(r" \quad ".join(formulas)))
        except ChalkproofError as error:
            session.refuse(error)
        else:
            session.tell(Message("good", "passed", say(Words("Formula copied", "已复制公式"))))

    return [
        action(parent, Words("Copy formula as LaTeX", "复制公式为 LaTeX"), partial(copy, str)),
        action(
            parent, Words("Copy formula for Word (MathML)", "复制公式到 Word（MathML）"), partial(copy, maths_to_mathml)
        ),
    ]


def figure_commands(session: Session, parent: QWidget, on_show: Callable[[], Scene]) -> list[QAction]:
    def copy(make: Callable[[Scene], bytes], wrap: Callable[[bytes], QMimeData]) -> None:
        def offer(data: bytes) -> None:
            QGuiApplication.clipboard().setMimeData(wrap(data))
            session.tell(Message("good", "passed", say(Words("Figure copied", "已复制图形"))))

        session.background.run(partial(make, on_show()), offer)

    as_png, as_svg = (
        partial(copy, partial(to_png, dpi=_DPI), _png),
        partial(copy, lambda scene: to_svg(scene).encode(), _svg),
    )
    return [
        action(parent, Words("Copy figure as PNG", "复制图形为 PNG"), as_png),
        action(parent, Words("Copy figure as SVG", "复制图形为 SVG"), as_svg),
    ]


def _png(data: bytes) -> QMimeData:
    image, mime = QImage.fromData(data), QMimeData()
    # So that it is pasted at its size on paper.
    image.setDotsPerMeterX(round(_DPI * _INCHES_A_METRE))
    image.setDotsPerMeterY(round(_DPI * _INCHES_A_METRE))
    mime.setImageData(image)
    return mime


def _svg(data: bytes) -> QMimeData:
    mime = QMimeData()
    mime.setData("image/svg+xml", data)
    mime.setText(data.decode())
    return mime

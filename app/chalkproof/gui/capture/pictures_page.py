"""The problem's pictures, one at a time, with the tools to turn, crop, leaf through and remove them."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QSpinBox, QWidget

from chalkproof.gui.background import Latest
from chalkproof.gui.capture.doubts import CONFIRM, alternatives_to, confirm
from chalkproof.gui.capture.intake import with_pictures
from chalkproof.gui.capture.picture_view import Decoded, PictureView, decode_for_view
from chalkproof.gui.prose.plain import plain
from chalkproof.gui.session import Session, Spotlight
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import (
    STRETCH,
    action,
    button,
    column,
    label,
    row,
    verbatim,
)
from chalkproof.gui.words import say
from chalkproof.spec import Picture, Region
from chalkproof.system.language import Words

_ROTATE, _CROP = Words("Rotate", "旋转"), Words("Crop", "裁剪")
_REMOVE, _PAGE = Words("Remove this picture", "移除这张图片"), Words("Page", "页码")
_HOW_TO_CROP = Words("Drag, or use arrows and Enter", "拖动框选，或用方向键和回车键")
_WHOLE = Words("Whole picture", "整张图片")


class PicturesPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._document, self._decoding = session.document, Latest(session.background)
        self._home, self._index, self._count = self._document.snapshot.home, 0, 0
        self._shown: Picture | None = None
        self._decoded = Decoded((), 1)
        self._lit: Region | None = None
        self.view = PictureView()
        self.view.setAccessibleName(say(Words("Picture of the problem", "题目图片")))
        self.rotate = action(self, _ROTATE, self._rotate, icon="rotate", keys="Ctrl+]")
        self.crop = action(self, _CROP, self._toggle_crop, icon="crop", keys="Ctrl+K", checkable=True)
        self.remove = action(self, _REMOVE, self._remove, icon="remove")
        self.page = QSpinBox(minimum=1)
        self.page.setKeyboardTracking(False)
        self._lay_out()
        self.page.valueChanged.connect(lambda page: self._change(_PAGE, page=page - 1, crop=None))
        self.view.cropped.connect(self._crop_to)
        self.view.doubt_clicked.connect(self._offer_readings)
        self._document.changed.connect(self._refresh)
        session.pointed_at.connect(self._light)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.crop.isChecked():
            self.crop.trigger()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        self._position = label(look="muted")
        back = action(self, Words("Previous picture", "上一张图片"), partial(self._leaf, -1), icon="chevron-left")
        on = action(self, Words("Next picture", "下一张图片"), partial(self._leaf, 1), icon="chevron-right")
        self._leafer = strip("bare", row(button(back), self._position, button(on), spacing=0))
        self.page.setAccessibleName(say(_PAGE))
        self._pager = strip("bare", row(6, label(say(_PAGE), look="muted"), self.page))
        hint = label(say(_HOW_TO_CROP), look="muted", wrap=True)
        whole = button(action(self, _WHOLE, partial(self._crop_to, None)), text=True)
        self._crop_bar = strip("footer", row(6, hint, whole, margins=(6, 4)))
        self._leaf_bar = strip("footer", row(self._leafer, STRETCH, self._pager, margins=(6, 4)))
        self.setLayout(column(self.view, self._crop_bar, self._leaf_bar, spacing=0))

    def _refresh(self) -> None:
        pictures = self._document.work.pictures
        if self._document.snapshot.home is not self._home:
            self._home, self._count = self._document.snapshot.home, -1
        if len(pictures) != self._count:
            # A picture that has just been added is the one to look at.
            self._index = len(pictures) - 1 if 0 < self._count < len(pictures) else self._main_picture()
            self._count = len(pictures)
        before, self._shown = self._shown, pictures[self._index] if pictures else None
        if self._shown != before:
            self._decode(before)
        for tool in (self.rotate, self.crop, self.remove):
            tool.setEnabled(bool(pictures))
        self._mark()
        self._show_bars()

    def _main_picture(self) -> int:
        """Where the problem itself begins: an instruction that it shares with others may come first."""
        work = self._document.work
        starts = (region.picture for region in (work.problem.regions if work.problem else ()))
        return next((index for index in starts if index < len(work.pictures)), 0)

    def _decode(self, before: Picture | None) -> None:
        picture = self._shown
        self.crop.setChecked(False)
        self.view.set_cropping(False)
        if picture and before and picture == before.but(crop=picture.crop):
            self._display(self._decoded)
            return
        self._decoding.drop()
        self._display(Decoded((), self._decoded.pages if picture and before and picture.data is before.data else 1))
        if picture:
            self._decoding.run(partial(decode_for_view, picture), self._display)

    def _display(self, decoded: Decoded) -> None:
        self._decoded = decoded
        self.view.display(decoded.levels, self._shown.crop if self._shown else None)
        self.page.blockSignals(True)
        self.page.setMaximum(decoded.pages)
        self.page.setSuffix(f" / {decoded.pages}")
        self.page.setValue(self._shown.page + 1 if self._shown else 1)
        self.page.blockSignals(False)
        self._show_bars()

    def _show_bars(self) -> None:
        self._position.setText(f"{self._index + 1} / {self._count}")
        self._leafer.setVisible(self._count > 1)
        self._pager.setVisible(self._decoded.pages > 1)
        self._crop_bar.setVisible(self.crop.isChecked())
        self._leaf_bar.setVisible(not self.crop.isChecked() and max(self._count, self._decoded.pages) > 1)

    def _mark(self) -> None:
        problem = self._document.work.problem
        doubts = [each.region for each in problem.uncertainties if each.region] if problem else []
        lit = self._lit if self._lit and self._lit.picture == self._index else None
        self.view.mark([region for region in doubts if region.picture == self._index], lit)

    def _offer_readings(self, region: Region, place: QPoint) -> None:
        problem = self._document.work.problem
        if doubt := next((each for each in problem.uncertainties if each.region == region), None) if problem else None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(verbatim(plain(doubt.message))).setEnabled(False)
            menu.addActions([action(menu, each.words, each.perform) for each in alternatives_to(doubt, self._document)])
            menu.addSeparator()
            menu.addAction(action(menu, CONFIRM, partial(confirm, doubt, self._document)))
            menu.popup(place)

    def _light(self, spotlight: Spotlight) -> None:
        self._lit = spotlight.region
        if self._lit and self._lit.picture < self._count:
            self._index = self._lit.picture
        self._refresh()

    def _leaf(self, step: int) -> None:
        self._index = (self._index + step) % self._count
        self._refresh()

    def _toggle_crop(self) -> None:
        self.view.set_cropping(self.crop.isChecked())
        self._show_bars()

    def _crop_to(self, region: Region | None) -> None:
        self.crop.setChecked(False)
        self._toggle_crop()
        self._change(_CROP, crop=region)

    def _rotate(self) -> None:
        if picture := self._shown:
            crop = picture.crop
            turned = (
                crop.but(left=1 - crop.bottom, top=crop.left, right=1 - crop.top, bottom=crop.right) if crop else None
            )
            self._change(_ROTATE, quarter_turns=(picture.quarter_turns + 1) % 4, crop=turned)

    def _change(self, step: Words, **changes: object) -> None:
        if self._shown and (changed := self._shown.but(**changes)) != self._shown:
            self._replace(step, changed)

    def _remove(self) -> None:
        self._replace(_REMOVE)

    def _replace(self, step: Words, *others: Picture) -> None:
        work = self._document.work
        pictures = (*work.pictures[: self._index], *others, *work.pictures[self._index + 1 :])
        self._document.edit(step, with_pictures(work, pictures))

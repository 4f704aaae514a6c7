"""A slider for each number of the figure that can be varied."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QSlider, QWidget

from chalkproof.diagrams.kinds.base import Slider
from chalkproof.diagrams.numerals import round_step
from chalkproof.gui.widgets.controls import label

_MOST_STOPS = 100
_READOUT_WIDTH = 64


class Sliders(QWidget):
    moved = Signal(str, float)
    released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(14, 4, 14, 0)
        self.bars: dict[str, QSlider] = {}
        self._readouts: dict[str, QLabel] = {}
        self._steps: dict[str, float] = {}
        self.hide()

    def present(self, sliders: tuple[Slider, ...]) -> None:
        """A bar that is being held stays under the hand."""
        if list(self.bars) != [slider.name for slider in sliders]:
            self._rebuild(sliders)
        for name, value, low, high in sliders:
            self._readouts[name].setText(f"{name} = {value:.4g}")
            if not (bar := self.bars[name]).isSliderDown():
                step = self._steps[name] = round_step((high - low) / _MOST_STOPS)
                bar.blockSignals(True)
                bar.setRange(round(low / step), round(high / step))
                bar.setValue(round(min(max(value, low), high) / step))
                bar.blockSignals(False)
        self.setVisible(bool(sliders))

    def _rebuild(self, sliders: tuple[Slider, ...]) -> None:
        for widget in (*self.bars.values(), *self._readouts.values()):
            widget.hide()
            widget.deleteLater()
        self.bars = {slider.name: QSlider(Qt.Orientation.Horizontal) for slider in sliders}
        self._readouts = {name: label() for name in self.bars}
        for place, (name, bar) in enumerate(self.bars.items()):
            bar.setAccessibleName(name)
            bar.valueChanged.connect(partial(self._move, name))
            bar.sliderReleased.connect(self.released)
            self._readouts[name].setMinimumWidth(_READOUT_WIDTH)
            self._grid.addWidget(self._readouts[name], place, 0)
            self._grid.addWidget(bar, place, 1)

    def _move(self, name: str, stop: int) -> None:
        self.moved.emit(name, float(f"{stop * self._steps[name]:.12g}"))
        if not self.bars[name].isSliderDown():
            self.released.emit()

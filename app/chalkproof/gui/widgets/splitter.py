"""Panes with dividers that stay where the user puts them."""

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

_GAP = 8


class Splitter(QSplitter):
    def __init__(self, memory: QSettings, name: str, direction: Qt.Orientation, sizes: dict[QWidget, int]) -> None:
        """`sizes` holds each pane with its share, until something is remembered under `name`."""
        super().__init__(direction)
        self._memory, self._name = memory, name
        for index, (pane, size) in enumerate(sizes.items()):
            self.addWidget(pane)
            self.setStretchFactor(index, size)
        self.setSizes(list(sizes.values()))
        if isinstance(state := memory.value(name), QByteArray):
            self.restoreState(state)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setHandleWidth(_GAP)
        self.setChildrenCollapsible(False)
        self.splitterMoved.connect(self._remember)

    @property
    def was_moved(self) -> bool:
        return self._memory.contains(self._name)

    def _remember(self) -> None:
        self._memory.setValue(self._name, self.saveState())

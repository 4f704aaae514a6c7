"""Says which rule chose the figure, and lets the user overrule it."""

from PySide6.QtWidgets import QComboBox, QFrame

from chalkproof.gui.inspector.names import name_of
from chalkproof.gui.prose.plain import plain
from chalkproof.gui.session import Session
from chalkproof.gui.widgets.controls import label, row
from chalkproof.gui.words import say
from chalkproof.spec import Stage
from chalkproof.spec.diagrams import NO_FIGURE
from chalkproof.system.language import Words

_CHOOSE = Words("Choose the figure", "选择图形")


class FigureChoice(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._document, self._runner = session.document, session.runner
        self.kinds, self.reason = QComboBox(), label(look="muted", wrap=True)
        self.kinds.setAccessibleName(say(_CHOOSE))
        self.kinds.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.kinds.activated.connect(self._choose)
        line = row(self.reason, self.kinds, spacing=10, margins=(12, 6))
        line.setStretchFactor(self.reason, 1)
        self.setProperty("look", "header")
        self.setLayout(line)
        self._document.changed.connect(self._refresh)
        self._runner.toggled.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        work = self._document.work
        self.setVisible(bool(work.decision and work.decision.choices))
        if not work.decision:
            return
        self.reason.setText(plain(" ".join(work.decision.rules)))
        self.reason.setToolTip(plain(work.decision.role))
        self.kinds.clear()
        self.kinds.addItem(say(Words("Automatic", "自动")))
        for kind in work.decision.choices:
            self.kinds.addItem(name_of(kind), kind)
        self.kinds.addItem(say(Words("No figure", "不作图")), NO_FIGURE)
        self.kinds.setCurrentIndex(max(0, self.kinds.findData(work.figure_choice)))
        self.kinds.setEnabled(not self._runner.running)

    def _choose(self) -> None:
        work, choice = self._document.work, self.kinds.currentData()
        if choice != work.figure_choice:
            self._document.edit(_CHOOSE, work.edited(Stage.DECIDE, figure_choice=choice))

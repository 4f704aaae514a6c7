"""The status bar: how far the run has come, and which engine it uses at what cost."""

from __future__ import annotations

import html
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStatusBar

from chalkproof.gui.session import Session
from chalkproof.gui.shell.commands import Commands
from chalkproof.gui.shell.engines import Engines
from chalkproof.gui.theme.icons import give_icon
from chalkproof.gui.widgets.card import strip
from chalkproof.gui.widgets.controls import STRETCH, action, button, label, row, verbatim
from chalkproof.gui.widgets.glyph import Glyph
from chalkproof.gui.words import say
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.spec import Usage, Work

_STAGES = {
    "recognise": Words("Read", "读题"),
    "decide": Words("Decide", "判断"),
    "plan": Words("Plan", "构图"),
    "render": Words("Draw", "作图"),
    "solve": Words("Solve", "求解"),
    "validate": Words("Check", "核验"),
    "grade": Words("Mark", "评阅"),
    "revise": Words("Revise", "修订"),
}
_STATES = {
    "waiting": ("waiting", "disabled", Words("waiting", "等待中")),
    "started": ("working", "accent", Words("running", "进行中")),
    # Grey, because green is kept for what has been verified.
    "done": ("tick", "muted", Words("done", "已完成")),
    "skipped": ("skipped", "disabled", Words("not needed", "无需进行")),
    "failed": ("failed", "bad", Words("failed", "失败")),
}


class StatusBar(QStatusBar):
    def __init__(self, session: Session, commands: Commands, engines: Engines) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session, self._engines = session, engines
        self.glyphs = {stage: Glyph("waiting", 15) for stage in _STAGES}
        stages = (row(self.glyphs[stage], label(say(_STAGES[stage]), look="muted"), spacing=4) for stage in _STAGES)
        self._stages = strip("bare", row(*stages, spacing=14))
        self.cancel = button(commands.cancel, text=True, look="link")
        self.usage = label(look="muted")
        self.engine = action(self, Words("Engine", "引擎"), engines.open_settings)
        self._engine_button = button(self.engine, text=True, look="quiet")
        self.problem_status = strip("bare", row(self._stages, self.cancel, self.usage, spacing=12))
        line = row(self.problem_status, STRETCH, self._engine_button, spacing=12, margins=(12, 0))
        holder = strip("bare", line)
        holder.setMinimumHeight(26)
        self.addPermanentWidget(holder, 1)
        session.runner.toggled.connect(self._refresh)
        session.document.changed.connect(self._refresh)
        engines.changed.connect(self._show_engine)
        self._refresh()

    def _refresh(self) -> None:
        snapshot = self._session.document.snapshot
        self._stages.setVisible(not snapshot.is_empty)
        self.cancel.setVisible(self._session.runner.running)
        self.usage.setVisible(not snapshot.is_empty)
        if not snapshot.is_empty:
            self.usage.setText(_spent(snapshot.work.usage))
            self._show_stages(snapshot.work)

    def _show_stages(self, work: Work) -> None:
        for stage, glyph in self.glyphs.items():
            icon, ink, words = _STATES[self._state(work, stage)]
            glyph.change(icon, ink)
            glyph.setAccessibleName(f"{say(_STAGES[stage])}: {say(words)}")
            glyph.setToolTip(glyph.accessibleName())

    def _state(self, work: Work, stage: str) -> str:
        """From the work itself, so that it is as true after Undo as after a run."""
        order = list(_STAGES)
        if work.stale_from and order.index(stage) >= order.index(work.stale_from):
            return "started" if self._session.runner.running and stage == work.stale_from else "waiting"
        if any(setback.stage == stage for setback in work.setbacks):
            return "failed"
        made = (work.problem, work.decision, work.diagram, work.diagram, work.solution)
        return "done" if (*made, work.report, work.exam, work.revisions)[order.index(stage)] else "skipped"

    def _show_engine(self) -> None:
        if engine := self._engines.in_use:
            self.engine.setText(verbatim(engine.summary))
            self.engine.setToolTip(f"<p>{html.escape(engine.destination)}</p>")
            give_icon(self.engine, engine.icon)
            self._engine_button.setAccessibleName(engine.summary)
            self._engine_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)


def _spent(usage: Usage) -> str:
    calls, sent, received = usage.calls, usage.input_tokens, usage.output_tokens
    words = Words(
        f"{calls} {'call' if calls == 1 else 'calls'} · {sent:,} tokens in, {received:,} out",
        f"调用 {calls} 次 · 输入 {sent:,}、输出 {received:,} 词元",
    )
    return say(words) if calls else ""

"""Where the problem stands, in one message: the verdict if it may be quoted, and otherwise why not."""

from collections.abc import Callable
from functools import partial

from chalkproof.gui.prose.plain import plain
from chalkproof.gui.theme.colours import Tone
from chalkproof.gui.widgets.banner import Message, Offer
from chalkproof.gui.words import say
from chalkproof.spec import Stage, Verdict, Work
from chalkproof.spec.report import VERDICT_MEANINGS, VERDICT_NAMES
from chalkproof.system.language import Words

VERDICT_LOOKS: dict[Verdict, tuple[Tone, str]] = {
    "verified": ("good", "passed"),
    "partly_checked": ("warning", "partly"),
    "unchecked": ("neutral", "unknown"),
    "contradicted": ("bad", "failed"),
}
_FAILURES = {
    Stage.RECOGNISE: Words("The problem could not be read", "未能读出题目"),
    Stage.SOLVE: Words("The problem could not be solved", "未能求解"),
    Stage.VALIDATE: Words("The answer could not be checked", "未能核验答案"),
}
_STALE = Words("Out of date", "已过期")
_NO_QUESTION = Words(
    "No question was found. Compare the reading with the problem, and correct its statement.",
    "没有找到所求。请对照原题检查读题结果，并修改题干。",
)
_CORRECTED = Words(" The givens are as you edited them.", "已知条件以你修改后的为准。")
_DOUBTS = Words(" See “Needs a look” in the reading.", "请查看读题结果中的“需要确认”。")


def standing(work: Work, running: bool, rerun: Callable[[Stage], object]) -> Message:
    if work.stale_from:
        return _pending(work, work.stale_from, running, rerun)
    setback = next((each for each in work.setbacks if each.stage in _FAILURES), None)
    if setback and work.verdict != "contradicted":
        again = Offer(Words("Try again", "重试"), partial(rerun, setback.stage))
        return Message("bad", "warning", say(_FAILURES[setback.stage]), plain(setback.message), (again,))
    meaning = say(VERDICT_MEANINGS[work.verdict])
    if work.problem and not work.problem.questions:
        meaning = say(_NO_QUESTION)
    elif work.problem and work.problem.uncertainties:
        meaning += say(_DOUBTS)
    if work.problem and (work.problem.corrections or any(fact.origin == "user" for fact in work.problem.facts())):
        meaning += say(_CORRECTED)
    return Message(*VERDICT_LOOKS[work.verdict], say(VERDICT_NAMES[work.verdict]), meaning)


def _pending(work: Work, stage: Stage, running: bool, rerun: Callable[[Stage], object]) -> Message:
    if running and work.report:
        return Message("neutral", "stale", say(_STALE), say(Words("Checking again…", "正在重新核验…")))
    if running:
        text = Words("The verdict comes once the answer is checked.", "答案核验完毕后给出结论。")
        return Message("neutral", "working", say(Words("Working…", "正在处理…")), say(text))
    if work.report and stage is Stage.VALIDATE:
        text = Words("Changed since the last check.", "上次核验之后有改动。")
        check = Offer(Words("Re-validate (F5)", "重新核验 (F5)"), partial(rerun, stage))
        return Message("warning", "stale", say(_STALE), say(text), (check,))
    go_on = Offer(Words("Continue (F5)", "继续 (F5)"), partial(rerun, stage))
    text = Words("The work is not finished.", "处理尚未完成。")
    return Message("neutral", "skipped", say(Words("Stopped", "已停止")), say(text), (go_on,))

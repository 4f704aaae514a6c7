"""What is said of an attempt. All of it comes from the `Attempt`, so none of it tells the answer."""

from collections.abc import Iterator

from chalkproof.gui.prose.paragraphs import Paragraph, Span
from chalkproof.gui.widgets.banner import Message
from chalkproof.gui.words import say
from chalkproof.spec import Outcome
from chalkproof.spec.marking import Attempt, Feedback, JudgedLine, Standing
from chalkproof.spec.prose import literal
from chalkproof.system.language import Words

KINDS = {"method": Words("Method", "方法分"), "answer": Words("Answer", "答案分")}
_INDENT, _SMALL = 26, 0.9
_OUTCOMES: dict[Outcome, tuple[Words, str]] = {
    "passed": (Words("Follows", "正确"), "good"),
    "failed": (Words("Does not follow", "有误"), "bad"),
    "skipped": (Words("Not checked", "未核验"), "neutral"),
}
_CARRIED = Words("Follows from the slip", "承前正确")
_WITHOUT_A_SLIP: dict[Standing, Words] = {
    "right": Words("The answer is right", "答案正确"),
    "unfinished": Words("No mistake so far, but the answer is not finished", "目前没有错误，但答案还不完整"),
    "unchecked": Words("No mistake was found, and no answer could be checked", "没有发现错误，但没有可核验的答案"),
    "wrong": Words("The answer is not right", "答案不正确"),
}
_NO_FIGURE = Words("The problem's figure is missing, so this is not marked.", "题目缺少所需的图，因此不评分。")
_NO_RUBRIC = Words("No rubric has been confirmed, so there is no score.", "尚未确认评分标准，因此不计分。")
_HELPED = Words("Help was used, so it does not count towards mastery.", "本次作答使用了帮助，不计入掌握度。")


def summary(attempt: Attempt) -> Message:
    feedback, text = attempt.feedback, say(Words(" ", "")).join(map(say, _remarks(attempt)))
    if (place := feedback.first_wrong) is not None:
        title = Words(f"Line {place + 1} does not follow", f"第 {place + 1} 行有误")
        return Message("bad", "failed", say(title), text)
    title = _WITHOUT_A_SLIP[feedback.answer]
    if feedback.answer == "right":
        return Message("good", "passed", say(title), text)
    return Message("warning", "partly", say(title), text)


def score_words(attempt: Attempt) -> Words:
    if not (score := attempt.score):
        return Words("Not scored", "未计分")
    return Words(f"{score[0]} of {score[1]} marks", f"得 {score[0]} 分，满分 {score[1]} 分")


def attempt_paragraphs(attempt: Attempt) -> tuple[Paragraph, ...]:
    return (*_lines(attempt.feedback), *_awards(attempt))


def _remarks(attempt: Attempt) -> Iterator[Words]:
    if attempt.score:
        score = score_words(attempt)
        yield Words(f"{score.en}.", f"{score.zh}。")
    else:
        yield _NO_FIGURE if attempt.feedback.lacks_figure else _NO_RUBRIC
    if waiting := attempt.undecided:
        yield Words(f"Marks left for the teacher: {waiting}.", f"另有 {waiting} 分待老师评定。")
    if attempt.score and attempt.was_helped:
        yield _HELPED
    if unread := sum(line.check.outcome == "skipped" for line in attempt.feedback.lines):
        yield Words(f"Lines not checked: {unread}.", f"有 {unread} 行未核验。")


def _lines(feedback: Feedback) -> Iterator[Paragraph]:
    first = feedback.first_wrong
    for place, line in enumerate(feedback.lines):
        outcome = line.check.outcome
        name, ink = _OUTCOMES[outcome]
        name = _CARRIED if outcome == "passed" and first is not None and place > first else name
        spans = (
            Span(f"{place + 1}.  ", "muted", scale=_SMALL),
            Span(line.shown, scale=1.1),
            Span("    " + say(name), ink, bold=True, scale=0.85),
        )
        yield Paragraph(spans, 12, _INDENT, icon=outcome, icon_ink=ink)
        if outcome == "failed":
            yield Paragraph((Span(line.check.detail),), 6, _INDENT, wash="bad_wash")


def _awards(attempt: Attempt) -> Iterator[Paragraph]:
    awards = attempt.feedback.awards
    if awards:
        yield Paragraph((Span(say(Words("Marks", "得分")), "muted", bold=True, scale=_SMALL),), above=22)
    for place, award in enumerate(awards):
        points = "?" if award.basis == "undecided" else award.points
        lead = Span(f"{say(KINDS[award.kind])}  {points}/{award.out_of}   ", bold=True)
        yield Paragraph((lead, Span(award.reason)), 10, _INDENT, number=f"{place + 1}.")
        if award.line is not None:
            yield _citation(award.line + 1, attempt.feedback.lines[award.line])
        for override in (each for each in attempt.overrides if each.award == place):
            lead = Span(
                f"{say(Words('Teacher', '老师改判'))}  {override.points}/{award.out_of}   ", "accent", bold=True
            )
            yield Paragraph((lead, Span(literal(override.note))), 5, _INDENT, wash="accent_wash")


def _citation(number: int, line: JudgedLine) -> Paragraph:
    where = say(Words(f"Line {number}: ", f"第 {number} 行："))
    check = say(_OUTCOMES[line.check.outcome][0])
    spans = Span(where, "muted", scale=_SMALL), Span(line.shown), Span(f"  ·  {check}", "muted", scale=_SMALL)
    return Paragraph(spans, 2, _INDENT)

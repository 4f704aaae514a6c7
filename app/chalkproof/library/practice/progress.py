"""How the pupil is getting on, and the same as a Markdown summary. Neither holds an answer."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from chalkproof.export.markdown import prose_markdown
from chalkproof.library.database import Library
from chalkproof.library.practice.quizzes import MODE_NAMES, Report, past_quizzes, report_of
from chalkproof.library.practice.schedule import Mastery, due_on, mastery_on
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.spec.prose import literal
from chalkproof.system.language import Language, Words

MASTERY_MEANING = Words(
    "Mastery counts only attempts made without help and scored by a confirmed rubric. It fades until you review.",
    "掌握度只统计独立完成、且按已确认的评分标准计分的作答；不复习就会逐渐下降。",
)
_MASTERY_COLUMNS = (Words("Topic", "主题"), Words("Problems", "题数"), Words("Mastery", "掌握度"))
_QUIZ_COLUMNS = (
    Words("Date", "日期"),
    Words("Quiz", "测验"),
    Words("Mode", "模式"),
    Words("Result", "成绩"),
    Words("With help", "有帮助的题数"),
)


class Progress(NamedTuple):
    day: date
    due: list[int]
    mastery: list[Mastery]
    reports: list[Report]
    """The newest first."""


def progress_on(library: Library, day: date, most_reports: int | None = None) -> Progress:
    reports = [report_of(library, quiz) for quiz in past_quizzes(library)[:most_reports]]
    return Progress(day, due_on(library, day), mastery_on(library, day), reports)


def progress_markdown(progress: Progress, language: Language) -> str:
    day, due = progress.day, len(progress.due)
    topics = [(TOPIC_NAMES[each.topic].say(language), each.problems, f"{each.share:.0%}") for each in progress.mastery]
    blocks = (
        Words(f"# Progress on {day}", f"# 学习进度（{day}）").say(language),
        Words(f"Problems due for review: {due}.", f"待复习：{due} 道题。").say(language),
        Words("## Mastery by topic", "## 各主题掌握度").say(language),
        MASTERY_MEANING.say(language),
        "\n".join(_table(_MASTERY_COLUMNS, topics, language)),
        Words("## Quizzes", "## 测验").say(language),
        "\n".join(_table(_QUIZ_COLUMNS, [_quiz_row(report, language) for report in progress.reports], language)),
    )
    return "\n\n".join(blocks) + "\n"


def _quiz_row(report: Report, language: Language) -> tuple[object, ...]:
    quiz, helped = report.quiz, sum(each.was_helped for each in report.results)
    title, mode = prose_markdown(literal(" ".join(quiz.title.split()))), MODE_NAMES[quiz.mode].say(language)
    return date.fromtimestamp(quiz.started_at), title, mode, report.outcome.say(language), helped


def _table(columns: Sequence[Words], rows: Sequence[Sequence[object]], language: Language) -> Iterator[str]:
    if not rows:
        yield Words("None yet.", "暂无。").say(language)
        return
    for cells in ([column.say(language) for column in columns], ["---"] * len(columns), *rows):
        yield f"| {' | '.join(map(str, cells))} |"

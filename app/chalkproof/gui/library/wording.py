"""How an entry of the library is put into words."""

from PySide6.QtCore import QDateTime, QLocale

from chalkproof.gui.listing.lines import Line, glimpse_of
from chalkproof.gui.prose.paragraphs import Paragraph, Span, typeset_all
from chalkproof.gui.report.standing import VERDICT_LOOKS
from chalkproof.gui.words import say
from chalkproof.library.catalogue import Entry
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.spec.report import VERDICT_NAMES
from chalkproof.system.language import Words

DUE_TODAY = Words("Due today", "今日复习")
UNREAD = Words("A picture that has not been read", "尚未读出内容的图片")


def line_of(entry: Entry) -> Line:
    """Slow, since it typesets."""
    span = Span(glimpse_of(entry.statement)) if entry.statement else Span(say(UNREAD), "muted")
    paragraph, verdict = Paragraph((span,)), say(VERDICT_NAMES[entry.verdict])
    tone, icon = VERDICT_LOOKS[entry.verdict]
    return Line(entry.id, paragraph, typeset_all([paragraph]), tone, icon, verdict, particulars(entry), entry.tags)


def particulars(entry: Entry) -> list[str]:
    """Its topic, source and dates."""
    page = say(Words(f", page {entry.page + 1}", f"，第 {entry.page + 1} 页"))
    is_paged = entry.page > 0 or entry.source.lower().endswith(".pdf")
    source = entry.source + page * is_paged or say(Words("Typed", "手动输入"))
    found = [say(TOPIC_NAMES.get(entry.topic, TOPIC_NAMES["other"])), source, day_of(entry.added_at)]
    if entry.due_at is not None:
        found.append(say(due_words(entry.due_at)))
    return found


def due_words(due_at: float) -> Words:
    return Words(f"Due {day_of(due_at)}", f"{day_of(due_at)}复习")


def counted(count: int) -> Words:
    return Words(f"{count:,} problem{'s' * (count != 1)}", f"{count:,} 道题")


def day_of(seconds: float) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(seconds)), say(Words("d MMM yyyy", "yyyy年M月d日")))

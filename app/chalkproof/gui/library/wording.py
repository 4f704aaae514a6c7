"""How an entry of the library is put into words."""

from PySide6.QtCore import QDateTime, QLocale

from chalkproof.gui.words import say
from chalkproof.library.catalogue import Entry
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.spec.prose import literal, runs
from chalkproof.system.language import Words

_GLIMPSE_CHARACTERS = 400
_UNREAD = Words("A picture that has not been read", "尚未读出内容的图片")


def glimpse(entry: Entry) -> str:
    """The start of its statement as one paragraph, never cut inside a formula."""
    prose = ""
    for text, is_maths in runs(entry.statement.replace("\n", " ")):
        if len(prose) < _GLIMPSE_CHARACTERS:
            prose += f"${text}$" if is_maths else literal(text[:_GLIMPSE_CHARACTERS])
    return prose or say(_UNREAD)


def particulars(entry: Entry) -> list[str]:
    """Its topic, source and dates."""
    page = say(Words(f", page {entry.page + 1}", f"，第 {entry.page + 1} 页"))
    is_paged = entry.page > 0 or entry.source.lower().endswith(".pdf")
    source = entry.source + page * is_paged or say(Words("Typed", "手动输入"))
    found = [say(TOPIC_NAMES.get(entry.topic, TOPIC_NAMES["other"])), source, _day(entry.added_at)]
    if entry.due_at is not None:
        found.append(say(Words(f"Due {_day(entry.due_at)}", f"{_day(entry.due_at)}复习")))
    return found


def counted(count: int) -> Words:
    return Words(f"{count:,} problem{'s' * (count != 1)}", f"{count:,} 道题")


def _day(seconds: float) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(seconds)), say(Words("d MMM yyyy", "yyyy年M月d日")))

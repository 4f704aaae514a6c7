"""A problem as a line of the pupil's list: its statement and topic, and not its tags or the name of its file."""

from collections.abc import Sequence

from chalkproof.export.answer_keys import without_key
from chalkproof.gui.library.wording import DUE_TODAY, UNREAD, due_words
from chalkproof.gui.listing.lines import Line, glimpse_of
from chalkproof.gui.prose.paragraphs import Paragraph, Span, typeset_all
from chalkproof.gui.session import Session
from chalkproof.gui.theme.colours import Tone
from chalkproof.gui.words import say
from chalkproof.library.catalogue import Entry, entries
from chalkproof.library.database import Library
from chalkproof.library.practice.confirming import Scoring, scoring_of
from chalkproof.library.practice.days import end_of, today
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.system.language import Words

_SCORINGS: dict[Scoring, tuple[Tone, str, Words]] = {
    "confirmed": ("good", "passed", Words("Scored", "计分")),
    "drafted": ("neutral", "note", Words("Not scored until its rubric is confirmed", "确认评分标准后才计分")),
    "unverified": ("neutral", "note", Words("Not scored: no Verified solution", "没有已验证的解答，不计分")),
}


def lines_for(session: Session, ids: Sequence[int]) -> list[Line]:
    def read(library: Library) -> list[tuple[Entry, Scoring]]:
        return [(entry, scoring_of(library, entry.id)) for entry in entries(library, ids)]

    return [_line(entry, scoring) for entry, scoring in session.shelf.wait_for(read)]


def _line(entry: Entry, scoring: Scoring) -> Line:
    paragraph = Paragraph((Span(glimpse_of(without_key(entry.statement)) or say(UNREAD)),))
    tone, icon, standing = _SCORINGS[scoring]
    particulars = [say(TOPIC_NAMES[entry.topic])]
    if entry.due_at is not None:
        is_due = entry.due_at <= end_of(today())
        particulars.append(say(DUE_TODAY if is_due else due_words(entry.due_at)))
    return Line(entry.id, paragraph, typeset_all([paragraph]), tone, icon, say(standing), particulars)

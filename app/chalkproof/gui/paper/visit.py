"""How the rest of the window sends the user to a paper."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from chalkproof.gui.session import Session
from chalkproof.gui.widgets.banner import Message, Offer
from chalkproof.gui.words import say
from chalkproof.system.language import Words

if TYPE_CHECKING:
    from chalkproof.library.database import Library
    from chalkproof.library.papers.store import Paper

RESUME = Words("Continue", "继续")


class Visit(NamedTuple):
    paper_id: int
    resume: bool = False
    """Whether its queue is to run."""
    excerpt_id: int | None = None
    """The problem to choose."""


def visit(session: Session, wish: Visit) -> None:
    session.go_to("paper", wish)


def offer_to_resume(session: Session) -> None:
    """It is only offered, since the engine in use may be one that sends the pictures away and charges for it."""

    def offer(papers: "list[Paper]") -> None:
        if papers and not papers[0].is_finished:
            resume = Offer(RESUME, partial(visit, session, Visit(papers[0].id, resume=True)))
            title = say(Words("A paper was left unfinished", "有一份试卷尚未处理完"))
            session.tell(Message("accent", "paper", title, papers[0].name, (resume,)))

    # Whatever is wrong with the library is told when something is saved.
    session.shelf.run(_papers, offer, lambda _: None)


def _papers(library: "Library") -> "list[Paper]":
    from chalkproof.library.papers.store import all_papers

    return all_papers(library)

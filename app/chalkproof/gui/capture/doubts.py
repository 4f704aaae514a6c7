"""The ways to settle a doubt, which the scan and the reading both offer. Each is an edit, so solving follows."""

from functools import partial

from chalkproof.gui.document.document import Document
from chalkproof.gui.inspector.edits import REMOVE, edited
from chalkproof.gui.prose.plain import plain
from chalkproof.gui.widgets.banner import Offer
from chalkproof.gui.widgets.controls import verbatim
from chalkproof.reading.alternatives import Choice, choices_for, corrected
from chalkproof.spec import Stage, Uncertainty
from chalkproof.system.language import Words

CONFIRM = Words("The reading is right", "读题无误")
_LONGEST_PASSAGE = 32


def alternatives_to(doubt: Uncertainty, document: Document) -> list[Offer]:
    problem = document.work.problem
    choices = choices_for(problem, doubt) if problem else []
    return [Offer(_worded(choice), partial(_choose, doubt, index, document)) for index, choice in enumerate(choices)]


def confirm(doubt: Uncertainty, document: Document) -> None:
    work = document.work
    if work.problem and work.stale_from is not Stage.RECOGNISE and doubt in work.problem.uncertainties:
        address = ("problem", "uncertainties", work.problem.uncertainties.index(doubt))
        document.edit(Words("Confirm the reading", "确认读题"), edited(work, address, REMOVE))


def _choose(doubt: Uncertainty, index: int, document: Document) -> None:
    """The choice is made anew, since another doubt may have been settled after it was offered."""
    work = document.work
    if work.problem and doubt in work.problem.uncertainties:
        for choice in choices_for(work.problem, doubt)[index : index + 1]:
            document.edit(Words("Correct the reading", "更正读题"), corrected(work, doubt, choice))


def _worded(choice: Choice) -> Words:
    alternative, passage = plain(choice.alternative), plain(choice.passage)
    context = f":  {passage}" if alternative != passage and len(passage) <= _LONGEST_PASSAGE else ""
    shown = verbatim(alternative + context)
    return Words(f"Read as {shown}", f"改为 {shown}")

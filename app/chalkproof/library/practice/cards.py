"""Cards in the text format that Anki imports. The front is the pupil's view; the back holds the solution."""

import base64
import csv
import html
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress

from chalkproof.diagrams.figures import scene_of
from chalkproof.diagrams.png import to_png
from chalkproof.diagrams.scene import Scene
from chalkproof.export.answer_prose import answers_prose
from chalkproof.export.pupil import pupil_view
from chalkproof.library.catalogue import tags_of
from chalkproof.library.database import Library
from chalkproof.library.problems import load_problem
from chalkproof.library.topics import TOPIC_NAMES, topic_of
from chalkproof.spec import Work
from chalkproof.spec.prose import literal, runs
from chalkproof.system.errors import ChalkproofError
from chalkproof.typesetting.converter import maths_to_typst

_HEADERS = ("separator:Tab", "html:true", "notetype:Basic", "tags column:3")
# Anki acts on [sound:…] and [latex], and MathJax on \( unless an element splits it.
_INERT = str.maketrans({"[": "&#91;", "\\": "<span>\\</span>", "\n": "<br>"})


def cards_of(library: Library, ids: Iterable[int]) -> list[tuple[str, str, str]]:
    """Front, back and tags. A card is learnt by heart, so only a Verified problem with all its figures makes one."""
    cards = []
    for problem_id in ids:
        work = load_problem(library, problem_id).as_saved
        if work.verdict == "verified" and (front := _front(work)):
            tags = (
                "Chalkproof",
                TOPIC_NAMES[topic_of(work.problem)].say(work.language),
                *tags_of(library, [problem_id]),
            )
            cards.append((front, "".join(_back(work)), " ".join("_".join(tag.split()) for tag in tags)))
    return cards


def anki_text(cards: Iterable[tuple[str, str, str]]) -> str:
    text = io.StringIO()
    text.writelines(f"#{header}\n" for header in _HEADERS)
    csv.writer(text, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL).writerows(cards)
    return text.getvalue()


def _front(work: Work) -> str:
    view = pupil_view(work)
    if view.lacks_figure and work.pictures and not view.notes:
        return ""
    return "".join(map(_paragraph, (view.statement, *view.notes))) + (_image(view.figure) if view.figure else "")


def _back(work: Work) -> Iterator[str]:
    if work.problem and (solution := work.solution):
        for part, question in enumerate(work.problem.questions):
            answers = answers_prose(solution.answers_to(part), work.language)
            if heading := f"{literal(question.label)} {answers}".strip():
                yield f"<p><b>{_html(heading)}</b></p>"
            for step in solution.steps_of(part):
                yield f"<p>{_html(step.content)}<br><small>{_html(step.reason)}</small></p>"
    if work.diagram:
        yield _image(scene_of(work.diagram))


def _paragraph(prose: str) -> str:
    return f"<p>{_html(prose)}</p>"


def _html(prose: str) -> str:
    return "".join(_maths(text) if is_maths else _text(text) for text, is_maths in runs(prose))


def _text(text: str) -> str:
    return html.escape(text, quote=False).translate(_INERT)


def _maths(latex: str) -> str:
    """Only what our own converter knows is handed to MathJax, which has commands for links and styles too."""
    with suppress(ChalkproofError):
        maths_to_typst(latex)
        return rf"\({html.escape(latex, quote=False).replace('[', '&#91;')}\)"
    return _text(latex)


def _image(scene: Scene) -> str:
    """Within the field, so that there are no media files to copy."""
    data = base64.b64encode(to_png(scene)).decode()
    return f'<img width="{scene.box.width:.0f}" src="data:image/png;base64,{data}">'

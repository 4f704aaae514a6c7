"""All that a pupil may see of a problem. It is copied field by field, so whatever is added to a Work stays out."""

import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from chalkproof.diagrams.figures import scene_of
from chalkproof.diagrams.scene import Label, Scene, Shape
from chalkproof.export.answer_keys import without_key
from chalkproof.export.formal_prose import formal_prose
from chalkproof.export.given_graphs import given_chart, given_curves, given_points, points_to_a_figure
from chalkproof.export.statement import listed_apart
from chalkproof.reading.pictures import crop_edges, decode
from chalkproof.spec import DiagramSpec, Fact, ProblemSpec, Stage, Status, Work
from chalkproof.spec.diagrams.apparatus import Apparatus
from chalkproof.spec.diagrams.geometry import GeometryDiagram
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_FIGURE = Words("The problem's figure", "题目的图")
_ROLES = {
    "main",
    "auxiliary",
    "given",
    "asked",
    "shade",
    "paper",
    "axis",
    "grid",
    *(f"series_{n}" for n in range(1, 5)),
    *(f"curve_{n}" for n in range(2, 5)),
}
_BEFORE_THE_FIGURE = (Stage.RECOGNISE, Stage.DECIDE, Stage.PLAN)


@dataclass(frozen=True)
class PupilView:
    language: Language
    number: str
    statement: str
    """Prose, with its parts and options."""
    notes: tuple[str, ...] = ()
    """Prose: the givens that the statement does not show, which a printed figure held or the user corrected."""
    figure: Scene | None = None
    lacks_figure: bool = False
    """The problem needs a figure, and there is none that is sure to hold no answer."""
    asks_for_a_sketch: bool = False


def pupil_view(work: Work) -> PupilView:
    if not (problem := work.problem):
        return PupilView(work.language, "", without_key(literal(work.statement)))
    diagram = None if work.stale_from in _BEFORE_THE_FIGURE else work.diagram
    figure = _figure(diagram, problem, work.language) if diagram else None
    return PupilView(
        language=work.language,
        number=problem.number,
        statement="\n".join((without_key(problem.text), *listed_apart(problem))),
        notes=tuple(note.say(work.language) for note in _notes(problem)),
        figure=figure,
        lacks_figure=not figure and _needs_a_figure(problem, work.status),
        asks_for_a_sketch=asks_for_a_sketch(problem),
    )


def asks_for_a_sketch(problem: ProblemSpec) -> bool:
    return any(question.task == "sketch" for question in problem.questions)


def _needs_a_figure(problem: ProblemSpec, status: Status) -> bool:
    """A picture that the statement never mentions is only an illustration, if the words alone were enough."""
    return points_to_a_figure(problem) or (bool(problem.figures) and status != "ok")


def printed_figures(work: Work) -> list[bytes]:
    """The figures cut from the scan, as PNG. They may be written on, so the user must be able to decline them."""
    found = []
    for region in work.problem.figures if work.problem else ():
        if region.picture < len(work.pictures):
            page, file = decode(work.pictures[region.picture]), io.BytesIO()
            page.crop(crop_edges(page.size, region)).save(file, "PNG")
            found.append(file.getvalue())
    return found


def _notes(problem: ProblemSpec) -> Iterator[Words]:
    given = [fact for fact in problem.facts() if fact not in problem.objects and not _is_asked(fact.formal, problem)]
    if drawn := _listed([fact for fact in given if fact.origin == "figure"], problem):
        yield Words(f"From the figure: {drawn}", f"由图可知：{drawn}")
    if corrected := _listed([fact for fact in given if fact.origin == "user"], problem):
        yield Words(f"Use these corrected givens: {corrected}", f"请按以下更正后的条件作答：{corrected}")
    for correction in problem.corrections:
        old, new = correction.before, correction.after
        if new is None:
            yield Words(f"Do without {old}.", f"不使用 {old}。")
        else:
            yield Words(f"Use {new} in place of {old}.", f"请将 {old} 改为 {new}。")


def _listed(facts: list[Fact], problem: ProblemSpec) -> str:
    return ", ".join(formal_prose(fact.formal, problem) for fact in facts)


def _is_asked(formal: str, problem: ProblemSpec) -> bool:
    """A "given" that says what is asked for is an answer that someone wrote on the figure."""
    subject, _, value = (side.strip() for side in formal.partition("="))
    is_a_value = value[:1].isdigit() and not any(symbol in value for symbol in problem.symbols)
    return is_a_value and any(subject in question.targets for question in problem.questions)


def _plane_figure(diagram: GeometryDiagram, problem: ProblemSpec) -> GeometryDiagram:
    return GeometryDiagram(
        points=diagram.points,
        unknowns=diagram.unknowns,
        objects=diagram.objects,
        relations=tuple(each for each in diagram.relations if not _is_asked(each, problem)),
        rounded=diagram.rounded,
        targets=diagram.targets,
        label_places=diagram.label_places,
        frame=diagram.frame,
    )


def _apparatus(diagram: Apparatus, problem: ProblemSpec) -> Apparatus:
    givens = tuple(each for each in diagram.givens if not _is_asked(each, problem))
    return diagram.but(givens=givens, results=(), trials=())


# An answer can be read off any other kind, such as the place where rays meet. None withholds the figure.
_KINDS: dict[str, Callable[[Any, ProblemSpec], Any]] = {
    "geometry": _plane_figure,
    "force": _apparatus,
    "circuit": _apparatus,
    "function": given_curves,
    "coordinate": given_points,
    "chart": given_chart,
}


def _figure(diagram: DiagramSpec, problem: ProblemSpec, language: Language) -> Scene | None:
    tasks = {question.task for question in problem.questions}
    # Arrows and wires would settle a question in words, such as which way a force acts.
    is_telling = asks_for_a_sketch(problem) or (isinstance(diagram, Apparatus) and not tasks <= {"evaluate", "solve"})
    if diagram.kind in _KINDS and not is_telling:
        with suppress(ChalkproofError):
            if given := _KINDS[diagram.kind](diagram, problem):
                return _ink_of(scene_of(given, "question"), language)
    return None


def _ink_of(scene: Scene, language: Language) -> Scene | None:
    """Without its title, tags, names and handles. One that shows anything but the question is withheld whole."""
    if not _ROLES.issuperset([*(shape.role for shape in scene.shapes), *(label.role for label in scene.labels)]):
        return None
    shapes = tuple(Shape(each.path, each.role, each.filled) for each in scene.shapes)
    labels = tuple(Label(each.prose, each.outline, each.corner, each.size, each.role) for each in scene.labels)
    return Scene(_FIGURE.say(language), scene.box, shapes, labels)

"""What the canvas's tools do to a Work. A change to the figure is a change to the problem's givens.

Each function gives the edited Work, the same one if there is nothing to do, or a ChalkproofError that says why not.
"""

import itertools
import string
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from chalkproof.diagrams.kinds.geometry.curves import circle_on
from chalkproof.diagrams.kinds.geometry.figure import Figure, completed, figure_of, frame_round
from chalkproof.diagrams.kinds.geometry.layout import unit
from chalkproof.diagrams.kinds.geometry.parts import drawn_givens, stating
from chalkproof.diagrams.kinds.geometry.scene import scene_of
from chalkproof.diagrams.kinds.geometry.snapping import snapped
from chalkproof.geometry.givens import names_in
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Angle, Length, cross
from chalkproof.geometry.placing import Placer
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Circle, OnCircle
from chalkproof.geometry.relations.lines import Dot, OnSegment, Segment
from chalkproof.geometry.relations.registry import OBJECTS
from chalkproof.geometry.terms import Placement
from chalkproof.geometry.vocabulary import read_formal
from chalkproof.spec import Correction, DiagramSpec, Fact, ProblemSpec, Stage, Work
from chalkproof.spec.diagrams.geometry import GeometryDiagram, LabelPlace
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words
from chalkproof.typesetting.outline import Position

# In Scene units: a new point this near to a line or a circle is put on it.
_ATTRACTION = 7.0
_OUTGROWN = 1.3


def refusal(en: str, zh: str) -> InputError:
    return InputError("edit_refused", Words(en, zh))


def opened(work: Work) -> tuple[ProblemSpec, GeometryDiagram, Figure]:
    if not (work.problem and isinstance(work.diagram, GeometryDiagram)):
        raise refusal("Only a plane figure can be edited.", "只能编辑平面图形。")
    return work.problem, work.diagram, figure_of(work.diagram)


def add_point(work: Work, at: Position) -> Work:
    """It takes the first letter that is free, and stays on any line or circle that it is put on."""
    _, diagram, figure = opened(work)
    place, reach = complex(*figure.viewport.from_scene(at)), _ATTRACTION / figure.viewport.x_scale
    if taken := next((name for name in figure.givens.points if abs(figure.at[name] - place) < reach), None):
        raise refusal(f"The point {taken} is already there.", f"那里已经有点 {taken} 了。")
    in_use = figure.extended(diagram.constructions).givens.points
    names = (letter + suffix for suffix in ("", *(f"_{n}" for n in range(1, 9))) for letter in string.ascii_uppercase)
    name = next(name for name in names if name not in in_use)
    relations = list(itertools.islice(_carriers(figure, name, place, reach), 2)) or [Dot(((name,),))]
    return _with_givens(work, relations, {name: place})


def add_segment(work: Work, start: str, end: str) -> Work:
    drawn = {Length(*pair) for relation in opened(work)[2].givens.relations for pair in relation.segments()}
    return work if Length(start, end) in drawn else _with_givens(work, [Segment(((start, end),))])


def add_circle(work: Work, centre: str, through: str) -> Work:
    figure = opened(work)[2]
    circles = [circle for relation in figure.givens.relations for circle in relation.circles() if circle[0] == centre]
    if any(not figure.is_broken(OnCircle(((through,), circle))) for circle in circles):
        return work
    # A second circle about one centre is named by a point on it.
    plain = [Circle(((centre,),)), OnCircle(((through,), (centre,)))]
    return _with_givens(work, [Circle(((centre, through),))] if circles else plain)


def add_relation(work: Work, text: str) -> Work:
    """The figure moves as little as it must. A relation that conflicts with the givens is refused."""
    problem, _, figure = opened(work)
    formal = text.strip().strip("$").strip()
    if not formal or not isinstance(relation := read_formal(formal), Relation):
        raise refusal("Type a relation, such as AB = AC.", "请输入一个关系，例如 AB = AC。")
    if relation in figure.givens.relations:
        return work
    problem = _given(problem, formal, relation)
    return reworked(work, problem, snapped(figure.extended([formal])))


def delete_point(work: Work, name: str) -> Work:
    """The givens that name it go with it."""
    return _without(work, lambda _, relation: name in relation.names, lambda points: name in points)


def delete_tagged(work: Work, tags: Sequence[str]) -> Work:
    """Every given that a line or a label stands for; or, if there is none, the measure that it shows."""
    _, diagram, figure = opened(work)
    if not (formals := set(tags) & set(figure.givens.formals)):
        if not set(tags) & set(diagram.measures):
            raise refusal("That comes from the question or its solution.", "这是所求或解答的一部分。")
        return work.but(diagram=diagram.but(measures=[each for each in diagram.measures if each not in tags]))
    # A segment's own name is the first of its tags. A label or a mark takes no segment with it.
    segment = () if tags[0] in formals else tags[:2]
    return _without(work, lambda formal, _: formal in formals, lambda points: "".join(points) in segment)


def measure(work: Work, *points: str) -> Work:
    """A length for two points and an angle for three. Measuring the same again takes it away."""
    _, diagram, figure = opened(work)
    wanted = (Length if len(points) == 2 else Angle)(*points)
    others = [formal for formal in diagram.measures if figure.givens.term(formal) != wanted]
    measures = others if len(others) < len(diagram.measures) else [*others, wanted.formal()]
    return work.but(diagram=diagram.but(measures=measures))


def move_label(diagram: DiagramSpec, name: str, offset: Position) -> DiagramSpec:
    """`offset` is from the label's anchor to its centre, in Scene units."""
    if not isinstance(diagram, GeometryDiagram):
        return diagram
    scale = figure_of(diagram).viewport.x_scale
    others = [place for place in diagram.label_places if place.name != name]
    return diagram.but(label_places=[*others, LabelPlace(name=name, dx=offset[0] / scale, dy=-offset[1] / scale)])


def reworked(work: Work, problem: ProblemSpec, figure: Figure, *, solved: bool = False) -> Work:
    """The figure is kept as it is, not planned again. `solved` says that the solution still stands."""
    diagram = _reframed(figure).kept_in(stating(opened(work)[1], problem))
    points = set(figure.givens.points)
    diagram = diagram.but(measures=[each for each in diagram.measures if set(_points_named(each)) <= points])
    if solved and not diagram.other_cases:
        return work.edited(Stage.VALIDATE, problem=problem, diagram=diagram)
    diagram = diagram.but(results=(), refuted=(), constructions=(), other_cases=())
    # A figure that cannot be drawn is refused now, with its cause, rather than leaving the canvas empty.
    scene_of(diagram, "solution")
    return work.edited(Stage.RENDER, problem=problem, diagram=diagram)


def _reframed(figure: Figure) -> Figure:
    """A figure that has far outgrown its frame gets a new one, or its labels would be tiny beside it."""
    frame = frame_round(figure.givens, figure.at)
    grown = replace(figure, frame=frame)
    return grown if figure.viewport.x_scale > _OUTGROWN * grown.viewport.x_scale else figure


def _points_named(formal: str) -> list[str]:
    read = read_formal(formal)
    names = read.names if isinstance(read, Relation) else [n for each in read.quantities() for n in each.names]
    return list(filter(is_point, names))


def _carriers(figure: Figure, name: str, place: complex, reach: float) -> Iterator[Relation]:
    """That the point is on each line or circle near it. Of segments that overlap, the shortest counts."""
    at, directions = figure.at, list[complex]()
    pairs = dict.fromkeys(pair for relation in figure.givens.relations for pair in relation.segments())
    for start, end in sorted(pairs, key=lambda pair: abs(at[pair[0]] - at[pair[1]])):
        along, length = unit(at[end] - at[start]), abs(at[end] - at[start])
        seen = (place - at[start]) / along
        is_near = abs(seen.imag) < reach and 0 < seen.real < length
        if is_near and all(abs(cross(along, other)) > 0.05 for other in directions):
            directions.append(along)
            yield OnSegment(((name,), (start, end)))
    for circle in dict.fromkeys(circle for relation in figure.givens.relations for circle in relation.circles()):
        if circle_on(at, circle).distance(place) < reach:
            yield OnCircle(((name,), circle))


def _given(problem: ProblemSpec, formal: str, relation: Relation) -> ProblemSpec:
    field = "objects" if isinstance(relation, OBJECTS) else "relations"
    return problem.but(**{field: (*getattr(problem, field), Fact(formal=formal, origin="user"))})


def _with_givens(work: Work, relations: Sequence[Relation], places: Placement | None = None) -> Work:
    """For givens that only add to the figure, so that nothing which is already there moves."""
    problem, _, figure = opened(work)
    for relation in relations:
        problem = _given(problem, relation.formal(), relation)
    givens = drawn_givens(problem)
    at = completed(givens, {**figure.at, **(places or {})})
    if places:
        at = Placer(relations, list(at), dict.fromkeys(figure.at, 0.0)).settle(at).at
    return reworked(work, problem, replace(figure, givens=givens, at=at), solved=True)


def _without(work: Work, is_doomed: Callable[[str, Relation], bool], goes: Callable[[Sequence[str]], bool]) -> Work:
    """`goes` tells which of the points and segments of a doomed given go with it. The others stay in the figure."""
    problem, _, figure = opened(work)
    pairs = list(zip(figure.givens.formals, figure.givens.relations, strict=True))
    doomed = {formal: relation for formal, relation in pairs if is_doomed(formal, relation)}
    kept = [relation for formal, relation in pairs if formal not in doomed]

    def spared(facts: Sequence[Fact]) -> list[Fact]:
        return [fact for fact in facts if fact.formal not in doomed]

    printed = (fact.formal for fact in problem.facts() if fact.origin != "user" and fact.formal in doomed)
    corrections = [Correction(before=doomed[formal].wording().say(work.language)) for formal in dict.fromkeys(printed)]
    remains = [Fact(formal=each.formal(), origin="implied") for each in _remains(list(doomed.values()), kept, goes)]
    problem = problem.but(
        objects=[*spared(problem.objects), *remains],
        relations=spared(problem.relations),
        conditions=spared(problem.conditions),
        questions=[question.but(conditions=spared(question.conditions)) for question in problem.questions],
        corrections=[*problem.corrections, *corrections],
    )
    givens = drawn_givens(problem)
    return reworked(work, problem, replace(figure, givens=givens, at=completed(givens, figure.at)))


def _remains(doomed: list[Relation], kept: list[Relation], goes: Callable[[Sequence[str]], bool]) -> list[Relation]:
    drawn = {Length(*pair) for relation in kept for pair in relation.segments()}
    lengths = dict.fromkeys(Length(*pair) for relation in doomed for pair in relation.segments() if not goes(pair))
    remains: list[Relation] = [Segment((length.points,)) for length in lengths if length not in drawn]
    named = names_in((*kept, *remains))
    lone = (name for name in filter(is_point, names_in(doomed)) if name not in named and not goes([name]))
    return [*remains, *(Dot(((name,),)) for name in lone)]

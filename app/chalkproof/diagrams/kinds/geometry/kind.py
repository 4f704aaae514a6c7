"""The kind of figure for plane geometry."""

from collections.abc import Iterable
from dataclasses import replace

from chalkproof.diagrams.kinds.base import Kind, Rule
from chalkproof.diagrams.kinds.geometry.checks import check_figure
from chalkproof.diagrams.kinds.geometry.figure import DRAWN_TOLERANCE, Figure, completed, figure_of, frame_round
from chalkproof.diagrams.kinds.geometry.fixed_points import fixed_points
from chalkproof.diagrams.kinds.geometry.highlights import highlight
from chalkproof.diagrams.kinds.geometry.parts import cases_in_order, drawn_givens, drawn_survey, posed, stating
from chalkproof.diagrams.kinds.geometry.scene import scene_of
from chalkproof.diagrams.kinds.geometry.snapping import no_figure, snapped
from chalkproof.diagrams.kinds.geometry.solution_layer import with_solution
from chalkproof.diagrams.scene import Layer, Scene, Shape
from chalkproof.geometry.conflicts import find_conflict
from chalkproof.geometry.dragging import drag_point
from chalkproof.geometry.effort import Effort
from chalkproof.geometry.givens import Givens, names_in
from chalkproof.geometry.looks import is_cramped
from chalkproof.geometry.placing import has_distinct_points
from chalkproof.geometry.survey import search
from chalkproof.geometry.terms import Placement
from chalkproof.geometry.tidying import tidied
from chalkproof.spec import AnswerSpec, Check, ProblemSpec
from chalkproof.spec.diagrams.geometry import GeometryDiagram
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Position


def _has_a_figure(problem: ProblemSpec) -> bool:
    return problem.type == "geometry" and bool(problem.facts())


class GeometryKind(Kind[GeometryDiagram]):
    name = "geometry"
    rules = (
        Rule(
            _has_a_figure,
            Words("The givens describe a plane figure.", "已知条件描述了一个平面图形。"),
            Words("It shows the givens to scale, and what is asked.", "按比例画出已知条件和所求。"),
        ),
    )

    def plan(self, problem: ProblemSpec) -> GeometryDiagram:
        givens = drawn_givens(problem)
        at = posed(givens.relations, _placed(givens, problem), problem)
        rounded = drawn_survey(problem).rounded
        diagram = GeometryDiagram(
            points=(),
            rounded=tuple(
                f for f, relation in zip(givens.formals, givens.relations, strict=True) if relation in rounded
            ),
            language=problem.language,
        )
        return Figure(givens, at, frame_round(givens, at)).kept_in(stating(diagram, problem))

    def with_solution(self, diagram: GeometryDiagram, problem: ProblemSpec, solution: AnswerSpec) -> GeometryDiagram:
        return with_solution(diagram, problem, solution)

    def scene(self, diagram: GeometryDiagram, layer: Layer) -> Scene:
        return scene_of(diagram, layer)

    def highlight(self, diagram: GeometryDiagram, parts: Iterable[str]) -> tuple[Shape, ...]:
        return highlight(diagram, parts)

    def fixed_handles(self, diagram: GeometryDiagram) -> frozenset[str]:
        return fixed_points(figure_of(diagram))

    def drag(self, diagram: GeometryDiagram, handle: str, to: Position, *, keep_givens: bool) -> GeometryDiagram:
        figure = figure_of(diagram)
        if handle not in figure.givens.points:
            return diagram
        place = complex(*figure.viewport.from_scene(to))
        at: Placement = {**figure.at, handle: place}
        if keep_givens:
            # A given that is already broken stays out of it, or the figure could never move.
            kept = [relation for relation in figure.givens.relations if relation.holds(figure.at, DRAWN_TOLERANCE)]
            at = drag_point(kept, figure.at, handle, place)
        if at is figure.at or not has_distinct_points(at):
            return diagram
        return replace(figure, at=at).kept_in(diagram)

    def snap(self, diagram: GeometryDiagram) -> GeometryDiagram:
        return snapped(figure_of(diagram)).kept_in(diagram)

    def check(self, problem: ProblemSpec, diagram: GeometryDiagram, language: Language) -> tuple[Check, ...]:
        return check_figure(problem, diagram, language)


def _placed(givens: Givens, problem: ProblemSpec) -> Placement:
    """Where the givens conflict, a figure that breaks as little as it can, so that the conflict can be seen."""
    found = drawn_survey(problem)
    if case := cases_in_order(problem)[0] if found.cases else found.arrangement:
        is_as_printed = problem.positions and not is_cramped(givens.relations, case.at)
        return case.at if is_as_printed or not found.cases else tidied(case)
    conflict = find_conflict(givens.relations, givens.unit)
    effort = Effort()
    for culprit in reversed(conflict.relations if conflict else ()):
        others = tuple(relation for relation in givens.relations if relation != culprit)
        if set(givens.points) <= set(names_in(others)) and (cases := search(others, effort=effort).cases):
            return completed(givens, cases[0].at)
    raise no_figure(givens)

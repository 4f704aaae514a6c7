"""The kind of figure for plane geometry."""

from contextlib import suppress

from chalkproof.diagrams.kinds.base import Kind, Rule
from chalkproof.diagrams.kinds.geometry.checks import check_figure
from chalkproof.diagrams.kinds.geometry.figure import DRAWN_TOLERANCE, Figure, frame_round, points_of
from chalkproof.diagrams.kinds.geometry.parts import drawn_givens, drawn_parts
from chalkproof.diagrams.kinds.geometry.scene import scene_of
from chalkproof.diagrams.scene import Layer, Scene
from chalkproof.geometry import writing
from chalkproof.geometry.conflicts import INCONSISTENT, NO_FIGURE, find_conflict
from chalkproof.geometry.demands import demands_of, power_of, stated_values
from chalkproof.geometry.dragging import drag_point
from chalkproof.geometry.givens import Givens, names_in
from chalkproof.geometry.looks import levelled, straightened
from chalkproof.geometry.notation import unit_of
from chalkproof.geometry.placing import Placer, has_distinct_points
from chalkproof.geometry.survey import search, survey
from chalkproof.geometry.terms import Placement, Term, WithUnit, degrees
from chalkproof.geometry.tidying import tidied
from chalkproof.spec import Answer, AnswerSpec, Check, ProblemSpec, Question
from chalkproof.spec.diagrams.geometry import GeometryDiagram
from chalkproof.system.errors import ChalkproofError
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
        at = _placed(givens, problem)
        at = straightened(givens.relations, at) if problem.positions else levelled(givens.relations, at)
        objects = tuple(dict.fromkeys(fact.formal for fact in problem.objects))
        return GeometryDiagram(
            points=points_of(at),
            objects=objects,
            relations=tuple(formal for formal in givens.formals if formal not in objects),
            targets=tuple(dict.fromkeys(t for _, question in drawn_parts(problem) for t in question.targets)),
            frame=frame_round(at),
        )

    def with_solution(self, diagram: GeometryDiagram, problem: ProblemSpec, solution: AnswerSpec) -> GeometryDiagram:
        results: list[str] = []
        for index, question in drawn_parts(problem):
            if question.task == "prove":
                results += question.targets if solution.answers_to(index) else ()
                continue
            for target, answer in zip(question.targets, solution.answers_to(index), strict=False):
                # An answer that cannot be read is for the checks to report; the figure just leaves it out.
                with suppress(ChalkproofError, ArithmeticError, LookupError, ValueError):
                    results.append(_result(Figure.of(diagram), question, target, answer))
        return diagram.but(results=tuple(results))

    def scene(self, diagram: GeometryDiagram, layer: Layer) -> Scene:
        return scene_of(Figure.of(diagram), diagram.targets, diagram.results if layer == "solution" else ())

    def drag(self, diagram: GeometryDiagram, handle: str, to: Position, *, keep_givens: bool) -> GeometryDiagram:
        figure = Figure.of(diagram)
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
        return diagram.but(points=points_of(at), frame=figure.frame)

    def snap(self, diagram: GeometryDiagram) -> GeometryDiagram:
        figure = Figure.of(diagram)
        placer = Placer(figure.givens.relations, list(figure.at))
        fit = placer.settle(figure.at)
        if placer.accepts(fit) and has_distinct_points(fit.at):
            return diagram.but(points=points_of(fit.at), frame=figure.frame)
        if not (cases := survey(figure.givens).cases):
            raise _no_figure(figure.givens)
        at = levelled(figure.givens.relations, cases[0].at)
        return diagram.but(points=points_of(at), frame=frame_round(at))

    def check(self, problem: ProblemSpec, diagram: GeometryDiagram, language: Language) -> tuple[Check, ...]:
        return check_figure(problem, diagram, language)


def _placed(givens: Givens, problem: ProblemSpec) -> Placement:
    """Where the givens conflict, a figure that breaks just one of them, so that the conflict can be seen."""
    if cases := survey(givens, problem.positions).cases:
        return cases[0].at if problem.positions else tidied(cases[0])
    conflict = find_conflict(givens.relations, givens.unit)
    for culprit in reversed(conflict.relations if conflict else ()):
        others = tuple(relation for relation in givens.relations if relation is not culprit)
        if set(givens.points) <= set(names_in(others)) and (cases := search(others).cases):
            return cases[0].at
    raise _no_figure(givens)


def _no_figure(givens: Givens) -> ChalkproofError:
    if conflict := find_conflict(givens.relations, givens.unit):
        return ChalkproofError(INCONSISTENT, Words(conflict.message("en"), conflict.message("zh")))
    return ChalkproofError("GEOMETRY_NO_FIGURE", NO_FIGURE)


def _result(figure: Figure, question: Question, formal: str, answer: Answer) -> str:
    """`target = value`, with the value of the case that is drawn."""
    target = figure.givens.term(formal)
    unit = unit_of(answer.unit)[0] if answer.unit and power_of(target) else None

    def dressed(value: Term) -> str:
        if target.is_angle and not value.is_angle:
            return writing.formal(degrees(value))
        return writing.formal(WithUnit(value, unit, power_of(target)) if unit and not value.dimension else value)

    sign = "=" if demands_of(question, figure.givens).rounded(1) is None else r"\approx"
    results = [f"{formal} {sign} {dressed(value)}" for value in stated_values(answer.latex, None, target)]
    return min(results, key=lambda result: abs(figure.givens.claim(result).residuals(figure.at)[0]))

"""A region of the plane: shaded where all its inequalities hold, with a dashed edge where one is strict."""

import math
from typing import ClassVar

import numpy as np

from chalkproof.diagrams.axes import inside_plot, window_of
from chalkproof.diagrams.kinds.base import Kind, Rule, undrawable
from chalkproof.diagrams.kinds.function.framing import heart, square_window
from chalkproof.diagrams.kinds.inequality.bounds import bound_of, corners_of, is_same_region, is_straight, shift_through
from chalkproof.diagrams.kinds.inequality.region_picture import PROBE, edge_handle, region_scene
from chalkproof.diagrams.numerals import as_written
from chalkproof.diagrams.scene import Layer, Scene
from chalkproof.maths.context import context_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import flatten, is_a, symbols
from chalkproof.spec import AnswerSpec, Check, ProblemSpec, Question
from chalkproof.spec.diagrams.coordinate import RegionDiagram
from chalkproof.spec.diagrams.function import MAX_CURVES, MAX_FORMULA_CHARACTERS, MAX_SHOWN, Probe
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Position

_REGION = Words("The shaded region", "阴影区域")


def _inequalities_of(problem: ProblemSpec, question: Question) -> tuple[str, ...]:
    """Those to be sketched, or the linear ones under which an extreme is sought."""
    try:
        targets = [parse(target, context_of(problem)) for target in question.targets]
        stated = [parse(fact.formal, context_of(problem)) for fact in problem.conditions_of(question)]
        links = [
            link for node in (*stated, *targets * (question.task == "sketch")) for link in flatten(node, "and", "list")
        ]
        if not all(is_a(link, *INEQUALITIES) for link in links) or "y" not in symbols(*links):
            return ()
        formals = tuple(map(to_latex, links))
        if len(formals) > MAX_CURVES or sum(map(len, formals)) > MAX_FORMULA_CHARACTERS:
            return ()
        bounds = list(map(bound_of, formals))
    except ChalkproofError:
        return ()
    is_a_programme = (
        all(map(is_straight, bounds))
        and len(bounds) > 2
        and any(is_a(t, "greatest", "least", "range") for t in targets)
    )
    return formals if question.task == "sketch" or is_a_programme else ()


def _subject_of(problem: ProblemSpec) -> tuple[str, ...]:
    questions = problem.questions if problem.type == "algebra" else ()
    asked = (question for question in questions if question.task in ("sketch", "evaluate"))
    return next(filter(None, (_inequalities_of(problem, question) for question in asked)), ())


class RegionKind(Kind[RegionDiagram]):
    """A test point may be dragged anywhere. An edge that is dragged no longer bounds the problem's region."""

    name: ClassVar[str] = "region"
    rules: ClassVar[tuple[Rule, ...]] = (
        Rule(
            lambda problem: bool(_subject_of(problem)),
            Words("The problem has inequalities in x and y.", "题中有关于 x、y 的不等式。"),
            Words("The shading shows where they all hold.", "阴影表示各不等式同时成立的区域。"),
        ),
    )

    @np.errstate(all="ignore")
    def plan(self, problem: ProblemSpec) -> RegionDiagram:
        if not (formals := _subject_of(problem)):
            raise undrawable()
        corners = np.array(corners_of(formals)).reshape(-1, 2)
        curved = [bound.edge for bound in map(bound_of, formals) if len(corners) < 3 or not is_straight(bound)]
        points = np.concatenate([corners, *map(heart, curved)])
        window = square_window(points if points.size else np.zeros((1, 2)))
        return RegionDiagram(inequalities=formals, **window._asdict())

    def with_solution(self, diagram: RegionDiagram, problem: ProblemSpec, solution: AnswerSpec) -> RegionDiagram:
        return diagram

    @np.errstate(all="ignore")
    def scene(self, diagram: RegionDiagram, layer: Layer) -> Scene:
        return region_scene(diagram, layer)

    def fixed_handles(self, diagram: RegionDiagram) -> frozenset[str]:
        return frozenset(map(edge_handle, range(len(diagram.inequalities))))

    @np.errstate(all="ignore")
    def drag(self, diagram: RegionDiagram, handle: str, to: Position, *, keep_givens: bool) -> RegionDiagram:
        if not all(map(math.isfinite, to)):
            return diagram
        view = window_of(diagram).viewport
        x, y = (as_written(value, 4 / view.x_scale) for value in view.from_scene(inside_plot(to)))
        if handle == PROBE:
            return diagram.but(probe=Probe(x=x, y=y))
        shifts = [*diagram.shifts, *[0.0] * len(diagram.inequalities)][: len(diagram.inequalities)]
        for index, formal in enumerate(diagram.inequalities):
            if (
                handle == edge_handle(index)
                and not keep_givens
                and abs(shift := shift_through(formal, (x, y))) < MAX_SHOWN
            ):
                shifts[index] = as_written(shift, 4 / view.x_scale)
        return diagram.but(shifts=shifts if any(shifts) else ())

    def snap(self, diagram: RegionDiagram) -> RegionDiagram:
        return diagram.but(shifts=(), probe=None)

    def shows(self, diagram: RegionDiagram, problem: ProblemSpec, question: Question) -> bool:
        return is_same_region(_inequalities_of(problem, question), diagram)

    def check(self, problem: ProblemSpec, diagram: RegionDiagram, language: Language) -> tuple[Check, ...]:
        given = _subject_of(problem)
        shown, is_same = ", ".join(f"${formal}$" for formal in given), is_same_region(given, diagram)
        detail = (
            Words(f"It is that of {shown}.", f"正是 {shown} 表示的区域。")
            if is_same
            else Words(f"It is not that of the problem's {shown}.", f"不是题中 {shown} 表示的区域。")
        )
        return (
            Check(name=_REGION.say(language), outcome="passed" if is_same else "failed", detail=detail.say(language)),
        )

"""The function kind: when a graph is drawn, and how it is planned, marked and dragged."""

import math
from collections.abc import Callable
from typing import ClassVar

import numpy as np

from chalkproof.diagrams.axes import inside_plot, window_of
from chalkproof.diagrams.kinds.base import Kind, Rule, Slider, undrawable
from chalkproof.diagrams.kinds.function import marking
from chalkproof.diagrams.kinds.function.calculus import is_equation_of
from chalkproof.diagrams.kinds.function.checks import check_graph, shows_part
from chalkproof.diagrams.kinds.function.claims import corrected, fault_of, nearest_on
from chalkproof.diagrams.kinds.function.curves import curves_of
from chalkproof.diagrams.kinds.function.framing import window_for
from chalkproof.diagrams.kinds.function.overlays import tangent_handle
from chalkproof.diagrams.kinds.function.picture import graph_scene
from chalkproof.diagrams.kinds.function.subject import Purpose, Subject, subject_of
from chalkproof.diagrams.numerals import round_step
from chalkproof.diagrams.scene import Layer, Scene
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import is_a
from chalkproof.spec import AnswerSpec, Check, ProblemSpec, Question
from chalkproof.spec.diagrams.function import MAX_POINTS, CurvePoint, FunctionDiagram, Probe, Span, Tangent
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Position

# In Scene units: a handle slid this close to its mark drops back onto it.
_HOMING = 4.0
_LEAST_REACH = 5.0


def _is_for(purpose: Purpose) -> Callable[[ProblemSpec], bool]:
    return lambda problem: (
        (subject := subject_of(problem)) is not None and subject.purpose == purpose and not subject.is_optional
    )


class FunctionKind(Kind[FunctionDiagram]):
    """Curves are sampled through poles and past their domains, so every method that samples silences NumPy."""

    name: ClassVar[str] = "function"
    rules: ClassVar[tuple[Rule, ...]] = (
        Rule(
            _is_for("sketch"),
            Words("The problem asks for a sketch.", "题目要求作图。"),
            Words("The graph is the answer.", "图象即为答案。"),
        ),
        Rule(
            _is_for("equation"),
            Words(
                "The equation has one unknown, and is not linear or is to be graphed.",
                "这是非线性或要求用图象求解的一元方程。",
            ),
            Words("The graph shows where the two sides are equal.", "图象显示方程两边在何处相等。"),
        ),
        Rule(
            _is_for("inequality"),
            Words(
                "The inequality has one unknown, and is not linear or is to be graphed.",
                "这是非线性或要求用图象求解的一元不等式。",
            ),
            Words("The graph shows where the inequality holds.", "图象显示不等式在何处成立。"),
        ),
        Rule(
            _is_for("system"),
            Words("There are two equations in two unknowns.", "这是含两个未知数的两个方程。"),
            Words("The solutions are where the two graphs meet.", "两个图象的交点就是方程组的解。"),
        ),
        Rule(
            _is_for("study"),
            Words("The question is about the shape of a function.", "本题考查函数的图象与性质。"),
            Words("The graph shows what is asked for.", "图象显示所求的性质。"),
        ),
        Rule(
            lambda problem: subject_of(problem) is not None,
            Words("The problem has a formula that can be graphed.", "题中有可以作图的式子。"),
            Words("The graph shows the formula.", "图象显示该式。"),
            on_request=True,
        ),
    )

    @np.errstate(all="ignore")
    def plan(self, problem: ProblemSpec) -> FunctionDiagram:
        subject = subject_of(problem)
        if subject is None:
            raise undrawable()
        return FunctionDiagram(
            variable=subject.variable,
            ordinate=subject.ordinate,
            curves=subject.formulas,
            parameters=subject.parameters,
            areas=subject.areas,
            x_from=subject.x_from,
            x_to=subject.x_to,
            notation=subject.notation,
            **window_for(subject)._asdict(),
        )

    @np.errstate(all="ignore")
    def with_solution(self, diagram: FunctionDiagram, problem: ProblemSpec, solution: AnswerSpec) -> FunctionDiagram:
        own = [point for point in diagram.points if point.layer == "question"]
        diagram, subject = diagram.but(points=own, spans=(), tangents=()), subject_of(problem)
        if subject is None or subject.formulas != diagram.curves:
            return diagram
        answers = solution.answers_to(subject.part)
        if subject.purpose in ("sketch", "study"):
            diagram = diagram.but(tangents=[_labelled(diagram, each, solution) for each in subject.tangents])
            points = marking.sketch_points(diagram)
        elif subject.purpose == "inequality":
            spans = marking.answer_spans(answers, subject.notation)
            diagram = _showing(diagram, subject, [], spans).but(spans=spans)
            points = [point for point in marking.span_points(subject, spans) if not fault_of(diagram, point)]
        else:
            points = marking.answer_points(subject, answers)
            diagram = _showing(diagram, subject, points, [])
            rounds = any(not form.startswith("method") for form in problem.questions[subject.part].form)
            points = [marking.unrounded(diagram, point, rounding_asked=rounds) for point in points]
            points = [point for point in points if not marking.is_beyond_floats(diagram, subject, point)]
        return _marked(diagram, points)

    def sliders(self, diagram: FunctionDiagram) -> tuple[Slider, ...]:
        reaches = [max(_LEAST_REACH, round_step(2 * abs(each.given or 1))) for each in diagram.parameters]
        pairs = zip(diagram.parameters, reaches, strict=True)
        return tuple(Slider(each.name, each.value, -reach, reach) for each, reach in pairs)

    @np.errstate(all="ignore")
    def slide(self, diagram: FunctionDiagram, slider: str, value: float) -> FunctionDiagram:
        """The window stays, so that the curve is seen to move, and its landmarks move with it."""
        parameters = [each.but(value=value) if each.name == slider else each for each in diagram.parameters]
        tangents = [tangent.but(exact="") for tangent in diagram.tangents]
        moved = diagram.but(parameters=parameters, tangents=tangents, points=())
        return _marked(moved, marking.sketch_points(moved))

    @np.errstate(all="ignore")
    def scene(self, diagram: FunctionDiagram, layer: Layer) -> Scene:
        return graph_scene(diagram, layer)

    @np.errstate(all="ignore")
    def drag(self, diagram: FunctionDiagram, handle: str, to: Position, *, keep_givens: bool) -> FunctionDiagram:
        if not all(map(math.isfinite, to)):
            return diagram
        to = inside_plot(to)
        diagram = diagram.but(
            tangents=[
                _rolled(diagram, each, to) if tangent_handle(index) == handle else each
                for index, each in enumerate(diagram.tangents)
            ]
        )
        move = _slid if keep_givens else _freed
        return diagram.but(points=[move(diagram, p, to) if p.name == handle else p for p in diagram.points])

    @np.errstate(all="ignore")
    def shows(self, diagram: FunctionDiagram, problem: ProblemSpec, question: Question) -> bool:
        return shows_part(diagram, problem, problem.questions.index(question))

    @np.errstate(all="ignore")
    def snap(self, diagram: FunctionDiagram) -> FunctionDiagram:
        """A mark that has no true place, such as a root of a curve that has none, is taken away."""
        for each in diagram.parameters:
            if each.given is not None and each.given != each.value:
                diagram = self.slide(diagram, each.name, each.given)
        points = (corrected(diagram, point.but(probe=None)) for point in diagram.points)
        return diagram.but(points=[point for point in points if not fault_of(diagram, point)])

    @np.errstate(all="ignore")
    def check(self, problem: ProblemSpec, diagram: FunctionDiagram, language: Language) -> tuple[Check, ...]:
        return check_graph(problem, diagram, language)


def _marked(diagram: FunctionDiagram, points: list[CurvePoint]) -> FunctionDiagram:
    taken = {point.name for point in diagram.points}
    names = (name for count in range(1, 2 * MAX_POINTS) if (name := f"P{count}") not in taken)
    return diagram.but(points=[*diagram.points, *(point.but(name=next(names)) for point in points)][:MAX_POINTS])


def _labelled(diagram: FunctionDiagram, tangent: Tangent, solution: AnswerSpec) -> Tangent:
    curve = curves_of(diagram)[tangent.curve]
    lines = (
        to_latex(value)
        for answer in solution.answers
        for value in marking.values_in(answer, keep_equations=True)
        if is_a(value, "equal")
    )
    return tangent.but(exact=next((line for line in lines if is_equation_of(line, curve, tangent)), ""))


def _rolled(diagram: FunctionDiagram, tangent: Tangent, to: Position) -> Tangent:
    nearest = nearest_on(diagram, tangent.curve, to)
    return tangent.but(x=nearest[0], exact="") if nearest and nearest[0] != tangent.x else tangent


def _showing(
    diagram: FunctionDiagram, subject: Subject, points: list[CurvePoint], spans: list[Span]
) -> FunctionDiagram:
    """The diagram with its window widened, if the answer lies outside it."""
    level = min(max(0, diagram.y_min), diagram.y_max)
    places = [(point.x, point.y) for point in points]
    places += [(end.x, level) for span in spans for end in (span.start, span.end) if end]
    window = window_of(diagram)
    is_in_view = all(window.holds(*place) for place in places)
    return diagram if is_in_view else diagram.but(**window_for(subject, places)._asdict())


def _slid(diagram: FunctionDiagram, point: CurvePoint, to: Position) -> CurvePoint:
    """A root is a root in one place only, so its mark stays and a probe slides away from it along the curve."""
    if not (nearest := nearest_on(diagram, point.curve, to)):
        return point
    x, y = nearest
    if point.role == "trace" and not point.exact_x:
        return point.but(x=x, y=y, probe=None)
    home, view = corrected(diagram, point.but(probe=None)), window_of(diagram).viewport
    is_home = math.dist(view.to_scene(x, y), view.to_scene(home.x, home.y)) < _HOMING
    return home if is_home else home.but(probe=Probe(x=x, y=y))


def _freed(diagram: FunctionDiagram, point: CurvePoint, to: Position) -> CurvePoint:
    x, y = window_of(diagram).viewport.from_scene(to)
    return point.but(x=x, y=y, probe=None)

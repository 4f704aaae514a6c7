"""The number line: an answer's intervals, with a closed dot at each end that belongs to them."""

import math
from collections.abc import Iterator
from typing import ClassVar, NamedTuple

import numpy as np

from chalkproof.diagrams import paths
from chalkproof.diagrams.axes import PLOT, Window, draw_scale
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.kinds.base import Kind, Rule, handle_name, undrawable
from chalkproof.diagrams.kinds.function.curves import is_first_degree, value_of
from chalkproof.diagrams.kinds.function.labelling import MARK_RADIUS, TEXT_SIZE, fits
from chalkproof.diagrams.kinds.function.marking import MOST_SPANS, answer_spans
from chalkproof.diagrams.numerals import as_written, written
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Layer, Role, Scene
from chalkproof.maths.context import context_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.numeric import evaluate, holds, holds_array
from chalkproof.maths.operators import INEQUALITIES, TRIGONOMETRIC
from chalkproof.maths.parser import parse
from chalkproof.maths.topics.figures import ON_A_NUMBER_LINE
from chalkproof.maths.tree import Apply, Node, Symbol, children, contains, flatten, is_a, symbols
from chalkproof.spec import AnswerSpec, Check, Outcome, ProblemSpec
from chalkproof.spec.diagrams.coordinate import NumberLineDiagram
from chalkproof.spec.diagrams.function import Span, SpanEnd
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Position

_HEIGHT = 22.0
_MARKED = Words("The set on the number line", "数轴上的解集")
_ROLE = Words("The number line shows the solution.", "数轴显示解集。")


class _Subject(NamedTuple):
    part: int
    variable: str
    claim: Node
    is_demanded: bool

    @property
    def is_a_linear_system(self) -> bool:
        links = flatten(self.claim, "and", "or", "list")
        return len(links) > 1 and all(is_first_degree(side, self.variable) for link in links for side in children(link))


def _subjects(problem: ProblemSpec) -> Iterator[_Subject]:
    for part, question in enumerate(problem.questions if problem.type == "algebra" else ()):
        if question.task != "solve" or not all(demand.startswith("method") for demand in question.form):
            continue
        try:
            targets = [parse(target, context_of(problem)) for target in question.targets]
            facts = problem.conditions_of(question)
            claim = Apply("and", tuple(parse(fact.formal, context_of(problem)) for fact in facts))
        except ChalkproofError:
            continue
        is_plain = all(is_a(link, *INEQUALITIES, "not_equal") for link in flatten(claim, "and", "or", "list"))
        if (
            is_plain
            and len(targets) == 1
            and targets == list(map(Symbol, symbols(claim)))
            and not contains(claim, "call", *TRIGONOMETRIC)
        ):
            yield _Subject(part, symbols(claim)[0], claim, ON_A_NUMBER_LINE in question.form)


def _subject_of(problem: ProblemSpec) -> _Subject | None:
    return min(_subjects(problem), key=lambda each: (not each.is_demanded, not each.is_a_linear_system), default=None)


class NumberLineKind(Kind[NumberLineDiagram]):
    name: ClassVar[str] = "number_line"
    rules: ClassVar[tuple[Rule, ...]] = (
        Rule(
            lambda problem: any(subject.is_demanded for subject in _subjects(problem)),
            Words("The problem asks for the solution to be graphed.", "题目要求在数轴上表示解集。"),
            _ROLE,
        ),
        Rule(
            lambda problem: any(subject.is_a_linear_system for subject in _subjects(problem)),
            Words("There are several linear inequalities in one unknown.", "这是一元一次不等式组。"),
            _ROLE,
        ),
        Rule(
            lambda problem: _subject_of(problem) is not None,
            Words("The inequality has one unknown.", "这是一元不等式。"),
            _ROLE,
            on_request=True,
        ),
    )

    def plan(self, problem: ProblemSpec) -> NumberLineDiagram:
        if subject := _subject_of(problem):
            return NumberLineDiagram(variable=subject.variable)
        raise undrawable()

    def with_solution(
        self, diagram: NumberLineDiagram, problem: ProblemSpec, solution: AnswerSpec
    ) -> NumberLineDiagram:
        subject = _subject_of(problem)
        spans = answer_spans(solution.answers_to(subject.part)) if subject else []
        xs = [end.x for end in _ends(spans)] or [0]
        xs += [0] if min(map(abs, xs)) <= max(10, max(xs) - min(xs)) else []
        room = max(2.6, 0.3 * (max(xs) - min(xs)), 0.05 * abs(xs[0]))
        return diagram.but(spans=spans, x_min=min(xs) - room, x_max=max(xs) + room)

    def scene(self, diagram: NumberLineDiagram, layer: Layer) -> Scene:
        drawing, letter = Drawing(), to_latex(Symbol(diagram.variable))
        spans = diagram.spans if layer == "solution" else ()
        for span in spans:
            _draw_span(drawing, diagram, span)
        draw_scale(drawing, _window(diagram), 0, f"${letter}$")
        for index, end in enumerate(_ends(spans)):
            at = _across(diagram, end.x), 0.0
            role: Role = "solution" if _is_in_place(diagram, end) else "broken"
            drawing.dot(at, role, hollow=not end.included, radius=MARK_RADIUS + 0.4)
            prose = f"${end.exact}$"
            if role == "broken" or not fits(prose, 0.5):
                prose = f"${written(end.x, 1 / _window(diagram).viewport.x_scale)}$"
            drawing.label(prose, Spot((at[0], -_HEIGHT), (0, -1), 4), role=role, size=TEXT_SIZE)
            drawing.handle(handle_name(index), at)
        return drawing.finish(letter)

    def fixed_handles(self, diagram: NumberLineDiagram) -> frozenset[str]:
        return frozenset(handle_name(index) for index in range(len(_ends(diagram.spans))))

    def drag(self, diagram: NumberLineDiagram, handle: str, to: Position, *, keep_givens: bool) -> NumberLineDiagram:
        held = {handle_name(index): end for index, end in enumerate(_ends(diagram.spans))}.get(handle)
        if keep_givens or held is None or not PLOT.left <= to[0] <= PLOT.right:
            return diagram
        view = _window(diagram).viewport
        return _with_ends(diagram, {held: as_written(view.from_scene(to)[0], 4 / view.x_scale)})

    def snap(self, diagram: NumberLineDiagram) -> NumberLineDiagram:
        homes = {end: value_of(parse(end.exact)) for end in _ends(diagram.spans)}
        return _with_ends(diagram, {end: x for end, x in homes.items() if math.isfinite(x)})

    @np.errstate(all="ignore")
    def check(self, problem: ProblemSpec, diagram: NumberLineDiagram, language: Language) -> tuple[Check, ...]:
        outcome: Outcome
        if not (diagram.spans and (subject := _subject_of(problem))):
            return ()
        try:
            wrong = next(_wrong_places(subject, diagram), None)
        except ChalkproofError as error:
            outcome, detail = "skipped", error.words
        else:
            outcome, detail = (
                "passed",
                Words(
                    "It agrees with the inequality at its ends and at samples.", "在端点及各取样点处均与不等式一致。"
                ),
            )
            if wrong is not None:
                at = f"${written(wrong, 1e-3)}$"
                outcome, detail = (
                    "failed",
                    Words(f"It disagrees with the inequality at {at}.", f"在 {at} 处与不等式不符。"),
                )
        return (Check(name=_MARKED.say(language), outcome=outcome, detail=detail.say(language)),)


def _window(diagram: NumberLineDiagram) -> Window:
    return Window(diagram.x_min, diagram.x_max, 0, 1)


def _across(diagram: NumberLineDiagram, x: float) -> float:
    return min(max(_window(diagram).viewport.to_scene(x, 0)[0], PLOT.left), PLOT.right)


def _ends(spans: tuple[Span, ...] | list[Span]) -> list[SpanEnd]:
    return list(dict.fromkeys(end for span in spans for end in (span.start, span.end) if end))


def _is_in_place(diagram: NumberLineDiagram, end: SpanEnd) -> bool:
    return abs(value_of(parse(end.exact)) - end.x) <= 1e-6 * (diagram.x_max - diagram.x_min)


def _with_ends(diagram: NumberLineDiagram, places: dict[SpanEnd, float]) -> NumberLineDiagram:
    def moved(end: SpanEnd | None) -> SpanEnd | None:
        return end and end.but(x=places.get(end, end.x))

    return diagram.but(spans=[Span(start=moved(span.start), end=moved(span.end)) for span in diagram.spans])


def _draw_span(drawing: Drawing, diagram: NumberLineDiagram, span: Span) -> None:
    """A bracket over the line, which runs on in an arrow where the set has no end."""
    left = _across(diagram, span.start.x) if span.start else PLOT.left
    right = _across(diagram, span.end.x) if span.end else PLOT.right
    drawing.fill(paths.polygon(((left, 0), (left, -_HEIGHT), (right, -_HEIGHT), (right, 0))))
    middle = (left + right) / 2, -_HEIGHT
    for x, end in ((left, span.start), (right, span.end)):
        if end:
            drawing.stroke(paths.polyline((middle, (x, -_HEIGHT), (x, 0))), "solution")
        else:
            drawing.arrow(middle, (x, -_HEIGHT), "solution")


def _wrong_places(subject: _Subject, diagram: NumberLineDiagram) -> Iterator[float]:
    ends = _ends(diagram.spans)
    for end in ends:
        # An end with decimals may be rounded, and then says nothing exact about itself.
        is_exact = "." not in end.exact and not contains(subject.claim, "ln", "lg", "log", "exp", "e")
        if not _is_in_place(diagram, end) or (
            is_exact and holds(subject.claim, {subject.variable: evaluate(parse(end.exact))}) != end.included
        ):
            yield end.x
    xs = np.random.default_rng(0).uniform(diagram.x_min, diagram.x_max, 200)
    xs = xs[np.all([np.abs(xs - end.x) > 0.01 for end in ends] or [xs == xs], axis=0)]
    bounds = [(span.start.x if span.start else -np.inf, span.end.x if span.end else np.inf) for span in diagram.spans]
    marked = np.any([(low < xs) & (xs < high) for low, high in bounds], axis=0)
    true = holds_array(subject.claim, {subject.variable: xs})
    is_whole = len(diagram.spans) < MOST_SPANS
    yield from xs[(marked & ~true) | (true & ~marked & is_whole)].tolist()

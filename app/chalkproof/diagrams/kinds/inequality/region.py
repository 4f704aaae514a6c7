"""A region of the plane: shaded where all its inequalities hold, with a dashed edge where one is strict."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import ClassVar, NamedTuple

import numpy as np

from chalkproof.diagrams import paths
from chalkproof.diagrams.axes import PLOT, Window, draw_axes, pair_written, window_of
from chalkproof.diagrams.drawing import SMALL_LABEL_SIZE, Drawing
from chalkproof.diagrams.kinds.base import Kind, Rule, undrawable
from chalkproof.diagrams.kinds.function.contours import contours
from chalkproof.diagrams.kinds.function.curves import Curve, is_first_degree, read_curve
from chalkproof.diagrams.kinds.function.framing import PLANE, heart, square_window
from chalkproof.diagrams.kinds.function.labelling import label_trace
from chalkproof.diagrams.kinds.function.meetings import meetings
from chalkproof.diagrams.kinds.function.tracing import simplified, trace_of
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Layer, Role, Scene
from chalkproof.maths.context import context_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Apply, Node, Symbol, apply, flatten, is_a, number, symbols
from chalkproof.spec import AnswerSpec, Check, ProblemSpec, Question
from chalkproof.spec.diagrams.coordinate import RegionDiagram
from chalkproof.spec.diagrams.function import MAX_CURVES, MAX_FORMULA_CHARACTERS
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Path, Position

_REGION = Words("The shaded region", "阴影区域")
_MOST_CORNERS = 8


class _Bound(NamedTuple):
    edge: Curve
    excess: Node
    """Negative on the side where the inequality holds."""
    is_strict: bool


@lru_cache(maxsize=32)
def _bound(formal: str) -> _Bound:
    node = parse(formal)
    if not is_a(node, *INEQUALITIES):
        raise undrawable()
    smaller, larger = node.arguments if node.operator.startswith("less") else node.arguments[::-1]
    edge = read_curve(to_latex(Apply("equal", node.arguments)), "x", "y")
    return _Bound(edge, apply("add", smaller, apply("negate", larger)), not node.operator.endswith("equal"))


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
        bounds = list(map(_bound, formals))
    except ChalkproofError:
        return ()
    is_a_programme = (
        all(map(_is_straight, bounds))
        and len(bounds) > 2
        and any(is_a(t, "greatest", "least", "range") for t in targets)
    )
    return formals if question.task == "sketch" or is_a_programme else ()


def _subject_of(problem: ProblemSpec) -> tuple[str, ...]:
    questions = problem.questions if problem.type == "algebra" else ()
    asked = (question for question in questions if question.task in ("sketch", "evaluate"))
    return next(filter(None, (_inequalities_of(problem, question) for question in asked)), ())


class RegionKind(Kind[RegionDiagram]):
    """Everything in it follows from the inequalities, so it has nothing to drag."""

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
        corners = np.array(_corners(formals)).reshape(-1, 2)
        curved = [bound.edge for bound in map(_bound, formals) if len(corners) < 3 or not _is_straight(bound)]
        points = np.concatenate([corners, *map(heart, curved)])
        window = square_window(points if points.size else np.zeros((1, 2)))
        return RegionDiagram(inequalities=formals, **window._asdict())

    def with_solution(self, diagram: RegionDiagram, problem: ProblemSpec, solution: AnswerSpec) -> RegionDiagram:
        return diagram

    @np.errstate(all="ignore")
    def scene(self, diagram: RegionDiagram, layer: Layer) -> Scene:
        drawing, window = Drawing(), window_of(diagram)
        if layer == "solution" and (shading := _shading(diagram.inequalities, window)):
            drawing.fill(shading)
        draw_axes(drawing, window, ("x", "y"))
        corners = _corners(diagram.inequalities) if layer == "solution" else ()
        for corner in (corner for corner in corners if window.holds(*corner) and any(np.round(corner, 6))):
            at = window.viewport.to_scene(*corner)
            outwards = np.subtract(at, window.viewport.to_scene(*np.mean(corners, axis=0))).tolist()
            drawing.label(
                f"${pair_written(window, *corner)}$", Spot(at, (outwards[0], outwards[1] or -1)), size=SMALL_LABEL_SIZE
            )
        for formal in diagram.inequalities:
            edge, _, is_strict = _bound(formal)
            role: Role = "construction" if is_strict else "solution"
            if (trace := trace_of(edge, window)).lines:
                drawing.stroke(paths.polylines(trace.lines), role, (formal,))
            if not (isinstance(edge.left, Symbol) and edge.right == number(0)):
                label_trace(drawing, trace, f"${to_latex(edge.left)} = {to_latex(edge.right)}$", role, (formal,))
        return drawing.finish("; ".join(diagram.inequalities), PLOT.grown(10))

    def drag(self, diagram: RegionDiagram, handle: str, to: Position, *, keep_givens: bool) -> RegionDiagram:
        return diagram

    def snap(self, diagram: RegionDiagram) -> RegionDiagram:
        return diagram

    def shows(self, diagram: RegionDiagram, problem: ProblemSpec, question: Question) -> bool:
        return _is_same(_inequalities_of(problem, question), diagram)

    def check(self, problem: ProblemSpec, diagram: RegionDiagram, language: Language) -> tuple[Check, ...]:
        given = _subject_of(problem)
        shown, is_same = ", ".join(f"${formal}$" for formal in given), _is_same(given, diagram)
        detail = (
            Words(f"It is that of {shown}.", f"正是 {shown} 表示的区域。")
            if is_same
            else Words(f"It is not that of the problem's {shown}.", f"不是题中 {shown} 表示的区域。")
        )
        return (
            Check(name=_REGION.say(language), outcome="passed" if is_same else "failed", detail=detail.say(language)),
        )


def _is_straight(bound: _Bound) -> bool:
    return all(is_first_degree(bound.excess, letter) for letter in "xy")


@np.errstate(all="ignore")
def _is_same(given: Sequence[str], diagram: RegionDiagram) -> bool:
    """Each inequality has the same side and the same strictness, however it is written."""
    xs, ys = (
        np.random.default_rng(0).uniform((diagram.x_min, diagram.y_min), (diagram.x_max, diagram.y_max), (4000, 2)).T
    )

    def sides(formals: Sequence[str]) -> set[tuple[bytes, bool]]:
        return {((_zero(each.excess).residuals(xs, ys) < 0).tobytes(), each.is_strict) for each in map(_bound, formals)}

    return sides(given) == sides(diagram.inequalities)


def _zero(formula: Node) -> Curve:
    return Curve(formula, number(0), "x", "y", is_function=False)


@lru_cache(maxsize=8)
def _corners(formals: tuple[str, ...]) -> tuple[Position, ...]:
    bounds = list(map(_bound, formals))
    found = (place for one, other in combinations(bounds, 2) for place in meetings(one.edge, other.edge, PLANE, PLANE))
    places = dict.fromkeys((round(x, 7), round(y, 7)) for x, y in found)
    inside = (at for at in places if all(_zero(b.excess).residuals(*np.array([at]).T)[0] < 1e-5 for b in bounds))
    return tuple(inside)[:_MOST_CORNERS]


@lru_cache(maxsize=8)
def _shading(formals: tuple[str, ...], window: Window) -> Path:
    """The window's own edges close the outline, and each loop keeps the region on its left, which leaves holes open."""
    whole = _zero(Apply("max", (*(_bound(formal).excess for formal in formals), *_outside(window))))
    step = 1.5 / window.viewport.x_scale
    xs, ys = (np.arange(low - 1.3 * step, high + 2 * step, step) for low, high in (window[:2], window[2:]))
    path: Path = ()
    for loop in contours(whole, xs, ys):
        longest = np.hypot(*np.diff(loop, axis=0).T).argmax()
        run, rise = loop[longest + 1] - loop[longest]
        left = loop[longest : longest + 2].mean(axis=0) + 0.2 * np.array([-rise, run])
        turn = 1 if whole.residuals(left[:1], left[1:])[0] < 0 else -1
        path += paths.polygon(simplified([window.viewport.to_scene(x, y) for x, y in loop[::turn].tolist()]))
    return path


def _outside(window: Window) -> Iterator[Node]:
    for letter, low, high in (("x", *window[:2]), ("y", *window[2:])):
        yield apply("add", number(Fraction(low)), apply("negate", Symbol(letter)))
        yield apply("add", Symbol(letter), number(-Fraction(high)))

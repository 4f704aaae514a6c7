"""The coordinate kind: when it is drawn, and how it is labelled, dragged and checked."""

import math
from collections.abc import Iterator
from typing import ClassVar

import numpy as np

from chalkproof.diagrams.axes import inside_plot, pair_written, window_of
from chalkproof.diagrams.kinds.base import Kind, Rule, handle_name, undrawable
from chalkproof.diagrams.kinds.coordinate.picture import coordinate_scene, has_handle
from chalkproof.diagrams.kinds.coordinate.planning import planned
from chalkproof.diagrams.kinds.coordinate.subject import Key, read, subject_of
from chalkproof.diagrams.kinds.coordinate.truth import Placed, at, describes, key_of, misplaced, own_givens, placed
from chalkproof.diagrams.kinds.function.marking import values_in
from chalkproof.diagrams.numerals import as_written
from chalkproof.diagrams.scene import Layer, Scene
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Node, is_a
from chalkproof.spec import AnswerSpec, Check, ProblemSpec, Question
from chalkproof.spec.diagrams.coordinate import CoordinateDiagram, Item
from chalkproof.spec.prose import literal
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Position

_AGREES = Words("Coordinates, lengths and sums in the figure", "图中的坐标、长度与向量和")
# Against the givens, the pointer pulls weakly, and the other points hold to their places more weakly still.
_PULL, _INERTIA = 1e-2, 3e-4


def _has(problem: ProblemSpec, *, arrows: bool) -> bool:
    diagram = planned(problem)
    return diagram is not None and any(item.shape == "arrow" for item in diagram.items) == arrows


class CoordinateKind(Kind[CoordinateDiagram]):
    name: ClassVar[str] = "coordinate"
    rules: ClassVar[tuple[Rule, ...]] = (
        Rule(
            lambda problem: _has(problem, arrows=True),
            Words("The problem is about vectors in a plane.", "这是平面向量问题。"),
            Words("The figure shows the vectors to scale.", "图中按比例画出各向量。"),
        ),
        Rule(
            lambda problem: _has(problem, arrows=False),
            Words("The givens place points or curves in a plane.", "已知条件确定了平面内的点或曲线。"),
            Words("The figure shows where they lie.", "图中显示它们的位置。"),
        ),
    )

    def plan(self, problem: ProblemSpec) -> CoordinateDiagram:
        if diagram := planned(problem):
            return diagram
        raise undrawable()

    @np.errstate(all="ignore")
    def with_solution(
        self, diagram: CoordinateDiagram, problem: ProblemSpec, solution: AnswerSpec
    ) -> CoordinateDiagram:
        """What is asked for stands where the givens put it, and is labelled by an answer that agrees."""
        values = [value for answer in solution.answers for value in values_in(answer, keep_equations=True)]

        def labelled(item: Item) -> Item:
            return item.but(exact=next((to_latex(each) for each in values if describes(diagram, each, item)), ""))

        return diagram.but(items=[labelled(item) if item.layer == "solution" else item for item in diagram.items])

    @np.errstate(all="ignore")
    def scene(self, diagram: CoordinateDiagram, layer: Layer) -> Scene:
        return coordinate_scene(diagram, layer)

    @np.errstate(all="ignore")
    def fixed_handles(self, diagram: CoordinateDiagram) -> frozenset[str]:
        figure = placed(diagram, own_givens(diagram))
        moving = figure.model.movable(figure.unknowns) if figure else set()
        return frozenset(
            handle_name(index)
            for index, item in enumerate(diagram.items)
            if item.shape == "point" and (item.placing or key_of(item) not in moving)
        )

    @np.errstate(all="ignore")
    def drag(self, diagram: CoordinateDiagram, handle: str, to: Position, *, keep_givens: bool) -> CoordinateDiagram:
        held = {handle_name(index): index for index, item in enumerate(diagram.items) if has_handle(item)}
        if handle not in held or not all(map(math.isfinite, to)):
            return diagram
        view, index = window_of(diagram).viewport, held[handle]
        x, y = (as_written(each, 4 / view.x_scale) for each in view.from_scene(inside_plot(to)))
        item = diagram.items[index]
        tail = item.numbers[2:] or (0, 0)
        if not keep_givens:
            return _with_numbers(diagram, index, (x - tail[0], y - tail[1], *item.numbers[2:]))
        figure = None if item.placing else placed(diagram, own_givens(diagram))
        if figure and key_of(item) in figure.model.movable(figure.unknowns):
            return _pulled(diagram, figure, key_of(item), (x - tail[0], y - tail[1]))
        if item.shape == "arrow":
            # A vector is the same wherever it is drawn, so it can be carried to the head of another.
            run, rise = item.numbers[:2]
            return _with_numbers(diagram, index, (run, rise, x - run, y - rise))
        return diagram

    @np.errstate(all="ignore")
    def snap(self, diagram: CoordinateDiagram) -> CoordinateDiagram:
        for index in range(len(diagram.placings)):
            if figure := placed(diagram, own_givens(diagram), index):
                diagram = _as_placed(diagram, figure, index)
        return diagram

    def shows(self, diagram: CoordinateDiagram, problem: ProblemSpec, question: Question) -> bool:
        drawn = {read(item.term) for item in diagram.items}
        outlines = {tuple(map(read, outline)) for outline in diagram.outlines}
        asked = list(map(read, question.targets))
        return bool(asked) and all(t.arguments in outlines if is_a(t, "polygon") else t in drawn for t in asked)

    @np.errstate(all="ignore")
    def check(self, problem: ProblemSpec, diagram: CoordinateDiagram, language: Language) -> tuple[Check, ...]:
        name = _AGREES.say(language)
        if (subject := subject_of(problem)) is None:
            detail = Words("The problem gives nothing to compare it with.", "题目中没有可供对照的条件。")
            return (Check(name=name, outcome="skipped", detail=detail.say(language)),)
        if faults := list(_faults(diagram, subject.givens)):
            return tuple(Check(name=name, outcome="failed", detail=fault.say(language)) for fault in faults)
        detail = Words("Everything drawn is where the givens put it.", "图中各对象的位置均符合已知条件。")
        return (Check(name=name, outcome="passed", detail=detail.say(language)),)


def _faults(diagram: CoordinateDiagram, givens: tuple[Node, ...]) -> Iterator[Words]:
    window = window_of(diagram)
    for index, true in misplaced(diagram, givens).items():
        item = diagram.items[index]
        name = f"${item.name or item.exact}$" if item.name or item.exact else literal(item.term)
        drawn, due = (
            pair_written(window, *each[:2]) for each in (item.numbers, item.numbers if true is None else true)
        )
        if item.shape == "conic" or drawn == due:
            yield Words(f"{name} is not drawn as the givens have it.", f"所画的 {name} 与已知条件不符。")
        else:
            yield Words(
                f"{name} is drawn as ${drawn}$, but the givens make it ${due}$.",
                f"图中 {name} 为 ${drawn}$，而由已知条件应为 ${due}$。",
            )


def _with_numbers(diagram: CoordinateDiagram, index: int, numbers: tuple[float, ...]) -> CoordinateDiagram:
    return diagram.but(items=[i.but(numbers=numbers) if n == index else i for n, i in enumerate(diagram.items)])


def _pulled(diagram: CoordinateDiagram, figure: Placed, held: Key, to: Position) -> CoordinateDiagram:
    wanted = {key: np.array([*to, *each[2:]]) if key == held else each for key, each in figure.numbers.items()}
    weights = [np.full(len(each), _PULL if key == held else _INERTIA) for key, each in wanted.items()]
    unknowns = figure.model.nearest(figure.unknowns, np.concatenate(list(wanted.values())), np.concatenate(weights))
    return diagram if unknowns is None else _as_placed(diagram, at(figure.model, unknowns), 0)


def _as_placed(diagram: CoordinateDiagram, figure: Placed, index: int) -> CoordinateDiagram:
    """Every item of one placing at its true place. An answer's label goes if it no longer fits."""
    items = list(diagram.items)
    for place, item in enumerate(items):
        true = figure.numbers.get(key_of(item))
        if item.placing != index or true is None or len(true) != len(item.numbers):
            continue
        item = item.but(numbers=true.tolist())
        items[place] = (
            item.but(exact="") if item.exact and describes(diagram, read(item.exact), item) is False else item
        )
    placings = [p.but(unknowns=figure.unknowns.tolist()) if n == index else p for n, p in enumerate(diagram.placings)]
    return diagram.but(items=items, placings=placings)

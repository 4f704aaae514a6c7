"""The chart kind: drawn when a statement asks for one, and checked entry by entry against its data."""

import math
from collections.abc import Iterator
from typing import ClassVar

from chalkproof.diagrams.axes import inside_plot
from chalkproof.diagrams.kinds.base import Kind, Rule, handle_name, undrawable
from chalkproof.diagrams.kinds.chart.data import asked_chart, due_chart, first_chart
from chalkproof.diagrams.kinds.chart.flight import path_of
from chalkproof.diagrams.kinds.chart.frame import frame_of, per_unit
from chalkproof.diagrams.kinds.chart.motion import changes_speed, motion_of
from chalkproof.diagrams.kinds.chart.picture import amount, chart_scene
from chalkproof.diagrams.numerals import as_written
from chalkproof.diagrams.scene import Layer, Scene
from chalkproof.spec import AnswerSpec, Check, ProblemSpec, Question
from chalkproof.spec.diagrams.chart import MAX_AMOUNT, ChartDiagram, Entry
from chalkproof.spec.prose import literal
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Position

_SLOPE_AND_AREA = Words("The slope is the acceleration, and the area the distance.", "图线的斜率是加速度，面积是位移。")
_DATA = Words("The chart's data", "统计图的数据")


class ChartKind(Kind[ChartDiagram]):
    name: ClassVar[str] = "chart"
    rules: ClassVar[tuple[Rule, ...]] = (
        Rule(
            lambda problem: first_chart(problem) is not None,
            Words("The problem asks for a chart of its data.", "题目要求根据数据作图。"),
            Words("The chart is the answer.", "所作的图即为答案。"),
        ),
        Rule(changes_speed, Words("The velocity changes uniformly.", "这是匀变速直线运动。"), _SLOPE_AND_AREA),
        Rule(
            lambda problem: path_of(problem) is not None,
            Words("A projectile follows a parabola.", "抛体的轨迹是抛物线。"),
            Words("The path shows its greatest height and its range.", "由轨迹可以看出最大高度和射程。"),
        ),
        Rule(
            lambda problem: motion_of(problem) is not None,
            Words("The motion is along a line.", "这是直线运动。"),
            _SLOPE_AND_AREA,
            on_request=True,
        ),
    )

    def plan(self, problem: ProblemSpec) -> ChartDiagram:
        if chart := due_chart(problem, first_chart(problem)):
            return chart
        raise undrawable()

    def with_solution(self, diagram: ChartDiagram, problem: ProblemSpec, solution: AnswerSpec) -> ChartDiagram:
        return diagram

    def scene(self, diagram: ChartDiagram, layer: Layer) -> Scene:
        return chart_scene(diagram)

    def fixed_handles(self, diagram: ChartDiagram) -> frozenset[str]:
        return frozenset(map(handle_name, range(len(diagram.entries))))

    def drag(self, diagram: ChartDiagram, handle: str, to: Position, *, keep_givens: bool) -> ChartDiagram:
        held = {handle_name(index): index for index in range(len(diagram.entries))}.get(handle)
        if keep_givens or held is None or not all(map(math.isfinite, to)):
            return diagram
        entries = (_with_edge_turned if diagram.style == "pie" else _with_entry_moved)(diagram, held, to)
        return diagram.but(entries=entries) if any(entry.value for entry in entries) else diagram

    def snap(self, diagram: ChartDiagram) -> ChartDiagram:
        return diagram.but(entries=[entry.but(value=entry.given) for entry in diagram.entries])

    def shows(self, diagram: ChartDiagram, problem: ProblemSpec, question: Question) -> bool:
        formal = asked_chart(problem, question)
        due = due_chart(problem, formal) if formal else None
        return due is not None and not any(_faults(due, diagram))

    def check(self, problem: ProblemSpec, diagram: ChartDiagram, language: Language) -> tuple[Check, ...]:
        name = _DATA.say(language)
        if (due := due_chart(problem, first_chart(problem))) is None:
            detail = Words("The problem gives no data to compare.", "题目中没有可供对照的数据。")
            return (Check(name=name, outcome="skipped", detail=detail.say(language)),)
        if faults := list(_faults(due, diagram)):
            return tuple(Check(name=name, outcome="failed", detail=fault.say(language)) for fault in faults)
        detail = Words("Every entry is the statement's.", "各项数据均与题目一致。")
        return (Check(name=name, outcome="passed", detail=detail.say(language)),)


def _with_entry_moved(diagram: ChartDiagram, held: int, to: Position) -> list[Entry]:
    view, entries = frame_of(diagram).viewport, list(diagram.entries)
    x, y = view.from_scene(inside_plot(to))
    unit = per_unit(diagram, entries[held])
    is_across = diagram.style == "box"
    value = as_written(x, 4 / view.x_scale) if is_across else as_written(y * unit, 4 * unit / view.y_scale)
    entries[held] = entries[held].but(value=value)
    return entries


def _with_edge_turned(diagram: ChartDiagram, held: int, to: Position) -> list[Entry]:
    """A sector grows at the cost of the next, so the whole stays the same."""
    entries, following = list(diagram.entries), (held + 1) % len(diagram.entries)
    values = [entry.value for entry in entries]
    whole, edge = sum(values), sum(values[: held + 1])
    aimed = math.atan2(to[0], -to[1]) / math.tau * whole
    gain = as_written(math.remainder(aimed - edge, whole), whole / 100)
    gain = min(max(gain, -values[held]), values[following])
    for index, change in ((held, gain), (following, -gain)) if following != held else ():
        entries[index] = entries[index].but(value=min(round(values[index] + change, 12), MAX_AMOUNT))
    return entries


def _layout(diagram: ChartDiagram) -> list[tuple[str, float, float, float | None]]:
    return [(entry.category, entry.x, entry.width, entry.gradient) for entry in diagram.entries]


def _faults(due: ChartDiagram, drawn: ChartDiagram) -> Iterator[Words]:
    if due.style != drawn.style:
        yield Words("The problem asks for another kind of chart.", "题目要求的是另一种统计图。")
    elif _layout(due) != _layout(drawn):
        yield Words("The chart's categories or places are not those of the data.", "图中的类别或位置与数据不符。")
    else:
        for place, (given, entry) in enumerate(zip(due.entries, drawn.entries, strict=True), 1):
            if not math.isclose(given.value, entry.value):
                name, shown, stated = literal(entry.category), amount(entry.value), amount(given.value)
                yield Words(
                    f"{name or f'Entry {place}'} is drawn as {shown}, but the data give {stated}.",
                    f"{name or f'第 {place} 项'}画成了 {shown}，而数据为 {stated}。",
                )

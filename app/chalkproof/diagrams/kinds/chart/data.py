"""A chart as its formal reading has it."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence

from pydantic import ValidationError

from chalkproof.diagrams.kinds.chart.flight import path_of
from chalkproof.diagrams.kinds.chart.motion import motion_of
from chalkproof.diagrams.kinds.function.curves import value_of
from chalkproof.diagrams.numerals import round_step
from chalkproof.maths.context import context_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.parser import parse
from chalkproof.maths.topics.figures import CHARTS
from chalkproof.maths.tree import Apply, Node, Text, children, is_a
from chalkproof.spec import ProblemSpec, Question
from chalkproof.spec.diagrams.chart import MAX_ENTRIES, ChartDiagram, ChartStyle, Entry
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_FREQUENCY, _DENSITY = Words("Frequency", "频数"), Words("Frequency density", "频数/组距")


def asked_chart(problem: ProblemSpec, question: Question) -> Apply | None:
    if question.task != "sketch" or len(question.targets) != 1:
        return None
    try:
        target = parse(question.targets[0], context_of(problem.but(type="algebra")))
    except ChalkproofError:
        return None
    return target if is_a(target, *CHARTS) else None


def first_chart(problem: ProblemSpec) -> Apply | None:
    return next(filter(None, (asked_chart(problem, question) for question in problem.questions)), None)


def due_chart(problem: ProblemSpec, formal: Apply | None) -> ChartDiagram | None:
    """A chart with no data of its own is that of the problem's motion."""
    match formal:
        case None:
            return motion_of(problem) or path_of(problem)
        case Apply(_, ()):
            return motion_of(problem)
        case Apply("motion_graph", (Text(quantity),)):
            return motion_of(problem, quantity)
        case _:
            return chart_of(formal, problem.language)


def chart_of(formal: Apply, language: Language) -> ChartDiagram:
    style = CHARTS[formal.operator]
    settings = {node.operator: node.arguments for node in formal.arguments if is_a(node, "axis_titles", "class_width")}
    data = [node for node in formal.arguments if not is_a(node, *settings)]
    try:
        entries = _entries(style, data, next(map(value_of, settings.get("class_width", ())), None))
        counts = _DENSITY if has_unequal_classes(entries) else _FREQUENCY
        is_counted = style == "histogram" or (style == "bar" and not is_a(data[0], "datum"))
        x_title, y_title = [*map(_words, settings.get("axis_titles", ())), "", ""][:2]
        y_title = y_title or (counts.say(language) if is_counted else "")
        return ChartDiagram(style=style, entries=tuple(entries), x_title=x_title, y_title=y_title)
    except (ValidationError, ValueError, OverflowError):
        raise ChalkproofError(
            "DIAGRAM_UNDRAWABLE",
            Words(
                f"These data do not suit this chart: it needs 1 to {MAX_ENTRIES} entries, each with its numbers, "
                "and a frequency cannot be negative.",
                f"这些数据不适合该统计图：须有 1 至 {MAX_ENTRIES} 项，各项数值齐全，且频数不能为负。",
            ),
        ) from None


def has_unequal_classes(entries: Sequence[Entry]) -> bool:
    return not all(math.isclose(entry.width, entries[0].width) for entry in entries)


def _words(node: Node) -> str:
    return node.text if isinstance(node, Text) else to_latex(node)


def _entry(value: float, category: str = "", x: float = 0, width: float = 0) -> Entry:
    return Entry(category=category, x=x, width=width, value=value, given=value)


def _entries(style: ChartStyle, data: list[Node], width: float | None) -> list[Entry]:
    """Raises ValueError."""
    if not any(is_a(node, "datum") for node in data):
        return _of_plain_numbers(style, list(map(value_of, data)), width)
    rows = list(map(children, data))
    if style == "histogram":
        classes = sorted(tuple(map(value_of, row)) for row in rows)
        return [_entry(count, x=start, width=end - start) for start, end, count in classes]
    if style in ("bar", "pie") or (style == "line" and any(isinstance(name, Text) for name, _ in rows)):
        return [_entry(value_of(value), _words(name)) for name, value in rows]
    if style == "box":
        raise ValueError
    return [_entry(value_of(y), x=value_of(x)) for x, y in rows]


def _of_plain_numbers(style: ChartStyle, values: list[float], width: float | None) -> list[Entry]:
    if len(values) < 2 or not all(map(math.isfinite, values)) or style in ("scatter", "motion"):
        raise ValueError
    if style == "line":
        return [_entry(value, str(place)) for place, value in enumerate(values, 1)]
    values = sorted(values)
    if style == "box":
        half = len(values) // 2
        middles = map(statistics.median, (values[:half], values, values[-half:]))
        return [_entry(value) for value in (values[0], *middles, values[-1])]
    if style != "histogram":
        return [_entry(count, f"{value:g}") for value, count in Counter(values).items()]
    width = round_step((values[-1] - values[0]) / 7 or 1) if width is None else width
    if not (width > 0 and (values[-1] - values[0]) / width < MAX_ENTRIES):
        raise ValueError
    # A class holds its lower end, even where the division falls just short of a whole number.
    counts = Counter(math.floor(value / width + 1e-9) for value in values)
    return [_entry(counts[place], x=place * width, width=width) for place in range(min(counts), max(counts) + 1)]

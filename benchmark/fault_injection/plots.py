"""Ways to spoil a graph, a figure in coordinates, a number line, a region and a chart."""

from collections.abc import Mapping
from random import Random

from benchmark.fault_injection.figure_fault import FigureFault
from chalkproof.spec.diagrams.chart import ChartDiagram
from chalkproof.spec.diagrams.coordinate import CoordinateDiagram, NumberLineDiagram, RegionDiagram
from chalkproof.spec.diagrams.function import FunctionDiagram


def _parabola(chance: Random) -> str:
    return f"Sketch y = (x + {chance.randint(1, 4)})(x - {chance.randint(1, 6)})."


def _hyperbola(chance: Random) -> str:
    return f"Sketch the graph of y = {chance.randint(1, 5)}/(x - {chance.randint(1, 4)})."


def _vector_sum(chance: Random) -> str:
    first, second, third, fourth = chance.sample(range(1, 9), 4)
    return f"Given vectors a = ({first}, {second}) and b = (-{third}, {fourth}), find a {chance.choice('+-')} b."


def _inequality(chance: Random) -> str:
    sign = chance.choice(("<", "<=", ">", ">="))
    return f"Solve {chance.randint(2, 5)}x + 1 {sign} {chance.randint(2, 9)} and graph the solution on a number line."


def _half_plane(chance: Random) -> str:
    return f"Graph the inequality y > {chance.randint(2, 4)}x - {chance.randint(1, 5)}."


def _bar_chart(chance: Random) -> str:
    data = ", ".join(f"{colour} {chance.randint(1, 30)}" for colour in ("red", "green", "blue", "white"))
    return f"Draw a bar chart of the data: {data}."


def _point_off_its_curve(diagram: FunctionDiagram, chance: Random) -> FunctionDiagram:
    point = chance.choice(diagram.points)
    moved = point.but(y=point.y + chance.choice((-1, 1)) * chance.uniform(0.01, 0.1) * (diagram.y_max - diagram.y_min))
    return diagram.but(points=[moved if each == point else each for each in diagram.points])


def _wrong_sum(diagram: CoordinateDiagram, chance: Random) -> CoordinateDiagram:
    """Its label goes too, so that only the givens can tell."""
    total = next(item for item in diagram.items if item.layer == "solution")
    numbers = list(total.numbers)
    numbers[chance.randrange(2)] += chance.choice((-1, 1))
    return diagram.but(items=[item.but(numbers=numbers, exact="") if item == total else item for item in diagram.items])


def _wrong_dot(diagram: NumberLineDiagram, _chance: Random) -> NumberLineDiagram:
    (span,) = diagram.spans
    return diagram.but(spans=[span.but(**{side: end.but(included=not end.included) for side, end in span if end})])


def _wrong_side(diagram: RegionDiagram, _chance: Random) -> RegionDiagram:
    return diagram.but(inequalities=[formal.replace(">", "<") for formal in diagram.inequalities])


def _wrong_bar(diagram: ChartDiagram, chance: Random) -> ChartDiagram:
    """The chart's own note of the datum changes too, so that only the statement can tell."""
    bar = chance.choice(diagram.entries)
    value = bar.value + chance.choice((-1, 1, 2))
    return diagram.but(
        entries=[each.but(value=value, given=value) if each == bar else each for each in diagram.entries]
    )


PLOT_FAULTS: Mapping[str, FigureFault] = {
    "point off its curve": FigureFault((_parabola, _hyperbola), _point_off_its_curve),
    "wrong vector sum": FigureFault((_vector_sum,), _wrong_sum),
    "wrong dot on a number line": FigureFault((_inequality,), _wrong_dot),
    "wrong side shaded": FigureFault((_half_plane,), _wrong_side),
    "wrong bar": FigureFault((_bar_chart,), _wrong_bar),
}

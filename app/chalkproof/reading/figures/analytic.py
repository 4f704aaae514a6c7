"""What a figure with coordinates or vectors says, as sentences for the statement grammar to read."""

import itertools
import re
from dataclasses import replace

from chalkproof.reading.figures.attaching import Choice, chosen, span_choices
from chalkproof.reading.figures.axes import Axes
from chalkproof.reading.figures.findings import Claim, Findings
from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.measures import Measures
from chalkproof.reading.figures.naming import Names, centre_of
from chalkproof.reading.figures.network import Network
from chalkproof.reading.figures.shapes import Circle, Line, box_round, gap_between, middle_of, places_of
from chalkproof.reading.figures.trace import Tracing
from chalkproof.reading.ocr.marks import Box, Mark, around

_LINE = re.compile(r"直线|\bline\b(?! segment)|gradient|slope|斜率")
# In type sizes.
_REACH = 1.8


class AnalyticReader:
    def __init__(self, tracing: Tracing, network: Network, names: Names, axes: Axes | None, findings: Findings) -> None:
        self._tracing, self._network, self._names, self._axes, self._findings = tracing, network, names, axes, findings
        self._axis_lines = (axes.x.line, axes.y.line) if axes else ()
        self._rulings = (*self._axis_lines, *(axes.grid(network) if axes else ()))
        self._labels = [label for label in tracing.labels if not axes or label not in axes.labels]
        tips = {head.line: head.tip for head in tracing.heads if sum(h.line is head.line for h in tracing.heads) == 1}
        self._arrows = {
            line: (on[0], on[-1]) if abs(tips[line] - on[-1]) < abs(tips[line] - on[0]) else (on[-1], on[0])
            for line in network.lines
            if line in tips and line not in self._axis_lines and (on := network.on(line))
        }

    def read(self, statement: str) -> None:
        self._read_points()
        vectors = self._read_vectors()
        self._read_graphs(statement)
        self._read_measures([label for label in self._labels if label not in vectors], statement)
        if self._axes and self._findings.claims:
            self._read_axis_points(self._axes)

    def _read_points(self) -> None:
        for point, label in self._names.printed.items():
            if label.kind == "point":
                pairs = zip((self._axes.x, self._axes.y), label.value.split(","), strict=True) if self._axes else ()
                if any(axis.belies(value, point, self._network.size) for axis, value in pairs):
                    self._findings.unfit(label)
                else:
                    self._say(f"${self._names(point)}({label.value})$", label.box)
        if self._axes:
            self._read_numerals(self._axes)

    def _read_numerals(self, axes: Axes) -> None:
        for axis in (axes.x, axes.y):
            for numeral in axis.numerals:
                if axis.belies(numeral.text, middle_of(numeral.box), self._network.size):
                    self._findings.unclear(numeral)
        for point in self._network.points:
            label = self._names.printed.get(point)
            if point == axes.origin or (label and label.kind == "point") or not (label or self._is_on_a_graph(point)):
                continue
            x, y = (axis.reading(point, self._network) for axis in (axes.x, axes.y))
            on_y, on_x = (point in self._network.on(axis.line) for axis in (axes.y, axes.x))
            if (x or on_y) and (y or on_x):
                box = around([box_round([point]), *(numeral.box for numeral in (x, y) if numeral)])
                self._say(f"${self._names(point)}({x.text if x else 0}, {y.text if y else 0})$", box)
            elif lone := x or y:
                self._findings.adrift(lone)

    def _is_on_a_graph(self, point: complex) -> bool:
        lines = (line for line in self._network.lines if not line.is_dashed and line not in self._rulings)
        return self._network.is_dotted(point) or any(point in self._network.on(line) for line in lines)

    def _read_axis_points(self, axes: Axes) -> None:
        """Those that have a name but no coordinates."""
        said = " ".join(claim.text for claim in self._findings.claims)
        for point, name in self._names.given.items():
            if point == axes.origin and (name != "O" or re.search(r"O(?!\()", said)):
                self._say(f"${name}(0, 0)$", self._spot(point), is_marked=False)
            for letter, axis in (("x", axes.x), ("y", axes.y)):
                if point != axes.origin and point in self._network.on(axis.line) and f"${name}(" not in said:
                    self._say(f"${name}$ lies on the ${letter}$-axis", self._spot(point), is_marked=False)

    def _read_vectors(self) -> list[Label]:
        """Gives the labels that it has used."""
        named: dict[Line, str] = {}
        labels = [each for each in self._labels if each.kind == "vector" or re.fullmatch("[a-w]", each.text)]
        for label in labels if self._arrows else ():
            if not (line := chosen(label, self._arrow_choices(label), self._findings)):
                continue
            if line in named:
                self._findings.torn(label)
            named[line] = vector = rf"\vec{{{label.name or label.text}}}"
            if label.kind == "vector" and label.value:
                self._say(f"${vector} = ({label.value})$", label.box)
            tail, tip = self._arrows[line]
            if tip in self._names.given and (tail in self._names.given or (self._axes and tail == self._axes.origin)):
                self._say(rf"${vector} = \overrightarrow{{{self._names(tail, tip)}}}$", label.box)
        for first, second, whole in itertools.permutations(named, 3):
            (a, b), (c, d) = self._arrows[first], self._arrows[second]
            box = box_round([a, b, d])
            if b == c and self._arrows[whole] == (a, d):
                self._say(f"${named[whole]} = {named[first]} + {named[second]}$", box)
            elif b == c and self._arrows[whole] == (d, a) and named[whole] > max(named[first], named[second]):
                self._say(f"${named[whole]} = -{named[first]} - {named[second]}$", box)
        return labels if self._arrows else []

    def _arrow_choices(self, label: Label) -> list[Choice[Line]]:
        """A vector's label stands by its middle or at its tip."""
        stops = [end for ends in self._arrows.values() for end in ends]
        beside = (each for each in span_choices(label, self._network, stops) if each.owner.line in self._arrows)
        tips = ((gap_between(label.box, tip) / self._network.size, line) for line, (_, tip) in self._arrows.items())
        return [*(Choice(cost, span.line) for cost, span in beside), *(Choice(*tip) for tip in tips if tip[0] < _REACH)]

    def _read_graphs(self, statement: str) -> None:
        network = self._network
        lines = [line for line in network.lines if not (line.is_dashed or line in (*self._rulings, *self._arrows))]
        graphs: dict[Line | Circle | Mark, str] = dict.fromkeys(network.circles, "circle")
        graphs |= dict.fromkeys(self._tracing.curves, "curve")
        shapes: list[Circle | Mark] = [*network.circles, *self._tracing.curves]
        equations = [label for label in self._labels if label.kind == "equation"]
        if _LINE.search(statement) or equations:
            graphs |= {line: "line" for line in lines if self._is_a_graph(line, lines)}
        # "The line" says which is meant only where there is one.
        graphs = {graph: noun for graph, noun in graphs.items() if [*graphs.values()].count(noun) == 1}
        described = {self._read_equation(label, graphs) for label in equations}
        for graph, noun in graphs.items():
            if not isinstance(graph, Mark) or graph in described or re.search("抛物线|parabola|curve", statement):
                self._read_incidences(graph, noun)
        for shape in (shape for shape in shapes if shape not in graphs):
            self._findings.unexplained(shape if isinstance(shape, Mark) else box_round(shape.rim()))
        for line in (line for line in lines if line not in graphs):
            on = [point for point in network.on(line) if point in self._names.given]
            for before, point in itertools.pairwise(on[:-1]):
                sentence = f"${self._names(point)}$ lies on the segment ${self._names(before, on[-1])}$"
                self._say(sentence, self._spot(point), is_marked=False)

    def _is_a_graph(self, line: Line, lines: list[Line]) -> bool:
        return len(lines) == 1 or any(len(self._network.arms(end)) == 1 for end in self._network.on(line))

    def _read_equation(self, label: Label, graphs: dict[Line | Circle | Mark, str]) -> Line | Circle | Mark | None:
        if label.name == "r" and "circle" in graphs.values():
            self._say(f"The radius of the circle is ${label.value}$", label.box)
            return None
        if "y" not in label.text and "x" not in label.text:
            self._say(f"${label.text}$", label.box)
            return None
        gaps = ((_gap(label.box, graph) / self._network.size, graph) for graph in graphs)
        graph = chosen(label, [Choice(*each) for each in gaps if each[0] < _REACH], self._findings)
        if graph is not None:
            self._say(f"The equation of the {graphs[graph]} is ${label.text}$", label.box)
        return graph

    def _read_incidences(self, graph: Line | Circle | Mark, noun: str) -> None:
        if isinstance(graph, Circle) and (centre := centre_of(graph, self._network, self._names)) is not None:
            self._say(f"${self._names(centre)}$ is the centre of the circle", self._spot(centre), is_marked=False)
        for point, name in self._names.given.items():
            if _gap(box_round([point]), graph) < 0.17 * self._network.size:
                self._say(f"${name}$ lies on the {noun}", self._spot(point), is_marked=False)

    def _read_measures(self, labels: list[Label], statement: str) -> None:
        found, network = Findings(queries=self._findings.queries), self._network
        crossings = [p for line in self._axis_lines for p in network.on(line) if p not in self._names.given]
        stops = [point for point in network.points if point not in crossings]
        squares = [arc for arc in self._tracing.arcs if not self._axes or arc.wedge.vertex != self._axes.origin]
        arcs = [arc for arc in self._tracing.arcs if arc in squares or not arc.is_square]
        measures = Measures(replace(self._tracing, arcs=arcs), network, self._names, found)
        for label in labels:
            if label.kind in ("angle", "amount") and label.text != "l":
                measures.read(label, statement, stops)
            elif label.kind == "vector":
                self._findings.adrift(label)
        measures.read_marks([each for each in self._tracing.ticks if each.line not in self._axis_lines], stops)
        for claim in found.claims:
            self._say(f"${claim.text}$", claim.box)

    def _spot(self, point: complex) -> Box:
        return box_round([point], self._network.size / 3)

    def _say(self, sentence: str, box: Box, *, is_marked: bool = True) -> None:
        self._findings.claims.append(Claim(sentence, box, is_marked))


def _gap(box: Box, graph: Line | Circle | Mark) -> float:
    if isinstance(graph, Mark):
        return min(gap_between(box, place) for place in places_of(graph)[::7].tolist())
    corners = (complex(x, y) for x in (box.left, box.x, box.right) for y in (box.top, box.bottom))
    return min(gap_between(box, graph.nearest(corner)) for corner in corners)

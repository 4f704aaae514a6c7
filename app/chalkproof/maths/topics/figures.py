"""What a statement may ask to have drawn: charts of data, and demands to graph a solution."""

from collections.abc import Mapping
from types import MappingProxyType

from chalkproof.maths.topics.topic import Topic
from chalkproof.spec.diagrams.chart import ChartStyle

# Demands on a question's form.
ON_A_NUMBER_LINE = "method(number_line)"
BY_GRAPH = "method(graphing)"

CHARTS: Mapping[str, ChartStyle] = MappingProxyType(
    {
        "bar_chart": "bar",
        "line_chart": "line",
        "pie_chart": "pie",
        "scatter_chart": "scatter",
        "histogram": "histogram",
        "box_plot": "box",
        "motion_graph": "motion",
    }
)

TOPIC = Topic(
    {
        r"bar_chart(datum(\text{Mon}, 4), datum(\text{Tue}, 7))": "a target to sketch: one bar for each datum",
        "line_chart(…)": "likewise, joined by lines; a datum may also be two numbers",
        "pie_chart(…)": "likewise, as sectors",
        "scatter_chart(datum(1, 2), datum(3, 5))": "points that are not joined",
        "histogram(datum(0, 10, 3), datum(10, 20, 5))": "classes and their frequencies; or else plain numbers",
        "box_plot(1, 2, 6, 8)": "of these numbers",
        "motion_graph(datum(0, 0), datum(4, 8))": "distance, speed or velocity against time, in straight pieces; "
        r"motion_graph(\text{velocity}), or speed, displacement, distance or acceleration, is a physics problem's own",
        "force_diagram()": "a target to sketch: the forces of a physics problem",
        "circuit_diagram()": "likewise its circuit",
        "optics_diagram()": "likewise its rays",
        "datum(a, b)": "one entry of a chart",
        r"axis_titles(\text{t / s}, \text{v / (m/s)})": "in a chart, what its two axes show",
        "class_width(5)": "in a histogram of plain numbers, the width of each class",
    }
)
